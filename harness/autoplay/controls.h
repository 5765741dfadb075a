// Finds out how a terminal game is started, read and played.
#pragma once

#include "harness/autoplay/screen_board.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

struct GameSettings {
  Launcher launch;
  std::optional<std::string> keys;   // As `--keys` has them.
  std::optional<std::string> start;  // As `--start` has it.
  Ignored ignored;
  Seconds timeout = 5;
};

// What is typed before the game begins.
struct Opening {
  std::vector<std::string> answers;  // One that ends with a line feed needs Enter in any case.
  bool is_a_guess = true;            // Then no more of them are typed once a board shows.
};

struct Controls {
  const std::string& key_for(Side side) const { return keys.at(static_cast<std::size_t>(side)); }

  Opening opening;
  ScreenLayout layout;
  std::array<std::string, kSides.size()> keys;  // In the order of kSides.
  bool with_enter = false;
  std::vector<Message> notes;  // On what was found.
};

// Starts the game as often as it takes. Throws StartError if it shows no board or takes no keys,
// and BadInput for a mistake in the settings.
Controls find_controls(const GameSettings& settings);

// Starts the game again, and waits for its first board. Throws StartError if none comes.
std::unique_ptr<Screen> open_game(const GameSettings& settings, const Controls& controls);

Message ending_text(const Ending& ending);

}  // namespace tiltcheck
