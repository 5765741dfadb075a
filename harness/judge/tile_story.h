#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/board.h"
#include "harness/course/edition.h"
#include "harness/judge/verdict.h"

namespace tiltcheck {

// How the reader's own code names a square.
enum class Coordinates : std::uint8_t {
  kFromBottomLeft,  // (column, row)
  kArrayIndexes,    // [row][column], from the top left
};

// `edition` is null for an implementation that is not a course solution.
Coordinates coordinates_of(const Edition* edition);

// What happened to the tiles in a tilt whose result is wrong, such as "the 2 at (0, 1) passed over
// a 4". It says only what the two boards show, and guesses at no cause. Nothing if `actual` is
// right.
std::optional<std::string> tile_story(const Board& before, Side side, const Board& actual,
                                      Coordinates coordinates = Coordinates::kFromBottomLeft);

// The same for a failure. Nothing if its board is right, or if the boards cannot tell the story.
std::optional<std::string> tile_story(const Failure& failure, Coordinates coordinates);

}  // namespace tiltcheck
