#include "harness/diagnose/hunt/task_cases.h"

#include "engine/tilt.h"
#include "harness/diagnose/generate/generators.h"

namespace tiltcheck {

std::vector<Scenario> single_tilts_for(const Failures& failures) {
  std::vector<Scenario> tilts;
  for (const Scenario& probe : ScenarioStream::probes(Scope())) {
    const std::optional<Side> side = probe.steps.empty() ? std::nullopt : probe.steps[0].side;
    tilts.push_back({.start = probe.start, .steps = {{.side = side.value_or(Side::kNorth)}}});
  }
  for (const auto& failure : failures) {
    const Step step = {.side = failure->side.value_or(Side::kNorth)};
    tilts.push_back({.start = Start::of(failure->before), .steps = {step}});
    tilts.push_back({.start = {asserted(failure->rules.board)}, .steps = {step}});
  }
  return tilts;
}

Scope scope_of(Task task) {
  return {.north_only =
              task == Task::kTiltNorth || task == Task::kTiltColumn || task == Task::kMoveTileUp};
}

std::vector<Scenario> cases_for(Task task, std::span<const Scenario> single_tilts) {
  const Scope scope = scope_of(task);
  std::vector<Scenario> cases;
  for (const Scenario& single : single_tilts) {
    Scenario scenario = scope.north_only ? turned_north(single) : single;
    if (is_predicate(task)) scenario.steps.clear();
    if (scope.admits(scenario)) cases.push_back(std::move(scenario));
  }
  return cases;
}

std::vector<Scenario> few_cases(const Scope& scope) {
  constexpr int kOf4x4 = 40;
  std::vector<Scenario> cases;
  for (const int size : scope.sizes) {
    ScenarioStream stream(1, {{size}});
    for (int i = 0; i < (size == 4 ? kOf4x4 : 1); ++i) {
      std::vector<Step>& steps = cases.emplace_back(stream.next()).steps;
      if (steps.size() > 1) steps.resize(1);
    }
  }
  return cases;
}

std::vector<Scenario> cases_for_constructors() {
  constexpr int kLargestSize = 25;  // The course's tests choose a size up to this at random.
  std::vector<Scenario> cases = {{.start = {.board = Board(), .score = 8, .max_score = 64}}};
  for (int size = 1; size <= kLargestSize; ++size) cases.push_back({.start = {Board(size, size)}});
  for (const Scenario& scenario : few_cases({})) {
    // The max score of a finished game is not the one that it was given.
    if (!scenario.start.game().over()) cases.push_back({.start = scenario.start});
  }
  return cases;
}

bool is_the_skeletons_answer(Task task, const Failure& failure) {
  const State& actual = failure.actual.state;
  if (failure.actual.kind != Reply::Kind::kState) return false;
  if (is_predicate(task)) {
    // The skeleton's predicates return false, and only the one in focus is reported.
    return actual.empty_space_exists != true && actual.max_tile_exists != true &&
           actual.at_least_one_move_exists != true;
  }
  if (task == Task::kScore) return actual.score == failure.before.score();
  if (task == Task::kChanged) return actual.changed == false;
  // The skeleton's tilt moves nothing. A tilt that always goes north is what kTiltNorth leaves
  // behind, so for kTilt that counts as untouched too.
  const Board& before = failure.before.board();
  return actual.board == before ||
         (task == Task::kTilt && actual.board == tilt(before, Side::kNorth).board);
}

bool needs_work(Task task, const Scenario& scenario) {
  Game game = scenario.start.game();
  const Board before = game.board();
  if (task == Task::kEmptySpace) return empty_space_exists(before);
  if (task == Task::kMaxTile) return max_tile_exists(before);
  if (task == Task::kMoveExists) return at_least_one_move_exists(before);
  const bool changed = game.tilt(asserted(scenario.steps[0].side));
  if (task == Task::kScore) return game.score() != scenario.start.score;
  return changed && (task != Task::kTilt || game.board() != tilt(before, Side::kNorth).board);
}

}  // namespace tiltcheck
