// Plays a terminal game that has no adapter, by pressing its keys and reading its screen.
#pragma once

#include "harness/autoplay/controls.h"
#include "harness/judge/gaps.h"

namespace tiltcheck {

inline constexpr std::int64_t kUsualMovesToPlay = 3000;

struct Played {
  // A game that goes wrong ends there, and the next starts from the board that it showed.
  std::vector<Entry> games;
  std::size_t moves = 0;  // Keys whose answer was checked.
  std::vector<Message> notes;
  std::vector<Gap> gaps;
};

// With no number of `moves`, it plays the usual number, or fewer if the game is slow. Throws what
// find_controls() does.
Played autoplay(const GameSettings& settings, std::optional<std::int64_t> moves, std::int64_t seed,
                const std::function<void(std::size_t moves)>& on_progress);

}  // namespace tiltcheck
