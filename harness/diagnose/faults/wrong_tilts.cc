#include "harness/diagnose/faults/wrong_tilts.h"

#include <algorithm>
#include <utility>

namespace tiltcheck::wrong_tilts {
namespace {

bool was_merged(const Slid& slid, std::size_t place) {
  return std::ranges::count(slid.merges, place) > 0;
}

void merge_at(Slid& slid, std::size_t place) {
  slid.made.push_back(slid.line[place] *= 2);
  slid.merges.push_back(place);
}

// Whether the rules let a tile of that value merge into the one at `place`.
bool can_merge_at(const Slid& slid, std::size_t place, Score value) {
  return slid.line[place] == value && !was_merged(slid, place);
}

// The same for the last tile that has been placed, if there is one.
bool can_merge_with_last(const Slid& slid, Score value) {
  return !slid.line.empty() && can_merge_at(slid, slid.line.size() - 1, value);
}

// Moves a tile onto the last that has been placed. As in the course's Board, they merge if they are
// equal, and otherwise it throws.
void land_on_last(Slid& slid, Score value) {
  if (slid.line.back() != value) throw_unequal_merge();
  merge_at(slid, slid.line.size() - 1);
}

// Lets `place` put each tile of the line in turn, after those that it has put already.
template <typename Place>
Slid tile_by_tile(const Line& line, const Place& place) {
  Slid slid;
  for (std::size_t from = 0; from < line.size(); ++from) {
    if (line[from] != 0) place(slid, line[from], from);
  }
  slid.line.resize(line.size());
  return slid;
}

}  // namespace

Line packed(Line line) {
  std::stable_partition(line.begin(), line.end(), [](Score value) { return value != 0; });
  return line;
}

Slid merge_in_place(Line line, bool through_tiles) {
  Slid slid;
  for (std::size_t i = 0; i < line.size(); ++i) {
    for (std::size_t j = i + 1; line[i] != 0 && j < line.size(); ++j) {
      if (line[j] == line[i]) {
        slid.made.push_back(line[i] *= 2);
        line[j] = 0;
        break;
      }
      if (line[j] != 0 && !through_tiles) break;
    }
  }
  slid.line = std::move(line);
  return slid;
}

Slid merge_through_blockers(const Line& line) {
  Slid slid = merge_in_place(line, true);
  slid.line = packed(slid.line);
  return slid;
}

Slid merge_from_the_back(const Line& line) {
  Slid slid = slide_rightly({line.rbegin(), line.rend()});
  slid.line = packed({slid.line.rbegin(), slid.line.rend()});
  return slid;
}

Slid merge_into_the_tile_ahead(const Line& line) {
  Slid slid = slide_rightly(line);
  for (const std::size_t place : slid.merges) {
    if (place == 0 || slid.line[place - 1] != slid.line[place]) continue;
    slid.made.push_back(slid.line[place - 1] *= 2);
    slid.line[place] = 0;
  }
  slid.line = packed(slid.line);
  return slid;
}

Slid jump_over_a_merged_tile(const Line& line) {
  Slid slid = slide_rightly(line);
  for (const std::size_t place : slid.merges) {
    if (place == 0 || place + 1 == line.size() || slid.line[place + 1] == 0) continue;
    if (slid.line[place - 1] != slid.line[place + 1]) continue;
    slid.made.push_back(slid.line[place - 1] *= 2);
    slid.line[place + 1] = 0;
  }
  slid.line = packed(slid.line);
  return slid;
}

Slid pass_merged_equal_tiles(const Line& line) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t /*from*/) {
    std::size_t reached = slid.line.size();
    while (reached > 0 && slid.line[reached - 1] == value && was_merged(slid, reached - 1))
      --reached;
    const bool has_passed_a_tile = reached < slid.line.size();
    if (reached > 0 && slid.line[reached - 1] == value) {
      merge_at(slid, reached - 1);
    } else if (reached > 0 && has_passed_a_tile) {
      merge_at(slid, reached);
    } else {
      slid.line.push_back(value);
    }
  });
}

Slid merge_again_in_a_later_turn(const Line& line) {
  Slid slid{line};
  std::size_t next_limit = 0;
  for (std::size_t from = 0; from < line.size(); ++from) {
    if (line[from] == 0) continue;
    const std::size_t limit = std::exchange(next_limit, 0);
    for (std::size_t at = from; at > limit; --at) {
      if (slid.line[at - 1] == 0) {
        std::swap(slid.line[at - 1], slid.line[at]);
      } else if (slid.line[at - 1] == slid.line[at]) {
        merge_at(slid, at - 1);
        slid.line[at] = 0;
        next_limit = at;
        break;
      }
    }
  }
  return slid;
}

Slid add_up_the_limits(const Line& line) {
  Slid slid{line};
  std::size_t limit = 0;
  for (std::size_t from = 0; from < line.size(); ++from) {
    if (line[from] == 0) continue;
    std::size_t to = from;
    while (to > limit && slid.line[to - 1] == 0) --to;
    slid.line[from] = 0;
    if (to > limit && slid.line[to - 1] == line[from]) {
      merge_at(slid, to - 1);
      limit += to;
    } else {
      slid.line[to] = line[from];
    }
  }
  return slid;
}

Slid land_on_an_unequal_tile(const Line& line, bool throws) {
  Slid slid = slide_rightly(line);
  for (const std::size_t place : slid.merges) {
    if (place == 0 || place + 1 == line.size()) continue;
    if (slid.line[place + 1] == 0 || slid.line[place + 1] == slid.line[place]) continue;
    if (throws) throw_unequal_merge();
    slid.line[place] = 2 * std::exchange(slid.line[place + 1], 0);
  }
  return slid;
}

Slid slide_one_square(const Line& line) {
  Slid slid{line};
  for (std::size_t i = 1; i < line.size(); ++i) {
    Score& ahead = slid.line[i - 1];
    if (line[i] == 0 || (ahead != 0 && ahead != line[i])) continue;
    if (ahead != 0) slid.made.push_back(2 * ahead);
    ahead += std::exchange(slid.line[i], 0);
  }
  return slid;
}

Slid overrun_a_full_line(const Line& line) {
  Slid slid = slide_rightly(line);
  if (slid.line.back() != 0) throw_out_of_bounds();
  return slid;
}

Slid seek_the_farthest_equal_tile(const Line& line) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t /*from*/) {
    std::size_t place = 0;
    while (place < slid.line.size() && !can_merge_at(slid, place, value)) ++place;
    if (place == slid.line.size()) {
      slid.line.push_back(value);
    } else {
      merge_at(slid, place);
    }
  });
}

Slid merge_until_stable(const Line& line) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t /*from*/) {
    for (; !slid.line.empty() && slid.line.back() == value; slid.line.pop_back()) {
      slid.made.push_back(value *= 2);
    }
    slid.line.push_back(value);
  });
}

Slid keep_moving_after_a_merge(const Line& line) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t /*from*/) {
    const Score before = value;
    while (can_merge_with_last(slid, value)) {
      slid.made.push_back(value *= 2);
      slid.line.pop_back();
    }
    if (value != before) slid.merges.push_back(slid.line.size());
    slid.line.push_back(value);
  });
}

Slid move_far_tiles_first(const Line& line, bool merges_again) {
  Slid slid{line};
  for (std::size_t from = line.size(); from-- > 1;) {
    const Score value = slid.line[from];
    if (value == 0) continue;
    std::size_t to = from;
    while (to > 0 && slid.line[to - 1] == 0) --to;
    slid.line[from] = 0;
    const bool may_merge = merges_again || !was_merged(slid, from);
    if (to > 0 && slid.line[to - 1] == value && may_merge) {
      merge_at(slid, to - 1);
    } else {
      slid.line[to] = value;
      if (was_merged(slid, from)) slid.merges.push_back(to);  // The mark travels with its tile.
    }
  }
  return slid;
}

Slid leave_the_far_tile(const Line& line) {
  Slid slid = slide_rightly({line.begin(), line.end() - 1});
  slid.line.push_back(line.back());
  return slid;
}

Slid write_back_in_reverse(const Line& line) {
  Slid slid = slide_rightly(line);
  std::ranges::reverse(slid.line);
  return slid;
}

Slid double_tiles_that_stay(const Line& line, std::size_t first_place) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t from) {
    const std::size_t free_place = slid.line.size();
    if (can_merge_with_last(slid, value)) return merge_at(slid, free_place - 1);
    slid.line.push_back(value);
    if (free_place == from && from >= first_place) merge_at(slid, from);
  });
}

Slid double_the_leading_tile(const Line& line) {
  if (line[0] == 0) return slide_rightly(line);
  Slid slid = slide_rightly({line.begin() + 1, line.end()});
  slid.line.insert(slid.line.begin(), 2 * line[0]);
  return slid;
}

Slid land_on_the_blocker(const Line& line, bool sees_merged_tiles) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t /*from*/) {
    bool sees_its_equal = false;
    for (std::size_t place = 0; place < slid.line.size(); ++place) {
      const bool is_nearest = place + 1 == slid.line.size();
      const bool counts = !was_merged(slid, place) || (sees_merged_tiles && !is_nearest);
      sees_its_equal |= counts && slid.line[place] == value;
    }
    if (sees_its_equal) {
      land_on_last(slid, value);
    } else {
      slid.line.push_back(value);
    }
  });
}

Slid overshoot_the_blocker(const Line& line, bool merges_through) {
  return tile_by_tile(line, [&](Slid& slid, Score value, std::size_t /*from*/) {
    const auto can_take_it = [&](std::size_t place) { return can_merge_at(slid, place, value); };
    // At most two tiles are ever in place, as each later one lands on the second.
    if (slid.line.size() == 2 && !can_take_it(1) && merges_through && can_take_it(0)) {
      merge_at(slid, 0);
    } else if (slid.line.empty() || (slid.line.size() == 1 && !can_take_it(0))) {
      slid.line.push_back(value);
    } else {
      land_on_last(slid, value);
    }
  });
}

Slid miss_the_far_pair(const Line& line, bool closes_gaps_at_once) {
  if (std::ranges::count(line, 0) > 0) return slide_rightly(line);
  Slid slid = leave_the_far_tile(line);
  if (closes_gaps_at_once && !slid.merges.empty()) return slide_rightly(line);
  slid.line = packed(slid.line);
  return slid;
}

Slid land_on_any_tile(const Line& line) {
  Slid slid = slide_rightly(line);
  const auto are_unequal_tiles = [](Score ahead, Score behind) {
    return behind != 0 && ahead != behind;
  };
  if (std::ranges::adjacent_find(slid.line, are_unequal_tiles) != slid.line.end())
    throw_unequal_merge();
  return slid;
}

void leak_between_lines(const Memory& /*memory*/, Tilted& tilted) {
  for (std::size_t i = tilted.after.size() - 1; i > 0; --i) {
    Slid& slid = tilted.after[i];
    if (!slid.merges.empty() && slid.merges == tilted.after[i - 1].merges)
      slid = {packed(tilted.before[i])};
  }
}

void remember_the_last_line(const Memory& /*memory*/, Tilted& tilted) {
  for (std::size_t i = 1; i < tilted.after.size(); ++i) {
    const bool follows_tiles = tilted.after[i - 1].line[0] != 0;
    const bool precedes_tiles = i + 1 < tilted.after.size() && tilted.after[i + 1].line[0] != 0;
    if ((follows_tiles || precedes_tiles) && !tilted.after[i].merges.empty())
      tilted.after[i] = {packed(tilted.before[i])};
  }
}

void move_nothing(const Memory& /*memory*/, Tilted& tilted) {
  for (std::size_t i = 0; i < tilted.after.size(); ++i) tilted.after[i] = {tilted.before[i]};
}

void require_4x4(const Memory& memory, Tilted& tilted) {
  if (memory.board.width() < 4 || memory.board.height() < 4) throw_out_of_bounds();
  for (std::size_t i = 0; i < tilted.after.size(); ++i) {
    // Only the four lines and four squares nearest the corner are seen.
    const Line& line = tilted.before[i];
    tilted.after[i] =
        i < 4 ? slide_rightly({line.end() - 4, line.end()}) : Slid{{line.end() - 4, line.end()}};
    tilted.after[i].line.insert(tilted.after[i].line.begin(), line.begin(), line.end() - 4);
  }
}

void carry_the_merge_flag(const Memory& /*memory*/, Tilted& tilted) {
  bool just_merged = false;
  const auto place = [&](Slid& slid, Score value, std::size_t from) {
    const bool merges = !just_merged && !slid.line.empty() && slid.line.back() == value;
    // A tile on the side is never moved, so it leaves the flag as it was.
    if (from > 0) just_merged = merges;
    if (merges) return merge_at(slid, slid.line.size() - 1);
    slid.line.push_back(value);
  };
  tilted.after =
      transformed(tilted.before, [&](const Line& line) { return tile_by_tile(line, place); });
}

void scan_in_a_fixed_direction(const Memory& /*memory*/, Tilted& tilted) {
  if (tilted.side != Side::kEast && tilted.side != Side::kSouth) return;
  std::ranges::transform(tilted.before, tilted.after.begin(), merge_from_the_back);
}

void merge_across_row_ends(const Memory& /*memory*/, Tilted& tilted) {
  if (tilted.side != Side::kEast && tilted.side != Side::kWest) return;
  // Such a game keeps one array, row after row, and reverses it to tilt east. Either way, it meets
  // our lines from the last to the first.
  Line squares;
  for (std::size_t i = tilted.before.size(); i-- > 0;) add_all(squares, packed(tilted.before[i]));
  const std::size_t length = tilted.before[0].size();
  for (Slid& slid : tilted.after) slid = {};
  for (std::size_t at = 0; at < squares.size(); ++at) {
    Slid& slid = tilted.after[tilted.after.size() - 1 - at / length];
    if (squares[at] != 0 && at + 1 < squares.size() && squares[at] == squares[at + 1]) {
      slid.made.push_back(squares[at] *= 2);
      squares[at + 1] = 0;
    }
    slid.line.push_back(squares[at]);
  }
  for (Slid& slid : tilted.after) slid.line = packed(slid.line);
}

void keep_marks_of_all_lines(const Memory& /*memory*/, Tilted& tilted) {
  Slid marked;
  for (std::size_t i = 0; i < tilted.after.size(); ++i) {
    Slid slid{.merges = marked.merges};
    for (const Score value : tilted.before[i]) {
      if (value == 0) continue;
      if (can_merge_with_last(slid, value)) {
        merge_at(slid, slid.line.size() - 1);
      } else {
        slid.line.push_back(value);
      }
    }
    slid.line.resize(tilted.before[i].size());
    tilted.after[i] = marked = slid;
  }
}

void merge_in_one_line_only(const Memory& /*memory*/, Tilted& tilted) {
  bool has_merged = false;
  for (std::size_t i = 0; i < tilted.after.size(); ++i) {
    if (has_merged) tilted.after[i] = {packed(tilted.before[i])};
    has_merged |= !tilted.after[i].merges.empty();
  }
}

void stop_at_the_goal(const Memory& memory, Tilted& tilted) {
  bool is_won = false;
  for (std::size_t i = 0; i < tilted.after.size(); ++i) {
    const Line& line = tilted.before[i];
    if (is_won) tilted.after[i] = {line};
    // The shortest front part of the line that makes the goal is all that moves.
    for (auto end = line.begin(); !is_won && memory.goal && end != line.end();) {
      Slid front = slide_rightly({line.begin(), ++end});
      is_won = std::ranges::count(front.made, memory.goal->value()) > 0;
      front.line.insert(front.line.end(), end, line.end());
      if (is_won) tilted.after[i] = front;
    }
  }
}

}  // namespace tiltcheck::wrong_tilts
