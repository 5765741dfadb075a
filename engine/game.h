#pragma once

#include "engine/board.h"

namespace tiltcheck {

// A tile added to a board.
struct Spawn {
  Tile tile;
  Square square;

  bool operator==(const Spawn&) const = default;
};

// A board with its score. The game is over when the goal tile exists or no move does, and whenever
// it is over the max score rises to the score. A call that throws changes nothing.
class Game {
 public:
  // On an empty 4x4 board.
  Game() : Game(Board()) {}
  explicit Game(Board board, Score score = 0, Score max_score = 0, Goal goal = kStandardGoal);

  const Board& board() const { return board_; }
  Score score() const { return score_; }
  Score max_score() const { return max_score_; }
  Goal goal() const { return goal_; }
  bool over() const { return over_; }

  // Returns whether the board changed. Adds no tile, and works on a finished game too.
  // Throws std::overflow_error if a tile or the score would pass its limit.
  bool tilt(Side side);

  // Throws std::invalid_argument if the square is off the board or taken, or the tile is empty.
  void spawn(const Spawn& spawn);

  // Clears the board and the score, and keeps the max score.
  void new_game();

  bool operator==(const Game&) const = default;

 private:
  void check_for_the_end();

  Board board_;
  Score score_;
  Score max_score_;
  Goal goal_;
  bool over_ = false;
};

}  // namespace tiltcheck
