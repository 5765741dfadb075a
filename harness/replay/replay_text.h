#pragma once

#include <cstdint>
#include <optional>

#include "harness/replay/replayed.h"
#include "harness/report/failure_text.h"

namespace tiltcheck {

struct ReplayView {
  bool all_boards = false;
  std::optional<std::int64_t> at_move;
  TextStyle style;
};

// A game's last board and counts, or where it went wrong and the boards there. Throws Error if the
// game has no such move.
void write_replay_text(const Replayed& replayed, const ReplayView& view, Output& output);

}  // namespace tiltcheck
