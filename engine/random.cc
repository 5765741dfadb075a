#include "engine/random.h"

#include <bit>
#include <limits>
#include <stdexcept>

namespace tiltcheck {
namespace {

constexpr std::uint64_t kMultiplier = 0x5DEECE66D;
constexpr std::uint64_t kIncrement = 11;
constexpr int kStateBits = 48;
constexpr std::uint64_t kStateMask = (1ULL << kStateBits) - 1;

}  // namespace

JavaRandom::JavaRandom(std::int64_t seed)
    : state_((static_cast<std::uint64_t>(seed) ^ kMultiplier) & kStateMask) {}

std::int64_t JavaRandom::next_bits(int count) {
  state_ = (state_ * kMultiplier + kIncrement) & kStateMask;
  return static_cast<std::int64_t>(state_ >> (kStateBits - count));
}

int JavaRandom::next_int(int bound) {
  if (std::has_single_bit(static_cast<unsigned>(bound))) {
    return static_cast<int>((next_bits(31) * bound) >> 31);
  }
  // A draw from the last, incomplete run of `bound` numbers would favour small results.
  while (true) {
    const std::int64_t draw = next_bits(31);
    const std::int64_t result = draw % bound;
    if (draw - result + bound - 1 <= std::numeric_limits<std::int32_t>::max()) {
      return static_cast<int>(result);
    }
  }
}

double JavaRandom::next_double() {
  const std::int64_t high = next_bits(26);
  return static_cast<double>((high << 27) + next_bits(27)) * 0x1p-53;
}

Spawn RandomTiles::propose(const Board& board) {
  const int col = random_.next_int(board.width());
  const int row = random_.next_int(board.height());
  return {Tile(random_.next_double() <= two_probability_ ? 2 : 4), {col, row}};
}

Spawn RandomTiles::next(const Board& board) {
  if (!empty_space_exists(board)) throw std::invalid_argument("the board has no empty square");
  while (true) {
    const Spawn spawn = propose(board);
    if (board[spawn.square].empty()) return spawn;
  }
}

}  // namespace tiltcheck
