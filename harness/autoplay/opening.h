// Starts a terminal game, and gets past its menus and questions to its first board.
#pragma once

#include "harness/autoplay/screen_board.h"
#include "harness/base/message.h"
#include "harness/scenario/seen.h"

namespace tiltcheck {

// A program that has read its key and drawn nothing for so long is taken to wait for another.
inline constexpr Seconds kShortSilence = 0.25;
inline constexpr Seconds kEndOfAPicture = 0.06;

struct GameSettings {
  std::function<std::unique_ptr<Channel>(int columns)> launch;
  std::optional<std::string> keys;   // As `--keys` has them.
  std::optional<std::string> start;  // As `--start` has it.
  Ignored ignored;
  Seconds timeout = 5;
};

// What is typed before the game begins.
struct Opening {
  std::vector<std::string> answers;  // One that ends with a line feed needs Enter in any case.
  bool is_a_guess = true;            // Then no more of them are typed once a board shows.
  int columns = Screen::kUsualColumns;
  std::function<bool(const Screen&)> shows_a_board;
};

struct OpenedGame {
  Opening opening;  // With only the answers that were needed.
  std::unique_ptr<Screen> screen;
};

// Starts the game as often as it takes. Throws StartError if it never shows a board.
OpenedGame find_opening(const GameSettings& settings);

// Starts the game again, and waits for its first board. Throws StartError if none comes.
std::unique_ptr<Screen> open_game(const GameSettings& settings, const Opening& opening);

// Throws a StartError that shows the screen.
[[noreturn]] void refuse(Screen& screen, const Message& problem);

Message ending_text(const Ending& ending);

}  // namespace tiltcheck
