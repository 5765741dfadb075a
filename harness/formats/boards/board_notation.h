// Boards written as text. Three notations are read exactly, and can be edited in place. Any other
// text goes to printed_board.h.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/board.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

enum class Notation : std::uint8_t {
  kRows,      // A row a line, or `/` between rows.
  kPasted,    // The original's `toString`.
  kBrackets,  // {{2, 0}, {0, 0}}, or the same in square brackets.
};

Notation notation_of(std::string_view text);

// The text of each square, as pieces of the text that was split. Top row first.
using SquareTexts = std::vector<std::string_view>;

// These throw BadInput, whose `part` is a piece of the text given.
SquareTexts split_row(std::string_view text);
std::vector<SquareTexts> split_board(std::string_view text);
Board parse_board(std::string_view text);

// Whether `text` is a good board in one of the three notations.
bool is_in_a_notation(std::string_view text);

// The footer is the last line of the original's `toString`, as in `] 24 (max: 0) (game is over)`.

// That line, as a piece of `text` with no blanks around it. Empty if the board has none.
std::string_view footer_line(std::string_view text);
// The values that it gives. Throws BadInput.
State read_footer(std::string_view text);
// A footer with only the values that the state has, and no line end.
std::string footer_text(const State& state);

// Notes on where `board`, which was read from `text`, may not be what its author meant.
// Stored cases must keep their meaning, so none of these can be an error.
std::vector<std::string> doubts_about(const Board& board, std::string_view text);

// One board as a program printed it or a person typed it, in any RowStyle.

// The numbers on the board that `text` draws, which need not be tiles, nor rows of one length.
// Nothing if it draws no board. Throws BadInput if it can be read as two different boards.
//
// One board gives little to check a guess against. So whatever needs a guess, such as that a line
// is only a remark or that `x` marks an empty square, is accepted only if the board is square.
std::optional<Rows> read_printed_board(std::string_view text);

}  // namespace tiltcheck
