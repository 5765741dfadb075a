// Wrong ways to tilt, as parts for a Variation.
#pragma once

#include "harness/diagnose/faults/variation.h"

namespace tiltcheck::wrong_tilts {

// The line with its gaps closed, and nothing merged.
Line packed(Line line);

// For Variation::slide. Each replaces the sliding of one line.

// Merges each tile with the first equal one that it can reach behind it, leaving gaps.
Slid merge_in_place(Line line, bool through_tiles);
// Each tile merges with the first equal one behind it, whatever lies between.
Slid merge_through_blockers(const Line& line);
// Pairs are formed from the far end of the line.
Slid merge_from_the_back(const Line& line);
// A tile that a merge has made merges once more, with an equal tile ahead of it.
Slid merge_into_the_tile_ahead(const Line& line);
// The tile behind a merged one jumps over it, to an equal tile ahead.
Slid jump_over_a_merged_tile(const Line& line);
// A tile passes equal tiles that have merged. It then merges with an equal tile beyond them, or
// lands on the last of them if an unequal tile is beyond.
Slid pass_merged_equal_tiles(const Line& line);
// Each tile's turn goes on past a blocker, moving the tiles ahead, and a merged tile is protected
// only during the very next turn.
Slid merge_again_in_a_later_turn(const Line& line);
// The limits that keep tiles behind each merge are added up, so from the second merge on the tiles
// stop too early.
Slid add_up_the_limits(const Line& line);
// The tile behind a merge lands on the merged tile, when a tile is ahead of both.
Slid land_on_an_unequal_tile(const Line& line, bool throws);
// Each tile moves at most one square.
Slid slide_one_square(const Line& line);
// Throws for a line that is still full after the tilt.
Slid overrun_a_full_line(const Line& line);
// Each tile merges with the equal tile nearest the side, whatever lies between.
Slid seek_the_farthest_equal_tile(const Line& line);
// Equal neighbours go on merging for as long as there are any.
Slid merge_until_stable(const Line& line);
// A tile that has merged moves on, and merges with each equal tile that no merge has made.
Slid keep_moving_after_a_merge(const Line& line);
// Each tile moves as far as it can, but the farthest moves first.
Slid move_far_tiles_first(const Line& line, bool merges_again);
// The last square of the line is never looked at.
Slid leave_the_far_tile(const Line& line);
// The line is tilted rightly, and then reversed.
Slid write_back_in_reverse(const Line& line);
// A tile from `first_place` on that cannot move merges with itself.
Slid double_tiles_that_stay(const Line& line, std::size_t first_place);
// Only a tile that is already on the side merges with itself.
Slid double_the_leading_tile(const Line& line);
// A tile with an equal one anywhere ahead is moved onto the nearest tile, which may throw.
Slid land_on_the_blocker(const Line& line, bool sees_merged_tiles);
// A tile that does not merge is moved to just behind the farthest tile ahead, which may throw.
Slid overshoot_the_blocker(const Line& line, bool merges_through);
// The last two tiles of a full line do not merge, except perhaps once a merge has moved them up.
Slid miss_the_far_pair(const Line& line, bool closes_gaps_at_once);
// Throws wherever a tile comes to rest behind one of another value.
Slid land_on_any_tile(const Line& line);

// For Variation::amend. Each changes a whole tilt after its lines have slid rightly.

// A line does not merge at all if its merges are at the same places as in the line before it.
void leak_between_lines(const Memory& memory, Tilted& tilted);
// A line does not merge if the line on either side of it holds a tile.
void remember_the_last_line(const Memory& memory, Tilted& tilted);
// Every line stays as it was.
void move_nothing(const Memory& memory, Tilted& tilted);
// Throws on a smaller board, and on a larger one tilts only the 4x4 corner.
void require_4x4(const Memory& memory, Tilted& tilted);
// One flag says that the last tile moved has merged, and it is not cleared for the next line.
void carry_the_merge_flag(const Memory& memory, Tilted& tilted);
// Pairs are always formed from the top left, whichever the side.
void scan_in_a_fixed_direction(const Memory& memory, Tilted& tilted);
// A tilt east or west merges neighbours in one flat array of the squares.
void merge_across_row_ends(const Memory& memory, Tilted& tilted);
// A place where any earlier line merged takes no merge.
void keep_marks_of_all_lines(const Memory& memory, Tilted& tilted);
// After the first line with a merge, no other has one.
void merge_in_one_line_only(const Memory& memory, Tilted& tilted);
// No tile moves after the merge that makes the goal.
void stop_at_the_goal(const Memory& memory, Tilted& tilted);

}  // namespace tiltcheck::wrong_tilts
