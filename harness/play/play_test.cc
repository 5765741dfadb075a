#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/read.h"
#include "harness/play/play.h"
#include "harness/replay/replayed.h"
#include "harness/testing/golden.h"

namespace tiltcheck::play_test {
namespace {

using testing::HasSubstr;
using testing::Not;

// Of the last game in the text.
Replayed last_game(const std::string& text) {
  return replay(read_entries("game", text, {.purpose = Purpose::kReplay}).back());
}

TEST(Recorder, WhatHasBeenWrittenCanBeReplayedAfterEveryCall) {
  StringSink sink;
  Recorder recorder(sink);
  for (const Board& board : {parse_board("2 2/0 0"), parse_board("8 8/0 0")}) {
    Game game(board);
    recorder.begin_game({.name = "game", .start = Start::of(game)});
    EXPECT_EQ(last_game(sink.text()).reached.game, game);
    const Step step = {.side = Side::kEast, .spawn = Spawn{Tile(2), {0, 0}}};
    play_step(game, step);
    recorder.add(step);
    EXPECT_EQ(last_game(sink.text()).reached.game, game);
    recorder.end_game(game);
    EXPECT_EQ(last_game(sink.text()).reached.game, game);
  }
}

TEST(Recorder, StatesTheResultSoThatALostMoveIsNoticed) {
  StringSink sink;
  Recorder recorder(sink);
  Game game(parse_board("2 2"));
  recorder.begin_game({.start = Start::of(game)});
  game.tilt(Side::kWest);
  recorder.end_game(game);
  EXPECT_EQ(last_game(sink.text()).status, Status::kFailed);
}

TEST(GameScreen, InColourShowsTheScoreAndHowTheGameEnded) {
  const auto screen = [](const std::string& board) {
    return game_screen(Game(parse_board(board), 12), true);
  };
  expect_golden("harness/play/testdata/game_screen.txt",
                replace_all(screen("2 0/0 64"), "\x1b", "\\e"));
  EXPECT_THAT(screen("2048 0"), testing::EndsWith(" You win!\n"));
  EXPECT_THAT(screen("2 4"), testing::EndsWith(" Game over.\n"));
  EXPECT_THAT(game_screen(Game(), false), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace tiltcheck::play_test
