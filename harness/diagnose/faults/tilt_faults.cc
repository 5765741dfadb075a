// Faults in where the tiles go. Their engines' parts are in wrong_tilts.h.
#include "harness/diagnose/faults/fault.h"
#include "harness/diagnose/faults/wrong_tilts.h"

namespace tiltcheck {
namespace {

Fault proved_by(int tiles, Fault fault) {
  fault.tiles_that_prove_it = tiles;
  return fault;
}

Fault kind_of_merging_again(Fault fault) {
  fault.special_case_of = "merged-tile-merges-again";
  return fault;
}

bool protects_only_the_first_merge(const Meeting& m) {
  return m.ahead == m.behind && (!m.ahead_merged || m.merges_in_line > 1);
}

}  // namespace

std::vector<Fault> tilt_faults() {
  using namespace wrong_tilts;
  return {
      {"merges-through-blocker",
       {.slide = merge_through_blockers},
       Claim::kSometimes,
       {{.slide = seek_the_farthest_equal_tile}}},
      proved_by(3, {"merged-tile-merges-again",
                    {.merges = [](const Meeting& m) { return m.ahead == m.behind; }},
                    Claim::kSometimes,
                    {{.slide = merge_until_stable},
                     {.slide = keep_moving_after_a_merge},
                     {.slide = merge_into_the_tile_ahead}}}),
      kind_of_merging_again(proved_by(
          3,
          {"merged-tile-merges-ahead", {.slide = merge_into_the_tile_ahead}, Claim::kSometimes})),
      {"jumps-merged-tile", {.slide = jump_over_a_merged_tile}, Claim::kSometimes},
      {"passes-merged-equal-tile", {.slide = pass_merged_equal_tiles}},
      kind_of_merging_again({"merged-tile-merges-later", {.slide = merge_again_in_a_later_turn}}),
      kind_of_merging_again(
          {"second-merged-tile-merges-again", {.merges = protects_only_the_first_merge}}),
      {"trailing-pair-east-and-south",
       {.amend = scan_in_a_fixed_direction},
       Claim::kAlways,
       {},
       Topic::kDirections},
      proved_by(4, {"trailing-pair-merges", {.slide = merge_from_the_back}, Claim::kSometimes}),
      proved_by(
          4,
          {"one-merge-a-line",
           {.merges = [](const Meeting& m) { return m.should_merge() && m.merges_in_line == 0; }},
           Claim::kSometimes}),
      {"skips-tile-after-merge",
       {.merges = [](const Meeting& m) { return m.should_merge() && !m.ahead_follows_merge; }}},
      {"remembers-merged-value",
       {.merges = [](const Meeting& m) { return m.should_merge() && m.ahead != m.last_made; }}},
      {"never-merges", {.merges = [](const Meeting&) { return false; }}},
      proved_by(2, {"merges-only-neighbours",
                    {.merges = [](const Meeting& m) { return m.should_merge() && m.adjacent; }},
                    Claim::kSometimes}),
      {"large-tiles-do-not-merge",
       {.merges = [](const Meeting& m) { return m.should_merge() && m.ahead < 128; }}},
      {"merge-flags-survive",
       {.merges = [](const Meeting& m) { return m.should_merge() && !m.either_merged_before; }},
       Claim::kSometimes},
      {"depends-on-score",
       {.merges =
            [](const Meeting& m) {
              return m.ahead == m.behind && (!m.ahead_merged || m.score_before > 0);
            }}},
      {"gap-after-merge",
       {.slide = [](const Line& line) { return merge_in_place(packed(line), false); }},
       Claim::kSometimes,
       {{.slide = add_up_the_limits}}},
      {"slides-one-square", {.slide = slide_one_square}},
      {"rows-from-the-wrong-end",
       {.slide = [](const Line& line) { return move_far_tiles_first(line, false); }},
       Claim::kAlways,
       {{.slide = [](const Line& line) { return move_far_tiles_first(line, true); }}}},
      {"far-tile-stuck", {.slide = leave_the_far_tile}},
      {"far-pair-does-not-merge",
       {.slide = [](const Line& line) { return miss_the_far_pair(line, true); }},
       Claim::kAlways,
       {{.slide = [](const Line& line) { return miss_the_far_pair(line, false); }}}},
      {"line-reversed", {.slide = write_back_in_reverse}},
      {"merges-across-lines", {.amend = merge_across_row_ends}, Claim::kSometimes},
      {"tile-moved-onto-itself",
       {.slide = [](const Line& line) { return double_tiles_that_stay(line, 1); }},
       Claim::kSometimes,
       {{.slide = [](const Line& line) { return double_tiles_that_stay(line, 0); }},
        {.slide = double_the_leading_tile}}},
      {"tilt-stops-at-goal", {.amend = stop_at_the_goal}, Claim::kSometimes},
      {"looks-past-blocker",
       {.slide = [](const Line& line) { return land_on_the_blocker(line, false); }},
       Claim::kAlways,
       {{.slide = [](const Line& line) { return land_on_the_blocker(line, true); }}}},
      // A tile that overshoots can land on a just-merged equal one, in spite of a working guard.
      {"overshoots-blocker",
       {.slide = [](const Line& line) { return overshoot_the_blocker(line, true); }},
       Claim::kAlways,
       {{.slide = [](const Line& line) { return overshoot_the_blocker(line, false); }}},
       Topic::kOther,
       "merged-tile-merges-again"},
      {"overwrites-unequal-tile",
       {.slide = [](const Line& line) { return land_on_an_unequal_tile(line, false); }},
       Claim::kSometimes},
      {"throws-on-unequal-tile",
       {.slide = [](const Line& line) { return land_on_an_unequal_tile(line, true); }},
       Claim::kSometimes},
      {"moves-onto-unequal-tile",
       {.slide = land_on_any_tile},
       Claim::kSometimes,
       // The course's own exception says what happened, whatever the board was.
       {{.amend = [](const Memory&, Tilted&) { throw_unequal_merge(); }}}},
      {"overruns-full-line", {.slide = overrun_a_full_line}, Claim::kSometimes},
      {"merge-marks-leak",
       {.amend = leak_between_lines},
       Claim::kSometimes,
       {{.amend = keep_marks_of_all_lines},
        {.amend = merge_in_one_line_only},
        {.amend = carry_the_merge_flag}}},
      {"line-state-leaks", {.amend = remember_the_last_line}, Claim::kSometimes},
      {"full-board-never-tilts",
       {.amend =
            [](const Memory& memory, Tilted& tilted) {
              if (!empty_space_exists(memory.board)) move_nothing(memory, tilted);
            }}},
      {"nothing-moves", {.amend = move_nothing}},
      {"last-line-skipped",
       {.amend = [](const Memory&,
                    Tilted& tilted) { tilted.after.back() = {tilted.before.back()}; }}},
      {"always-north",
       {.direction = [](const Memory&, Side) { return Side::kNorth; }},
       Claim::kAlways,
       {},
       Topic::kDirections},
      {"east-west-swapped",
       {.direction = [](const Memory&,
                        Side side) { return turned(Side::kNorth, -static_cast<int>(side)); }},
       Claim::kAlways,
       {},
       Topic::kDirections},
      {"north-south-swapped",
       {.direction = [](const Memory&,
                        Side side) { return turned(Side::kSouth, -static_cast<int>(side)); }},
       Claim::kAlways,
       {},
       Topic::kDirections},
      {"view-not-reset",
       {.after_tilt =
            [](Memory& memory, const Tilted& tilted) {
              memory.board = memory.board.viewed_from(tilted.side);
            }}},
      {"view-not-reset-when-still",
       {.after_tilt =
            [](Memory& memory, const Tilted& tilted) {
              if (!tilted.changed()) memory.board = memory.board.viewed_from(tilted.side);
            }}},
      {"tilt-adds-tile", {.own_tile = OwnTile::kAfterAMove}},
      {"adds-tile-without-move", {.own_tile = OwnTile::kAfterNoMove}},
      {"size-4-hard-coded", {.amend = require_4x4}, Claim::kAlways, {}, Topic::kSize},
  };
}

}  // namespace tiltcheck
