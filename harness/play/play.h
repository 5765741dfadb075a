#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "engine/game.h"
#include "engine/random.h"
#include "harness/base/streams.h"
#include "harness/console/console.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

struct PlayOptions {
  std::optional<Board> board;  // Empty, and of the size to play on.
  std::optional<Goal> goal;
  std::optional<std::string> from;
  std::optional<std::int64_t> seed;
  double two_probability = RandomTiles::kHandoutTwoProbability;
  std::optional<std::string> record;
  bool overwrite = false;
  ColorChoice color = ColorChoice::kAuto;
};

// Plays until the user quits or the keys run out, and then prints the board.
ExitStatus play_command(const PlayOptions& options);

struct SteppedGame {
  Scenario scenario;    // One that the rules can play.
  std::string problem;  // Shown at its end.
};

// Walks games in the terminal until the user quits.
void step_through(std::span<const SteppedGame> games, ColorChoice color_choice);

// With colour, a board of coloured tiles under the scores. Without, the original's text.
std::string game_screen(const Game& game, bool color);

// Records games as they are played. Each call writes whole lines at once, so what has been written
// can be replayed whenever the process dies.
class Recorder {
 public:
  explicit Recorder(Sink& sink) : sink_(sink) {}

  void begin_game(const Scenario& heading);
  void add(const Step& step);
  // States the result, for a replay to check.
  void end_game(const Game& game);

 private:
  Sink& sink_;
  bool has_steps_ = false;
};

}  // namespace tiltcheck
