#include "harness/play/play.h"

#include <fmt/format.h>

#include <utility>

#include "engine/board_text.h"
#include "harness/base/text.h"
#include "harness/console/terminal.h"
#include "harness/files/case_files.h"
#include "harness/formats/cases/cases.h"
#include "harness/os/environment.h"
#include "harness/os/output.h"
#include "harness/replay/replayed.h"

namespace tiltcheck {
namespace {

std::optional<Side> side_of(const Key& key) {
  // The keys of `wasd`, and then those of vi.
  constexpr std::string_view kClockwiseFromNorth = "wdsakljh";
  const std::size_t index = kClockwiseFromNorth.find(key.character);
  return index == kNowhere ? key.arrow : kSides[index % 4];
}

os::Permit permit_to_record(const PlayOptions& options) {
  os::Permit permit = os::Permit::to_write(options.overwrite);
  if (options.from) permit.inputs = {*options.from};
  return permit;
}

// The original's controller: it adds the tiles, and ignores moves once the game is over.
class Controller {
 public:
  // An empty board gets its two starting tiles.
  Controller(const Start& start, std::int64_t seed, const PlayOptions& options)
      : game_(start.game()),
        tiles_(seed, options.two_probability),
        description_(fmt::format("played with --seed {} --two-probability {}", seed,
                                 options.two_probability)) {
    if (options.record)
      recorder_.emplace(recording_.emplace(*options.record, permit_to_record(options)));
    begin_game();
  }

  const Game& game() const { return game_; }

  void move(Side side) {
    if (game_.over()) return;
    Step step = {.side = side};
    if (game_.tilt(side)) {
      step.spawn = add_tile();
    } else {
      // The commonest real fault is to report a change here, so such a key is worth keeping.
      step.expected = Expectation({.changed = false});
    }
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
                           .description = description_,
                           .start = Start::of(game_)});
  }

  Game game_;
  RandomTiles tiles_;
  std::string description_;
  std::optional<os::GrowingFile> recording_;
  std::optional<Recorder> recorder_;
  int games_ = 0;
};

void take_keys(Controller& controller, ColorChoice color_choice) {
  Terminal terminal;
  const bool color = terminal.shows_color(color_choice);
  while (true) {
    if (terminal.is_interactive()) {
      terminal.draw(game_screen(controller.game(), color) +
                    " arrows, wasd or hjkl move   n new game   q quit\n");
    }
    const std::optional<Key> key = terminal.read_key();
    if (!key || key->character == 'q') return;
    if (key->character == 'n') controller.new_game();
    if (const std::optional<Side> side = side_of(*key)) controller.move(*side);
  }
}

// Of the file's last game. Throws BadFile if any of the file is wrong.
Game last_position(const Source& source, std::optional<std::int64_t> seed) {
  Game last;
  std::optional<Diagnostic> problem;
  read_entries(
      {&source, 1}, {.purpose = Purpose::kReplay, .seed = seed},
      [&](Entry entry) {
        if (!entry.scenario) {
          problem = entry.problem;
          return;
        }
        const Replayed game = replay(std::move(entry));
        problem = game.problem;
        last = game.reached.game;
      },
      [&] { return !problem; });
  if (problem) throw BadFile(*problem);
  return last;
}

// The seed is meant for the tiles to come, so the file is first read without it. A key log that
// has no tiles cannot be read so, and then the seed gives its tiles too.
Game position_in(const std::string& path, std::optional<std::int64_t> seed) {
  try {
    return last_position(file_source(path), std::nullopt);
  } catch (const BadFile&) {
    if (!seed || path == "-") throw;  // Standard input cannot be read twice.
    return last_position(file_source(path), seed);
  }
}

}  // namespace

ExitStatus play_command(const PlayOptions& options) {
  if (options.record == "-") {
    throw BadInput("--record needs a file, because the game itself uses standard output");
  }
  if (options.from && options.board)
    throw BadInput("--size cannot be used with --from, because that file already has a board");

  Start start;
  if (options.from) start = Start::of(position_in(*options.from, options.seed));
  if (options.board) start.board = *options.board;
  if (options.goal) start.goal = *options.goal;

  Controller controller(start, options.seed.value_or(os::random_seed()), options);
  take_keys(controller, options.color);
  controller.end_game();
  print_text(to_string(controller.game()));
  return ExitStatus::kOk;
}

void Recorder::begin_game(const Scenario& heading) {
  has_steps_ = false;
  sink_.write(to_yaml_document(heading));
}

void Recorder::add(const Step& step) {
  sink_.write((std::exchange(has_steps_, true) ? "" : "steps:\n") + to_yaml_item(step));
}

void Recorder::end_game(const Game& game) {
  Scenario rest{.start = Start::of(game)};
  expect_the_result(rest);
  add(rest.steps.back());
}

}  // namespace tiltcheck
