#include "harness/formats/printed/printed_moves.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/tilt.h"
#include "harness/base/error.h"

namespace tiltcheck {
namespace {

constexpr int kMostStartingTiles = 4;

bool can_be_new(Tile tile) { return !tile.empty() && tile <= Tile(4); }

std::optional<PrintedMove> tilt_between(const Board& before, const Board& after, bool has_new_tile,
                                        std::optional<Side> key = {}) {
  for (const Side side : kSides) {
    if (key && side != key) continue;
    const Tilt tilted = tilt(before, side);
    if (!tilted.changed) continue;
    if (!has_new_tile && tilted.board == after)
      return PrintedMove{.side = side, .points = tilted.points};
    if (const std::optional<Spawn> tile =
            has_new_tile ? tile_added(tilted.board, after) : std::nullopt)
      return PrintedMove{.side = side, .new_tiles = {*tile}, .points = tilted.points};
  }
  return {};
}

// The one that needs the fewest new tiles.
std::optional<PrintedMove> tilt_with_any_tiles(const Board& before, const Board& after,
                                               std::optional<Side> key) {
  std::optional<PrintedMove> best;
  for (const Side side : kSides) {
    if (key && side != key) continue;
    const Tilt tilted = tilt(before, side);
    const std::optional<std::vector<Spawn>> added = tiles_added(tilted.board, after);
    if (added && (!best || added->size() < best->new_tiles.size()))
      best = PrintedMove{.side = side, .new_tiles = *added, .points = tilted.points};
  }
  return best;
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
  // Nor is an old tile chosen, which a wrong move has left where it was, or has not taken far
  // enough.
  const auto may_be_old = [&](std::size_t i) {
    return result.differing_squares > 1 &&
           (before.tiles()[i] == printed.tiles()[i] || gain(before, printed) == 0);
  };
  if (could_be_new.size() == 1 && !may_be_old(could_be_new[0])) {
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

bool could_start_a_game(const Board& board) {
  return board.highest() <= Tile(4) && board.tile_count() <= kMostStartingTiles;
}

bool may_end_the_game(const Board& board, Side side) {
  const Tilt tilted = tilt(board, side);
  if (!tilted.changed || tilted.board.tile_count() + 1 < std::ssize(board.tiles())) return false;
  return std::ranges::any_of(possible_new_tiles(tilted.board), [&](const Spawn& spawn) {
    return Game(with_tile(tilted.board, spawn)).over();
  });
}

std::optional<PrintedMove> move_between(const Board& before, const Board& after,
                                        PrintedMoment moment, std::optional<Side> key) {
  if (moment == PrintedMoment::kAnyNewTiles) return tilt_with_any_tiles(before, after, key);
  const Score added = gain(before, after);
  if (added == 0) return tilt_between(before, after, false, key);
  if (moment == PrintedMoment::kAfterNewTile) return tilt_between(before, after, true, key);
  if (moment == PrintedMoment::kNoNewTiles) return {};
  for (const Spawn& unseen : possible_new_tiles(before)) {
    if (unseen.tile.value() != added) continue;
    if (std::optional<PrintedMove> move =
            tilt_between(with_tile(before, unseen), after, false, key)) {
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

Score gain(const Board& before, const Board& after) { return tile_sum(after) - tile_sum(before); }

bool adds_up(const Board& before, const Board& after) {
  const Score added = gain(before, after);
  return added == 0 || added == 2 || added == 4;
}

NearestResult nearest_result(const Board& before, const Board& printed, PrintedMoment moment,
                             std::optional<Side> key) {
  TILTCHECK_ASSERT(before.same_size_as(printed));
  std::vector<std::optional<Spawn>> unseen_tiles = {std::nullopt};
  if (moment == PrintedMoment::kBeforeNewTile) {
    const std::vector<Spawn> spawns = possible_new_tiles(before);
    unseen_tiles.insert(unseen_tiles.begin(), spawns.begin(), spawns.end());
  }
  std::optional<NearestResult> nearest;
  for (const std::optional<Spawn>& unseen : unseen_tiles) {
    for (const Side side : kSides) {
      if (key && side != key) continue;
      NearestResult result = result_of(with_tile(before, unseen), side, printed,
                                       moment != PrintedMoment::kBeforeNewTile);
      result.unseen_tile = unseen;
      if (!nearest || result.differing_squares < nearest->differing_squares) {
        nearest = std::move(result);
      }
    }
  }
  return asserted(nearest);
}

}  // namespace tiltcheck
