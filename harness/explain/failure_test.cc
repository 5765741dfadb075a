#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/diagnose/faults/fault.h"
#include "harness/explain/explanation.h"
#include "harness/explain/failure.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/words/words.h"

namespace tiltcheck::failure_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string of_error(const std::string& cause, std::string_view edition = "sp24") {
  return say(explain_breakdown(Reply::error(cause), *find_edition(edition)));
}

TEST(StudentWords, AnUnequalMergeIsToldWithItsTilesWhereTheSkeletonNamesThem) {
  const std::string named = of_error(
      "java.lang.IllegalArgumentException: Tried to merge two unequal tiles: Tile 2 at position "
      "(0, 1) and Tile 4 at position (0, 2), at move (Board.java:96), from slide (Model.java:139), "
      "from tilt (Model.java:170)");
  EXPECT_THAT(named, StartsWith("You moved a 2 onto a 4."));
  EXPECT_THAT(named, HasSubstr("Model.java:139"));
  EXPECT_THAT(of_error("java.lang.AssertionError, at merge (Tile.java:54)", "sp21"),
              StartsWith("You moved a tile onto a tile of another value."));
  EXPECT_THAT(of_error("java.lang.AssertionError, at move (Board.java:96)", "fa23"),
              StartsWith("You moved a tile onto a tile of another value."));
}

TEST(StudentWords, TheStudentsOwnAssertionIsNotTakenForAMerge) {
  EXPECT_EQ(of_error("java.lang.AssertionError: oops, at merge (Model.java:7)"),
            "Java threw this at Model.java:7: java.lang.AssertionError: oops");
}

TEST(StudentWords, NullIsPutDownToAnEmptySquareOnlyIfATileWasNull) {
  const std::string start = "java.lang.NullPointerException: Cannot invoke ";
  EXPECT_THAT(of_error(start + "\"game2048.Tile.value()\" because t is null"),
              HasSubstr("An empty square has no tile"));
  EXPECT_THAT(of_error(start + "\"java.util.List.size()\" because s is null"),
              StartsWith("Your code used a value that is null."));
}

TEST(StudentWords, AnIndexOutOfBoundsIsToldWithItsNumbers) {
  const std::string breakdown = of_error(
      "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 4, at tilt "
      "(GameLogic.java:9)",
      "sp25");
  EXPECT_THAT(breakdown, StartsWith("Your code used index -1 where the length is 4."));
  EXPECT_THAT(breakdown, HasSubstr("GameLogic.java:9"));
}

TEST(StudentWords, AnExceptionsTextCannotDriveTheTerminal) {
  EXPECT_THAT(of_error("java.lang.Error: \x1b[2J"), Not(HasSubstr("\x1b")));
}

TEST(StudentWords, ALongTextIsCutEvenIfItHasNoSpace) {
  EXPECT_LT(of_error(std::string(5000, 'x')).size(), 400U);
}

TEST(StudentWords, OnlyAnswersThatWereGivenAndDifferAreWrong) {
  State expected;
  expected.score = 4;
  expected.changed = false;
  expected.game_over = false;
  State actual;
  actual.score = 4;
  actual.changed = true;
  EXPECT_THAT(said(wrong_answers(expected, actual)),
              ElementsAre("tilt returned true, but it should return false."));
}

// The story of a tilt west that turned `before` into `actual`.
std::string west(const std::string& before, const std::string& actual) {
  const auto story = tile_story(parse_board(before), Side::kWest, parse_board(actual));
  return story ? say(story->what) : "nothing";
}

TEST(TileStory, SaysWhatHappenedToTheFirstWrongLine) {
  EXPECT_EQ(west("2 2 0 0", "4 0 0 0"), "nothing");
  EXPECT_EQ(west("2 2 0 0", "2 2 0 0"), "the 2 at (0, 0) and the 2 at (1, 0) did not merge");
  EXPECT_EQ(west("2 2 4 0", "8 0 0 0"), "3 tiles (2 2 4) became the one 8 at (0, 0)");
  EXPECT_EQ(west("4 0 2 0", "4 0 2 0"),
            "the 2 at (2, 0) did not move, though it could reach (1, 0)");
  EXPECT_EQ(west("0 0 0 2", "0 0 2 0"), "the 2 at (3, 0) ended at (2, 0), and not at (0, 0)");
  EXPECT_EQ(west("2 4 2 0", "4 4 0 0"), "the 2 at (2, 0) passed over a 4");
  EXPECT_EQ(west("0 2 2 0", "0 4 0 0"),
            "the 2 at (1, 0) and the 2 at (2, 0) merged at (1, 0), and not at (0, 0)");
  EXPECT_EQ(west("2 4 8/16 32 64/4 2 4", "4 2 4/64 32 16/8 4 2"),
            "the result is the expected board, but rotated");
  EXPECT_EQ(west("2 8 2 0", "4 8 0 0"), "the 2 at (2, 0) passed over an 8");
  EXPECT_EQ(west("2 4 0 0", "2 8 0 0"), "an 8 is at (1, 0) instead of a 4");
  EXPECT_EQ(west("2 4 0 0", "0 0 0 0"),
            "row 0 held the tiles 2 4 before the tilt, and no tile after it");
  EXPECT_EQ(west("0 0/0 0", "2 0/0 0"), "row 1 held no tile before the tilt, and a 2 after it");
  EXPECT_EQ(
      say(asserted(tile_story(parse_board("2 0/0 0"), Side::kNorth, parse_board("2 4/0 0"))).what),
      "column 1 held no tile before the tilt, and a 4 after it");
}

TEST(TileStory, ClaimsNoSecondMergeWhereAJumpGivesTheSameLine) {
  EXPECT_EQ(west("4 2 2 4", "8 4 0 0"),
            "row 0 held the tiles 4 2 2 4 before the tilt, and the tiles 8 4 after it");
  EXPECT_EQ(west("4 2 2 4 16", "8 4 16 0 0"),
            "row 0 held the tiles 4 2 2 4 16 before the tilt, and the tiles 8 4 16 after it");
  EXPECT_EQ(west("4 2 2 8", "8 8 0 0"), "3 tiles (4 2 2) became the one 8 at (0, 0)");
  EXPECT_EQ(west("4 2 2 4", "4 8 0 0"), "3 tiles (2 2 4) became the one 8 at (1, 0)");
}

TEST(StudentWords, AStudentsOwnExceptionAboutARangeKeepsItsText) {
  EXPECT_THAT(of_error("java.lang.IllegalStateException: row out of range"),
              HasSubstr("row out of range"));
}

TEST(StudentWords, ASquareIsNamedAsTheEditionsCodeNamesIt) {
  EXPECT_EQ(square_name({1, 3}, Board(4, 4), find_edition("sp21")), "(1, 3)");
  EXPECT_EQ(square_name({1, 3}, Board(4, 4), find_edition("sp25")), "board[0][1]");
}

TEST(StudentWords, NoKnownFaultIsToldInOurOwnTerms) {
  for (const Fault& fault : known_faults()) {
    const std::string words =
        say(for_the_course(description_of(fault))) + say(for_the_course(hint_of(fault)));
    for (const char* ours : {"`", "_", "goal", "adapter", "--"})
      EXPECT_THAT(words, Not(HasSubstr(ours)));
  }
}

}  // namespace
}  // namespace tiltcheck::failure_test
