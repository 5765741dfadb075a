// Boards as programs print them and as people type them, through parse_board().
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "harness/base/error.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/scenario/values.h"

namespace tiltcheck::printed_board_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string refusal_of(std::string_view text) {
  try {
    parse_board(text);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "";
}

std::vector<std::string> doubts_of(std::string_view text) {
  return doubts_about(parse_board(text), text);
}

TEST(PlainText, DropsColoursAndEndsTheLineWhereTheCursorMoves) {
  EXPECT_EQ(plain_text("\x1b[1;31m2\x1b[0m\x1b(B 4\x1b]0;title\a"), "2 4");
  EXPECT_EQ(plain_text("2\x1b[H4"), "2\n4");
}

TEST(PlainText, KeepsTheLineEndAfterACodeThatIsCutOff) {
  EXPECT_EQ(plain_text("2\x1b[3\n4\x1b"), "2\n4");
}

TEST(PlainText, GivesAsciiTwinsAndLeavesWordsAlone) {
  EXPECT_EQ(plain_text("【１６，０】\u3000║·╬═ 分数"), "[16,0] |.+- 分数");
}

TEST(PrintedBoard, EveryStyleGivesTheSameBoard) {
  for (const char* text : {
           "[0, 2, 0]\n[16, 0, 4]\n[0, 0, 8]",
           "[[ 0  2  0]\n [16  0  4]\n [ 0  0  8]]",
           "array([[ 0.,  2.,  0.],\n       [16.,  0.,  4.],\n       [ 0.,  0.,  8.]])",
           "(0, 2, 0)\n(16, 0, 4)\n(0, 0, 8)",
           "[None, 2, None]\n[16, None, 4]\n[None, None, 8]",
           "['', '2', '']\n['16', '', '4']\n['', '', '8']",
           "[  ][ 2][  ]\n[16][  ][ 4]\n[  ][  ][ 8]",
           "+--+--+--+\n|  | 2|  |\n+--+--+--+\n|16|  | 4|\n+--+--+--+\n|  |  | 8|\n+--+--+--+",
           "╔══╦══╦══╗\n║  ║ 2║  ║\n╠══╬══╬══╣\n║16║  ║ 4║\n╠══╬══╬══╣\n║  ║  ║ 8║\n╚══╩══╩══╝",
           "| 0 | 2 | 0 |\n|:-:|:-:|:-:|\n| 16 | 0 | 4 |\n| 0 | 0 | 8 |",
           "│0│ │2│ │0│\n│16│ │0│ │4│\n│0│ │0│ │8│",
           "0 *** 2 *** 0\n16 *** 0 *** 4\n0 *** 0 *** 8",
           "- 2 -\n16 - 4\n- - 8",
           "x 2 x\n16 x 4\nx x 8",
           "· 2 ·\n16 · 4\n· · 8",
           "____ ___2 ____\n__16 ____ ___4\n____ ____ ___8",
           "0\t2\t0\t\n16\t0\t4\t\n0\t0\t8\t",
           "０，２，０\n１６，０，４\n０，０，８",
           "0 \x1b[32m2\x1b[0m 0\n\x1b[1;33m16\x1b[0m 0 4\n0 0 8",
           "Score: 20\n0 2 0\n16 0 4\n0 0 8\nYour move?",
           "│  │  │  │\n│  │ 2│  │\n+--+\n│  │  │  │\n│16│  │ 4│\n+--+\n│  │  │  │\n│  │  │ 8│",
       }) {
    SCOPED_TRACE(text);
    ASSERT_EQ(refusal_of(text), "");
    EXPECT_EQ(parse_board(text), Board::from_rows({{0, 2, 0}, {16, 0, 4}, {0, 0, 8}}));
  }
}

TEST(PrintedBoard, NeedNotBeSquareWhereNothingIsGuessed) {
  EXPECT_EQ(parse_board("[2, 0, 4]\n[0, 8, 0]"), Board::from_rows({{2, 0, 4}, {0, 8, 0}}));
}

TEST(PrintedBoard, IsRefusedWhereAGuessWouldBeNeeded) {
  for (const char* text : {
           "2 - 4\n- 8 -",                        // A dash may be a separator.
           "2\t\t4\n0\t8\t0\n0\t0\t0",            // So may the second tab.
           "[[2, 0], [0, 0]]\n[[4, 0], [0, 0]]",  // Two boards.
           "[2, 0]\n[two, 0]\n[0, 4]",            // A mistyped row is no remark.
           "[2, 0]\n[0, 4",
           "x 2\n. 4",
       }) {
    EXPECT_NE(refusal_of(text), "") << text;
  }
}

TEST(PrintedBoard, ARefusalNamesItsCause) {
  EXPECT_THAT(refusal_of("[0, 1]\n[2, 3]"), HasSubstr("exponents"));
  EXPECT_THAT(refusal_of("│ │ │\n│2│ │\n│ │ │\n│ │4│"),
              HasSubstr("as a 2x4 board and as a 2x2 one"));
  EXPECT_THAT(refusal_of("[0, 2]\n[6, 4]"), HasSubstr("6 is not a tile"));
  EXPECT_THAT(refusal_of("[0, 2, 2]\n[8, 4]"), HasSubstr("row 2 is too short"));
}

TEST(BoardDoubts, ThereAreNoneAboutAnOrdinaryBoard) {
  EXPECT_THAT(doubts_of("2 2 0 0"), IsEmpty());
  EXPECT_THAT(doubts_of("2 0\n\n0 0\n\n4 0"), IsEmpty());
}

TEST(BoardDoubts, SixteenNumbersOnALineMayBeFourRows) {
  EXPECT_THAT(doubts_of("2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4"), ElementsAre(HasSubstr("For a 4x4")));
}

TEST(BoardDoubts, ABlankLineMaySeparateTwoBoards) {
  EXPECT_THAT(doubts_of("2 0\n0 0\n\n0 0\n2 0"), ElementsAre(HasSubstr("two boards")));
}

TEST(Footer, EveryChoiceOfValuesReadsBack) {
  for (int given = 0; given < 16; ++given) {
    State state;
    if ((given & 1) != 0) state.score = 24;
    if ((given & 2) != 0) state.max_score = 100;
    if ((given & 4) != 0) state.game_over = (given & 8) != 0;
    const std::string text = "Expected:\r\n[\r\n|   2|    |\r\n" + footer_text(state);
    EXPECT_EQ(read_footer(text), state) << text;
    EXPECT_EQ(read_footer(text + "(not reported: score, max, game over) \n"), state) << text;
  }
}

TEST(Footer, IsReadThroughColoursAndOnlyBelowAPastedBoard) {
  EXPECT_EQ(read_footer("|2|\n\x1b[1m] ８（max：16）\x1b[0m"),
            (State{.score = 8, .max_score = 16}));
  EXPECT_EQ(read_footer("[\n[2, 0]\n] 4"), State());
  EXPECT_EQ(read_footer("|2|\nScore: 4"), State());
  EXPECT_EQ(read_footer("|2|\n] 4 (my own words)"), (State{.score = 4}));
  for (const std::string line :
       {"4x", "-4", "score 48", "4 (max 0)", "4 (game over)", "4 (game is over) (max: 0)"})
    EXPECT_THROW(read_footer("|2|\n] " + line), BadInput) << line;
}

TEST(PrintedBoard, AMarkIsAnEmptySquareWhereItCanBeNothingElse) {
  EXPECT_EQ(parse_board("8\n*\n8\n"), Board::from_rows({{8}, {0}, {8}}));
  EXPECT_EQ(parse_board("x/4"), Board::from_rows({{0}, {4}}));
  EXPECT_EQ(parse_board("2*4\n8*2"), Board::from_rows({{2, 4}, {8, 2}}));
}

}  // namespace
}  // namespace tiltcheck::printed_board_test
