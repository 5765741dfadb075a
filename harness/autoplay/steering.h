#pragma once

#include <map>
#include <tuple>

#include "engine/game.h"
#include "engine/random.h"

namespace tiltcheck {

// Chooses the keys that tell the most: those whose lines are unlike the ones tried so far, those
// that may leave only one way to go on, and now and then one that moves nothing.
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
  // Whether each side has been pressed where it moves nothing, on a board with room.
  bool has_tried_every_idle_key() const;
  // How many different ones it has met, of the ways in which a game can only just go on.
  std::size_t kinds_of_narrow_escape() const { return narrow_escapes_.size(); }
  // What has been tried so far is tried again.
  void forget();

 private:
  // A side, and a line's tiles as multiples of its smallest; or else which line it is that merges.
  using Situation = std::tuple<Side, std::uint64_t, int>;

  static std::vector<Situation> situations_in(const Board& board, Side side);
  double novelty_of(const Board& board, Side side) const;
  double promise_of_a_narrow_escape(const Board& tilted, int moves_ahead) const;
  double worth_of(const Board& board, Side side) const;
  int idle_tries(Side side, const Board& board) const;

  JavaRandom random_;
  std::map<Situation, int> tries_;
  std::map<std::pair<Side, bool>, int> idle_tries_;  // By whether the board had room.
  std::map<int, int> narrow_escapes_;                // By only_way_on().
  bool fills_the_board_ = false;
  bool is_at_the_start_ = true;
  int keys_since_an_idle_one_ = 0;
};

}  // namespace tiltcheck
