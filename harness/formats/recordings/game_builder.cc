#include "harness/formats/recordings/game_builder.h"

#include <utility>

#include "harness/words/words.h"

namespace tiltcheck {

GameBuilder::GameBuilder(const std::string& file, int line, std::string name, Start start)
    : scenario_{.name = std::move(name), .start = std::move(start), .file = file, .line = line},
      game_(scenario_.start.game()) {}

void GameBuilder::fail(Diagnostic::Kind kind, Position position, std::string message) const {
  throw BadFile(
      {.file = scenario_.file, .position = position, .message = std::move(message), .kind = kind});
}

Step& GameBuilder::add_step(Position position) {
  if (scenario_.steps.size() == Scenario::kMaxSteps) {
    fail(Diagnostic::Kind::kUnreadable, position,
         "the game has more than the limit of 5,000,000 steps");
  }
  Step& step = scenario_.steps.emplace_back();
  step.position = position;
  return step;
}

void GameBuilder::add_tile(const Spawn& spawn, Position position) {
  try {
    game_.spawn(spawn);
  } catch (const std::invalid_argument& error) {
    fail(Diagnostic::Kind::kBreaksRules, position, error.what());
  }
  if (scenario_.steps.empty()) {
    scenario_.start.board = game_.board();
  } else {
    // A step holds one tile, so a second in a row needs a step of its own.
    if (scenario_.steps.back().spawn) add_step(position);
    scenario_.steps.back().spawn = spawn;
  }
}

bool GameBuilder::tilt(Side side, Position position) {
  try {
    const bool changed = game_.tilt(side);
    add_step(position).side = side;
    return changed;
  } catch (const std::overflow_error& error) {
    fail(Diagnostic::Kind::kUnreadable, position, error.what());
  }
}

void GameBuilder::move(Side side, Position position) {
  if (tilt(side, position)) return;
  fail(Diagnostic::Kind::kBreaksRules, position,
       say("log.move_changes_nothing", {{"side", name_of(side)}}));
}

void GameBuilder::expect(State state, Position position) {
  add_step(position).expected = Expectation(std::move(state));
}

Entry GameBuilder::finish(std::optional<Diagnostic> flaw) {
  return {.scenario = std::move(scenario_), .problem = std::move(flaw), .is_recording = true};
}

}  // namespace tiltcheck
