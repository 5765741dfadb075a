#include "engine/board.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace tiltcheck {
namespace {

bool holds(const Board& board, Tile tile) {
  return std::memchr(board.tiles().data(), tile.exponent(), board.tiles().size()) != nullptr;
}

}  // namespace

Board::Board(int width, int height)
    : width_(static_cast<std::uint8_t>(width)), height_(static_cast<std::uint8_t>(height)) {
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxSize) {
    throw std::invalid_argument("a board has 1 to 64 squares a side");
  }
  if (area() > small_.size()) large_ = std::make_unique<std::vector<Tile>>(area());
}

Board Board::from_rows(const Rows& rows) {
  Board board(rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  int row = board.height();
  for (const auto& values : rows) {
    if (values.size() != rows[0].size()) throw std::invalid_argument("the rows differ in length");
    --row;
    for (int col = 0; col < board.width(); ++col) board[{col, row}] = Tile(values[col]);
  }
  return board;
}

Rows Board::rows() const {
  Rows rows(height_, std::vector<std::int64_t>(width_));
  for (int row = 0; row < height_; ++row) {
    for (int col = 0; col < width_; ++col) {
      rows[height_ - 1 - row][col] = (*this)[{col, row}].value();
    }
  }
  return rows;
}

Tile Board::highest() const { return std::ranges::max(tiles()); }

int Board::tile_count() const {
  return static_cast<int>(area() - std::ranges::count(tiles(), Tile()));
}

Board Board::viewed_from(Side north) const {
  const View view(north, width_, height_);
  Board seen(view.width(), view.height());
  for (int row = 0; row < seen.height(); ++row) {
    for (int col = 0; col < seen.width(); ++col) {
      seen[{col, row}] = (*this)[view.on_board({col, row})];
    }
  }
  return seen;
}

Board Board::mirrored() const {
  Board image = *this;
  for (std::size_t start = 0; start < area(); start += width_) {
    std::ranges::reverse(image.tiles().subspan(start, width_));
  }
  return image;
}

bool Board::operator==(const Board& other) const {
  return same_size_as(other) && std::memcmp(tiles().data(), other.tiles().data(), area()) == 0;
}

bool empty_space_exists(const Board& board) { return holds(board, Tile()); }

bool max_tile_exists(const Board& board, Goal goal) { return goal && holds(board, *goal); }

bool at_least_one_move_exists(const Board& board) {
  if (empty_space_exists(board)) return true;
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      const Tile tile = board[{col, row}];
      if (col > 0 && tile == board[{col - 1, row}]) return true;
      if (row > 0 && tile == board[{col, row - 1}]) return true;
    }
  }
  return false;
}

}  // namespace tiltcheck
