#include "harness/replay/replayed.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/tilt.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/judge/gaps.h"
#include "harness/judge/own_rules.h"
#include "harness/judge/trial.h"
#include "harness/subject/engine_subject.h"
#include "harness/subject/scope.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// Plays the first `count` steps.
Reached play(const Scenario& scenario, std::size_t count) {
  Reached reached{0, scenario.start.game()};
  for (const Step& step : std::span(scenario.steps).first(count)) {
    if (play_step(reached.game, step).value_or(false)) ++reached.moves;
  }
  return reached;
}

// Ends the game at the request that failed.
void stop_at(const std::shared_ptr<const Failure>& failure, Replayed& replayed,
             std::string message) {
  std::vector<Step>& steps = replayed.scenario.steps;
  const bool on_loading = replayed.subject_failed && failure->request.kind == Request::Kind::kLoad;
  steps.resize(on_loading ? 0 : failure->step + 1);
  const bool on_spawning =
      replayed.subject_failed && failure->request.kind == Request::Kind::kSpawn;
  if (!steps.empty() && !on_spawning) steps.back().spawn.reset();
  replayed.reached = play(replayed.scenario, steps.size());
  replayed.failure = failure;
  replayed.status = Status::kFailed;
  const Position position =
      steps.empty() ? Position{replayed.scenario.line} : steps.back().position;
  replayed.problem = {replayed.scenario.file, position, std::move(message)};
}

// Whether one of the moves adds that tile alone, on a square where it cannot have stayed behind.
bool deals(Tile tile, std::span<const SeenMove> moves) {
  return std::ranges::any_of(moves, [&](const SeenMove& move) {
    if (!move.side) return false;
    const auto added = tiles_added(tilt(move.before, *move.side).board, move.after);
    return added && added->size() == 1 && added->front().tile == tile &&
           move.before[added->front().square] != tile;
  });
}

// What is wrong with the new tiles, if the tilt is right. A tile that has merely stayed behind is
// the tilt's fault, although it looks like one more new tile.
std::optional<Message> problem_with_new_tiles(const WrongMove& wrong, const Game& tilted,
                                              bool changed) {
  const SeenMove& seen = wrong.seen;
  const auto has_stayed = [&](const Spawn& it) {
    return seen.before[it.square] == it.tile && !deals(it.tile, *wrong.others);
  };
  const auto added = tiles_added(tilted.board(), seen.after);
  if (!added ||
      (!tile_added(tilted.board(), seen.after) && std::ranges::any_of(*added, has_stayed)))
    return {};
  return find_own_spawn(tilted, changed, seen.after).problem;
}

// The move by itself, as a case that the program has failed. `reached` is where the game has got.
std::shared_ptr<const Failure> failure_of(const WrongMove& wrong, const Scenario& game,
                                          const Game& reached) {
  const SeenMove& seen = wrong.seen;
  const Goal goal = seen.after.highest() < kStandardGoal ? kStandardGoal : Goal();
  const Score points = wrong.side ? tilt(seen.before, *wrong.side).points : 0;
  const Score score = seen.score_before.value_or(std::max<Score>(reached.score() - points, 0));
  Scenario one = {.name = game.name, .tags = {"generated"}, .file = game.file, .line = game.line};
  one.start = {seen.before, score, 0, goal};
  if (!wrong.side && seen.is_over)
    one.start = {seen.after, seen.score_after.value_or(reached.score()), 0, goal};
  one.steps = {{.side = wrong.side}};
  Failure failure = {.side = wrong.side,
                     .before = one.start.game(),
                     .actual = {.state = {.board = seen.after, .score = seen.score_after}},
                     .lacks_new_tile = wrong.lacks_new_tile,
                     .printed = wrong.printed};
  Game after = failure.before;
  const std::optional<bool> changed = play_step(after, one.steps[0]);
  State expected = {after.board(), after.score(), changed};
  if (wrong.breakdown) {
    failure.actual = {.kind = wrong.hangs ? Reply::Kind::kTimeout : Reply::Kind::kCrash,
                      .cause = *wrong.breakdown};
  } else if (wrong.nearest != seen.after || wrong.lacks_new_tile) {
    failure.spawn_problem = problem_with_new_tiles(wrong, after, asserted(changed));
  } else if (seen.is_over) {
    failure.actual.state.game_over = seen.is_over;
    expected.game_over = after.over();
  }
  one.steps[0].expected = Expectation(expected);
  // The rules give the new tile that the program chose.
  failure.rules = state_of(Game(wrong.nearest, after.score(), 0, goal), changed);
  failure.expected = restricted(failure.rules, expected);
  failure.scenario = std::make_shared<const Scenario>(std::move(one));
  failure.request = {wrong.side ? Request::Kind::kTilt : Request::Kind::kLoad,
                     failure.scenario.get()};
  return std::make_shared<const Failure>(std::move(failure));
}

}  // namespace

Message Replayed::moment() const {
  const std::size_t count = scenario.steps.size();
  if (count > 0 && scenario.steps.back().side && !scenario.steps.back().spawn) {
    return {"game.move", {{"move", play(scenario, count - 1).moves + 1}}};
  }
  return {reached.moves == 0 ? "game.at_the_start" : "game.after_move", {{"move", reached.moves}}};
}

std::string Replayed::case_name() const { return scenario.title() + ", " + say(moment()); }

Replayed replay(Entry entry) {
  if (!entry.scenario) TILTCHECK_UNREACHABLE();
  Replayed replayed{.scenario = std::move(*entry.scenario),
                    .problem = entry.problem,
                    .notes = std::move(entry.notes),
                    .number = entry.number};
  Scenario& scenario = replayed.scenario;
  scenario.all_orientations = false;
  if (entry.problem) {
    const bool breaks_rules = entry.problem->kind == Diagnostic::Kind::kBreaksRules;
    replayed.status = breaks_rules ? Status::kFailed : Status::kError;
  }
  try {
    replayed.reached = play(scenario, scenario.steps.size());
  } catch (const std::invalid_argument&) {
    // A new tile has no room. The game ends with that step's tilt.
    const UnplayableStep unplayable = asserted(find_unplayable_step(scenario));
    scenario.steps.resize(unplayable.index + 1);
    scenario.steps.back().spawn.reset();
    replayed.reached = play(scenario, scenario.steps.size());
    replayed.problem = {scenario.file, scenario.steps.back().position, unplayable.reason};
    replayed.status = Status::kFailed;
  }
  if (const std::optional<WrongMove>& wrong = entry.wrong_move) {
    replayed.failure = failure_of(*wrong, scenario, replayed.reached.game);
    if (!wrong->breakdown) replayed.known = fault_behind(wrong->seen, *wrong->others);
  }
  if (scenario.expects_something()) {
    EngineSubject rules;
    if (const auto failure = judge(scenario, rules).failure) {
      stop_at(failure, replayed, say("game.file_is_wrong"));
      replayed.expects_wrongly = true;
    }
  }
  return replayed;
}

void replay_on(Subject& subject, Replayed& replayed) {
  const Outcome outcome = judge(replayed.scenario, subject, Standard::kRules);
  GapCounter gaps;
  gaps.add(outcome);
  for (const Gap& gap : gaps.gaps()) {
    if (gap.kind == Gap::Kind::kLeftOut) {
      replayed.notes.push_back(say(gap.what));
    } else {
      replayed.gap = gap;
    }
  }
  if (outcome.status == Status::kSkipped && replayed.status == Status::kPassed)
    replayed.status = Status::kSkipped;
  if (!outcome.failure) return;

  if (replayed.problem) {
    replayed.notes.push_back(fmt::format("{}: {}",
                                         place(replayed.problem->file, replayed.problem->position),
                                         replayed.problem->message));
  }
  replayed.subject_failed = true;
  replayed.expects_wrongly = false;
  stop_at(outcome.failure, replayed, say("game.code_is_wrong"));
  // A recording often has no goal, which alone should not count as going beyond the course.
  Scenario as_in_the_course = replayed.scenario;
  as_in_the_course.start.goal = kStandardGoal;
  if (subject.traits().edition != nullptr && is_beyond_the_course(as_in_the_course)) {
    replayed.notes.push_back(say("game.beyond_the_course"));
  }
}

std::size_t moves_in(const Scenario& scenario) {
  return play(scenario, scenario.steps.size()).moves;
}

std::size_t step_of_move(const Scenario& scenario, std::int64_t move) {
  Game game = scenario.start.game();
  std::int64_t moves = 0;
  for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
    if (play_step(game, scenario.steps[index]).value_or(false) && ++moves == move) return index;
  }
  throw BadInput(fmt::format("there is no move {}: {} has {}", move, cited(scenario.title()),
                             counted(moves, "move")));
}

Game game_after_move(const Scenario& scenario, std::int64_t move) {
  std::size_t count = move == 0 ? 0 : step_of_move(scenario, move) + 1;
  // The move's new tile may be in a step of its own.
  while (count < scenario.steps.size() && !scenario.steps[count].side &&
         !scenario.steps[count].new_game)
    ++count;
  return play(scenario, count).game;
}

Scenario case_of_step(const Scenario& scenario, std::size_t index) {
  Reached before = play(scenario, index);
  if (scenario.steps[index].new_game) before.game.new_game();
  Scenario one = {.name = fmt::format("{}, move {}", scenario.title(), before.moves + 1),
                  .tags = {"generated"},
                  .start = Start::of(before.game),
                  .steps = {{.side = scenario.steps[index].side}},
                  .file = scenario.file,
                  .line = scenario.line};
  one.start.max_score = 0;
  expect_every_tilt(one);

  // With the move's new tile, the case ends in a position of the game, and can be played on from.
  one.steps[0].spawn = scenario.steps[index].spawn;
  for (const Step& later : std::span(scenario.steps).subspan(index + 1)) {
    if (later.side || later.new_game) break;
    if (!later.spawn) continue;
    if (one.steps.back().spawn) one.steps.emplace_back();  // A step holds one tile.
    one.steps.back().spawn = later.spawn;
  }
  return one;
}

}  // namespace tiltcheck
