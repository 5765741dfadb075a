#include "harness/terminal/play.h"

#include <fmt/format.h>

#include "engine/board_text.h"
#include "engine/random.h"
#include "harness/base/text.h"
#include "harness/terminal/game_screen.h"
#include "harness/terminal/recorder.h"
#include "harness/terminal/terminal.h"

namespace tiltcheck {
namespace {

std::optional<Side> side_of(const Key& key) {
  constexpr std::string_view kClockwiseFromNorth = "wdsakljh";
  const std::size_t index = kClockwiseFromNorth.find(key.character);
  return index == kNowhere ? key.arrow : kSides[index % 4];
}

// The original's controller: it adds the tiles, and ignores moves once the game is over.
class Controller {
 public:
  explicit Controller(const PlayOptions& options)
      : options_(options),
        game_(options.start.game()),
        tiles_(options.seed, options.two_probability) {
    if (options.record) recorder_.emplace(*options.record, options.overwrite);
    begin_game();
  }

  const Game& game() const { return game_; }

  void move(Side side) {
    if (game_.over() || !game_.tilt(side)) return;
    const Step step = {.side = side, .spawn = add_tile()};
    if (recorder_) recorder_->add(step);
  }

  void new_game() {
    end_game();
    game_.new_game();
    begin_game();
  }

  void end_game() {
    if (recorder_) recorder_->end_game(game_);
  }

 private:
  std::optional<Spawn> add_tile() {
    if (game_.over()) return {};
    const Spawn spawn = tiles_.next(game_.board());
    game_.spawn(spawn);
    return spawn;
  }

  void begin_game() {
    if (game_.board().tile_count() == 0) {
      add_tile();
      add_tile();
    }
    if (!recorder_) return;
    recorder_->begin_game({.name = fmt::format("game {}", ++games_),
                           .description = fmt::format("played with --seed {} --two-probability {}",
                                                      options_.seed, options_.two_probability),
                           .start = Start::of(game_)});
  }

  const PlayOptions& options_;
  Game game_;
  RandomTiles tiles_;
  std::optional<Recorder> recorder_;
  int games_ = 0;
};

void take_keys(Controller& controller, bool color) {
  Terminal terminal;
  while (true) {
    if (terminal.interactive()) {
      terminal.draw(game_screen(controller.game(), color) +
                    " arrows, wasd or hjkl move   n new game   q quit\n");
    }
    const std::optional<Key> key = Terminal::read_key();
    if (!key || key->character == 'q') return;
    if (key->character == 'n') controller.new_game();
    if (const std::optional<Side> side = side_of(*key)) controller.move(*side);
  }
}

}  // namespace

void play(const PlayOptions& options) {
  Controller controller(options);
  take_keys(controller, options.color);
  controller.end_game();
  write_file("-", to_string(controller.game()));
}

}  // namespace tiltcheck
