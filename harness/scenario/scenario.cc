#include "harness/scenario/scenario.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tiltcheck {

Expectation::Expectation(State state) {
  if (state != State{}) state_ = std::make_shared<const State>(std::move(state));
}

const State& Expectation::operator*() const {
  static const State nothing;
  return state_ ? *state_ : nothing;
}

std::string Scenario::label() const {
  if (file.empty() || name.empty()) return title();
  return place(file, {line}) + ": " + name;
}

bool Scenario::expects_something() const {
  return std::ranges::any_of(steps, [](const Step& step) { return bool{step.expected}; });
}

std::optional<bool> begin_step(Game& game, const Step& step) {
  if (step.new_game) game.new_game();
  if (!step.side) return {};
  return game.tilt(*step.side);
}

std::optional<bool> play_step(Game& game, const Step& step) {
  const std::optional<bool> changed = begin_step(game, step);
  if (step.spawn) game.spawn(*step.spawn);
  return changed;
}

std::optional<UnplayableStep> find_unplayable_step(const Scenario& scenario) {
  Game game = scenario.start.game();
  std::size_t index = 0;
  try {
    for (; index < scenario.steps.size(); ++index) play_step(game, scenario.steps[index]);
  } catch (const std::invalid_argument& error) {
    return UnplayableStep{index, true,
                          std::string(error.what()) + "; row 0 is the bottom, and col 0 the left"};
  } catch (const std::overflow_error& error) {
    return UnplayableStep{index, false, error.what()};
  }
  return {};
}

void expect_every_tilt(Scenario& scenario) {
  Game game = scenario.start.game();
  for (Step& step : scenario.steps) {
    if (const std::optional<bool> changed = begin_step(game, step)) {
      step.expected = Expectation(completed({game.board(), game.score(), changed}, *step.expected));
    }
    if (step.spawn) game.spawn(*step.spawn);
  }
}

void expect_the_result(Scenario& scenario) {
  Game game = scenario.start.game();
  for (const Step& step : scenario.steps) play_step(game, step);
  const State result = {.board = game.board(),
                        .score = game.score(),
                        .max_score = game.max_score(),
                        .game_over = game.over()};
  const Step* last = scenario.steps.empty() ? nullptr : &scenario.steps.back();
  if (last == nullptr || last->side || last->spawn) scenario.steps.emplace_back();
  scenario.steps.back().expected = Expectation(completed(*scenario.steps.back().expected, result));
}

}  // namespace tiltcheck
