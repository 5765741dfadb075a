#include "harness/autoplay/steering.h"

#include <algorithm>
#include <utility>

#include "engine/tilt.h"
#include "harness/base/error.h"

namespace tiltcheck {
namespace {

// A key that moves nothing has no answer to wait for, and so costs as much time as many others.
// They are frequent only until each side has had a few.
constexpr int kKeysBetweenEarlyIdleOnes = 3;
constexpr int kKeysBetweenLaterIdleOnes = 30;
constexpr int kEarlyIdleTries = 2;
// Tiles that differ by more doublings than this can have nothing to do with each other in one tilt.
constexpr int kMostDoublings = 3;
constexpr double kWeightOfTheNextMove = 0.5;
constexpr double kWeightOfChance = 0.3;
constexpr int kNoLine = -1;

}  // namespace

std::vector<Steering::Situation> Steering::situations_in(const Board& board, Side side) {
  const Board seen = board.viewed_from(side);
  std::vector<Situation> situations;
  for (int col = 0; col < seen.width(); ++col) {
    std::vector<int> tiles;
    for (int row = 0; row < seen.height(); ++row) {
      if (!seen[{col, row}].empty()) tiles.push_back(seen[{col, row}].exponent());
    }
    if (tiles.size() < 2) continue;
    std::uint64_t pattern = 0;
    for (int row = 0; row < seen.height(); ++row) {
      const Tile tile = seen[{col, row}];
      const int doublings = std::min(tile.exponent() - std::ranges::min(tiles), kMostDoublings);
      pattern = pattern * (kMostDoublings + 2) + (tile.empty() ? 0 : doublings + 1);
    }
    const bool merges = std::ranges::adjacent_find(tiles) != tiles.end();
    if (merges) situations.emplace_back(side, 0, col);
    // Each pair of equal tiles makes a line count once more, whether or not another is between
    // them.
    situations.emplace_back(side, pattern, kNoLine);
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile)
      situations.insert(situations.end(), std::count(tile + 1, tiles.end(), *tile),
                        {side, pattern, kNoLine});
  }
  return situations;
}

double Steering::novelty_of(const Board& board, Side side) const {
  double novelty = 0;
  for (const Situation& situation : situations_in(board, side)) {
    const auto tried = tries_.find(situation);
    novelty += 1.0 / (2 + (tried == tries_.end() ? 0 : 2 * tried->second));
  }
  return novelty;
}

double Steering::worth_of(const Board& board, Side side) const {
  const Board after = tilt(board, side).board;
  double next_novelty = 0;
  int fewest_tiles_next = after.tile_count();
  for (const Side next : kSides) {
    next_novelty = std::max(next_novelty, novelty_of(after, next));
    fewest_tiles_next = std::min(fewest_tiles_next, tilt(after, next).board.tile_count());
  }
  const double tiles = after.tile_count() + kWeightOfTheNextMove * fewest_tiles_next;
  return novelty_of(board, side) + kWeightOfTheNextMove * next_novelty +
         (fills_the_board_ ? tiles / 2 : -tiles);
}

Side Steering::choose(const Board& board) {
  std::vector<Side> idle;
  std::vector<std::pair<double, Side>> moving;
  for (const Side side : kSides) {
    if (tilt(board, side).changed) {
      moving.emplace_back(worth_of(board, side) + kWeightOfChance * random_.next_double(), side);
    } else {
      idle.push_back(side);
    }
  }
  TILTCHECK_ASSERT(!moving.empty());
  // A program may treat the first key of a game unlike any other.
  const bool is_the_first_key = std::exchange(is_at_the_start_, false);
  if (!idle.empty()) {
    const auto tries_of = [&](Side side) -> int& {
      return idle_tries_.at(static_cast<std::size_t>(side));
    };
    const Side side = std::ranges::min(idle, {}, tries_of);
    // Many a game ends if such a key is pressed on a full board.
    const int keys_between = !empty_space_exists(board)         ? 1
                             : tries_of(side) < kEarlyIdleTries ? kKeysBetweenEarlyIdleOnes
                                                                : kKeysBetweenLaterIdleOnes;
    if (is_the_first_key || keys_since_an_idle_one_ >= keys_between) {
      keys_since_an_idle_one_ = 0;
      ++tries_of(side);
      return side;
    }
  }
  ++keys_since_an_idle_one_;
  const Side side = std::ranges::max(moving).second;
  std::vector<Situation> situations = situations_in(board, side);
  situations.erase(std::ranges::unique(situations).begin(), situations.end());
  for (const Situation& situation : situations) ++tries_[situation];
  return side;
}

}  // namespace tiltcheck
