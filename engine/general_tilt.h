#pragma once

#include <vector>

#include "engine/tilt.h"

namespace tiltcheck::internal {

// The tilt for any board. Appends each tile's move to `moves` unless that is null.
Tilt general_tilt(const Board& board, Side side, std::vector<TileMove>* moves = nullptr);

}  // namespace tiltcheck::internal
