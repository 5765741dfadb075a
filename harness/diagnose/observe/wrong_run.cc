#include "harness/diagnose/observe/wrong_run.h"

#include <utility>

#include "harness/diagnose/generate/generators.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {
namespace {

// Enough for every pattern of one line, and few enough to take a tenth of a second.
constexpr std::size_t kMostSimilarCases = 256;

struct PlayedScenario {
  Script script;
  Game before_last_request;  // If that request is the load, this is the game that it loads.
};

PlayedScenario play_by_the_rules(const Scenario& scenario, const Focus& focus) {
  PlayedScenario played;
  Game game = scenario.start.game();
  Requests requests({&scenario, 1});
  while (const std::optional<Request> request = requests.next()) {
    played.before_last_request = game;
    const std::optional<bool> changed = play_request(game, *request);
    const bool is_load = request->kind == Request::Kind::kLoad;
    played.script.push_back({is_load ? load_line(scenario.start, focus) : request_line(*request),
                             state_of(game, changed)});
  }
  return played;
}

Script script_of(Task task, const HelperCase& calls) {
  Script script = {{load_line({calls[0].before}, {task}), {calls[0].before}}};
  for (const HelperCall& call : calls) {
    script.push_back({request_line(call), call.right(), call.returns});
  }
  return script;
}

// At most kMostSimilarCases of the items, evenly spaced.
template <typename Item>
std::vector<Item> even_sample(std::vector<Item> items) {
  if (items.size() <= kMostSimilarCases) return items;
  std::vector<Item> sample;
  sample.reserve(kMostSimilarCases);
  for (std::size_t i = 0; i < kMostSimilarCases; ++i) {
    sample.push_back(std::move(items[i * items.size() / kMostSimilarCases]));
  }
  return sample;
}

// Cases from the probes of the same size. For a failing tilt, they are tilts toward the same side.
// Otherwise they are boards alone, which are full if the failing board is, and not if it is not.
std::vector<Scenario> cases_like(const Failure& failure) {
  const Board& board = failure.before.board();
  if (board.width() != board.height()) return {};
  std::vector<Scenario> cases;
  for (const Scenario& probe : ScenarioStream::probes({.sizes = {board.width()}})) {
    if (!probe.start.board.same_size_as(board)) continue;
    if (failure.side && !probe.steps.empty() && probe.steps[0].side == failure.side) {
      cases.push_back({.start = probe.start, .steps = {{.side = failure.side}}});
    } else if (!failure.side &&
               empty_space_exists(probe.start.board) == empty_space_exists(board)) {
      cases.push_back({.start = probe.start});
    }
  }
  return even_sample(std::move(cases));
}

}  // namespace

std::optional<Symptom> Exchange::fault_in(const Reply& reply) const {
  return fault_in_reply(reply, right, right_returns);
}

WrongRun wrong_run_of(const WrongStep& step, const Edition& edition) {
  const Failure& failure = step.first();
  PlayedScenario played = play_by_the_rules(up_to_the_failure(failure), step.focus);
  WrongRun run = {.edition = &edition,
                  .script = std::move(played.script),
                  .before = played.before_last_request,
                  .side = failure.side,
                  .actual = failure.actual,
                  .symptom = symptom_of(failure),
                  .repeats_alone = step.repeats_alone};
  // Hundreds of cases that may each hang or crash would take too long.
  if (is_costly(failure)) return run;
  for (const Scenario& other : cases_like(failure)) {
    run.similar.push_back(play_by_the_rules(other, step.focus).script);
  }
  return run;
}

WrongRun wrong_run_of(const WrongHelperCall& failure, const Edition& edition) {
  HelperCase calls = failure.earlier_calls;
  calls.push_back(failure.call);
  WrongRun run = {.edition = &edition,
                  .script = script_of(failure.task, calls),
                  .before = Game(failure.call.before),
                  .side = Side::kNorth,
                  .actual = failure.actual,
                  .symptom = symptom_of(failure.call.right(), failure.actual)};
  if (failure.task == Task::kScore) return run;
  // As for a guessed edition, these cases accept what any term's handout lets the helper return.
  std::vector<HelperCase> cases =
      HelperTests(failure.task, edition, /*edition_is_a_guess=*/true).of_every_tilt();
  std::erase_if(cases, [&](const HelperCase& other) {
    return other[0].square.col != failure.call.square.col;
  });
  for (const HelperCase& other : even_sample(std::move(cases))) {
    run.similar.push_back(script_of(failure.task, other));
  }
  return run;
}

}  // namespace tiltcheck
