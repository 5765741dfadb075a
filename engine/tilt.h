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

// Where one tile went. Both tiles of a merge have the same `to`.
struct TileMove {
  Square from;
  Square to;
  bool merged = false;

  bool operator==(const TileMove&) const = default;
};

namespace internal {

// The tilt for any board. Appends each tile's move to `moves` unless that is null.
Tilt general_tilt(const Board& board, Side side, std::vector<TileMove>* moves = nullptr);

// Whether this processor can run fast_tilt(). Until it is initialised it is false, which is safe.
extern const bool has_fast_tilt;
Tilt fast_tilt(const Board::SmallGrid& grid, Side side);

}  // namespace internal

// Throws std::overflow_error if two tiles of 2^40 meet.
inline Tilt tilt(const Board& board, Side side) {
  const Board::SmallGrid* grid = board.as_4x4();
  if (grid != nullptr && internal::has_fast_tilt) [[likely]] {
    return internal::fast_tilt(*grid, side);
  }
  return internal::general_tilt(board, side);
}

struct TracedTilt {
  Tilt result;
  std::vector<TileMove> moves;  // One for every tile, those that stayed included.
};

// As tilt(), and also says where each tile went. It never takes the 4x4 fast path.
TracedTilt traced_tilt(const Board& board, Side side);

}  // namespace tiltcheck
