#include "harness/judge/known_failures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/random.h"
#include "harness/words/words.h"

namespace tiltcheck::known_failures_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum Status;

struct Ran {
  std::string name;
  Status status;
};

KnownFailures list_of(std::string_view text, bool is_rewritten = false) {
  return {Input::from_text("known.txt", text), is_rewritten};
}

std::vector<Status> statuses_under(KnownFailures& list, const std::vector<Ran>& cases) {
  std::vector<Status> statuses;
  for (const auto& [name, status] : cases) {
    const Scenario scenario = {
        .name = name, .file = "a.yaml", .line = static_cast<int>(statuses.size()) + 1};
    list.notice(scenario);
    statuses.push_back(list.applied_to(scenario, {status}).status);
  }
  return statuses;
}

std::string rewritten(std::string_view text, const std::vector<Ran>& cases) {
  KnownFailures list = list_of(text, /*is_rewritten=*/true);
  EXPECT_THAT(statuses_under(list, cases), testing::Not(testing::Contains(kFailed)));
  return list.rewritten().bytes;
}

TEST(KnownFailures, AListedFailureIsSkippedAndAListedPassFails) {
  KnownFailures list =
      list_of("\xEF\xBB\xBF# why\r\n\r\n  one  # soon\r\nbig *\r\nbug #2 [x]\ra.yaml:7");
  EXPECT_THAT(
      statuses_under(list, {{"one", kFailed},
                            {"two", kFailed},
                            {"big a", kFailed},
                            {"big b", kPassed},
                            {"big c", kSkipped},
                            {"bug #2 [x]", kFailed},
                            {"seventh", kFailed},
                            {"other", kPassed}}),
      ElementsAre(kSkipped, kFailed, kSkipped, kFailed, kSkipped, kSkipped, kSkipped, kPassed));
  EXPECT_THAT(list.idle_lines(), IsEmpty());
  EXPECT_THAT(say(list.applied_to({.name = "big b"}, {}).reason),
              HasSubstr("`big b` passes, but known.txt:4 lists it"));
}

TEST(KnownFailures, ALineThatNamesNoCaseFails) {
  KnownFailures list = list_of("one\n# two\ngone*\n");
  statuses_under(list, {{"one", kFailed}});
  const auto idle = list.idle_lines();
  ASSERT_EQ(idle.size(), 1U);
  EXPECT_EQ(idle[0].first.label(), "known.txt:3: gone*");
  EXPECT_EQ(idle[0].second.status, kFailed);
}

TEST(KnownFailures, RewritingKeepsCommentsTrueLinesAndLineEnds) {
  EXPECT_EQ(
      rewritten(
          "# top\r\nbig *\r\nfixed # was slow\r\nsmall *\r\n# end",
          {{"big a", kFailed}, {"fixed", kPassed}, {"small a", kPassed}, {"small b", kFailed}}),
      "# top\r\nbig *\r\n# was slow\r\n# end\r\nsmall b\r\n");
}

TEST(KnownFailures, AFileThatIsNoListOfTheseCasesIsNotRewritten) {
  EXPECT_THROW(rewritten("class Model {\n}\n", {{"one", kFailed}}), BadInput);
}

TEST(KnownFailures, ARewrittenListIsTrueWhateverTheNamesAndStaysAsItIs) {
  const std::vector<std::string> parts = {"a", "b", " ", "#", "*", "?", "[a]", "\\", "\n", "左"};
  JavaRandom random(1);
  for (int round = 0; round < 500; ++round) {
    std::vector<Ran> cases(6);
    std::vector<Status> wanted;
    for (Ran& ran : cases) {
      for (int length = random.next_int(4); length > 0; --length)
        ran.name += parts[random.next_int(static_cast<int>(parts.size()))];
      ran.status = random.next_int(2) == 0 ? kPassed : kFailed;
      wanted.push_back(ran.status == kPassed ? kPassed : kSkipped);
    }
    const std::string text = rewritten("", cases);
    KnownFailures list = list_of(text);
    ASSERT_EQ(statuses_under(list, cases), wanted) << text;
    ASSERT_THAT(list.idle_lines(), IsEmpty()) << text;
    ASSERT_EQ(rewritten(text, cases), text);
  }
}

}  // namespace
}  // namespace tiltcheck::known_failures_test
