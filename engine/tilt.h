// A tilt slides every tile toward a side. Two equal tiles that meet merge, and the new tile's value
// is scored. A merged tile does not merge again in that tilt, and of three the leading two merge.
#pragma once

#include <vector>

#include "engine/board.h"

namespace tiltcheck {

struct Tilt {
  Board board;
  Score points = 0;
  bool changed = false;  // The board differs.

  bool operator==(const Tilt&) const = default;
};

// Throws std::overflow_error if two tiles of 2^40 meet.
Tilt tilt(const Board& board, Side side);

// Where one tile went. Both tiles of a merge have the same `to`.
struct TileMove {
  Square from;
  Square to;
  bool merged = false;

  bool operator==(const TileMove&) const = default;
};

struct TracedTilt {
  Tilt result;
  std::vector<TileMove> moves;  // One for every tile, those that stayed included.
};

// As tilt(), and also says where each tile went. It never takes the 4x4 fast path.
TracedTilt traced_tilt(const Board& board, Side side);

}  // namespace tiltcheck
