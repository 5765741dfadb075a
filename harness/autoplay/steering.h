#pragma once

#include <map>
#include <tuple>

#include "engine/game.h"
#include "engine/random.h"

namespace tiltcheck {

// Chooses the keys that tell the most: those whose lines are unlike the ones tried so far, and now
// and then one that moves nothing.
class Steering {
 public:
  explicit Steering(std::int64_t seed) : random_(seed) {}

  // Games take turns to fill the board, which tests their end, and to last, which tests large
  // tiles.
  void begin_game() {
    fills_the_board_ = !fills_the_board_;
    is_at_the_start_ = true;
  }
  // Requires a board that has a move.
  Side choose(const Board& board);

 private:
  // A side, and a line's tiles as multiples of its smallest; or else which line it is that merges.
  using Situation = std::tuple<Side, std::uint64_t, int>;

  static std::vector<Situation> situations_in(const Board& board, Side side);
  double novelty_of(const Board& board, Side side) const;
  double worth_of(const Board& board, Side side) const;

  JavaRandom random_;
  std::map<Situation, int> tries_;
  bool fills_the_board_ = false;
  bool is_at_the_start_ = true;
  int keys_since_an_idle_one_ = 0;
  std::array<int, kSides.size()> idle_tries_ = {};
};

}  // namespace tiltcheck
