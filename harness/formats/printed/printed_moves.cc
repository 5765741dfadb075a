#include "harness/formats/printed/printed_moves.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "engine/tilt.h"
#include "harness/base/error.h"

namespace tiltcheck {
namespace {

constexpr std::array kNewTiles = {Tile(2), Tile(4)};
// Trying every new tile takes time in proportion to the square of a board's area.
constexpr std::size_t kMostSquaresToTry = 256;

bool can_be_new(Tile tile) { return std::ranges::count(kNewTiles, tile) > 0; }

Score sum_of(const Board& board) {
  Score sum = 0;
  for (const Tile tile : board.tiles()) sum += tile.value();
  return sum;
}

std::vector<Spawn> possible_new_tiles(const Board& board) {
  std::vector<Spawn> spawns;
  if (board.tiles().size() > kMostSquaresToTry) return spawns;
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    if (!board.tiles()[i].empty()) continue;
    for (const Tile tile : kNewTiles) spawns.push_back({tile, board.square_at(i)});
  }
  return spawns;
}

Board with_tile(Board board, const std::optional<Spawn>& spawn) {
  if (spawn) board[spawn->square] = spawn->tile;
  return board;
}

std::optional<PrintedMove> tilt_between(const Board& before, const Board& after,
                                        bool has_new_tile) {
  for (const Side side : kSides) {
    const Tilt tilted = tilt(before, side);
    if (!tilted.changed) continue;
    const std::optional<Spawn> new_tile =
        has_new_tile ? tile_added(tilted.board, after) : std::nullopt;
    if (has_new_tile ? new_tile.has_value() : tilted.board == after) {
      return PrintedMove{.side = side, .new_tile = new_tile};
    }
  }
  return {};
}

NearestResult result_of(const Board& before, Side side, const Board& printed, bool adds_tile) {
  Tilt tilted = tilt(before, side);
  NearestResult result = {.side = side,
                          .board = std::move(tilted.board),
                          .lacks_new_tile = adds_tile && tilted.changed};
  std::vector<std::size_t> could_be_new;
  for (std::size_t i = 0; i < printed.tiles().size(); ++i) {
    if (result.board.tiles()[i] == printed.tiles()[i]) continue;
    ++result.differing_squares;
    if (result.board.tiles()[i].empty() && can_be_new(printed.tiles()[i]))
      could_be_new.push_back(i);
  }
  if (!result.lacks_new_tile) return result;
  // With several to choose from, any choice would point at a square that may be right.
  if (could_be_new.size() == 1) {
    const Tile new_tile = printed.tiles()[could_be_new[0]];
    result.board.tiles()[could_be_new[0]] = new_tile;
    result.new_tile = new_tile;
    result.lacks_new_tile = false;
  }
  // One difference is the new tile. If none can be, the missing tile is a difference too.
  result.differing_squares += could_be_new.empty() ? 1 : -1;
  return result;
}

}  // namespace

std::optional<Spawn> tile_added(const Board& before, const Board& after) {
  if (!before.same_size_as(after)) return {};
  std::optional<Spawn> added;
  for (std::size_t i = 0; i < before.tiles().size(); ++i) {
    const Tile tile = after.tiles()[i];
    if (before.tiles()[i] == tile) continue;
    if (added || !before.tiles()[i].empty() || !can_be_new(tile)) return {};
    added = Spawn{tile, after.square_at(i)};
  }
  return added;
}

std::optional<PrintedMove> move_between(const Board& before, const Board& after,
                                        PrintedMoment moment) {
  const Score added = gain(before, after);
  if (added == 0) return tilt_between(before, after, false);
  if (moment == PrintedMoment::kAfterNewTile) return tilt_between(before, after, true);
  if (moment == PrintedMoment::kNoNewTiles) return {};
  for (const Spawn& unseen : possible_new_tiles(before)) {
    if (unseen.tile.value() != added) continue;
    if (std::optional<PrintedMove> move = tilt_between(with_tile(before, unseen), after, false)) {
      move->unseen_tile = unseen;
      return move;
    }
  }
  return {};
}

bool two_moves_lead_to(const Board& before, const Board& after) {
  return std::ranges::any_of(kSides, [&](Side side) {
    const Tilt first = tilt(before, side);
    return first.changed &&
           std::ranges::any_of(possible_new_tiles(first.board), [&](const Spawn& spawn) {
             return tilt_between(with_tile(first.board, spawn), after, true).has_value();
           });
  });
}

Score gain(const Board& before, const Board& after) { return sum_of(after) - sum_of(before); }

bool adds_up(const Board& before, const Board& after) {
  const Score added = gain(before, after);
  return added == 0 || added == 2 || added == 4;
}

NearestResult nearest_result(const Board& before, const Board& printed, PrintedMoment moment) {
  TILTCHECK_ASSERT(before.same_size_as(printed));
  std::vector<std::optional<Spawn>> unseen_tiles = {std::nullopt};
  if (moment == PrintedMoment::kBeforeNewTile) {
    const std::vector<Spawn> spawns = possible_new_tiles(before);
    unseen_tiles.insert(unseen_tiles.begin(), spawns.begin(), spawns.end());
  }
  std::optional<NearestResult> nearest;
  for (const std::optional<Spawn>& unseen : unseen_tiles) {
    for (const Side side : kSides) {
      NearestResult result = result_of(with_tile(before, unseen), side, printed,
                                       moment == PrintedMoment::kAfterNewTile);
      result.unseen_tile = unseen;
      if (!nearest || result.differing_squares < nearest->differing_squares) {
        nearest = std::move(result);
      }
    }
  }
  return asserted(nearest);
}

}  // namespace tiltcheck
