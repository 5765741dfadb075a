#include "harness/judge/outcome.h"

namespace tiltcheck {

std::string_view name_of(Status status) {
  // In the order of the enum.
  constexpr std::array<std::string_view, 4> kNames = {"passed", "failed", "skipped", "error"};
  return kNames.at(static_cast<std::size_t>(status));
}

Failures failures_in(std::span<const Outcome> outcomes) {
  Failures failures;
  for (const Outcome& outcome : outcomes) {
    if (outcome.failure) failures.push_back(outcome.failure);
  }
  return failures;
}

State expected_in_full(const Failure& failure) {
  const State& expected = failure.expected;
  if (!expected.board || expected.board == failure.rules.board)
    return completed(expected, failure.rules);
  // The case expects another board than the rules give, so what they say of theirs does not apply.
  const Game& before = failure.before;
  const Score likely_score =
      expected.board == before.board() ? before.score() : asserted(failure.rules.score);
  const Game game(*expected.board, expected.score.value_or(likely_score), before.max_score(),
                  before.goal());
  return completed(expected, state_of(game));
}

Scenario up_to_the_failure(const Failure& failure) {
  Scenario scenario{.start = failure.scenario->start};
  const Request& request = failure.request;
  if (request.kind == Request::Kind::kLoad) return scenario;
  for (const Step& step : std::span(failure.scenario->steps).first(request.step_index + 1)) {
    scenario.steps.push_back({step.new_game, step.side, {}, step.spawn});
  }
  if (request.kind != Request::Kind::kSpawn) scenario.steps.back().spawn.reset();
  if (request.kind == Request::Kind::kNewGame) scenario.steps.back().side.reset();
  return scenario;
}

bool is_on_4x4(const Failure& failure) { return failure.before.board().as_4x4() != nullptr; }

bool is_costly(const Failure& failure) {
  const Reply& reply = failure.actual;
  return reply.kind == Reply::Kind::kCrash || reply.kind == Reply::Kind::kTimeout ||
         reply.is_out_of_memory();
}

}  // namespace tiltcheck
