#include "harness/terminal/play.h"

#include <algorithm>
#include <random>

#include "engine/random.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/replay/replay_file.h"
#include "harness/scenario/values.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

Board empty_board(const std::string& size) {
  std::string_view rest = size;
  const std::int64_t width = parse_integer(take_until(rest, 'x')).value_or(0);
  const std::int64_t height = contains(size, "x") ? parse_integer(rest).value_or(0) : width;
  if (std::min(width, height) < 1 || std::max(width, height) > Board::kMaxSize) {
    throw Error("it takes N or WIDTHxHEIGHT, from 1 to the limit of 64; not " + cited(size));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

class PlayCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.text("--record", "FILE", options_.record, "Save the game after every move");
    flags.toggle("--overwrite", options_.overwrite, "Let --record replace a file");
    declare_seed(flags, seed_, "Which tiles come (default: any)");
    flags.custom(
        "--size", "N|WxH", [this](const std::string& given) { board_ = empty_board(given); },
        "The board's size (default 4)");
    flags.custom(
        "--goal", "TILE", [this](const std::string& given) { goal_.emplace(parse_goal(given)); },
        "The tile that wins, or `none` (default 2048)");
    const auto take_probability = [this](const std::string& given) {
      options_.two_probability = parse_decimal(given);
      if (options_.two_probability < 0 || options_.two_probability > 1)
        throw Error("it takes a number from 0 to 1");
    };
    flags.custom("--two-probability", "P", take_probability,
                 "The chance that a new tile is a 2 (default 0.75; the original's code has 0.9)");
    flags.text("--from", "FILE", from_,
               "Go on from the last position of a recording or a saved state");
  }

  Exit run() override {
    if (options_.record == "-")
      throw Error("--record needs a file, as the game itself uses standard output");
    if (from_ && board_) throw Error("--from gives the board, so --size cannot");
    if (from_ && options_.record) refuse_to_overwrite(*options_.record, {&*from_, 1});
    if (from_) options_.start = Start::of(position_in(*from_));
    if (board_) options_.start.board = *board_;
    if (goal_) options_.start.goal = *goal_;
    options_.seed = seed_ ? *seed_ : std::random_device()();
    options_.color = wants_color(color, Output());
    play(options_);
    return Exit::kOk;
  }

 private:
  // The seed is for the tiles to come, and for the file's only if it is a key log that has none.
  Game position_in(const std::string& path) const {
    try {
      return last_position(path, {});
    } catch (const InputError&) {
      if (!seed_ || path == "-") throw;
      return last_position(path, {seed_});
    }
  }

  PlayOptions options_{.two_probability = RandomTiles::kHandoutTwoProbability};
  std::optional<std::int64_t> seed_;
  std::optional<Board> board_;
  std::optional<Goal> goal_;
  std::optional<std::string> from_;
};

}  // namespace

CommandEntry play_command() {
  return {"play", "Play in the terminal", "tiltcheck play --record game.yaml",
          std::make_unique<PlayCommand>()};
}

}  // namespace tiltcheck
