#include <algorithm>

#include "harness/diagnose/faults/fault.h"

namespace tiltcheck {
namespace {

Line tiles_of(Line line) {
  std::erase(line, 0);
  return line;
}

// How far the tiles are from the side, all together.
std::size_t distance_of(const Line& line) {
  std::size_t distance = 0;
  for (std::size_t i = 0; i < line.size(); ++i) distance += line[i] == 0 ? 0 : i;
  return distance;
}

bool doubles_a_tile_that_stays(const SmallCase& wrong, const Board& actual) {
  if (wrong.right != wrong.before) return false;
  return std::ranges::equal(wrong.before.tiles(), actual.tiles(), [](Tile was, Tile is) {
    return is == was || (!was.empty() && is == was.doubled());
  });
}

// For a wrong line that has kept its sum.
std::string_view fault_in_a_line(const Line& before, const Line& right, const Line& actual,
                                 bool has_a_merged_tile) {
  const Line was = tiles_of(before);
  const Line due = tiles_of(right);
  const Line got = tiles_of(actual);
  if (got.size() < due.size()) {
    if (was.size() == 3 && was[0] == was[2] && was[0] != was[1]) return "merges-through-blocker";
    const bool merges_twice =
        was.size() == 3 ? got.size() == 1 && due.size() == 2 : was.size() == 2 && has_a_merged_tile;
    return merges_twice ? "merged-tile-merges-again" : "";
  }
  if (got.size() == was.size() && got != was) return "tile-passes-tile";
  if (got == was && distance_of(actual) > distance_of(before)) return "tile-moves-backwards";
  if (got == due) return distance_of(actual) > distance_of(right) ? "tile-stops-short" : "";
  const bool leaves_a_pair = std::ranges::adjacent_find(actual, [](Score a, Score b) {
                               return a != 0 && a == b;
                             }) != actual.end();
  return got == was && leaves_a_pair ? "pair-left-unmerged" : "";
}

std::string_view id_of_the_fault(const SmallCase& wrong) {
  if (wrong.actual.threw(Thrown::Kind::kOutOfBounds)) return "index-out-of-bounds";
  if (wrong.actual.threw(Thrown::Kind::kNullTile)) return "null-tile-used";
  if (wrong.actual.threw(Thrown::Kind::kUnequalMerge)) return "moves-onto-unequal-tile";
  const std::optional<Board>& actual = wrong.actual.state.board;
  if (!wrong.side || !actual || *actual == wrong.right || !actual->same_size_as(wrong.right))
    return "";
  const Rows rows = wrong.before.rows();
  if (!std::equal(rows.begin(), rows.begin() + wrong.min_row, actual->rows().begin()))
    return "tile-passes-min-row";
  if (tile_sum(*actual) < tile_sum(wrong.before)) return "tile-lost";
  if (tile_sum(*actual) > tile_sum(wrong.before))
    return doubles_a_tile_that_stays(wrong, *actual) ? "tile-moved-onto-itself" : "tile-gained";
  const std::vector<Line> before = lines_toward(wrong.before, *wrong.side);
  const std::vector<Line> right = lines_toward(wrong.right, *wrong.side);
  const std::vector<Line> after = lines_toward(*actual, *wrong.side);
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (sum_of(after[i]) != sum_of(before[i])) return "tile-leaves-its-line";
  }
  const std::size_t first = std::ranges::mismatch(right, after).in1 - right.begin();
  return fault_in_a_line(before[first], right[first], after[first], wrong.has_a_merged_tile);
}

}  // namespace

std::span<const Fault> plain_faults() {
  static const std::vector<Fault> faults = {{"tile-lost"},          {"tile-gained"},
                                            {"tile-stops-short"},   {"tile-moves-backwards"},
                                            {"tile-passes-tile"},   {"tile-leaves-its-line"},
                                            {"pair-left-unmerged"}, {"index-out-of-bounds"},
                                            {"null-tile-used"},     {"tile-passes-min-row"},
                                            {"idle-key-ends-game"}};
  return faults;
}

const Fault* fault_shown_by(const SmallCase& wrong) {
  const std::string_view id = id_of_the_fault(wrong);
  const Fault* plain = find_in(plain_faults(), id, &Fault::id);
  return plain != nullptr ? plain : find_in(known_faults(), id, &Fault::id);
}

}  // namespace tiltcheck
