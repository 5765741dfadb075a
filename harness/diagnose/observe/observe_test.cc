// The events here are written out in the format that run_reading.cc describes.
// tools/e2e/lines_test.py has them from real Java.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/diagnose/observe/board_steps.h"
#include "harness/diagnose/observe/inquiry.h"
#include "harness/diagnose/observe/observer.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/subject/protocol.h"
#include "harness/words/words.h"

namespace tiltcheck::observe_test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// Site N is on line 10 * (N + 1). The columns are: kind, parent, name, is a field, reads, calls.
std::vector<std::vector<std::string>> site_rows() {
  return {
      {"method", "-1", "tilt", "false", "side", ""},                         // 0
      {"write", "0", "row", "false", "target()", "target:"},                 // 1
      {"statement", "0", "", "false", "board,col,row,t", "move:col;row;t"},  // 2
      {"write", "0", "changed", "false", "", ""},                            // 3
      {"return", "0", "", "false", "changed", ""},                           // 4
      {"method", "-1", "target", "false", "", ""},                           // 5
      {"return", "5", "", "false", "", ""},                                  // 6
      {"write", "0", "score", "true", "score", ""},                          // 7
      {"method", "-1", "atLeastOneMoveExists", "false", "b", ""},            // 8
      {"loop", "8", "", "false", "i", ""},                                   // 9
      {"test", "9", "", "false", "i", ""},                                   // 10
      {"equality", "9", "", "false", "", ""},                                // 11
      {"return", "8", "", "false", "stale", ""},                             // 12
      {"write", "0", "stale", "true", "", ""},                               // 13
      {"statement", "0", "", "false", "board", "rotateLeft:board"},          // 14
      {"if", "0", "", "false", "t", ""},                                     // 15
      {"write", "0", "t", "false", "tile()", "tile:"},                       // 16
      {"test", "15", "", "false", "t", ""},                                  // 17
      {"reading", "0", "row", "false", "", ""},                              // 18
      {"reading", "0", "col", "false", "", ""},                              // 19
  };
}

class Account : public ::testing::Test {
 protected:
  static std::string table() {
    const auto rows = site_rows();
    std::string text;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::vector<std::string>& site = rows[i];
      const std::string line = std::to_string(10 * (i + 1));
      text += join(std::vector<std::string>{site[0], "0", line, line, site[1], site[2], site[3],
                                            "0", site[4], site[5]},
                   "\t") +
              "\n";
    }
    return text;
  }

  // A tilt north of `before` to which the code replied `reply`.
  static WrongRun tilt_of(const char* before, const std::string& reply,
                          const char* edition = "sp21") {
    Game game(parse_board(before));
    WrongRun wrong = {.edition = find_edition(edition),
                      .script = {{"load\n", state_of(game)}},
                      .before = game,
                      .side = Side::kNorth,
                      .actual = parse_reply(reply)};
    const bool changed = game.tilt(Side::kNorth);
    wrong.script.push_back({"tilt north\n", state_of(game, changed)});
    wrong.symptom = symptom_of(wrong.right(), wrong.actual);
    return wrong;
  }

  void observe(const WrongRun& wrong, const std::string& events) {
    seen = account_of(wrong, tiltcheck::Run(events, sites, wrong.before.board().width()), sites);
  }
  std::vector<std::string> facts() const {
    std::vector<std::string> texts;
    texts.reserve(seen.facts.size());
    for (const Fact& fact : seen.facts) {
      texts.push_back(std::to_string(fact.line.number) + (fact.is_marked ? " WRONG " : " ") +
                      say(fact.what));
    }
    return texts;
  }
  std::vector<int> places() const {
    std::vector<int> lines;
    lines.reserve(seen.places.size());
    for (const Place& place : seen.places) lines.push_back(place.line.number);
    return lines;
  }

  SiteTable sites{table(), {std::make_shared<const SourceFile>(SourceFile{"a/Model.java", ""})}};
  Observation seen;
};

TEST(SourceLine, EndsWhereverJavaEndsALine) {
  const auto file =
      std::make_shared<const SourceFile>(SourceFile{"a\\Model.java", "a\r\n\tb \rc\n\nd"});
  EXPECT_EQ((SourceLine{file, 2}.label()), "Model.java:2");
  std::vector<std::string> texts;
  for (int number = 1; number <= 6; ++number) texts.push_back(SourceLine{file, number}.text());
  EXPECT_THAT(texts, ElementsAre("a", "b", "c", "", "d", ""));
}

TEST_F(Account, MarksAMoveOverATileAndFollowsItsTargetOutOfAHelper) {
  observe(tilt_of("2 0 0/4 0 0/2 0 0", "board=4,0,0/4,0,0/0,0,0"),
          "b:0:north:2,0,0/4,0,0/2,0,0 e:0: a:1: e:5: a:6: r:6:2 l:0: w:1:2 a:2: "
          "m:0:north:0:2:2:0:0 b:0:north:4,0,0/4,0,0/0,0,0 l:0:");
  EXPECT_THAT(
      facts(),
      ElementsAre("70 returned 2, which chose the next move's target",
                  "30 WRONG merged the 2 at (0, 0) into the 2 at (0, 2), over the 4 at (0, 1)"));
  EXPECT_THAT(places(), ElementsAre(30, 70));
}

TEST_F(Account, AcceptsAMergeThatGoesTheOtherWayIfTheResultCanStillBeRight) {
  observe(tilt_of("2 0/2 0", "board=0,0/4,0"),
          "b:0:north:2,0/2,0 e:0: a:2: m:0:north:0:0:2:0:1 b:0:north:0,0/4,0 l:0:");
  EXPECT_THAT(facts(), ElementsAre("30 merged the 2 at (0, 1) into the 2 at (0, 0)"));
  EXPECT_THAT(said(seen.remarks),
              ElementsAre("The 4 stopped at (0, 0), but it should go to (0, 1)."));
}

TEST_F(Account, GivesSquaresAsSeenFromTheNorth) {
  const tiltcheck::Run run("b:0:east:2,0/0,0 q:0:east:0:1", sites, 2);
  EXPECT_EQ(run.events()[0].rows, (Rows{{0, 2}, {0, 0}}));
  EXPECT_EQ(run.events()[1].square, (Square{1, 1}));
}

TEST_F(Account, DoesNotBlameTheHalfOfAMoveThatTwoWritesMake) {
  observe(
      tilt_of("2 0 0/2 0 0/4 0 0", "board=8,0,0/0,0,0/0,0,0", "sp25"),
      "b:0:north:2,0,0/2,0,0/4,0,0 e:0: a:2: b:0:north:2,0,0/0,0,0/4,0,0 "
      "b:0:north:4,0,0/0,0,0/4,0,0 b:0:north:4,0,0/0,0,0/0,0,0 b:0:north:8,0,0/0,0,0/0,0,0 l:0:");
  EXPECT_THAT(facts(), ElementsAre("30 changed board[1][0] from 2 to 0",
                                   "30 changed board[0][0] from 2 to 4",
                                   "30 changed board[2][0] from 4 to 0",
                                   "30 WRONG changed board[0][0] from 4 to 8"));
}

TEST_F(Account, NoticesAnArrayThatIsLeftTurned) {
  observe(tilt_of("0 2/0 0", "board=2,0/0,0", "sp25"),
          "b:0:north:0,2/0,0 e:0: a:14: b:0:north:2,0/0,0 l:0:");
  EXPECT_THAT(facts(), ElementsAre("150 turned the board to the left"));
  EXPECT_THAT(places(), ElementsAre(150));
}

TEST(Action, ShowsNoValueForAnObject) {
  const Site site = {.name = "rows"};
  const auto action = [&](Event::Kind kind, const std::string& value) {
    return say(action_of({.kind = kind, .site = &site, .value = value}));
  };
  EXPECT_EQ(action(Event::Kind::kWrite, "null"), "set `rows` to null");
  EXPECT_EQ(action(Event::Kind::kWrite, "object"), "set `rows`");
  EXPECT_EQ(action(Event::Kind::kResult, "object"), "returned an object");
}

TEST_F(Account, BlamesTheFirstWriteThatSetChanged) {
  observe(tilt_of("2 0/0 0", "board=2,0/0,0 changed=true"),
          "b:0:north:2,0/0,0 e:0: a:3: w:3:false a:2: m:0:north:0:1:2:0:1 a:3: w:3:true a:3: "
          "w:3:true a:4: r:4:true l:0:");
  EXPECT_THAT(facts(), ElementsAre("30 moved the 2 at (0, 1) to (0, 1), where it already was",
                                   "40 WRONG set `changed` to true",
                                   "50 returned true, but `tilt` should return false"));
  EXPECT_EQ(places().at(0), 40);
}

TEST_F(Account, MarksTheWriteThatTookTheScoreTooFar) {
  observe(tilt_of("2 2/2 2", "board=4,4/0,0 score=12"), "e:0: a:7: w:7:4 a:7: w:7:12 l:0:");
  EXPECT_THAT(facts(), ElementsAre("80 changed the score from 0 to 4",
                                   "80 WRONG changed the score from 4 to 12"));
  observe(tilt_of("2 2/2 2", "board=4,4/0,0 score=0"), "e:0: l:0:");
  EXPECT_THAT(said(seen.remarks),
              ElementsAre("No line changed the score. The score should go from 0 to 8."));
}

TEST_F(Account, SaysOfAPredicateOnlyWhatWasSeen) {
  const WrongRun wrong = tilt_of("8 8/2 4", "board=8,8/2,4 at_least_one_move_exists=false");
  const auto remarks_after = [&](const std::string& events) {
    observe(wrong, "e:8: a:9: t:10:true " + events + "t:10:false a:12: r:12:false l:0:");
    return said(seen.remarks);
  };
  const std::string both = "q:0:north:0:1 q:0:north:1:1 ";
  EXPECT_THAT(remarks_after(""), IsEmpty());
  EXPECT_THAT(remarks_after("q:0:north:0:1 "), ElementsAre("It never looked at the 8 at (1, 1)."));
  // A right search for pairs has a loop as short as that of line 100.
  EXPECT_THAT(places(), ElementsAre(130));
  EXPECT_THAT(remarks_after(both + "<:11:8 >:11:2 "), ElementsAre(HasSubstr("never compared")));
  EXPECT_THAT(remarks_after(both + "<:11:8 >:11:8 "), ElementsAre(HasSubstr("did look")));
  EXPECT_THAT(remarks_after(both), ElementsAre(HasSubstr("did look")));
}

TEST_F(Account, NamesTheLineThatLastWroteAFieldThatLeaked) {
  const WrongRun wrong = tilt_of("8 16/2 4", "board=8,16/2,4 at_least_one_move_exists=true");
  observe(wrong, "h:13:true:1 e:8: a:12: r:12:true l:0:");
  EXPECT_THAT(facts(), Contains("140 set the field `stale` to true, before this move"));
  EXPECT_EQ(places().at(0), 140);
}

TEST_F(Account, PutsTheStudentsOwnFrameFirst) {
  observe(tilt_of("2 0/0 0",
                  "error java.lang.Error: no, at move (Board.java:7), from go (Model.java:31), "
                  "from tilt (Model.java:55)"),
          "e:0: a:2: l:0:");
  EXPECT_THAT(facts(), ElementsAre("31 WRONG threw Error",
                                   "55 called a method, and that happened inside it"));
  EXPECT_THAT(places(), ElementsAre(31, 55));
}

TEST_F(Account, GivesTheValuesOfTheWrongStepAndWhereEachWasSet) {
  observe(tilt_of("2 0 0/4 0 0/2 0 0", "board=4,0,0/4,0,0/0,0,0"),
          "b:0:north:2,0,0/4,0,0/2,0,0 e:0: a:1: w:1:1 v:18:1 a:1: w:1:2 a:2: v:19:0 v:18:2 "
          "m:0:north:0:2:2:0:0 b:0:north:4,0,0/4,0,0/0,0,0 a:1: w:1:7 v:18:7 l:0:");
  const auto wrong = std::ranges::find_if(seen.facts, &Fact::is_marked);
  ASSERT_NE(wrong, seen.facts.end());
  std::vector<std::string> values;
  for (const Variable& it : wrong->values)
    values.push_back(it.name + "=" + it.value + (it.set_at ? " " + it.set_at->label() : ""));
  EXPECT_THAT(values, ElementsAre("col=0", "row=2 Model.java:20"));
}

TEST_F(Account, AGlanceIsOnlyATestThatIsAboutThatSquare) {
  const auto glance_after = [&](const std::string& events) {
    const tiltcheck::Run run("e:0: a:16: q:0:north:0:1 w:16:object " + events, sites, 2);
    const Glance glance = last_glance_at({0, 1}, run.events());
    return std::pair(glance.test != nullptr, glance.is_stale);
  };
  EXPECT_EQ(glance_after("a:17: t:17:false"), std::pair(true, false));
  EXPECT_EQ(glance_after("a:16: q:0:north:0:0 w:16:object a:17: t:17:false"),
            std::pair(false, false));
  EXPECT_EQ(glance_after("a:17: t:17:false a:10: t:10:true"), std::pair(true, true));
}

TEST_F(Account, RefusesEventsThatMakeNoSense) {
  for (const char* events :
       {"a:99:", "l:0:", "z:0:", "p:0:1", "e:0: p:3:1", "b:0:up:2", "b:0:north:2", "a:x"}) {
    EXPECT_THROW(tiltcheck::Run(events, sites, 2), BadInput) << events;
  }
}

TEST_F(Account, RefusesWhatCannotHappenAtThatKindOfSite) {
  for (const char* events : {"t:0:true", "w:0:1", "h:0:1:1", "r:0:1", ">:0:1", "e:2:"}) {
    EXPECT_THROW(tiltcheck::Run(events, sites, 2), BadInput) << events;
  }
}

// Has all its replies ready, and then ends.
class CannedChannel final : public Channel {
 public:
  explicit CannedChannel(const std::vector<std::string>& replies) {
    for (const std::string& reply : replies) output_ += "@2048 " + reply + "\n";
  }
  void send(std::string_view /*bytes*/) override {}
  std::size_t unsent_bytes() const override { return 0; }
  void close_input() override {}
  Received exchange(Seconds /*wait*/) override {
    return std::exchange(has_spoken_, true) ? Received() : Received{true, output_};
  }
  bool output_is_open() const override { return !has_spoken_; }
  std::optional<Ending> await_end(Seconds /*wait*/) override { return Ending(); }
  Seconds now() const override { return 0; }

 private:
  std::string output_;
  bool has_spoken_ = false;
};

TEST_F(Account, IsGivenOnlyIfTheObservedCopyRepliesAsTheUntouchedCodeDid) {
  const auto observed = [&](const WrongRun& wrong, const std::string& reply,
                            const std::string& events) {
    const std::vector<std::string> replies = {"hello", "board=2,0/0,0", "ready", reply,
                                              "events " + events};
    CopyProcess copy([&] { return std::make_unique<CannedChannel>(replies); });
    return tiltcheck::observe(wrong, {}, copy, sites);
  };
  const std::string reply = "board=2,0/0,0 changed=true";
  WrongRun wrong = tilt_of("2 0/0 0", reply);
  EXPECT_EQ(observed(wrong, reply, "e:0: a:4: r:4:true l:0:").places.size(), 1);
  EXPECT_THAT(say(asserted(observed(wrong, "board=2,0/0,0 changed=false", "e:0: l:0:").trouble)),
              HasSubstr("another result"));
  EXPECT_THAT(say(asserted(observed(wrong, reply, "nonsense").trouble)), HasSubstr("Java stopped"));

  wrong.actual = {Reply::Kind::kTimeout};
  seen = observed(wrong, "error tiltcheck.Recording$OutOfSteps", "e:8: a:9: x:9:70000");
  EXPECT_THAT(facts(), ElementsAre("100 WRONG repeated 70000 times, and had still not ended"));
  EXPECT_THAT(say(asserted(observed(wrong, reply, "").trouble)), HasSubstr("another result"));
}

}  // namespace
}  // namespace tiltcheck::observe_test
