// The ways in which programs and people write the rows of a board. A line alone seldom shows which
// way is meant, so the readers try each style on all the lines, and see which makes sense.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/board.h"

namespace tiltcheck {

struct RowStyle {
  enum class Kind : std::uint8_t {
    kSpaces,         // 2 0 0 4, perhaps inside a frame
    kAnyGaps,        // The same, with any run of spaces, tabs and commas between squares
    kSlashes,        // 2 0 / 0 4
    kLists,          // [2, 0, 0, 4] or [[2 0] [0 4]], in any kind of brackets
    kSquareBoxes,    // [ 2][  ][  ][ 4]
    kSeparatorMark,  // | 2 |   |   | 4 |, or the same with another mark
  };

  Kind kind = Kind::kSpaces;
  // The rest is for kSeparatorMark.
  char separator = '|';
  std::size_t separator_length = 1;  // It is 3 in `2 *** 0 *** 4`.
  bool starts_with_square = false;   // There is no mark before the first square.
  bool ends_with_square = false;
  bool is_doubled = false;  // There are two marks between squares, as in | 2 | | 4 |.
};

// Every style that `text` could be in, the plainer ones first.
std::vector<RowStyle> possible_styles(std::string_view text);

// One square as it was written.
struct WrittenSquare {
  std::int64_t number = 0;  // 0 for an empty square. It need not be a tile.
  // For an empty square, what kind of mark it has: `0`, `.`, a space for none, and so on.
  char empty_mark = '\0';
};
using WrittenRow = std::vector<WrittenSquare>;

// These take a line of plain_text().

// The rows on `line`: usually one, or none if it is not a line of rows in this style. A row has at
// least two squares. A label may come before the rows, and a remark after them.
std::vector<WrittenRow> rows_on_line(std::string_view line, const RowStyle& style);

// Whether the line only draws: it has no letter and no digit. A blank line does not count.
bool is_grid_line(std::string_view line);

// Whether `text` is words for a reader, rather than a mistyped part of a board.
bool is_remark(std::string_view text);

// A program marks all its empty squares in one way. Rows with marks of several kinds were therefore
// cut into squares at the wrong places.
class EmptyMarks {
 public:
  // Whether all the rows so far, with this one, have one kind of mark.
  bool agree_with(const WrittenRow& row);

 private:
  char mark_ = '\0';
};

// The numbers of `rows`, or nothing if their EmptyMarks disagree.
std::optional<Rows> numbers_of(std::span<const WrittenRow> rows);

}  // namespace tiltcheck
