#include <gtest/gtest.h>

#include "engine/tilt.h"
#include "harness/diagnose/faults/fault.h"
#include "harness/formats/boards/board_notation.h"

namespace tiltcheck::plain_faults_test {
namespace {

// Of a tilt west.
std::string_view name_for(const char* before, const char* actual) {
  const Board board = parse_board(before);
  const Fault* fault =
      fault_shown_by({board, tilt(board, Side::kWest).board,
                      Reply{.state = {.board = parse_board(actual)}}, Side::kWest});
  return fault == nullptr ? "" : fault->id;
}

TEST(PlainFaults, SayWhatIsPlainToSee) {
  EXPECT_EQ(name_for("0 2 4", "2 0 0"), "tile-lost");
  EXPECT_EQ(name_for("0 2 0", "2 2 0"), "tile-gained");
  EXPECT_EQ(name_for("2 0 0", "4 0 0"), "tile-moved-onto-itself");
  EXPECT_EQ(name_for("0 0 2", "0 2 0"), "tile-stops-short");
  EXPECT_EQ(name_for("0 2 0", "0 0 2"), "tile-moves-backwards");
  EXPECT_EQ(name_for("0 2 4", "4 2 0"), "tile-passes-tile");
  EXPECT_EQ(name_for("0 2/0 0", "0 0/2 0"), "tile-leaves-its-line");
  EXPECT_EQ(name_for("2 0 2", "2 2 0"), "pair-left-unmerged");
  EXPECT_EQ(name_for("2 4 2", "4 4 0"), "merges-through-blocker");
  EXPECT_EQ(name_for("2 2 4", "8 0 0"), "merged-tile-merges-again");
}

TEST(PlainFaults, AHelperThatChangesARowOutOfItsReachIsToldOnlyThat) {
  const Board before = parse_board("2/0/2");
  const Reply merged = {.state = {.board = parse_board("4/0/0")}};
  EXPECT_EQ(fault_shown_by({before, parse_board("2/2/0"), merged, Side::kNorth, true, 1})->id,
            "tile-passes-min-row");
}

TEST(PlainFaults, GiveNoNameToARightBoardOrToOneWithSeveralReadings) {
  EXPECT_EQ(name_for("2 0 2", "4 0 0"), "");
  EXPECT_EQ(name_for("4 2 2 4", "8 4 0 0"), "");
  EXPECT_EQ(name_for("2 2 2", "2 4 0"), "");
  EXPECT_EQ(name_for("2 0 2", "2 0 2"), "");
}

TEST(SeenFaults, ARightMoveWithAWrongScoreIsNotTakenForATileThatCameWithNoMove) {
  SeenMove move = {Board::from_rows({{2, 0}, {4, 8}}), Side::kEast,
                   Board::from_rows({{2, 2}, {4, 8}}), 0, 4};
  EXPECT_EQ(fault_behind(move, {}), nullptr);
  move.side.reset();
  EXPECT_EQ(fault_behind(move, {}), nullptr);
  move.side = Side::kWest;
  EXPECT_EQ(fault_behind(move, {})->id, "adds-tile-without-move");
}

}  // namespace
}  // namespace tiltcheck::plain_faults_test
