#include <fmt/format.h>

#include <optional>

#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// The side of the square that a board of one row or one column has the numbers for.
std::optional<int> side_if_folded(const Board& board) {
  constexpr int kSmallestSide = 3;  // Four numbers are more likely one row of a 4x4 board.
  if (board.width() > 1 && board.height() > 1) return {};
  for (int side = kSmallestSide; side * side <= Board::kMaxSize; ++side) {
    if (side * side == board.width() * board.height()) return side;
  }
  return {};
}

// Whether blank lines stand between some of the lines, but not between all.
bool has_paragraphs(std::string_view text) {
  bool has_gap = false;
  bool has_neighbours = false;
  bool follows_blank = false;
  text = trim(text);
  take_until(text, '\n');
  while (!text.empty()) {
    const bool is_blank = trim(take_until(text, '\n')).empty();
    if (!is_blank) (follows_blank ? has_gap : has_neighbours) = true;
    follows_blank = is_blank;
  }
  return has_gap && has_neighbours;
}

}  // namespace

std::vector<std::string> doubts_about(const Board& board, std::string_view text) {
  const std::string plain = plain_text(text);
  std::vector<std::string> notes;
  if (const std::optional<int> side = side_if_folded(board)) {
    notes.push_back(fmt::format(
        "this was read as a {0} board. For a {1}x{1} board, write {1} numbers on each line, or "
        "put `/` between the rows",
        size_text(board), *side));
  }
  if (board.height() > board.width() && has_paragraphs(plain)) {
    notes.push_back(fmt::format(
        "the rows above and below the blank line were read as one {} board. If they are two "
        "boards, give only the first",
        size_text(board)));
  }

  return notes;
}

}  // namespace tiltcheck
