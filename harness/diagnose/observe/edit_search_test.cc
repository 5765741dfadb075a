#include "harness/diagnose/observe/edit_search.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/base/text.h"
#include "harness/words/words.h"

namespace tiltcheck::edit_search_test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

// What an edit does to the cases, which are numbers here.
struct Effect {
  std::set<int> mends;
  std::set<int> spoils;
};

// Answers the request N with the score N, or with another if that case fails.
class EditedProgram final : public Channel {
 public:
  EditedProgram(std::set<int> failing, std::vector<Effect> effects, std::size_t& requests,
                Seconds time_per_request)
      : failing_(std::move(failing)),
        effects_(std::move(effects)),
        requests_(requests),
        time_per_request_(time_per_request) {}

  void send(std::string_view lines) override {
    while (!lines.empty()) output_ += "@2048 " + reply_to(take_until(lines, '\n')) + "\n";
  }
  std::size_t unsent_bytes() const override { return 0; }
  void close_input() override {}
  Received exchange(Seconds /*wait*/) override {
    given_ = std::exchange(output_, {});
    return {!given_.empty(), given_};
  }
  bool output_is_open() const override { return true; }
  std::optional<Ending> await_end(Seconds /*wait*/) override { return Ending(); }
  Seconds now() const override { return static_cast<double>(requests_) * time_per_request_; }

 private:
  std::string reply_to(std::string_view request) {
    const std::string_view word = take_until(request, ' ');
    if (word == "hello") return "hello";
    if (word == "edit") {
      switched_on_.clear();
      while (!request.empty())
        switched_on_.push_back(effects_.at(asserted(parse_integer(take_until(request, ' ')))));
      return "ready";
    }
    ++requests_;
    const int number = static_cast<int>(asserted(parse_integer(word)));
    bool fails = failing_.contains(number);
    for (const Effect& effect : switched_on_)
      fails = (fails && !effect.mends.contains(number)) || effect.spoils.contains(number);
    return "board=0 score=" + std::to_string(fails ? number + 1 : number);
  }

  std::set<int> failing_;
  std::vector<Effect> effects_;
  std::vector<Effect> switched_on_;
  std::size_t& requests_;
  Seconds time_per_request_;
  std::string output_;
  std::string given_;
};

class EditSearch : public ::testing::Test {
 protected:
  // Edit N is on line 10 * (N + 1). Case 0 is the one that is shown.
  std::vector<int> lines_found(const std::set<int>& failing, const std::vector<Effect>& effects,
                               std::span<const Place> suspects = {}) {
    std::vector<SmallEdit> edits;
    for (int line = 10; edits.size() < effects.size(); line += 10)
      edits.push_back({"number", {file, line}});
    std::vector<Script> task(2000);
    for (int number = 0; Script& script : task) {
      script = {{std::to_string(number) + "\n", State{.score = number}}};
      ++number;
    }
    CopyProcess copy([&] {
      return std::make_unique<EditedProgram>(failing, effects, requests, time_per_request);
    });
    places = places_of(search_for_a_repair(task[0], task, edits, suspects, copy), true);
    std::vector<int> lines(places.size());
    std::ranges::transform(places, lines.begin(), [](const Place& it) { return it.line.number; });
    return lines;
  }

  bool confirms_a_line() const { return std::ranges::any_of(places, &Place::is_confirmed); }

  std::shared_ptr<const SourceFile> file =
      std::make_shared<const SourceFile>(SourceFile{"Model.java", ""});
  std::vector<Place> places;
  std::size_t requests = 0;
  Seconds time_per_request = 0;
};

TEST_F(EditSearch, ConfirmsTheEditThatMendsEveryCaseAndTellsOnlyItsKind) {
  ASSERT_THAT(lines_found({0, 7}, {{}, {{0}}, {{0, 7}}}), ElementsAre(30));
  EXPECT_TRUE(confirms_a_line());
  EXPECT_EQ(
      say(places[0].why),
      "A small change at line 30 makes this task pass. A number or a bound there is not right.");
}

TEST_F(EditSearch, GivesUpOnCodeThatIsSlowInEachTiltAndClaimsNothing) {
  time_per_request = 0.01;
  EXPECT_THAT(lines_found({0, 7}, {{}, {{0}}, {{0, 7}}}), IsEmpty());
  EXPECT_EQ(requests, 2001);  // Only the first batch, which tries no edit, had been sent.
}

TEST_F(EditSearch, RefusesAnEditThatSpoilsAnyOneCase) {
  for (const int spoilt : {1, 2, 999, 1998, 1999})
    EXPECT_THAT(lines_found({0}, {{{0}, {spoilt}}}), IsEmpty()) << spoilt;
}

TEST_F(EditSearch, ConfirmsNoLineIfOneCaseStillFailsOrTwoLinesAreNeeded) {
  EXPECT_THAT(lines_found({0, 1999}, {{{0}}}), ElementsAre(10));
  EXPECT_FALSE(confirms_a_line());
  EXPECT_THAT(lines_found({0, 1999}, {{{1999}}, {{0}}}), ElementsAre(20, 10));
  EXPECT_FALSE(confirms_a_line());
}

TEST_F(EditSearch, PrefersAnEditNearAPlaceThatTheFactsSuggest) {
  const std::vector<Place> suspects = {{{file, 21}, verbatim("why")}};
  EXPECT_THAT(lines_found({0}, {{{0}}, {{0}}}, suspects), ElementsAre(20));
}

TEST_F(EditSearch, FindsNothingIfTheCopyDoesNotRepeatTheFailure) {
  EXPECT_THAT(lines_found({5}, {{{0, 5}}}), IsEmpty());
}

TEST_F(EditSearch, StopsWhenItsBudgetIsSpent) {
  // Each edit passes the sample, and is refused only by a case of its own.
  std::vector<Effect> effects;
  for (int spoilt = 1999; spoilt > 0; --spoilt) effects.push_back({{0}, {spoilt}});
  EXPECT_THAT(lines_found({0}, effects), IsEmpty());
  EXPECT_LT(requests, 160'000U);
}

}  // namespace
}  // namespace tiltcheck::edit_search_test
