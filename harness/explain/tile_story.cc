#include <fmt/ranges.h>
#include <algorithm>
#include <utility>
#include <vector>

#include "engine/tilt.h"
#include "harness/base/text.h"
#include "harness/diagnose/faults/variation.h"
#include "harness/explain/failure.h"
#include "harness/judge/symptom.h"
#include "harness/scenario/seen.h"

namespace tiltcheck {
namespace {

struct PlacedTile {
  Score value;
  Square square;
  std::string place;  // The square, as the reader names it.

  bool operator==(const PlacedTile&) const = default;
};

// The tiles of one line, from the side that is tilted toward.
using Tiles = std::vector<PlacedTile>;

Tiles tiles_of_line(const Board& board, Side side, int line, const Edition* edition) {
  const View view(side, board.width(), board.height());
  Tiles tiles;
  for (int row = view.height() - 1; row >= 0; --row) {
    const Square square = view.on_board({line, row});
    if (board[square].empty()) continue;
    tiles.push_back({board[square].value(), square, square_name(square, board, edition)});
  }
  return tiles;
}

Score total_value(const Tiles& tiles) { return sum_of(transformed(tiles, &PlacedTile::value)); }

Message the(const PlacedTile& tile) {
  return {"tile.at", {{"tile", tile.value}, {"square", tile.place}}};
}

Message a(Score value) { return {"tile.one", {{"tile", value}}}; }

std::string values_of(const Tiles& tiles) {
  return fmt::to_string(fmt::join(transformed(tiles, &PlacedTile::value), " "));
}

// A bare number would be read as a count of tiles.
Message contents_of(const Tiles& line) {
  if (line.empty()) return {"tile.none"};
  return line.size() == 1 ? a(line[0].value)
                          : Message{"tile.several", {{"tiles", values_of(line)}}};
}

// How many tiles of `before` went into each tile of `after`, if none passed another.
std::optional<std::vector<std::size_t>> group_sizes(const Tiles& before, const Tiles& after) {
  std::vector<std::size_t> sizes;
  std::size_t next = 0;
  for (const PlacedTile& made : after) {
    Score sum = 0;
    const std::size_t first = next;
    while (next < before.size() && sum < made.value) sum += before[next++].value;
    if (sum != made.value) return {};
    sizes.push_back(next - first);
  }
  if (next != before.size()) return {};
  return sizes;
}

// Whether no tile was made of more than two. `sizes` is what group_sizes() gives.
bool merges_only_pairs(const std::vector<std::size_t>& sizes) {
  return std::ranges::all_of(sizes, [](std::size_t size) { return size <= 2; });
}

// One tile of a line has passed over others. Both numbers are indexes into the line's tiles.
struct Passing {
  std::size_t from;
  std::size_t to;
  bool merges_only_pairs;
};

// Each way in which the passing of one tile would turn `before` into `actual`.
std::vector<Passing> passings(const Tiles& before, const Tiles& actual) {
  std::vector<Passing> found;
  for (std::size_t from = 1; from < before.size(); ++from) {
    for (std::size_t to = from; to-- > 0;) {
      Tiles reordered = before;
      std::rotate(reordered.begin() + static_cast<std::ptrdiff_t>(to),
                  reordered.begin() + static_cast<std::ptrdiff_t>(from),
                  reordered.begin() + static_cast<std::ptrdiff_t>(from) + 1);
      if (const auto sizes = group_sizes(reordered, actual))
        found.push_back({from, to, merges_only_pairs(*sizes)});
    }
  }
  return found;
}

// For a wrong line whose tiles may have kept their order. It tells of the first tile that is not as
// in `right`. `sizes` is what group_sizes() gives for `before` and `actual`.
std::optional<Message> story_in_order(const Tiles& before, const Tiles& right, const Tiles& actual,
                                      const std::vector<std::size_t>& sizes) {
  std::size_t first = 0;  // The first tile of `before` that went into actual[i].
  std::size_t i = 0;
  for (; i + 1 < actual.size() && i < right.size() && actual[i] == right[i]; ++i) first += sizes[i];
  if (sizes[i] > 2) {
    // 4 2 2 4 becomes 8 4 by a second merge, but also if the last 4 jumps to the first. The boards
    // cannot tell which, and they are different bugs.
    if (std::ranges::any_of(passings(before, actual), &Passing::merges_only_pairs)) return {};
    const Tiles group(before.begin() + static_cast<std::ptrdiff_t>(first),
                      before.begin() + static_cast<std::ptrdiff_t>(first + sizes[i]));
    return Message{"story.many_became_one",
                   {{"count", sizes[i]},
                    {"tiles", values_of(group)},
                    {"tile", actual[i].value},
                    {"square", actual[i].place}}};
  }
  if (actual[i].value != right[i].value) {
    return Message{"story.no_merge",
                   {{"one", the(before[first])}, {"other", the(before[first + 1])}}};
  }
  if (sizes[i] == 2) {
    return Message{"story.merged_elsewhere",
                   {{"one", the(before[first])},
                    {"other", the(before[first + 1])},
                    {"square", actual[i].place},
                    {"right", right[i].place}}};
  }
  return Message{
      actual[i].square == before[first].square ? "story.stayed" : "story.ended_elsewhere",
      {{"tile", the(before[first])}, {"square", actual[i].place}, {"right", right[i].place}}};
}

// For a line that kept its sum but not its order. It looks for one tile whose passing of others
// would give `actual`. If several would, one that then meets an equal tile is the likeliest.
std::optional<Message> story_of_passing(const Tiles& before, const Tiles& actual) {
  std::optional<Message> first_that_fits;
  for (const Passing& passing : passings(before, actual)) {
    const PlacedTile& tile = before[passing.from];
    Message story = {"story.passed_over",
                     {{"tile", the(tile)}, {"other", a(before[passing.from - 1].value)}}};
    if (passing.to > 0 && before[passing.to - 1].value == tile.value) return story;
    if (!first_that_fits) first_that_fits = std::move(story);
  }
  return first_that_fits;
}

// For a line whose sum changed. It tells of a tile that is on the right square with a wrong value.
std::optional<Message> story_of_one_tile(const Tiles& right, const Tiles& actual) {
  if (right.size() != actual.size()) return {};
  const auto [wanted, got] = std::ranges::mismatch(right, actual);
  if (wanted == right.end() || wanted->square != got->square) return {};
  return Message{"story.wrong_tile",
                 {{"tile", a(got->value)}, {"square", got->place}, {"right", a(wanted->value)}}};
}

TileStory story_of_turning() { return {{"story.rotated"}, false}; }

}  // namespace

std::optional<TileStory> tile_story(const Board& before, Side side, const Board& actual,
                                    const Edition* edition) {
  const Board right_board = tilt(before, side).board;
  // No tile has passed another then, though a line by itself would suggest it.
  if (is_turned_round(before, right_board, actual)) return story_of_turning();
  const bool is_vertical = side == Side::kNorth || side == Side::kSouth;
  for (int line = 0; line < View(side, before.width(), before.height()).width(); ++line) {
    const Tiles was = tiles_of_line(before, side, line, edition);
    const Tiles right = tiles_of_line(right_board, side, line, edition);
    const Tiles got = tiles_of_line(actual, side, line, edition);
    if (got == right) continue;

    std::optional<Message> story;
    if (const auto sizes = group_sizes(was, got)) {
      story = story_in_order(was, right, got, *sizes);
    } else if (total_value(got) == total_value(was)) {
      story = story_of_passing(was, got);
    } else if (was.size() == got.size()) {
      story = story_of_one_tile(right, got);
    }
    if (story) return TileStory{*story};
    const Square square = (was.empty() ? got : was).front().square;
    const int row =
        counts_rows_from_the_top(edition) ? before.height() - 1 - square.row : square.row;
    return TileStory{{is_vertical ? "story.column" : "story.row",
                      {{"number", is_vertical ? square.col : row},
                       {"before", contents_of(was)},
                       {"after", contents_of(got)}}},
                     false};
  }
  return {};
}

std::optional<TileStory> tile_story(const Failure& failure) {
  const std::optional<Board>& actual = failure.actual.state.board;
  if (symptom_of(failure) != Symptom::kBoard || !actual) return {};
  if (is_turned_round(failure)) return story_of_turning();
  if (failure.request.kind != Request::Kind::kTilt || !failure.side) return {};
  // A random tile cannot be told from a wrong one. After a new game, `before` is the old game.
  if (failure.lacks_new_tile || failure.request.step().new_game) return {};
  // If it is known which tile that is, the story is told without it.
  Board tilted = *actual;
  const Board right = tilt(failure.before.board(), *failure.side).board;
  if (const std::optional<Spawn> tile = tile_added(right, asserted(failure.rules.board)))
    tilted[tile->square] = Tile();
  return tile_story(failure.before.board(), *failure.side, tilted, failure.edition);
}

}  // namespace tiltcheck
