// The 4x4 tilt through the public API, beside a plain loop.
#include <benchmark/benchmark.h>

#include <array>
#include <utility>
#include <vector>

#include "engine/random.h"
#include "engine/tilt.h"

namespace tiltcheck {
namespace {

// Enough that a branch predictor cannot learn them.
constexpr std::size_t kSamples = std::size_t{1} << 16;
// A chain restarts from a played board this often, or it would soon be a board that cannot move.
constexpr std::size_t kChainLength = 8;

using Grid = std::array<std::array<int, 4>, 4>;

struct PlainTilt {
  Grid board{};
  int points = 0;
  bool changed = false;
};

// A template, so that each side's loop has its own constant indices.
template <Side Toward>
void plain_slide(const Grid& grid, PlainTilt& result) {
  for (int line = 0; line < 4; ++line) {
    const auto at = [line](auto& squares, int depth) -> auto& {
      const Square square = View(Toward, 4, 4).on_board({line, 3 - depth});
      return squares[square.row][square.col];
    };
    int used = 0;
    int mergeable = 0;
    for (int depth = 0; depth < 4; ++depth) {
      const int value = at(grid, depth);
      if (value == 0) continue;
      if (value == mergeable) {
        result.points += at(result.board, used - 1) = 2 * value;
        mergeable = 0;
      } else {
        mergeable = at(result.board, used++) = value;
      }
    }
  }
}

PlainTilt tilt(const Grid& grid, Side side) {
  PlainTilt result;
  if (side == Side::kNorth) plain_slide<Side::kNorth>(grid, result);
  if (side == Side::kEast) plain_slide<Side::kEast>(grid, result);
  if (side == Side::kSouth) plain_slide<Side::kSouth>(grid, result);
  if (side == Side::kWest) plain_slide<Side::kWest>(grid, result);
  result.changed = result.board != grid;
  return result;
}

// Boards from randomly played games, each with a random side.
struct Samples {
  Samples() {
    JavaRandom random(1);
    RandomTiles tiles(1);
    Game game;
    while (boards.size() < kSamples) {
      if (game.over()) game.new_game();
      if (game.board().tile_count() > 0 && !game.tilt(kSides[random.next_int(4)])) continue;
      game.spawn(tiles.next(game.board()));
      boards.push_back(game.board());
      sides.push_back(kSides[random.next_int(4)]);
      Grid& grid = grids.emplace_back();
      for (int i = 0; i < 16; ++i)
        grid[i / 4][i % 4] = static_cast<int>(game.board().tiles()[i].value());
    }
  }

  std::vector<Board> boards;
  std::vector<Grid> grids;
  std::vector<Side> sides;
};

const Samples& samples() {
  static const Samples all;
  return all;
}

template <typename AnyBoard>
void independent(benchmark::State& state, const std::vector<AnyBoard>& boards) {
  const std::vector<Side>& sides = samples().sides;
  while (state.KeepRunningBatch(kSamples)) {
    for (std::size_t i = 0; i < kSamples; ++i) {
      auto result = tilt(boards[i], sides[i]);
      benchmark::DoNotOptimize(result);
    }
  }
}

template <typename AnyBoard>
void chained(benchmark::State& state, const std::vector<AnyBoard>& boards) {
  const std::vector<Side>& sides = samples().sides;
  std::size_t carried = 0;
  while (state.KeepRunningBatch(kSamples)) {
    for (std::size_t start = 0; start < kSamples; start += kChainLength) {
      // Even the next chain's first board depends on the last tilt.
      AnyBoard board = boards[start + (carried & 1)];
      for (std::size_t i = start; i < start + kChainLength; ++i) {
        auto result = tilt(board, sides[i]);
        carried += result.points + (result.changed ? 1 : 0);
        board = std::move(result.board);
      }
    }
  }
  benchmark::DoNotOptimize(carried);
}

BENCHMARK_CAPTURE(independent, plain, samples().grids);
BENCHMARK_CAPTURE(independent, engine, samples().boards);
BENCHMARK_CAPTURE(chained, plain, samples().grids);
BENCHMARK_CAPTURE(chained, engine, samples().boards);

}  // namespace
}  // namespace tiltcheck

BENCHMARK_MAIN();
