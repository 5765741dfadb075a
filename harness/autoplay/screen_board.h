// The two ways to read a board off a screen.
#pragma once

#include <variant>

#include "harness/autoplay/screen.h"
#include "harness/formats/printed/printed_log.h"

namespace tiltcheck {

// A square board whose empty squares are blank, so that only the places of its numbers show it.
// These are the lines and columns of its outermost squares.
struct NumberGrid {
  int top = 0;
  int bottom = 0;
  int left = 0;
  int right = 0;
  int size = 0;
};

// Rows inside a second frame, which reads as an empty column on each side.
struct FramedRows {
  LogLayout rows;
};

using ScreenLayout = std::variant<LogLayout, FramedRows, NumberGrid>;

struct PlacedNumber {
  int line = 0;
  int column = 0;  // Of its middle.
  std::int64_t value = 0;
  bool is_lone = false;  // It has no word beside it.

  bool operator==(const PlacedNumber&) const = default;
};

// The numbers that are lone, and could be tiles.
std::vector<PlacedNumber> lone_tiles_on(const ScreenLines& lines);

// The last one on the screen. Nothing if there is none, or if the last cannot be read.
std::optional<Board> board_on(const ScreenLines& lines, const ScreenLayout& layout);

// Those in which the screen shows rows of a board that has room to play.
std::vector<ScreenLayout> row_layouts_on(const ScreenLines& lines);

// The grid in which most of these screens are a tilt of the one before. Nothing if few are.
std::optional<NumberGrid> find_number_grid(std::span<const ScreenLines> screens);

}  // namespace tiltcheck
