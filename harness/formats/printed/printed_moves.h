// Works out what happened between two boards that a program printed.
#pragma once

#include <cstdint>
#include <optional>

#include "harness/scenario/seen.h"

namespace tiltcheck {

// When a program prints its board.
enum class PrintedMoment : std::uint8_t {
  kAfterNewTile,   // It may print the board between the tilt and the new tile too.
  kBeforeNewTile,  // So each new tile is first seen after the next tilt.
  kNoNewTiles,     // The program only tilts. That is wrong, but it can still show the layout.
  kAnyNewTiles,    // They are not checked, so any key may add any number of them.
};

// In order: a tile that was not printed, a tilt, and new tiles. Except with kAnyNewTiles, the tilt
// changes the board, and there is at most one new tile.
struct PrintedMove {
  std::optional<Spawn> unseen_tile;
  Side side = Side::kNorth;
  std::vector<Spawn> new_tiles;
  Score points = 0;
};

// The move that turns `before` into `after`, toward `key` if that is set. If several do, this is
// the first.
std::optional<PrintedMove> move_between(const Board& before, const Board& after,
                                        PrintedMoment moment, std::optional<Side> key = {});

// Whether it has only a few tiles, all of them 2 or 4.
bool could_start_a_game(const Board& board);
// Whether that tilt changes the board, and some new tile then leaves no move.
bool may_end_the_game(const Board& board, Side side);

// Whether two moves, each with its new tile, turn `before` into `after`.
bool two_moves_lead_to(const Board& before, const Board& after);

// By how much the sum of the tiles grows.
Score gain(const Board& before, const Board& after);
// Whether the tiles add up as they do after a move, right or wrong: to the same, or 2 or 4 more.
bool adds_up(const Board& before, const Board& after);

// The legal result that is most like a board that no move gives.
struct NearestResult {
  std::optional<Spawn> unseen_tile;
  Side side = Side::kNorth;  // This tilt may change nothing.
  Board board;
  std::optional<Tile> new_tile;  // If `board` has one. It is taken from the printed board.
  bool lacks_new_tile = false;   // One is due, but the printed board gives no hint of where.
  int differing_squares = 0;
};
// Toward `key`, if that is set. Requires boards of one size.
NearestResult nearest_result(const Board& before, const Board& printed, PrintedMoment moment,
                             std::optional<Side> key = {});

}  // namespace tiltcheck
