#include "harness/formats/junit/junit_games.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tiltcheck {

GameObject JunitGames::add(const Origin& origin) {
  games_.push_back({.origin = origin, .scenario = {.start = origin.start}});
  return {games_.size() - 1, origin.type};
}

Board JunitGames::stated_board(const JavaValue& array) const {
  const auto* object = std::get_if<GameObject>(&array);
  if (object == nullptr || object->type != GameObject::Type::kArray ||
      games_[object->game].is_played) {
    throw BadInput("the board is not known at this point");
  }
  return games_[object->game].origin.start.board;
}

Step& JunitGames::play(std::size_t game) {
  games_[game].is_played = true;
  return scenario(game).steps.emplace_back();
}

void JunitGames::add_tile(std::size_t game, const Spawn& spawn) {
  games_[game].is_played = true;
  const std::size_t step = present_step(game);
  scenario(game).steps[step].spawn = spawn;
}

std::size_t JunitGames::present_step(std::size_t game) {
  std::vector<Step>& steps = scenario(game).steps;
  // A step is compared before its new tile is added, so what follows a tile needs another step.
  if (steps.empty() || steps.back().spawn) steps.emplace_back();
  return steps.size() - 1;
}

Snapshot JunitGames::snapshot(const GameObject& object) {
  return {.game = object.game,
          .step = present_step(object.game),
          .is_of_the_start = !games_[object.game].is_played,
          .has_scores = object.type == GameObject::Type::kModel};
}

void JunitGames::expect(std::size_t game, std::size_t step, const State& state) {
  if (state.board && !state.board->same_size_as(scenario(game).start.board)) {
    throw BadInput("it expects a board of another size");
  }
  Expectation& expected = scenario(game).steps[step].expected;
  if (contradicts(*expected, state)) throw BadInput("two of its assertions contradict each other");
  expected = Expectation(completed(state, *expected));
}

void JunitGames::expect_equal(const JavaValue& expected, const JavaValue& actual) {
  if (expect_answer(expected, actual) || expect_answer(actual, expected)) return;
  const std::optional<Snapshot> first = as_snapshot(expected);
  const std::optional<Snapshot> second = as_snapshot(actual);
  if (!first || !second || first->has_scores != second->has_scores) {
    throw BadInput("it asserts something that a scenario cannot state");
  }
  if (first->is_of_the_start) {
    expect_position(*first, *second);
  } else if (second->is_of_the_start) {
    expect_position(*second, *first);
  } else {
    throw BadInput("it compares two boards that were both played, so it states no result");
  }
}

// Returns false, and does nothing, unless `answer` is one.
bool JunitGames::expect_answer(const JavaValue& stated, const JavaValue& answer) {
  State state;
  if (const auto* flag = std::get_if<Answer<bool>>(&answer)) {
    state.*(flag->fact) = value_as<bool>(stated, "the expected value");
    expect(flag->game, flag->step, state);
  } else if (const auto* number = std::get_if<Answer<Score>>(&answer)) {
    state.*(number->fact) = count_in(stated);
    expect(number->game, number->step, state);
  }
  return state != State{};
}

std::optional<Snapshot> JunitGames::as_snapshot(const JavaValue& value) {
  if (const auto* taken = std::get_if<Snapshot>(&value)) return *taken;
  const auto* object = std::get_if<GameObject>(&value);
  // The course's Board has no `equals`.
  if (object == nullptr ||
      (object->type != GameObject::Type::kArray && object->type != GameObject::Type::kModel)) {
    return {};
  }
  return snapshot(*object);
}

void JunitGames::expect_position(const Snapshot& stated, const Snapshot& actual) {
  games_[stated.game].states_a_result = true;
  const Origin& origin = games_[stated.game].origin;
  State state = {.board = origin.start.board};
  if (const std::optional<Answer<Score>>& borrowed = origin.borrowed_score) {
    // Any other score would be a claim that two results agree, which is not to be dropped unseen.
    if (borrowed->game != actual.game || borrowed->step != actual.step ||
        borrowed->fact != &State::score) {
      throw BadInput("the expected score is not known at this point");
    }
  } else if (stated.has_scores) {
    state.score = origin.start.score;
  }
  // Two Models are equal if their texts are, and a finished game's text has the raised max score.
  if (stated.has_scores && origin.states_max_score) {
    state.max_score = origin.start.game().max_score();
  }
  expect(actual.game, actual.step, state);
}

std::vector<Scenario> JunitGames::finish() {
  constexpr const char* kAssertsNothing = "it asserts nothing about a board that it sets up";
  if (games_.empty()) throw BadInput("it sets up no board");
  std::vector<Scenario> scenarios;
  for (TestGame& game : games_) {
    std::erase(game.scenario.steps, Step{});
    const bool is_only_data = game.origin.type == GameObject::Type::kArray || game.states_a_result;
    if (is_only_data && game.scenario.steps.empty()) continue;
    if (!game.scenario.expects_something()) throw BadInput(kAssertsNothing);
    if (game.origin.borrowed_score) throw BadInput("a game starts with a score that is not known");
    if (const auto step = find_unplayable_step(game.scenario)) throw BadInput(step->reason);
    scenarios.push_back(std::move(game.scenario));
  }
  if (scenarios.empty()) throw BadInput(kAssertsNothing);
  return scenarios;
}

Score count_in(const JavaValue& value) {
  const Score number = value_as<std::int64_t>(value, "a number");
  if (number < 0) throw BadInput("it uses a negative number");
  return number;
}

Spawn spawn_in(JavaArguments arguments) {
  const std::optional<Tile> tile = Tile::from_value(count_in(arguments[0]));
  const Score col = count_in(arguments[1]);
  const Score row = count_in(arguments[2]);
  if (!tile || std::max(col, row) >= Board::kMaxSize) {
    throw BadInput("it creates a tile that cannot be");
  }
  return {*tile, {static_cast<int>(col), static_cast<int>(row)}};
}

Board board_of_rows(const Rows& rows) {
  try {
    return Board::from_rows(rows);
  } catch (const std::invalid_argument& error) {
    throw BadInput(std::string("an array is not a board: ") + error.what());
  }
}

}  // namespace tiltcheck
