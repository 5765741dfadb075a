// Faults in `changed`, the score and the max score.
#include <algorithm>
#include <string>
#include <utility>

#include "harness/diagnose/faults/fault.h"

namespace tiltcheck {
namespace {

// A tile that is not on the side already counts as moved.
bool changed_if_a_tile_is_behind(const Tilted& tilted) {
  return std::ranges::any_of(tilted.before,
                             [](const Line& line) { return sum_of(line) != line[0]; });
}

// A line with a merge counts as changed only if its leading square has changed.
bool changed_unless_the_front_stays(const Tilted& tilted) {
  for (std::size_t i = 0; i < tilted.before.size(); ++i) {
    const Slid& slid = tilted.after[i];
    const bool front_stays = slid.line[0] == tilted.before[i][0];
    if (tilted.line_changed(i) && (!front_stays || slid.made.empty())) return true;
  }
  return false;
}

Score score_the_last_merge(const Memory& memory, const Tilted& tilted) {
  const Line made = tilted.made();
  return memory.score + (made.empty() ? 0 : made.back());
}

Score score_one_merge_a_line(const Memory& memory, const Tilted& tilted) {
  Score score = memory.score;
  for (const Slid& slid : tilted.after) score += slid.made.empty() ? 0 : slid.made.front();
  return score;
}

void zero_the_score_at_the_end(Memory& memory, const Tilted& /*tilted*/) {
  if (!Game(memory.board, 0, 0, memory.goal).over()) return;
  memory.max_score = std::max(memory.max_score, std::exchange(memory.score, 0));
}

Score larger_as_text(const Memory& memory, bool over) {
  const bool seems_better = std::to_string(memory.score) > std::to_string(memory.max_score);
  return over && seems_better ? memory.score : memory.max_score;
}

}  // namespace

std::vector<Fault> bookkeeping_faults() {
  return {
      {"changed-always", {.changed = [](const Tilted&) { return true; }}},
      {"changed-without-move",
       {.changed = changed_if_a_tile_is_behind},
       Claim::kSometimes,
       {{.changed = [](const Tilted&) { return true; }}}},
      {"changed-misses-merge", {.changed = changed_unless_the_front_stays}},
      {"changed-only-on-merge",
       {.changed = [](const Tilted& tilted) { return !tilted.made().empty(); }}},
      {"changed-last-line-only",
       {.changed =
            [](const Tilted& tilted) { return tilted.line_changed(tilted.before.size() - 1); }}},
      {"changed-misses-move", {.changed = [](const Tilted&) { return false; }}, Claim::kSometimes},

      {"scores-old-value",
       {.score = [](const Memory& memory,
                    const Tilted& tilted) { return memory.score + sum_of(tilted.made()) / 2; }}},
      {"scores-one-merge", {.score = score_the_last_merge}},
      {"scores-one-merge-a-line", {.score = score_one_merge_a_line}},
      {"score-replaced",
       {.score = [](const Memory&, const Tilted& tilted) { return sum_of(tilted.made()); }},
       Claim::kAlways,
       {{.score =
             [](const Memory& memory, const Tilted& tilted) {
               return tilted.made().empty() ? memory.score : tilted.made().back();
             }}}},
      {"never-scores", {.score = [](const Memory& memory, const Tilted&) { return memory.score; }}},
      {"scores-double",
       {.score = [](const Memory& memory,
                    const Tilted& tilted) { return memory.score + 2 * sum_of(tilted.made()); }}},
      {"score-is-tile-sum",
       {.shown_score = [](const Memory& memory) { return tile_sum(memory.board); }}},
      {"score-zeroed-at-end",
       {.after_tilt = zero_the_score_at_the_end},
       Claim::kSometimes,
       {{.when_over = [](Memory& memory) { memory.score = 0; }}}},
      {"score-survives-new-game", {.new_game = [](Memory&) {}}},

      {"max-score-follows-score",
       {.max_score = [](const Memory& memory,
                        bool) { return std::max(memory.max_score, memory.score); }}},
      {"max-score-never-rises",
       {.max_score = [](const Memory& memory, bool) { return memory.max_score; }}},
      {"max-score-falls",
       {.max_score = [](const Memory& memory,
                        bool over) { return over ? memory.score : memory.max_score; }},
       Claim::kSometimes},
      {"max-score-compared-as-text", {.max_score = larger_as_text}},
      {"max-score-lost", {.new_game = [](Memory& memory) { memory.score = memory.max_score = 0; }}},
  };
}

}  // namespace tiltcheck
