// Single values and boards as people type them. Every command and format reads them through here.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/board.h"
#include "engine/side.h"
#include "engine/tile.h"

namespace tiltcheck {

// Text from a terminal or a keyboard, reduced to the few characters that boards are made of.

// Removes colour codes, and turns a code that moves the cursor into a line end. Full-width
// characters and unusual spaces become their ASCII twins, grid lines become `|`, `-` or `+`, and
// any kind of dot becomes `.`. All else stays as it is.
std::string plain_text(std::string_view text);

// Each throws BadInput.
std::int64_t parse_count(std::string_view text);  // Decimal and not negative.
bool parse_boolean(std::string_view text);
Tile parse_tile(std::string_view text);  // Or an empty square.
Goal parse_goal(std::string_view text);
Side parse_side(std::string_view text);
// `written` is the text to blame.
Tile tile_of(std::int64_t number, std::string_view written = {});

// Whether some programming language prints `word` for a missing value, as Python prints None.
bool is_word_for_nothing(std::string_view word);

// The side of an arrow, or of Chinese Windows' name for an arrow key in UTF-8 or GBK.
std::optional<Side> side_of_arrow(std::string_view text);
std::optional<Side> side_of_chinese_key(std::string_view text);

// "2048" or "none".
std::string goal_text(Goal goal);

// Throws BadInput, which blames `part`, if a board cannot have that many rows or columns.
void check_size(std::size_t count, std::string_view part);

// Collects rows, top first, and checks the board's shape as they come. Throws BadInput.
class BoardBuilder {
 public:
  BoardBuilder() { tiles_.reserve(Board().tiles().size()); }

  void add(Tile tile) { tiles_.push_back(tile); }
  // `row` is the text to blame.
  void end_row(std::string_view row = {});
  Board build() const;

 private:
  std::vector<Tile> tiles_;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
};

// How to write a board on one line.
struct BoardLayout {
  std::string_view between_squares;
  std::string_view between_rows;
  std::string_view empty = "0";
};
std::string joined(const Board& board, const BoardLayout& layout);

// "[[2, 0], [0, 0]]".
std::string flow_text(const Board& board);
// "4x4", width first.
std::string size_text(const Board& board);

}  // namespace tiltcheck
