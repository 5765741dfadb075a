#include "harness/judge/own_rules.h"

#include <utility>
#include <vector>

#include "harness/scenario/seen.h"

namespace tiltcheck {

State carried_over(State expected, const State& from, const State& to) {
  if (expected.board && expected.board == from.board) expected.board = to.board;
  for_each_fact([&](std::string_view /*name*/, auto fact) {
    if (expected.*fact && expected.*fact == from.*fact) expected.*fact = to.*fact;
  });
  return expected;
}

Scenario with_goal(Scenario scenario, Goal goal) {
  Game as_written = scenario.start.game();
  scenario.start.goal = goal;
  Game as_played = scenario.start.game();
  for (Step& step : scenario.steps) {
    const std::optional<bool> changed = begin_step(as_written, step);
    begin_step(as_played, step);
    if (step.expected) {
      step.expected = Expectation(carried_over(*step.expected, state_of(as_written, changed),
                                               state_of(as_played, changed)));
    }
    if (!step.spawn) continue;
    as_written.spawn(*step.spawn);
    as_played.spawn(*step.spawn);
  }
  return scenario;
}

OwnSpawn find_own_spawn(const Game& after, bool changed, const Board& reported) {
  const Board& rules = after.board();
  TILTCHECK_ASSERT(reported.same_size_as(rules));
  const std::optional<std::vector<Spawn>> added = tiles_added(rules, reported);
  if (!added) return {};
  const std::vector<Spawn>& extra = *added;
  const auto wrong = [](Message problem) { return OwnSpawn{true, {}, std::move(problem)}; };
  if (extra.empty()) {
    // The course's game adds no tile after a win, and most others do. Both are accepted.
    const bool is_due = changed && !max_tile_exists(rules, after.goal());
    return is_due ? wrong({"spawn.missing"}) : OwnSpawn{true};
  }
  if (!changed) return wrong({"spawn.with_no_move"});
  if (extra.size() > 1) return wrong({"spawn.several", {{"count", extra.size()}}});
  if (extra[0].tile > Tile(4)) {
    return wrong({"spawn.wrong_value", {{"tile", extra[0].tile.value()}}});
  }
  return {true, extra[0]};
}

}  // namespace tiltcheck
