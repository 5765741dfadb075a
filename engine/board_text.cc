#include "engine/board_text.h"

#include <ostream>

namespace tiltcheck {

std::string square_text(std::int64_t value) {
  constexpr std::size_t kWidth = 4;
  std::string text = value == 0 ? "" : std::to_string(value);
  if (text.size() < kWidth) text.insert(0, kWidth - text.size(), ' ');
  return text;
}

std::string footer_text(Score score, Score max_score, bool over) {
  return "] " + std::to_string(score) + " (max: " + std::to_string(max_score) + ") (game is " +
         (over ? "over" : "not over") + ") \n";
}

std::string to_string(const Board& board) {
  std::string text = "\n[\n";
  for (int row = board.height() - 1; row >= 0; --row) {
    for (int col = 0; col < board.width(); ++col) {
      text += '|';
      text += square_text(board[{col, row}].value());
    }
    text += "|\n";
  }
  return text;
}

std::string to_string(const Game& game) {
  return to_string(game.board()) + footer_text(game.score(), game.max_score(), game.over());
}

std::ostream& operator<<(std::ostream& out, const Board& board) { return out << to_string(board); }
std::ostream& operator<<(std::ostream& out, const Game& game) { return out << to_string(game); }

}  // namespace tiltcheck
