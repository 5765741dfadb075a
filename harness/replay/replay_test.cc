#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/formats/boards/board_notation.h"
#include "harness/formats/read.h"
#include "harness/judge/symptom.h"
#include "harness/replay/replayed.h"
#include "harness/report/failure_text.h"
#include "harness/subject/engine_subject.h"
#include "harness/words/words.h"

namespace tiltcheck::replay_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Three tilts, of which the second moves nothing.
std::string two_moves() {
  return R"(name: short
before: 2 2/0 0
steps:
  - {side: west, spawn: {value: 2, col: 1, row: 1}}
  - {side: north}
  - {side: south}
  - {spawn: {value: 4, col: 0, row: 1}}
)";
}

Replayed replay_text(const std::string& text) {
  return replay(read_entries("game", text, {.purpose = Purpose::kReplay}).at(0));
}

// Right, until it is asked to tilt south.
template <typename Exception>
class ThrowsGoingSouth final : public Engine {
 public:
  State load(const Start& start) override { return right_.load(start); }
  State spawn(const Spawn& spawn) override { return right_.spawn(spawn); }
  State new_game() override { return right_.new_game(); }
  State tilt(Side side) override {
    if (side == Side::kSouth) throw Exception("not south");
    return right_.tilt(side);
  }

 private:
  BuiltInEngine right_;
};

TEST(Replay, CountsOnlyTheTiltsThatChangeTheBoard) {
  const Replayed game = replay_text(two_moves());
  EXPECT_EQ(game.status, Status::kPassed);
  EXPECT_EQ(game.reached.moves, 2U);
  EXPECT_EQ(game.reached.game, Game(parse_board("4 0/4 2"), 4));
  EXPECT_EQ(why_it_stopped(game), "");
}

TEST(Replay, AnOddTileOnASquareThatHadOneIsNewIfTheGameDealsSuchTiles) {
  const SeenMove doubtful = {parse_board("0 8/0 0"), Side::kWest, parse_board("8 8/0 0")};
  const auto symptom_among = [&](const std::vector<SeenMove>& others) {
    const WrongMove wrong = {.seen = doubtful,
                             .side = Side::kWest,
                             .nearest = parse_board("8 2/0 0"),
                             .others = std::make_shared<std::vector<SeenMove>>(others)};
    return symptom_of(*replay({.scenario = Scenario(), .wrong_move = wrong}).failure);
  };
  EXPECT_EQ(symptom_among({doubtful}), Symptom::kBoard);
  EXPECT_EQ(symptom_among({{parse_board("0 2/0 0"), Side::kWest, parse_board("2 0/8 0")}}),
            Symptom::kSpawn);
}

TEST(Replay, EndsAtAValueThatTheRulesDoNotGive) {
  const Replayed game =
      replay_text(two_moves() + "  - {side: north, score: 8}\n  - {side: east}\n");
  EXPECT_EQ(game.status, Status::kFailed);
  EXPECT_FALSE(game.subject_failed);
  EXPECT_EQ(game.scenario.steps.size(), 5U);
  EXPECT_EQ(asserted(game.problem).position.line, 8);
  EXPECT_EQ(why_it_stopped(game),
            "move 3: the result in the file disagrees with the rules\nscore: expected 8, got 12");
}

TEST(Replay, EndsBeforeATileThatHasNoRoom) {
  const Replayed game = replay_text(two_moves() + "  - {spawn: {value: 2, col: 0, row: 0}}\n");
  EXPECT_EQ(game.status, Status::kFailed);
  EXPECT_EQ(say(game.moment()), "after move 2");
  EXPECT_EQ(game.reached.game.board(), parse_board("4 0/4 2"));
}

TEST(Replay, AFileThatIsCutOffIsAnErrorAndOneThatBreaksTheRulesFails) {
  const auto status = [](Diagnostic::Kind kind) {
    return replay({.scenario = Scenario(), .problem = Diagnostic{.kind = kind}}).status;
  };
  EXPECT_EQ(status(Diagnostic::Kind::kUnreadable), Status::kError);
  EXPECT_EQ(status(Diagnostic::Kind::kBreaksRules), Status::kFailed);
}

TEST(ReplayOn, EndsWhereTheSubjectPartsFromTheRulesAndStillNotesTheFilesProblem) {
  Replayed game = replay_text(two_moves() + "  - {score: 1}\n");
  EngineSubject subject(std::make_unique<ThrowsGoingSouth<std::runtime_error>>());
  replay_on(subject, game);
  EXPECT_TRUE(game.subject_failed);
  EXPECT_EQ(
      why_it_stopped(game),
      "move 2: the implementation disagrees with the rules\nthe implementation failed on the tilt: "
      "not south");
  EXPECT_THAT(game.notes,
              ElementsAre(HasSubstr("the result in the file disagrees with the rules")));
}

TEST(ReplayOn, AGameThatTheSubjectDeclinesDoesNotPass) {
  Replayed game = replay_text(two_moves());
  EngineSubject subject(std::make_unique<ThrowsGoingSouth<Unsupported>>());
  replay_on(subject, game);
  EXPECT_EQ(game.status, Status::kSkipped);
  EXPECT_THAT(game.notes, ElementsAre("skipped 1 case: not south"));
}

TEST(Moves, AMoveIncludesItsNewTileEvenInAStepOfItsOwn) {
  const Scenario game = replay_text(two_moves()).scenario;
  EXPECT_EQ(game_after_move(game, 0).board(), parse_board("2 2/0 0"));
  EXPECT_EQ(game_after_move(game, 1).board(), parse_board("4 2/0 0"));
  EXPECT_EQ(game_after_move(game, 2).board(), parse_board("4 0/4 2"));
  EXPECT_THROW(game_after_move(game, 3), BadInput);
}

TEST(Moves, OneMoveBecomesACaseThatStartsJustBeforeIt) {
  const Scenario game = replay_text(two_moves()).scenario;
  const Scenario one = case_of_step(game, step_of_move(game, 2));
  EXPECT_EQ(one.name, "short, move 2");
  EXPECT_EQ(one.start, (Start{parse_board("4 2/0 0"), 4}));
  ASSERT_EQ(one.steps.size(), 1U);
  EXPECT_EQ(one.steps[0].expected->board, parse_board("0 0/4 2"));
}

TEST(Moves, TheCaseOfAMoveEndsInThePositionThatTheGameHad) {
  const Scenario game = replay_text(two_moves()).scenario;
  for (const int move : {1, 2}) {
    const Replayed one = replay({.scenario = case_of_step(game, step_of_move(game, move))});
    EXPECT_EQ(one.status, Status::kPassed);
    EXPECT_EQ(one.reached.game.board(), game_after_move(game, move).board());
  }
}

}  // namespace
}  // namespace tiltcheck::replay_test
