// Writes boards in the notation that the author used.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/formats/edit/scenario_file.h"
#include "harness/yaml/fields.h"

namespace tiltcheck {

// A value as it follows its key's colon.
struct ValueText {
  std::string head;   // On the key's line, with its leading space.
  std::string lines;  // Each starts with a line end, and is indented as if the key were not.
};

// `board` in the notation of `model`, a field that holds a board of the same size. With `one_line`,
// in a notation that can stand inside {}.
ValueText board_like(const Board& board, const Field& model, std::string_view text, bool one_line);

// Rewrites just those squares of the board at `node` that differ from `board`.
void correct_board(const yaml::Node& node, const Board& board, std::string_view text,
                   std::vector<Edit>& edits);

// Rewrites the footer of the pasted board at `node`, if that is written as `old` is printed.
void correct_footer(const yaml::Node& node, const State& old, const State& corrected,
                    std::string_view text, std::vector<Edit>& edits);

// Bytes from the start of the line. It searches back to there, so it is not for use inside [] or
// {}, where one line may be the whole file.
std::size_t column_of(std::size_t offset, std::string_view text);

// The quote that starts `source`, or no text.
std::string_view opening_quote(std::string_view source);

}  // namespace tiltcheck
