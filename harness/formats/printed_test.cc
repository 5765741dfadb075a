// Logs of printed boards: right ones in many styles, wrong ones, and those that prove nothing.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "engine/board_text.h"
#include "engine/random.h"
#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/printed/printed_moves.h"
#include "harness/formats/read.h"
#include "harness/testing/stride.h"

namespace tiltcheck::printed_test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

using Boards = std::vector<Board>;
using Printer = std::function<std::string(const Board&)>;

constexpr int kMoves = 60;

struct PlayedGame {
  Boards boards;  // The start, and then the board after each move's new tile.
  Boards tilted;  // Each move's board before its new tile.
  Score score = 0;
};

PlayedGame played(std::int64_t seed, int width = 4, int height = 4) {
  RandomTiles tiles(seed);
  JavaRandom keys(seed + 1);
  Game game{Board(width, height)};
  game.spawn(tiles.next(game.board()));
  game.spawn(tiles.next(game.board()));
  PlayedGame result = {.boards = {game.board()}};
  while (result.tilted.size() < kMoves && !game.over()) {
    if (!game.tilt(kSides.at(keys.next_int(4)))) continue;
    result.tilted.push_back(game.board());
    game.spawn(tiles.next(game.board()));
    result.boards.push_back(game.board());
  }
  result.score = game.score();
  return result;
}

// Prints each square by `format`, or as `empty`.
Printer rows_of(const std::string& start, const std::string& format, const std::string& empty,
                const std::string& between, const std::string& end) {
  return [=](const Board& board) {
    std::string text;
    for (const auto& row : board.rows()) {
      std::vector<std::string> squares;
      squares.reserve(row.size());
      for (const std::int64_t value : row) {
        squares.push_back(value == 0 ? empty : fmt::format(fmt::runtime(format), value));
      }
      text += fmt::format("{}{}{}", start, fmt::join(squares, between), end);
    }
    return text;
  };
}

Printer plain_rows() { return rows_of("", "{}", "0", " ", "\n"); }

// With the defaults, board N (from 0) of a 4x4 game starts at line 5N + 1.
std::string log_of(const Boards& boards, const Printer& print = plain_rows(),
                   std::string_view between = "Your move?\n") {
  std::string log;
  for (const Board& board : boards) log += print(board).append(between);
  return log;
}

std::vector<Entry> games_in(const std::string& log) {
  return read_entries("t", log, {.purpose = Purpose::kReplay});
}

Game end_of(const Entry& entry) {
  const Scenario& scenario = asserted(entry.scenario);
  Game game = scenario.start.game();
  for (const Step& step : scenario.steps) play_step(game, step);
  return game;
}

// "right", or else "wrong" or "unsure", with the line and the message.
std::string verdict_on(const std::string& log) {
  for (const Entry& game : games_in(log)) {
    if (!game.problem) continue;
    const bool is_wrong = game.problem->kind == Diagnostic::Kind::kBreaksRules;
    return fmt::format("{} at {}: {}", is_wrong ? "wrong" : "unsure", game.problem->position.line,
                       game.problem->message);
  }
  return "right";
}

void expect_whole_game(const std::string& log, const PlayedGame& game) {
  SCOPED_TRACE(log.substr(0, 300));
  ASSERT_EQ(verdict_on(log), "right");
  const std::vector<Entry> games = games_in(log);
  ASSERT_EQ(games.size(), 1U);
  EXPECT_EQ(end_of(games[0]).score(), game.score);
}

TEST(PrintedLog, IsReadInAnyStyleWithAnythingBetweenTheBoards) {
  const PlayedGame game = played(1);
  for (const Printer& print : {
           plain_rows(),
           rows_of("[", "{}", "0", ", ", "]\n"),
           rows_of("|", "{:4}", "    ", "|", "|\n+----+----+----+----+\n"),
           rows_of("║", "\x1b[1;32m{:^6}\x1b[0m", "      ", "║", "║\r\n"),
           rows_of("", "{}", ".", "\t", "\t\n\n"),
           rows_of("", "{}", "0", " *** ", "\n"),
           rows_of("", "[{:4}]", "[    ]", "", "\n"),
       }) {
    for (const char* between : {"", "Moves: 16 Best score: 2048\nMove: ", "\x1b[H\x1b[2J"}) {
      expect_whole_game(log_of(game.boards, print, between), game);
    }
  }
}

TEST(PrintedLog, MayHaveAnyLineEnds) {
  const PlayedGame game = played(1);
  // Windows doubles the CR of a program that writes its own, and some write the pair backwards.
  for (const char* line_end : {"\r", "\r\n", "\r\r\n", "\n\r"}) {
    expect_whole_game(replace_all(log_of(game.boards), "\n", line_end), game);
  }
}

TEST(PrintedLog, MayHaveSquaresThatAreSeveralLinesHigh) {
  const PlayedGame game = played(1);
  const Printer tall = rows_of("|    |    |    |    |\n|", "{:4}", "    ", "|", "|\n");
  expect_whole_game(log_of(game.boards, tall), game);
}

TEST(PrintedLog, MayBeTheOriginalsTextOrOneListPerBoard) {
  const PlayedGame game = played(2);
  const Printer original = [](const Board& board) { return to_string(board); };
  const Printer one_list = [](const Board& board) { return fmt::format("{}\n", board.rows()); };
  expect_whole_game(log_of(game.boards, original, ""), game);
  expect_whole_game(log_of(game.boards, one_list, ""), game);
}

TEST(PrintedLog, MayHaveAnySize) {
  for (const PlayedGame& game : {played(3, 3, 3), played(3, 5, 3), played(3, 6, 6)}) {
    expect_whole_game(log_of(game.boards), game);
  }
}

TEST(PrintedLog, MayHaveExponents) {
  const PlayedGame game = played(4);
  std::string log;
  for (const Board& board : game.boards) {
    for (const auto& row : board.rows()) {
      for (const std::int64_t value : row) log += fmt::format("{} ", Tile(value).exponent());
      log += '\n';
    }
    log += '\n';
  }
  expect_whole_game(log, game);
  EXPECT_THAT(games_in(log).at(0).notes, Contains(HasSubstr("exponents")));
}

TEST(PrintedLog, MayShowABoardAgainOrBeforeItsNewTile) {
  const PlayedGame game = played(5);
  Boards both = {game.boards[0]};
  for (std::size_t i = 0; i < game.tilted.size(); ++i) {
    both.insert(both.end(), {game.boards[i], game.tilted[i], game.boards[i + 1]});
  }
  expect_whole_game(log_of(both), game);

  Boards only_before = game.tilted;
  only_before.insert(only_before.begin(), game.boards[0]);
  expect_whole_game(log_of(only_before), game);
}

TEST(PrintedLog, ACodeThatClearsTheScreenMayLandAnywhere) {
  const PlayedGame game = played(6);
  for (const Printer& print : {plain_rows(), rows_of("|", "{:4}", "    ", "|", "|\n")}) {
    const std::string log = log_of(game.boards, print);
    const std::size_t last_boards = log.size() - 2 * print(game.boards.back()).size();
    for (std::size_t at = last_boards; at < log.size(); at += stride()) {
      SCOPED_TRACE(at);
      expect_whole_game(std::string(log).insert(at, "\x1b[H\x1b[2J"), game);
    }
  }
}

TEST(PrintedLog, ANewGameIsNoWrongMove) {
  const PlayedGame first = played(7);
  const PlayedGame second = played(8);
  const std::vector<Entry> games =
      games_in(log_of(first.boards) + "New game\n" + log_of(second.boards));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_FALSE(games[0].problem || games[1].problem);
  EXPECT_EQ(end_of(games[0]).score(), first.score);
  EXPECT_EQ(end_of(games[1]).score(), second.score);
}

TEST(PrintedLog, OneWrongTileFailsAtItsMove) {
  const PlayedGame game = played(9);
  for (std::size_t move = 1; move < game.boards.size(); move += 3) {
    Boards boards = game.boards;
    *std::ranges::max_element(boards[move].tiles()) = Tile(512);
    const std::string log = log_of(boards);
    EXPECT_THAT(verdict_on(log), StartsWith(fmt::format("wrong at {}:", 5 * move + 1)));
    EXPECT_EQ(asserted(games_in(log).at(0).wrong_move).seen.after, boards[move]);
  }
}

TEST(PrintedLog, TheNearestResultKeepsTheNewTile) {
  const Entry game = games_in("2 2 4\n0 0 0\n0 0 0\n\n8 0 0\n0 0 0\n0 0 2\n").at(0);
  EXPECT_EQ(asserted(game.wrong_move).nearest, Board::from_rows({{4, 4, 0}, {0, 0, 0}, {0, 0, 2}}));
  EXPECT_THAT(asserted(game.problem).message, HasSubstr("towards WEST, and then a new 2"));
}

TEST(PrintedLog, AnOldTileThatAWrongMoveMisplacesIsNotTakenForTheNewOne) {
  const Board before = Board::from_rows({{8, 8, 0}, {4, 0, 0}, {4, 0, 2}});
  for (const Rows& printed :
       {Rows{{8, 8, 2}, {4, 0, 0}, {4, 0, 0}}, Rows{{8, 8, 0}, {8, 0, 2}, {0, 0, 0}}}) {
    const NearestResult nearest = nearest_result(before, Board::from_rows(printed),
                                                 PrintedMoment::kAfterNewTile, Side::kNorth);
    EXPECT_TRUE(nearest.lacks_new_tile);
    EXPECT_EQ(nearest.board, Board::from_rows({{8, 8, 2}, {8, 0, 0}, {0, 0, 0}}));
  }
}

TEST(PrintedLog, ANewTileWithoutAMoveIsNamed) {
  Boards boards = played(10).boards;
  boards.resize(20);
  boards.push_back(boards.back());
  *std::ranges::min_element(boards.back().tiles()) = Tile(2);
  EXPECT_THAT(verdict_on(log_of(boards)),
              testing::AllOf(StartsWith("wrong at 101:"), HasSubstr("no tile has moved")));
}

TEST(PrintedLog, MissingBoardsAreNeverAnAccusation) {
  const PlayedGame game = played(11);
  for (const int missing : {1, 2, 5}) {
    for (int at = 1; at + missing < kMoves; at += 2 * stride()) {
      Boards boards = game.boards;
      boards.erase(boards.begin() + at, boards.begin() + at + missing);
      EXPECT_THAT(verdict_on(log_of(boards)), testing::Not(StartsWith("wrong")));
    }
  }
}

TEST(PrintedLog, AnUndoIsNoAccusation) {
  Boards boards = played(12).boards;
  boards.insert(boards.begin() + 30, {boards[30], boards[29]});
  EXPECT_THAT(
      verdict_on(log_of(boards)),
      testing::AllOf(StartsWith("unsure"), HasSubstr("goes back to the board at line 146")));
}

TEST(PrintedLog, AMoveFromAnEarlierBoardIsNotSaidToGoBackToIt) {
  const std::string log =
      "0 2 0 4\n0 0 2 16\n0 16 4 2\n2 128 8 4\n\n"
      "0 0 2 4\n0 0 2 16\n2 16 4 2\n2 128 8 4\n\n"
      "0 0 2 4\n0 0 2 16\n4 16 4 2\n2 128 8 4\n";
  EXPECT_THAT(verdict_on(log),
              testing::AllOf(StartsWith("unsure"),
                             HasSubstr("one move leads to it from the board at line 1.")));
}

TEST(PrintedLog, ARowThatWasNotUnderstoodIsNoAccusation) {
  const PlayedGame game = played(13);
  const Boards start(game.boards.begin(), game.boards.begin() + 30);
  const Boards rest(game.boards.begin() + 30, game.boards.end());
  EXPECT_THAT(verdict_on(log_of(start) + "?!" + log_of(rest)),
              testing::AllOf(StartsWith("unsure"), HasSubstr("do not make a whole board")));
}

TEST(PrintedLog, HalfABoardAtTheEndIsNoPassButOneRowIsOnlyANote) {
  const PlayedGame game = played(14);
  const std::string log = log_of(game.boards) + "2 4 8 16\n0 2";
  expect_whole_game(log, game);
  EXPECT_THAT(games_in(log).at(0).notes, Contains(HasSubstr("left out")));
  EXPECT_THAT(verdict_on(log + " 0 0\n"), StartsWith("unsure"));
}

TEST(PrintedLog, OtherTablesOfNumbersAreNoAccusation) {
  for (const char* text : {"1 2 3\n4 5 6\n7 8 9\n\n9 8 7\n6 5 4\n3 2 1\n",
                           "size 64 128\ntime 2 4\n\nsize 256 512\ntime 8 1024\n",
                           "2 4\n8 16\n\n512 256\n128 64\n\n2 2\n2 2\n"}) {
    EXPECT_THAT(verdict_on(text), StartsWith("unsure")) << text;
  }
}

}  // namespace
}  // namespace tiltcheck::printed_test
