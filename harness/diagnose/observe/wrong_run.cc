#include "harness/diagnose/observe/wrong_run.h"

#include <array>
#include <map>
#include <utility>

#include "harness/base/lists.h"
#include "harness/diagnose/generate/generators.h"
#include "harness/diagnose/hunt/task_cases.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {
namespace {

// The seed of the new boards is neither the probes' nor the usual hunt's.
constexpr std::int64_t kSeedOfNewBoards = 61;
constexpr std::size_t kChecksOnNewBoards = 3000;
constexpr std::size_t kNewBoardsForAHelper = 200;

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

std::vector<Scenario> new_scenarios(const Scope& scope) {
  std::vector<Scenario> scenarios;
  ScenarioStream stream(kSeedOfNewBoards, scope);
  for (std::size_t checks = 0; checks < kChecksOnNewBoards;)
    checks += checks_in(scenarios.emplace_back(stream.next()));
  return scenarios;
}

// Each tilt of those scenarios by itself, and each board that is never tilted.
std::vector<Scenario> new_single_tilts() {
  std::vector<Scenario> tilts;
  for (const Scenario& scenario : new_scenarios({})) {
    Game game = scenario.start.game();
    if (scenario.steps.empty())
      tilts.push_back({.start = scenario.start, .steps = {{.side = Side::kNorth}}});
    for (const Step& step : scenario.steps) {
      if (step.side && !step.new_game)
        tilts.push_back({.start = Start::of(game), .steps = {{.side = step.side}}});
      play_step(game, step);
    }
  }
  return tilts;
}

void add_calls_of(Task helper, bool is_in_full, const Traits& traits,
                  std::vector<Script>& scripts) {
  const HelperTests tests(helper, *traits.edition, traits.edition_is_a_guess);
  std::vector<HelperCase> cases = tests.like_the_courses();
  if (is_in_full) {
    add_all(cases, tests.of_every_tilt());
    const std::vector<Scenario> tilts = new_single_tilts();
    for (std::size_t i = 0; i < tilts.size(); i += tilts.size() / kNewBoardsForAHelper + 1)
      cases.push_back(tests.of_a_tilt(tilts[i].start.board));
  }
  for (const HelperCase& calls : cases) {
    if (!calls.empty()) scripts.push_back(script_of(helper, calls));
  }
}

// A few for each way in which the three can answer.
std::vector<Scenario> boards_for_the_predicates() {
  constexpr int kOfEachKind = 12;
  std::map<std::array<bool, 3>, int> taken;
  std::vector<Scenario> boards;
  for (const Scenario& probe : ScenarioStream::probes({})) {
    const Board& board = probe.start.board;
    const std::array answers = {empty_space_exists(board), board.highest() == kStandardGoal,
                                at_least_one_move_exists(board)};
    if (++taken[answers] <= kOfEachKind) boards.push_back({.start = {board}});
  }
  return boards;
}

// Those for a finding that needs whole games, or boards of another size, or that has no task.
std::vector<Scenario> whole_scenarios(const Failures& failures, const Scope& scope) {
  std::vector<Scenario> scenarios = ScenarioStream::probes(scope);
  add_all(scenarios, new_scenarios(scope));
  for (const auto& failure : failures) scenarios.push_back(up_to_the_failure(*failure));
  return scenarios;
}

}  // namespace

std::vector<Script> scripts_of_the_task(const Finding& finding, const Examination& examination,
                                        const Failures& failures, const Scope& scope,
                                        const Traits& traits) {
  std::vector<Script> scripts;
  const WrongHelperCall* call = finding.helper_call();
  const Focus focus = call != nullptr ? Focus{call->task} : finding.step()->focus;
  // An edit for a later task must not spoil a predicate that is done, or a helper.
  const std::vector<Scenario> boards = boards_for_the_predicates();
  for (const Task done : kPredicates) {
    if (!examination.is_done(done)) continue;
    for (const Scenario& board : boards) scripts.push_back(play_by_the_rules(board, {done}).script);
  }
  for (const Task helper : {Task::kMoveTileUp, Task::kTiltColumn, Task::kScore}) {
    const bool is_due = finding.task && helper <= finding.task && traits.edition->has_helpers &&
                        (helper != Task::kScore || traits.edition->has_model());
    if (is_due)
      add_calls_of(helper, helper == finding.task && helper != Task::kScore, traits, scripts);
  }
  if (call != nullptr && call->task != Task::kScore) return scripts;

  std::vector<Scenario> scenarios;
  if (focus.empty()) {
    const bool is_about_4x4 = finding.task && finding.task < Task::kOtherSizes;
    Failures of_the_task = failures;
    if (is_about_4x4) std::erase_if(of_the_task, [](const auto& f) { return !is_on_4x4(*f); });
    scenarios = whole_scenarios(of_the_task, is_about_4x4 ? Scope() : scope);
  } else {
    std::vector<Scenario> tilts = single_tilts_for(failures);
    add_all(tilts, new_single_tilts());
    scenarios = cases_for(*focus.begin(), tilts);
  }
  for (const Scenario& scenario : scenarios)
    scripts.push_back(play_by_the_rules(scenario, focus).script);
  return scripts;
}

std::optional<Symptom> Exchange::fault_in(const Reply& reply) const {
  return fault_in_reply(reply, right, right_returns);
}

WrongRun wrong_run_of(const WrongStep& step, const Edition& edition) {
  const Failure& failure = step.first();
  PlayedScenario played = play_by_the_rules(up_to_the_failure(failure), step.focus);
  return {.edition = &edition,
          .script = std::move(played.script),
          .before = played.before_last_request,
          .side = failure.side,
          .actual = failure.actual,
          .symptom = symptom_of(failure),
          .repeats_alone = step.repeats_alone};
}

WrongRun wrong_run_of(const WrongHelperCall& failure, const Edition& edition) {
  HelperCase calls = failure.earlier_calls;
  calls.push_back(failure.call);
  return {.edition = &edition,
          .script = script_of(failure.task, calls),
          .before = Game(failure.call.before),
          .side = Side::kNorth,
          .actual = failure.actual,
          .symptom = symptom_of(failure.call.right(), failure.actual)};
}

}  // namespace tiltcheck
