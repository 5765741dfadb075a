#include "engine/tilt.h"

#include <utility>

namespace tiltcheck {

Tilt internal::general_tilt(const Board& board, Side side, std::vector<TileMove>* moves) {
  const View view(side, board.width(), board.height());
  Tilt result{Board(board.width(), board.height())};
  for (int col = 0; col < view.width(); ++col) {
    int last_filled = view.height();
    Tile mergeable;  // The tile at `last_filled`, unless a merge made it.
    for (int row = view.height() - 1; row >= 0; --row) {
      const Square from = view.on_board({col, row});
      const Tile tile = board[from];
      if (tile.empty()) continue;

      const bool merges = tile == mergeable;
      if (!merges) --last_filled;
      const Square to = view.on_board({col, last_filled});
      result.board[to] = merges ? tile.doubled() : tile;
      if (merges) result.points += result.board[to].value();
      mergeable = merges ? Tile() : tile;

      if (moves == nullptr) continue;
      if (merges) moves->back().merged = true;
      moves->push_back({from, to, merges});
    }
  }
  result.changed = result.board != board;
  return result;
}

TracedTilt traced_tilt(const Board& board, Side side) {
  std::vector<TileMove> moves;
  Tilt result = internal::general_tilt(board, side, &moves);
  return {std::move(result), std::move(moves)};
}

}  // namespace tiltcheck
