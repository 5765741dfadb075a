#include "harness/judge/trial.h"

#include <utility>
#include <vector>

#include "harness/base/error.h"
#include "harness/judge/own_rules.h"
#include "harness/scenario/values.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

Trial::Trial(const Scenario& scenario, Standard standard, const Traits& traits)
    : scenario_(&scenario),
      standard_(standard),
      game_spawns_(traits.spawns),
      edition_(traits.edition),
      claims_the_size_(traits.sizes ? plays(traits, scenario.start.board)
                                    : scenario.start.board.as_4x4() != nullptr),
      has_own_goal_(traits.goal.has_value()) {
  for (int i = 0; scenario.all_orientations && i < kOrientations; ++i) {
    variants_.push_back(oriented(scenario, i));
  }
  if (!traits.goal || *traits.goal == scenario.start.goal) return;
  if (variants_.empty()) variants_.push_back(scenario);
  for (Scenario& variant : variants_) variant = with_goal(std::move(variant), *traits.goal);
}

std::span<const Scenario> Trial::scenarios() const {
  return variants_.empty() ? std::span(scenario_, 1) : std::span(variants_);
}

void Trial::follow(const Request& request) {
  // If a tilt's step began with a new game, "before" stays the game before that.
  const bool continues_step = request.kind == Request::Kind::kTilt && request.step().new_game;
  if (!continues_step) progress_.before = progress_.game;
  progress_.changed = play_request(progress_.game, request);
  if (request.kind == Request::Kind::kLoad) progress_.before = progress_.game;
  progress_.with_own_tile.reset();
}

// The rules' game does not take the new tile, as the subject is put back before the next request.
void Trial::follow_own_spawn(const Board& reported) {
  const bool changed = asserted(progress_.changed);
  const OwnSpawn own = find_own_spawn(progress_.game, changed, reported);
  progress_.spawn_problem = own.problem;
  progress_.lacks_new_tile = !own.tilt_is_right && changed;
  if (!own.spawn) return;
  progress_.outcome.own_tiles.emplace_back(progress_.game.board(), *own.spawn);
  Game game = progress_.game;
  game.spawn(*own.spawn);
  progress_.with_own_tile = state_of(game, changed);
}

State Trial::rules_state() const {
  return progress_.with_own_tile ? *progress_.with_own_tile
                                 : state_of(progress_.game, progress_.changed);
}

void Trial::replace_printed(const std::string& printed) {
  TILTCHECK_ASSERT(failed());
  auto failure = std::make_shared<Failure>(*progress_.outcome.failure);
  failure->printed = printed;
  progress_.outcome.failure = std::move(failure);
}

bool Trial::must_be_taken(const Request& request) const {
  if (edition_ != nullptr)
    return false;  // Our own adapter declines only what would overflow an int.
  const Start& start = request.scenario->start;
  const Scope ordinary = {.sizes = {start.board.width()}, .own_goal = start.goal};
  if (request.kind == Request::Kind::kTilt) return ordinary.admits(*request.scenario);
  // A game may be unable to start with a score, with huge tiles, or where no game is in play.
  const bool is_in_play = start.board.tile_count() > 0 && !start.game().over();
  return request.kind == Request::Kind::kLoad && claims_the_size_ && is_in_play &&
         start.score == 0 && start.max_score == 0 && start.board.highest() < kStandardGoal &&
         (has_own_goal_ || start.goal == kStandardGoal) && ordinary.admits(*request.scenario);
}

bool Trial::take_reply(const Request& request, const Reply& reply) {
  if (!passed()) return false;
  if (reply.kind == Reply::Kind::kUnsupported) {
    progress_.outcome.status = Status::kSkipped;
    progress_.outcome.reason = reply.cause;
    progress_.outcome.declined_the_ordinary = must_be_taken(request);
    return false;
  }
  follow(request);
  const Board& board = progress_.game.board();
  if (reply.kind != Reply::Kind::kState) {
    // Nothing can be compared, but the failure of a tilt still shows what its step expected.
    const bool stated = standard_ == Standard::kStated && request.kind == Request::Kind::kTilt;
    fail(request, reply, request.step_index, stated ? *request.step().expected : State{});
  } else if (reply.state.board && !reply.state.board->same_size_as(board)) {
    // A board of another size cannot be compared square by square, so it counts as malformed.
    Reply odd = {.kind = Reply::Kind::kMalformed,
                 .state = reply.state,
                 .cause = {"reply.wrong_size",
                           {{"size", size_text(*reply.state.board)}, {"right", size_text(board)}}},
                 .odd_board = reply.state.board->rows()};
    odd.state.board.reset();
    fail(request, odd, request.step_index, {});
  } else {
    check_state(request, reply);
  }
  return passed();
}

void Trial::check_state(const Request& request, const Reply& reply) {
  if (game_spawns_ && request.kind == Request::Kind::kTilt && reply.state.board) {
    follow_own_spawn(*reply.state.board);
    // The rest of the reply is about a board that no expectation can describe.
    if (progress_.spawn_problem || progress_.lacks_new_tile) {
      fail(request, reply, request.step_index, {progress_.game.board()});
      return;
    }
  }
  if (standard_ == Standard::kStated) return check_stated(request, reply);
  compare(request, reply, request.step_index, rules_state());
}

// Checks each expectation that comes between this request and the next. A step's expectations come
// after its new game and tilt, and before its spawn.
void Trial::check_stated(const Request& request, const Reply& reply) {
  const std::vector<Step>& steps = request.scenario->steps;
  std::size_t next_step = request.kind == Request::Kind::kLoad ? 0 : request.step_index + 1;

  if (request.kind == Request::Kind::kNewGame || request.kind == Request::Kind::kTilt) {
    const Step& own = request.step();
    const bool tilt_is_still_to_come = request.kind == Request::Kind::kNewGame && own.side;
    if (tilt_is_still_to_come) return;
    if (own.expected) compare(request, reply, request.step_index, *own.expected);
    if (own.spawn) return;
  }

  // A step with no new game and no tilt asks for nothing, so this reply answers for it too.
  for (; next_step < steps.size() && passed(); ++next_step) {
    const Step& step = steps[next_step];
    if (step.new_game || step.side) return;
    progress_.before = progress_.game;
    if (step.expected) compare(request, reply, next_step, *step.expected);
    if (step.spawn) return;
  }
}

void Trial::compare(const Request& request, const Reply& reply, std::size_t step,
                    const State& expected) {
  // See Reply::forgive_an_empty_board().
  const auto may_be_forgiven = [&](std::string_view name) {
    return standard_ == Standard::kRules &&
           (name == "game_over" || name == "at_least_one_move_exists") &&
           progress_.game.board().tile_count() == 0;
  };
  progress_.compared |= expected.board && reply.state.board;
  if (expected.board && !reply.state.board) progress_.outcome.omitted.insert("board");
  for_each_fact([&](std::string_view name, auto fact) {
    progress_.compared |= expected.*fact && reply.state.*fact;
    if (expected.*fact && !(reply.state.*fact) && !may_be_forgiven(name))
      progress_.outcome.omitted.insert(name);
  });
  if (standard_ == Standard::kRules) {
    if (contradicts(expected, reply.state)) fail(request, reply, step, expected);
    return;
  }
  // The rules stand in for what was not reported, so that a wrong case cannot pass unnoticed.
  const auto compare_with = [&](const State& wanted) {
    const bool is_whole = progress_.outcome.omitted.empty();
    if (is_whole ? contradicts(wanted, reply.state)
                 : contradicts(wanted, completed(reply.state, rules_state())))
      fail(request, reply, step, wanted);
  };
  if (!progress_.with_own_tile) return compare_with(expected);
  // A case's expectations were written for a board without the game's own new tile.
  compare_with(carried_over(expected, state_of(progress_.game, progress_.changed),
                            *progress_.with_own_tile));
}

void Trial::fail(const Request& request, const Reply& reply, std::size_t step,
                 const State& expected) {
  auto failure = std::make_shared<Failure>();
  failure->scenario = std::make_shared<const Scenario>(*request.scenario);
  if (scenario_->all_orientations) {
    failure->orientation = static_cast<int>(request.scenario - variants_.data());
  }
  failure->request = {request.kind, failure->scenario.get(), request.step_index};
  failure->step = step;
  if (request.kind == Request::Kind::kTilt && request.step_index == step)
    failure->side = request.side();
  failure->before = progress_.before;
  failure->rules = rules_state();
  failure->expected = expected;
  failure->actual = reply;
  failure->spawn_problem = progress_.spawn_problem;
  failure->lacks_new_tile = progress_.lacks_new_tile;
  failure->printed = progress_.printed.take();
  failure->edition = edition_;
  progress_.outcome.status = Status::kFailed;
  progress_.outcome.failure = std::move(failure);
}

Outcome Trial::outcome() const {
  Outcome outcome = progress_.outcome;
  // A case must not pass only because none of the values that it expects was reported.
  if (passed() && !progress_.compared && scenario_->expects_something()) {
    outcome.status = Status::kSkipped;
    outcome.reason = {"skip.nothing_reported"};
  }
  return outcome;
}

std::vector<Outcome> judge(std::span<const Scenario> scenarios, Subject& subject,
                           Standard standard) {
  std::vector<Trial> trials;
  std::vector<Dialogue*> dialogues;
  trials.reserve(scenarios.size());
  dialogues.reserve(scenarios.size());
  for (const Scenario& scenario : scenarios) {
    Trial& trial = trials.emplace_back(scenario, standard, subject.traits());
    if (plays(subject.traits(), scenario.start.board)) {
      dialogues.push_back(&trial);
    } else {
      trial.take_reply({.scenario = &scenario},
                       {.kind = Reply::Kind::kUnsupported, .cause = {"skip.other_size"}});
    }
  }
  subject.run(dialogues);
  std::vector<Outcome> outcomes;
  outcomes.reserve(trials.size());
  for (const Trial& trial : trials) {
    // The cases that are skipped after a stop were never offered to it.
    outcomes.emplace_back(trial.outcome()).declined_the_ordinary &= !subject.stop();
  }
  return outcomes;
}

Outcome judge(const Scenario& scenario, Subject& subject, Standard standard) {
  return judge({&scenario, 1}, subject, standard).front();
}

}  // namespace tiltcheck
