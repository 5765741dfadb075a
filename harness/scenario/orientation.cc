#include "harness/scenario/orientation.h"

#include <fmt/format.h>

#include <utility>

namespace tiltcheck {

std::string orientation_name(int orientation) {
  if (orientation % 4 == 0) return orientation == 0 ? "as written" : "mirrored";
  return fmt::format("{}turned {} degrees clockwise", orientation > 4 ? "mirrored and " : "",
                     orientation % 4 * 90);
}

Scenario oriented(Scenario scenario, int orientation) {
  const bool mirror = orientation >= 4;
  const int turns = orientation % 4;
  const auto orient = [&](const Board& board) {
    return (mirror ? board.mirrored() : board).viewed_from(turned(Side::kNorth, -turns));
  };
  const int width = scenario.start.board.width();
  Board& start = scenario.start.board = orient(scenario.start.board);
  const View as_written(turned(Side::kNorth, turns), start.width(), start.height());

  scenario.all_orientations = false;
  for (Step& step : scenario.steps) {
    if (step.side) {
      const int quarters = static_cast<int>(*step.side);
      step.side = turned(Side::kNorth, (mirror ? -quarters : quarters) + turns);
    }
    if (State expected = *step.expected; expected.board) {
      expected.board = orient(*expected.board);
      step.expected = Expectation(std::move(expected));
    }
    if (step.spawn) {
      const auto [col, row] = step.spawn->square;
      step.spawn->square = as_written.on_board({mirror ? width - 1 - col : col, row});
    }
  }
  return scenario;
}

}  // namespace tiltcheck
