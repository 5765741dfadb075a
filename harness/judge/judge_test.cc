#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/explain/failure.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/cases/cases.h"
#include "harness/judge/own_rules.h"
#include "harness/judge/selection.h"
#include "harness/judge/symptom.h"
#include "harness/judge/trial.h"
#include "harness/subject/engine_subject.h"
#include "harness/subject/scope.h"
#include "harness/words/words.h"

namespace tiltcheck::judge_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Scenario parse(const std::string& text) {
  return read_all_scenarios(Input::from_text("t", text), Purpose::kEdit).at(0);
}

TEST(Trial, EveryExpectationOfEveryStepCanFail) {
  const Scenario right = parse(
      "{before: 2 2 0, steps: [{score: 0}, {side: w, spawn: {value: 2, col: 2, row: 0}}, {score: "
      "4}, "
      "{score: 4}, {new_game: true}, {new_game: true, side: e}]}");
  EngineSubject engine;
  Game game = right.start.game();
  for (std::size_t index = 0; index < right.steps.size(); ++index) {
    const std::optional<bool> changed = begin_step(game, right.steps[index]);
    const State rules = state_of(game, changed);
    if (const auto& spawn = right.steps[index].spawn) game.spawn(*spawn);
    const auto failing_step = [&](const State& expected) {
      Scenario scenario = right;
      scenario.steps[index].expected = Expectation(expected);
      const Outcome outcome = judge(scenario, engine);
      return outcome.failure ? std::optional(outcome.failure->step) : std::nullopt;
    };
    EXPECT_EQ(failing_step(rules), std::nullopt);
    EXPECT_EQ(failing_step({Board::from_rows({{8, 8, 8}})}), index);
    for_each_fact([&](std::string_view name, auto fact) {
      State wrong = rules;
      auto& value = wrong.*fact;
      if (!value) return;
      value = !*value;
      EXPECT_EQ(failing_step(wrong), index) << name;
    });
  }
}

TEST(Trial, BeforeIsTheStateJustBeforeTheFailingStep) {
  EngineSubject engine;
  const Outcome outcome =
      judge(parse("{before: 2 2, steps: [{side: w}, {side: e, score: 0}, {score: 1}]}"), engine);
  ASSERT_NE(outcome.failure, nullptr);
  EXPECT_EQ(outcome.failure->before, Game(Board::from_rows({{4, 0}}), 4));
  EXPECT_THAT(said(differences(*outcome.failure)), ElementsAre("score: expected 0, got 4"));
}

TEST(Scope, KeepsToWhatTheCourseRequires) {
  const Scope scope = ScopeRequest().resolve(find_edition("sp24"));
  for (const std::string text :
       {"{before: 1024 1024/0 0, side: w}", "{before: 2048, new_game: true, side: w}"}) {
    EXPECT_TRUE(scope.admits(parse(text))) << text;
    EXPECT_FALSE(Scope().admits(parse(text))) << text;
  }
  for (const std::string text :
       {"before: 4096", "before: 2 2", "{before: 2, goal: none}", "{before: 2048, side: n}",
        "{before: 1024 1024/0 0, side: w, spawn: {value: 2, col: 0, row: 0}}"}) {
    EXPECT_FALSE(scope.admits(parse(text))) << text;
    EXPECT_TRUE(Scope::everything().admits(parse(text))) << text;
  }
}

// The built-in engine, with its replies to one kind of request changed.
class Altered final : public Subject {
 public:
  using Change = std::function<void(Reply&)>;

  explicit Altered(Change change, Traits traits = {}, Request::Kind kind = Request::Kind::kTilt)
      : change_(std::move(change)), traits_(std::move(traits)), kind_(kind) {}

  const Traits& traits() const override { return traits_; }

  void run(std::span<Dialogue* const> dialogues) override {
    for (Dialogue* dialogue : dialogues) {
      Requests requests(dialogue->scenarios());
      while (const std::optional<Request> request = requests.next()) {
        Reply reply = ask(engine_, *request);
        if (request->kind == kind_) change_(reply);
        if (!dialogue->take_reply(*request, reply)) break;
      }
    }
  }

 private:
  BuiltInEngine engine_;
  Change change_;
  Traits traits_;
  Request::Kind kind_;
};

Outcome outcome_of(const std::string& text, Altered subject,
                   Standard standard = Standard::kStated) {
  return judge(parse(text), subject, standard);
}

// Throws if the case did not fail.
Failure failure_of(const Outcome& outcome) {
  TILTCHECK_ASSERT(outcome.failure != nullptr);
  return *outcome.failure;
}

Altered::Change reporting(const State& state) {
  return [state](Reply& reply) { reply.state = state; };
}

Altered::Change with_wrong(const State& parts) {
  return [parts](Reply& reply) { reply.state = completed(parts, reply.state); };
}

Altered::Change answering(Reply::Kind kind, const std::string& cause) {
  return [kind, cause](Reply& reply) {
    reply = kind == Reply::Kind::kError ? Reply::error(cause)
                                        : Reply{.kind = kind, .cause = verbatim(cause)};
  };
}

std::string one_merge() { return "{before: 2 2 0, side: w, after: 4 0 0, score: 4}"; }

TEST(Trial, AValueThatIsNotReportedIsNamedAndNotCompared) {
  const Outcome outcome = outcome_of(one_merge(), Altered(reporting({parse_board("4 0 0")})));
  EXPECT_EQ(outcome.status, Status::kPassed);
  EXPECT_THAT(outcome.omitted, testing::Contains("score"));
}

TEST(Trial, ACaseWithNothingToCompareIsSkipped) {
  const Outcome outcome = outcome_of(one_merge(), Altered(reporting({.game_over = false})));
  EXPECT_EQ(outcome.status, Status::kSkipped);
  EXPECT_EQ(say(outcome.reason), "the implementation reports nothing that the case expects");
}

TEST(Trial, ARefusalSkipsTheCaseAndAlwaysHasAReason) {
  const Outcome outcome =
      outcome_of(one_merge(), Altered([](Reply& reply) { reply = Reply::unsupported(""); }));
  EXPECT_EQ(outcome.status, Status::kSkipped);
  EXPECT_EQ(say(outcome.reason), "the implementation answered `unsupported`");
}

TEST(Trial, OnlyTheRulesStandardChecksWhatTheCaseLeavesUnsaid) {
  const Altered::Change wrong = with_wrong({.game_over = true});
  EXPECT_EQ(outcome_of(one_merge(), Altered(wrong)).status, Status::kPassed);
  EXPECT_THAT(
      said(differences(failure_of(outcome_of(one_merge(), Altered(wrong), Standard::kRules)))),
      ElementsAre("game_over: expected false, got true"));
}

TEST(Trial, ABoardOfAnotherSizeIsABadReply) {
  EXPECT_THAT(said(differences(
                  failure_of(outcome_of(one_merge(), Altered(reporting({parse_board("4")})))))),
              ElementsAre("the implementation failed on the tilt: its board is 1x1, not 3x1"));
}

TEST(Trial, ASizeThatTheSubjectDoesNotPlayIsSkipped) {
  const Traits only_two = {.sizes = std::set{2}};
  const Altered::Change wrong = with_wrong({.score = 1});
  EXPECT_EQ(say(outcome_of(one_merge(), Altered(wrong, only_two)).reason),
            "the implementation does not play this size");
  EXPECT_EQ(outcome_of("{before: 2 2/0 0, side: w, score: 4}", Altered(wrong, only_two)).status,
            Status::kFailed);
}

TEST(Trial, AGameWithNoGoalMustPlayOnAfterTheCoursesGoal) {
  const std::string win = "{before: 1024 1024, side: w, game_over: true}";
  const Traits endless = {.goal = std::make_optional(Goal())};
  EXPECT_EQ(outcome_of(win, Altered(with_wrong({}), endless)).status, Status::kPassed);
  EXPECT_EQ(outcome_of(win, Altered(with_wrong({.game_over = true}), endless)).status,
            Status::kFailed);
}

TEST(Trial, AGameThatSpawnsIsJudgedOnTheBoardWithItsNewTile) {
  const std::string text = "{before: 2 2, side: w, after: 4 0, game_over: false}";
  const auto status = [&](const std::string& board, bool over) {
    const State state = {.board = parse_board(board), .game_over = over};
    return outcome_of(text, Altered(reporting(state), {.spawns = true})).status;
  };
  EXPECT_EQ(status("4 2", true), Status::kPassed);
  EXPECT_EQ(status("4 2", false), Status::kFailed);
  EXPECT_EQ(status("4 4", false), Status::kPassed);
  EXPECT_EQ(status("4 4", true), Status::kFailed);
}

TEST(Trial, AWrongNewTileIsToldFromAWrongTilt) {
  const auto failure = [](const std::string& board) {
    return failure_of(
        outcome_of(one_merge(), Altered(reporting({parse_board(board)}), {.spawns = true})));
  };
  EXPECT_EQ(id_of(symptom_of(failure("4 0 0"))), "wrong-spawn");
  EXPECT_THAT(say(broken_rule(failure("4 0 0"))), HasSubstr("adds one 2 or 4"));
  EXPECT_EQ(id_of(symptom_of(failure("2 2 2"))), "wrong-board");
  EXPECT_EQ(
      said(differences(failure("2 2 2")))[0],
      "one empty square should also get a new 2 or 4, which may be one of these differences:");
}

TEST(OwnRules, ExactlyOneSmallTileIsDueAfterAMoveUnlessItWins) {
  const auto problem = [](const std::string& rules, bool changed, const std::string& reported) {
    const OwnSpawn own = find_own_spawn(Game(parse_board(rules)), changed, parse_board(reported));
    return own.tilt_is_right ? say(own.problem.value_or(verbatim("none"))) : "the tilt";
  };
  EXPECT_EQ(problem("8 0 0", true, "8 0 4"), "none");
  EXPECT_EQ(problem("8 0 0", false, "8 0 0"), "none");
  EXPECT_EQ(problem("2048 0 0", true, "2048 0 0"), "none");
  EXPECT_EQ(problem("2048 0 0", true, "2048 2 0"), "none");
  EXPECT_EQ(problem("8 0 0", true, "8 0 0"), "tiles moved, but no new tile was added");
  EXPECT_EQ(problem("8 0 0", false, "8 2 0"), "a new tile was added, although no tile moved");
  EXPECT_EQ(problem("8 0 0", true, "8 2 2"), "2 new tiles were added, not one");
  EXPECT_EQ(problem("8 0 0", true, "8 8 0"), "the new tile is 8, not 2 or 4");
  EXPECT_EQ(problem("8 0 0", true, "2 0 0"), "the tilt");
}

TEST(OwnRules, AnotherGoalChangesRightExpectationsAndLeavesWrongOnes) {
  const Scenario played =
      with_goal(parse("{before: 8 8, side: w, score: 1, game_over: false}"), Tile(16));
  EXPECT_EQ(played.start.goal, Tile(16));
  EXPECT_EQ(played.steps[0].expected->game_over, true);
  EXPECT_EQ(played.steps[0].expected->score, 1);
}

TEST(Symptom, EachWayToFailHasItsOwnNameAndRule) {
  const struct {
    Altered::Change change;
    std::string name;
    std::string rule;
  } ways[] = {
      {answering(Reply::Kind::kError, "boom"), "error", "without an error"},
      {answering(Reply::Kind::kError, "out of memory"), "error", "needs little memory"},
      {answering(Reply::Kind::kCrash, "died"), "crash", "keeps running"},
      {answering(Reply::Kind::kTimeout, "slow"), "time-out", "hangs"},
      {answering(Reply::Kind::kMalformed, "odd"), "bad-reply", "valid tiles"},
      {with_wrong({parse_board("2 2 0")}), "wrong-board", "slide as far as they can"},
      {with_wrong({parse_board("2 0 0")}), "wrong-board", "lost or gained"},
      {with_wrong({.score = 2}), "wrong-score", "each merge adds"},
      {with_wrong({.changed = false}), "wrong-changed", "`changed`"},
      {with_wrong({.empty_space_exists = false}), "wrong-empty-space", "`empty_space_exists`"},
      {with_wrong({.max_tile_exists = true}), "wrong-max-tile", "`max_tile_exists`"},
      {with_wrong({.at_least_one_move_exists = false}), "wrong-move-exists", "a move exists"},
      {with_wrong({.game_over = true}), "wrong-game-over", "the game is over"},
      {with_wrong({.max_score = 4}), "wrong-max-score", "the max score"},
  };
  for (const auto& [change, name, rule] : ways) {
    const Failure failure = failure_of(outcome_of(one_merge(), Altered(change), Standard::kRules));
    EXPECT_EQ(id_of(symptom_of(failure)), name);
    EXPECT_THAT(say(broken_rule(failure)), HasSubstr(rule));
  }
}

TEST(Symptom, ABoardThatComesBackRotatedIsNotBlamedOnTheMove) {
  const std::string text =
      "{before: 2 4 8/16 32 64/4 2 0, steps: [{side: w, spawn: {value: 8, col: 2, row: 0}}]}";
  for (const auto& [kind, rotated] : {std::pair(Request::Kind::kLoad, "0 2 4/64 32 16/8 4 2"),
                                      std::pair(Request::Kind::kTilt, "0 2 4/64 32 16/8 4 2"),
                                      std::pair(Request::Kind::kSpawn, "8 2 4/64 32 16/8 4 2")}) {
    const Failure failure = failure_of(
        outcome_of(text, Altered(with_wrong({parse_board(rotated)}), {}, kind), Standard::kRules));
    EXPECT_THAT(say(broken_rule(failure)), HasSubstr("must turn it back"));
    EXPECT_EQ(say(asserted(tile_story(failure)).what),
              "the result is the expected board, but rotated");
  }
}

TEST(Symptom, ABoardThatDidNotMoveIsNotCalledRotated) {
  const Board before = parse_board("0 2 4/0 8 8/0 4 2");
  const Board right = parse_board("2 4 0/8 8 0/4 2 0");
  EXPECT_TRUE(is_turned_round(right, right, before));
  EXPECT_FALSE(is_turned_round(before, right, before));
}

TEST(Symptom, AWrongBoardOutsideATiltBreaksThatRequestsRule) {
  const auto rule = [](Request::Kind kind) {
    const Outcome outcome =
        outcome_of("{before: 2 0, steps: [{new_game: true, spawn: {value: 2, col: 0, row: 0}}]}",
                   Altered(with_wrong({parse_board("8 8")}), {}, kind), Standard::kRules);
    return say(broken_rule(failure_of(outcome)));
  };
  EXPECT_THAT(rule(Request::Kind::kLoad), HasSubstr("a board that is loaded"));
  EXPECT_THAT(rule(Request::Kind::kNewGame), HasSubstr("a new game"));
  EXPECT_THAT(rule(Request::Kind::kSpawn), HasSubstr("a new tile"));
}

TEST(Symptom, IsTheWrongValueThatTheFailedOneFollowsFrom) {
  const auto symptom = [](const State& wrong) {
    return symptom_of(failure_of(
        outcome_of("{before: 2 2, side: w, game_over: false}", Altered(with_wrong(wrong)))));
  };
  EXPECT_EQ(symptom({.game_over = true, .max_tile_exists = true}), Symptom::kMaxTile);
  EXPECT_EQ(symptom({.score = 1, .game_over = true}), Symptom::kGameOver);
}

TEST(Symptom, ARightAnswerToAWrongCaseBlamesTheCase) {
  const Outcome outcome = outcome_of("{before: 2 2, side: w, score: 2}", Altered(with_wrong({})));
  EXPECT_EQ(id_of(symptom_of(failure_of(outcome))), "wrong-case");
}

TEST(FailureKind, TellsErrorsApartByTheirExceptionAndNotByTheirDetails) {
  const auto kind = [](const std::string& cause) {
    return FailureKind(
        failure_of(outcome_of(one_merge(), Altered(answering(Reply::Kind::kError, cause)))));
  };
  EXPECT_EQ(kind("IndexError: 4"), kind("IndexError: list index"));
  EXPECT_EQ(kind("bad row -1 going north"), kind("bad row 4 going west"));
  EXPECT_NE(kind("IndexError: 4"), kind("KeyError: 4"));
}

TEST(Complexity, PutsFewerStepsBeforeFewerTilesAndThoseBeforeSmallerOnes) {
  const auto of = [](const std::string& text) { return complexity_of(parse(text)); };
  EXPECT_LT(of("{before: 2 2, side: n}"), of("{before: 2 0, steps: [{side: n}, {side: n}]}"));
  EXPECT_LT(of("{before: 64 0, side: n}"), of("{before: 2 2, side: n}"));
  EXPECT_LT(of("{before: 2 0, side: w}"), of("{before: 4 0, side: n}"));
}

std::vector<std::string> texts_of(const std::vector<Gap>& gaps) {
  std::vector<std::string> texts(gaps.size());
  std::ranges::transform(gaps, texts.begin(), [](const Gap& gap) { return say(gap.what); });
  return texts;
}

TEST(GapCounter, NamesWhatWasOmittedAndCountsSkipsForAFewReasons) {
  GapCounter gaps;
  gaps.add({});
  EXPECT_THAT(texts_of(gaps.gaps()), IsEmpty());
  gaps.add({.omitted = {"score", "changed"}});
  for (const char* reason : {"a", "b", "c", "d", "e", "f", "g", "a"}) {
    gaps.add({Status::kSkipped, verbatim(reason)});
  }
  EXPECT_THAT(
      texts_of(gaps.gaps()),
      ElementsAre(
          "these values were not compared where your code did not report them: changed, score",
          "skipped 2 cases: a", "skipped 1 case: b", "skipped 1 case: c", "skipped 1 case: d",
          "skipped 1 case: e", "skipped 2 cases: other reasons"));
}

TEST(Selection, ShardsShareOutTheMatchingCasesInTurn) {
  Selection selection;
  selection.globs = {"m*"};
  selection.shard = Shard::parse("2/2");
  std::vector<std::string> taken;
  for (const char* name : {"m1", "other", "m2", "m3", "m4"}) {
    if (selection.takes({.name = name})) taken.emplace_back(name);
  }
  EXPECT_THAT(taken, ElementsAre("m2", "m4"));
  EXPECT_THAT(selection.gaps(), IsEmpty());
  for (const char* bad : {"0/2", "3/2", "1", "a/b"})
    EXPECT_THROW(Shard::parse(bad), BadInput) << bad;
}

TEST(Selection, ACaseNeedsBothANameAndATagAndAnEmptySelectionSaysWhy) {
  Selection selection;
  selection.globs = {"a [b]"};
  selection.tags = {"x"};
  EXPECT_FALSE(selection.takes({.name = "a [b]", .tags = {"y"}}));
  EXPECT_FALSE(selection.takes({.name = "c", .tags = {"x"}}));
  EXPECT_THAT(texts_of(selection.gaps()).at(0),
              HasSubstr("none of the 2 cases matches --filter `a [b]` --tag `x`"));
  EXPECT_TRUE(selection.takes({.name = "a [b]", .tags = {"y", "x"}}));
}

TEST(Selection, CountsTheCasesThatAreOutOfScope) {
  Selection selection;
  selection.scope = Scope();
  EXPECT_THAT(selection.gaps(), IsEmpty());
  EXPECT_FALSE(selection.takes(parse("before: 2")));
  EXPECT_THAT(texts_of(selection.gaps()),
              ElementsAre(HasSubstr("left out 1 case "), "no case is left to run"));
}

TEST(Scope, FollowsTheSubjectsTraitsUnlessTheUserGivesSizes) {
  const Altered subject(with_wrong({}), {std::set{2}, Goal(Tile(64))});
  const Scope scope = ScopeRequest().resolve_for(subject);
  EXPECT_TRUE(scope.admits(parse("{before: 2 0/0 0, goal: 64}")));
  EXPECT_FALSE(scope.admits(parse("{before: 2 0/0 0, goal: 128}")));
  EXPECT_EQ(ScopeRequest{"3,5-6"}.resolve_for(subject).sizes, (std::set{3, 5, 6}));
  EXPECT_THROW(ScopeRequest{"5-3"}.resolve_for(subject), BadInput);
}

// It reports only the board.
class BoardOnly final : public Engine {
 public:
  State load(const Start& start) override { return {engine_.load(start).board}; }
  State tilt(Side side) override { return {engine_.tilt(side).board}; }
  State spawn(const Spawn& spawn) override { return {engine_.spawn(spawn).board}; }
  State new_game() override { return {engine_.new_game().board}; }

 private:
  BuiltInEngine engine_;
};

TEST(Trial, ACaseThatIsWrongInAValueThatIsNotReportedIsCalledWrong) {
  EngineSubject subject(std::make_unique<BoardOnly>());
  const std::string start = "{before: 2 2, side: w, after: 4 0, ";
  EXPECT_EQ(judge(parse(start + "score: 4}"), subject).status, Status::kPassed);
  for (const std::string wrong :
       {"score: 8}", "changed: no}", "max_score: 4}", "game_over: yes}"}) {
    const Outcome outcome = judge(parse(start + wrong), subject);
    ASSERT_TRUE(outcome.failure) << wrong;
    EXPECT_EQ(symptom_of(*outcome.failure), Symptom::kNone);
    EXPECT_THAT(said(differences(*outcome.failure)), ElementsAre(HasSubstr("but the rules give")));
  }
}

TEST(Selection, AnExcludedCaseIsLeftOutWhateverElseMatches) {
  Selection selection;
  EXPECT_FALSE(selection.is_a_filter());
  selection.excluded = {"*big*"};
  EXPECT_TRUE(selection.is_a_filter());
  selection.globs = {"a*"};
  EXPECT_FALSE(selection.takes({.name = "a big one"}));
  EXPECT_THAT(say(selection.gaps().at(0).what), HasSubstr("--exclude `*big*`"));
  EXPECT_TRUE(selection.takes({.name = "a small one"}));
}

}  // namespace
}  // namespace tiltcheck::judge_test
