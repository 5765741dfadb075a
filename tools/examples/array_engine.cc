// An engine of one's own under scenario_test. This one keeps plain rows of numbers, and reports
// only the board, the score and `changed`.
#include <algorithm>
#include <memory>
#include <utility>

#include "harness/subject/engine.h"

namespace {

using tiltcheck::Rows;
using tiltcheck::State;

Rows turned_clockwise(const Rows& rows) {
  Rows turned(rows[0].size());
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
    for (std::size_t col = 0; col < row->size(); ++col) turned[col].push_back((*row)[col]);
  }
  return turned;
}

class ArrayEngine final : public tiltcheck::Engine {
 public:
  State load(const tiltcheck::Start& start) override {
    rows_ = start.board.rows();
    score_ = start.score;
    return state();
  }

  State tilt(tiltcheck::Side side) override {
    const Rows before = rows_;
    const int turns_to_west = 3 - static_cast<int>(side);
    for (int turn = 0; turn < 4; ++turn) {
      if (turn == turns_to_west) slide_west();
      rows_ = turned_clockwise(rows_);
    }
    State result = state();
    result.changed = rows_ != before;
    return result;
  }

  State spawn(const tiltcheck::Spawn& spawn) override {
    rows_[rows_.size() - 1 - spawn.square.row][spawn.square.col] = spawn.tile.value();
    return state();
  }

  State new_game() override {
    for (auto& row : rows_) std::ranges::fill(row, 0);
    score_ = 0;
    return state();
  }

 private:
  void slide_west() {
    for (auto& row : rows_) {
      const std::size_t length = row.size();
      std::erase(row, 0);
      for (std::size_t i = 1; i < row.size(); ++i) {
        if (row[i - 1] == row[i]) score_ += row[i - 1] += std::exchange(row[i], 0);
      }
      std::erase(row, 0);
      row.resize(length);
    }
  }

  State state() const {
    State result;
    result.board = tiltcheck::Board::from_rows(rows_);
    result.score = score_;
    return result;
  }

  Rows rows_;
  tiltcheck::Score score_ = 0;
};

}  // namespace

std::unique_ptr<tiltcheck::Engine> tiltcheck::make_engine() {
  return std::make_unique<ArrayEngine>();
}
