#include "harness/autoplay/steering.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/tilt.h"
#include "harness/base/error.h"

namespace tiltcheck {
namespace {

// A key that moves nothing has no answer to wait for, and so costs as much time as many others.
// They are frequent only until each side has had a few, on boards with room and on crowded ones.
constexpr int kKeysBetweenEarlyIdleOnes = 1;
constexpr int kKeysBetweenLaterIdleOnes = 30;
constexpr int kEarlyIdleTries = 3;
constexpr int kFewestIdleTries = 2;  // Of each side, before play may stop.
constexpr int kEmptySquaresThatAreRoom = 4;
constexpr int kMovesAheadOnACrowdedBoard = 3;
// Tiles that differ by more doublings than this can have nothing to do with each other in one tilt.
constexpr int kMostDoublings = 3;
constexpr double kWeightOfTheNextMove = 0.5;
constexpr double kWeightOfChance = 0.3;
constexpr double kWeightOfAnUntriedIdleKey = 1;
// One that has not come up yet outweighs all else, even if its chance is slight.
constexpr double kWeightOfANarrowEscape = 200;
constexpr double kWorthOfAnEscapeAgain = 0.1;
constexpr int kNoLine = -1;

bool has_room(const Board& board) {
  return board.tile_count() + kEmptySquaresThatAreRoom <= std::ssize(board.tiles());
}

// A number for the one empty square or the one pair that keeps the game from its end, if there is
// only one. A wrong test of the end overlooks some of these, and shows on no other board.
std::optional<int> only_way_on(const Board& board) {
  std::optional<int> way;
  int place = 0;
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      const Tile tile = board[{col, row}];
      for (const bool is_a_way : {tile.empty(), col > 0 && tile == board[{col - 1, row}],
                                  row > 0 && tile == board[{col, row - 1}]}) {
        ++place;
        if (is_a_way && std::exchange(way, place)) return {};
      }
    }
  }
  return way;
}

template <typename Key>
int count_in(const std::map<Key, int>& counts, const Key& key) {
  const auto found = counts.find(key);
  return found == counts.end() ? 0 : found->second;
}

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
  for (const Situation& situation : situations_in(board, side))
    novelty += 1.0 / (2 + 2 * count_in(tries_, situation));
  return novelty;
}

// How many boards with a new only way on are to be expected, once `tilted` has got its new tile.
double Steering::promise_of_a_narrow_escape(const Board& tilted, int moves_ahead) const {
  if (has_room(tilted)) return 0;
  double sum = 0;
  for (std::size_t square = 0; square < tilted.tiles().size(); ++square) {
    if (!tilted.tiles()[square].empty()) continue;
    Board board = tilted;
    board.tiles()[square] = Tile(2);
    if (const std::optional<int> way = only_way_on(board))
      sum += std::pow(kWorthOfAnEscapeAgain, count_in(narrow_escapes_, *way));
    if (moves_ahead == 0) continue;
    double best = 0;
    for (const Side side : kSides) {
      const Tilt next = tilt(board, side);
      if (next.changed)
        best = std::max(best, promise_of_a_narrow_escape(next.board, moves_ahead - 1));
    }
    sum += best;
  }
  return sum / static_cast<double>(std::ssize(tilted.tiles()) - tilted.tile_count());
}

int Steering::idle_tries(Side side, const Board& board) const {
  return count_in(idle_tries_, {side, has_room(board)});
}

void Steering::forget() {
  tries_.clear();
  idle_tries_.clear();
  narrow_escapes_.clear();
}

bool Steering::has_tried_every_idle_key() const {
  return std::ranges::all_of(kSides, [&](Side side) {
    return count_in(idle_tries_, {side, /*has_room=*/true}) >= kFewestIdleTries;
  });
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
  double worth = novelty_of(board, side) + kWeightOfTheNextMove * next_novelty +
                 (fills_the_board_ ? tiles / 2 : -tiles);
  // A key is likeliest to move nothing just after it has moved something.
  if (idle_tries(side, after) < kEarlyIdleTries) worth += kWeightOfAnUntriedIdleKey;
  return worth +
         kWeightOfANarrowEscape * promise_of_a_narrow_escape(after, kMovesAheadOnACrowdedBoard);
}

Side Steering::choose(const Board& board) {
  if (const std::optional<int> way = only_way_on(board)) ++narrow_escapes_[*way];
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
    const auto tries_of = [&](Side side) { return idle_tries(side, board); };
    const Side side = std::ranges::min(idle, {}, tries_of);
    // Many a game ends if such a key is pressed on a full board.
    const bool is_due_early = !empty_space_exists(board) || tries_of(side) < kEarlyIdleTries;
    const int keys_between = is_due_early ? kKeysBetweenEarlyIdleOnes : kKeysBetweenLaterIdleOnes;
    if (is_the_first_key || keys_since_an_idle_one_ >= keys_between) {
      keys_since_an_idle_one_ = 0;
      ++idle_tries_[{side, has_room(board)}];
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
