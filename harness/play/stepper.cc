#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/console/terminal.h"
#include "harness/play/play.h"

namespace tiltcheck {
namespace {

constexpr std::ptrdiff_t kLongStride = 10;

struct SteppedFrame {
  const SteppedGame* source;
  Game game;
  std::size_t move = 0;
  std::optional<Side> side;
  bool is_last = false;
};

// One for each game's start, and for each move with its new tile.
std::vector<SteppedFrame> frames_of(std::span<const SteppedGame> games) {
  std::vector<SteppedFrame> frames;
  for (const SteppedGame& source : games) {
    Game game = source.scenario.start.game();
    frames.push_back({&source, game});
    for (const Step& step : source.scenario.steps) {
      const bool moved = play_step(game, step).value_or(false);
      if (moved || step.new_game)
        frames.push_back({&source, game, frames.back().move + (moved ? 1 : 0), step.side});
      frames.back().game = game;
    }
    frames.back().is_last = true;
  }
  return frames;
}

std::string frame_text(const SteppedFrame& frame, bool color) {
  std::string text =
      fmt::format("{}: move {}", printable(frame.source->scenario.title()), frame.move);
  if (frame.side) text += fmt::format(", {}", name_of(*frame.side));
  text += (frame.is_last ? " (the end)" : "") + game_screen(frame.game, color);
  return frame.is_last && !frame.source->problem.empty()
             ? text + printable_lines(frame.source->problem) + "\n"
             : text;
}

std::ptrdiff_t stride_of(const Key& key, std::ptrdiff_t frames) {
  if (key.arrow == Side::kEast || key.character == 'l' || key.character == ' ') return 1;
  if (key.arrow == Side::kWest || key.character == 'h') return -1;
  if (key.arrow == Side::kSouth || key.character == 'j') return kLongStride;
  if (key.arrow == Side::kNorth || key.character == 'k') return -kLongStride;
  if (key.character == 's') return -frames;
  return key.character == 'e' ? frames : 0;
}

}  // namespace

void step_through(std::span<const SteppedGame> games, ColorChoice color_choice) {
  const std::vector<SteppedFrame> frames = frames_of(games);
  if (frames.empty()) return;
  Terminal terminal;
  const bool color = terminal.shows_color(color_choice);
  const std::string help =
      terminal.is_interactive() ? "←/→ one move   ↑/↓ ten   s start   e end   q quit\n" : "";
  std::ptrdiff_t at = 0;
  terminal.draw(frame_text(frames[at], color) + help);
  while (const std::optional<Key> key = terminal.read_key()) {
    if (key->character == 'q') return;
    const std::ptrdiff_t stride = stride_of(*key, std::ssize(frames));
    at = std::clamp<std::ptrdiff_t>(at + stride, 0, std::ssize(frames) - 1);
    if (stride != 0) terminal.draw(frame_text(frames[at], color) + help);
  }
}

}  // namespace tiltcheck
