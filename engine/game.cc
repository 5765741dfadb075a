#include "engine/game.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/tilt.h"

namespace tiltcheck {

Game::Game(Board board, Score score, Score max_score, Goal goal)
    : board_(std::move(board)), score_(score), max_score_(max_score), goal_(goal) {
  check_for_the_end();
}

bool Game::tilt(Side side) {
  Tilt result = tiltcheck::tilt(board_, side);
  if (score_ > std::numeric_limits<Score>::max() - result.points) {
    throw std::overflow_error("the score would pass the limit of 2^63 - 1");
  }
  board_ = std::move(result.board);
  score_ += result.points;
  check_for_the_end();
  return result.changed;
}

void Game::spawn(const Spawn& spawn) {
  const auto refuse = [&](const std::string& why) {
    throw std::invalid_argument("no tile can be added at (col " + std::to_string(spawn.square.col) +
                                ", row " + std::to_string(spawn.square.row) + "): " + why);
  };
  if (spawn.tile.empty()) refuse("0 is not a tile");
  if (!board_.contains(spawn.square)) refuse("the square is off the board");
  if (const Tile there = board_[spawn.square]; !there.empty()) {
    refuse("the square is taken by a " + std::to_string(there.value()));
  }
  board_[spawn.square] = spawn.tile;
  check_for_the_end();
}

void Game::new_game() {
  board_ = Board(board_.width(), board_.height());
  score_ = 0;
  over_ = false;
}

void Game::check_for_the_end() {
  over_ = max_tile_exists(board_, goal_) || !at_least_one_move_exists(board_);
  if (over_) max_score_ = std::max(max_score_, score_);
}

}  // namespace tiltcheck
