#include "harness/scenario/scenario.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tiltcheck {
namespace {

template <typename Visit>
void for_each_part(const Visit& visit) {
  visit(&State::board);
  for_each_fact([&](std::string_view, auto fact) { visit(fact); });
}

}  // namespace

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

std::string orientation_name(int orientation) {
  if (orientation % 4 == 0) return orientation == 0 ? "as written" : "mirrored";
  return fmt::format("{}turned {} degrees clockwise", orientation > 4 ? "mirrored and " : "",
                     orientation % 4 * 90);
}

Side oriented(Side side, int orientation) {
  const int quarters = static_cast<int>(side);
  return turned(Side::kNorth, (orientation >= 4 ? -quarters : quarters) + orientation % 4);
}

Scenario oriented(Scenario scenario, int orientation) {
  const bool mirror = orientation >= 4;
  const int turns = orientation % 4;
  const auto orient = [&](const Board& board) {
    return (mirror ? board.mirrored() : board).viewed_from(turned(Side::kNorth, -turns));
  };
  const int width = scenario.start.board.width();
  Board& start = scenario.start.board = orient(scenario.start.board);
  const View as_written(turned(Side::kNorth, turns), start.width(), start.height());

  scenario.all_orientations = false;
  for (Step& step : scenario.steps) {
    if (step.side) step.side = oriented(*step.side, orientation);
    if (State expected = *step.expected; expected.board) {
      expected.board = orient(*expected.board);
      step.expected = Expectation(std::move(expected));
    }
    if (step.spawn) {
      const auto [col, row] = step.spawn->square;
      step.spawn->square = as_written.on_board({mirror ? width - 1 - col : col, row});
    }
  }
  return scenario;
}

State state_of(const Game& game, std::optional<bool> changed) {
  return {.board = game.board(),
          .score = game.score(),
          .changed = changed,
          .max_score = game.max_score(),
          .game_over = game.over(),
          .empty_space_exists = empty_space_exists(game.board()),
          .max_tile_exists = max_tile_exists(game.board(), game.goal()),
          .at_least_one_move_exists = at_least_one_move_exists(game.board())};
}

bool contradicts(const State& a, const State& b) {
  bool differs = false;
  for_each_part([&](auto part) { differs |= a.*part && b.*part && *(a.*part) != *(b.*part); });
  return differs;
}

State restricted(State state, const State& mask) {
  for_each_part([&](auto part) {
    if (!(mask.*part)) (state.*part).reset();
  });
  return state;
}

State completed(State state, const State& fallback) {
  for_each_part([&](auto part) {
    if (!(state.*part)) state.*part = fallback.*part;
  });
  return state;
}

}  // namespace tiltcheck
