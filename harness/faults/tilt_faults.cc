// Faults in where the tiles go.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "harness/faults/fault.h"

namespace tiltcheck {
namespace {

Line packed(Line line) {
  std::stable_partition(line.begin(), line.end(), [](Score value) { return value != 0; });
  return line;
}

// Merges each tile with the first equal one that it can reach behind it, leaving gaps.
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

// The tile behind a merged one jumps over it, to an equal tile ahead.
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

// The tile behind a merge lands on the merged tile, when a tile is ahead of both.
Slid land_on_an_unequal_tile(const Line& line, bool throws) {
  Slid slid = slide_rightly(line);
  for (const std::size_t place : slid.merges) {
    if (place == 0 || place + 1 == line.size()) continue;
    if (slid.line[place + 1] == 0 || slid.line[place + 1] == slid.line[place]) continue;
    if (throws) throw std::logic_error("unequal tiles");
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
  if (slid.line.back() != 0) throw std::out_of_range("index");
  return slid;
}

// A line that follows one with a merge starts out marked as merged at the same places.
void leak_between_lines(const Memory& /*memory*/, Tilted& tilted) {
  for (std::size_t i = tilted.after.size() - 1; i > 0; --i) {
    Slid& slid = tilted.after[i];
    if (!slid.merges.empty() && slid.merges == tilted.after[i - 1].merges)
      slid = {packed(tilted.before[i])};
  }
}

// A line that follows one with tiles is compared with what that one left behind.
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
  if (memory.board.width() < 4 || memory.board.height() < 4) throw std::out_of_range("index");
  for (std::size_t i = 0; i < tilted.after.size(); ++i) {
    // Only the four lines and four squares nearest the corner are seen.
    const Line& line = tilted.before[i];
    tilted.after[i] =
        i < 4 ? slide_rightly({line.end() - 4, line.end()}) : Slid{{line.end() - 4, line.end()}};
    tilted.after[i].line.insert(tilted.after[i].line.begin(), line.begin(), line.end() - 4);
  }
}

}  // namespace

std::vector<Fault> tilt_faults() {
  return {
      {"merges-through-blocker",
       "tiles merge through a blocking tile",
       "Two equal tiles merge only if no other tile lies between them.",
       {.slide = merge_through_blockers},
       Proof::kOneAnswer},
      {"merged-tile-merges-again",
       "a merged tile merges again in the same tilt",
       "A tile made by a merge takes no part in another merge until the next tilt.",
       {.merges = [](const Meeting& m) { return m.ahead == m.behind; }},
       Proof::kOneAnswer},
      {"merged-tile-merges-ahead",
       "a just-merged tile merges again, with the tile ahead of it",
       "A tile made by a merge takes no part in another merge until the next tilt.",
       {.slide = merge_into_the_tile_ahead},
       Proof::kOneAnswer},
      {"jumps-merged-tile",
       "a tile jumps over a just-merged tile",
       "A tile made by a merge blocks the tiles behind it like any other.",
       {.slide = jump_over_a_merged_tile}},
      {"trailing-pair-merges",
       "of three equal tiles the trailing two merge",
       "Of three equal tiles in a line, the two nearest the side tilted toward merge.",
       {.slide = merge_from_the_back}},
      {"one-merge-a-line",
       "only one merge happens in a line",
       "Every pair in a line merges, so four equal tiles become two.",
       {.merges = [](const Meeting& m) { return m.should_merge() && m.merges_in_line == 0; }}},
      {"never-merges",
       "equal tiles do not merge",
       "Two equal tiles that meet become one tile of twice the value.",
       {.merges = [](const Meeting&) { return false; }}},
      {"merges-only-neighbours",
       "equal tiles with a gap between them do not merge",
       "Empty squares between two equal tiles do not keep them from meeting.",
       {.merges = [](const Meeting& m) { return m.should_merge() && m.adjacent; }}},
      {"large-tiles-do-not-merge",
       "tiles of 128 and more do not merge",
       "Tiles merge when their values are equal, which is not the same as being one object.",
       {.merges = [](const Meeting& m) { return m.should_merge() && m.ahead < 128; }}},
      {"merge-flags-survive",
       "a tile merged in one tilt cannot merge in the next",
       "Having merged matters only within one tilt; the next starts afresh.",
       {.merges = [](const Meeting& m) { return m.should_merge() && !m.either_merged_before; }}},
      {"depends-on-score",
       "the result of a tilt depends on the starting score",
       "Which tiles merge depends on the board alone, never on the score.",
       {.merges =
            [](const Meeting& m) {
              return m.ahead == m.behind && (!m.ahead_merged || m.score_before > 0);
            }}},
      {"gap-after-merge",
       "a gap is left where a tile merged",
       "After a merge, the tiles behind it slide on into the freed square.",
       {.slide = [](const Line& line) { return merge_in_place(packed(line), false); }}},
      {"slides-one-square",
       "tiles slide only one square",
       "A tile slides until it reaches the side or another tile.",
       {.slide = slide_one_square}},
      {"overwrites-unequal-tile",
       "a tile moves onto an unequal tile, and one is lost",
       "A tile stops behind a tile of another value, even one that was just made.",
       {.slide = [](const Line& line) { return land_on_an_unequal_tile(line, false); }}},
      {"throws-on-unequal-tile",
       "a tile behind a merge is moved onto an unequal tile",
       "A tile stops behind a tile of another value, even one that was just made.",
       {.slide = [](const Line& line) { return land_on_an_unequal_tile(line, true); }}},
      {"overruns-full-line",
       "a full line in which nothing can move causes an error",
       "A line may have no empty square and no pair, and then it stays as it is.",
       {.slide = overrun_a_full_line}},
      {"merge-marks-leak",
       "a merge in one line blocks a merge in the next",
       "Each line tilts by itself; nothing learnt about one applies to another.",
       {.amend = leak_between_lines}},
      {"line-state-leaks",
       "tiles in one line keep a pair in the next from merging",
       "Each line tilts by itself; nothing learnt about one applies to another.",
       {.amend = remember_the_last_line}},
      {"full-board-never-tilts",
       "a full board never tilts",
       "A full board still changes if two equal tiles are neighbours along the tilt.",
       {.amend =
            [](const Memory& memory, Tilted& tilted) {
              if (!empty_space_exists(memory.board)) move_nothing(memory, tilted);
            }}},
      {"nothing-moves",
       "a tilt moves nothing",
       "A tilt slides every tile toward the side, as far as it can go.",
       {.amend = move_nothing}},
      {"last-line-skipped",
       "the last line is not tilted",
       "A tilt moves the tiles of every line.",
       {.amend = [](const Memory&,
                    Tilted& tilted) { tilted.after.back() = {tilted.before.back()}; }}},
      {"always-north",
       "every tilt goes north",
       "Tiles slide toward the side that was asked for.",
       {.direction = [](const Memory&, Side) { return Side::kNorth; }}},
      {"east-west-swapped",
       "east and west are swapped",
       "East is the right side of the board, where the columns are highest.",
       {.direction = [](const Memory&,
                        Side side) { return turned(Side::kNorth, -static_cast<int>(side)); }}},
      {"view-not-reset",
       "the viewing perspective is not reset after a tilt",
       "After any tilt the board is seen with north on top again.",
       {.after_tilt =
            [](Memory& memory, const Tilted& tilted) {
              memory.board = memory.board.viewed_from(tilted.side);
            }}},
      {"view-not-reset-when-still",
       "the viewing perspective is not reset after a tilt that moves nothing",
       "After any tilt the board is seen with north on top again.",
       {.after_tilt =
            [](Memory& memory, const Tilted& tilted) {
              if (!tilted.changed()) memory.board = memory.board.viewed_from(tilted.side);
            }}},
      {"size-4-hard-coded",
       "the board is taken to be 4x4",
       "Boards come in other sizes, and every loop and limit follows the size.",
       {.amend = require_4x4},
       Proof::kPattern,
       true},
  };
}

}  // namespace tiltcheck
