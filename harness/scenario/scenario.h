#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.h"
#include "harness/base/error.h"
#include "harness/scenario/state.h"

namespace tiltcheck {

// Where a game starts.
struct Start {
  Board board;
  Score score = 0;
  Score max_score = 0;
  Goal goal = kStandardGoal;

  static Start of(const Game& game) {
    return {game.board(), game.score(), game.max_score(), game.goal()};
  }
  Game game() const { return Game(board, score, max_score, goal); }

  bool operator==(const Start&) const = default;
};

// A step's expectations. Most steps of a long game have none, and then take no room for them.
class Expectation {
 public:
  Expectation() = default;
  explicit Expectation(State state);

  explicit operator bool() const { return state_ != nullptr; }
  const State& operator*() const;
  const State* operator->() const { return &**this; }
  bool operator==(const Expectation& other) const { return **this == *other; }

 private:
  std::shared_ptr<const State> state_;
};

// In order, and each optional: start a new game, tilt, compare, add a tile.
struct Step {
  bool new_game = false;
  std::optional<Side> side;
  Expectation expected;
  std::optional<Spawn> spawn;
  Position position;  // Not compared.

  bool operator==(const Step& other) const {
    return new_game == other.new_game && side == other.side && expected == other.expected &&
           spawn == other.spawn;
  }
};

// One case, or one recorded game.
struct Scenario {
  static constexpr std::size_t kMaxSteps = 5'000'000;

  std::string name;
  std::string description;
  std::vector<std::string> tags;
  Start start;
  bool all_orientations = false;
  std::vector<Step> steps;
  std::string file;  // This and the line are not compared.
  int line = 0;

  // The name, or else "FILE:LINE".
  std::string title() const { return name.empty() ? place(file, {line}) : name; }
  // "FILE:LINE: NAME", less what it lacks.
  std::string label() const;
  bool expects_something() const;

  bool operator==(const Scenario& other) const {
    return name == other.name && description == other.description && tags == other.tags &&
           start == other.start && all_orientations == other.all_orientations &&
           steps == other.steps;
  }
};

// Does the step's new game and tilt. Returns whether the tilt, if any, changed the board.
std::optional<bool> begin_step(Game& game, const Step& step);
// Does all of the step, and returns the same. Both throw what Game throws.
std::optional<bool> play_step(Game& game, const Step& step);

// A step that the rules cannot play: its tile has no room, or it passes a limit.
struct UnplayableStep {
  std::size_t index;
  bool bad_spawn;
  std::string reason;
};
std::optional<UnplayableStep> find_unplayable_step(const Scenario& scenario);

// Makes each tilt expect the board, score and `changed` that the rules give.
void expect_every_tilt(Scenario& scenario);
// Makes the scenario end by expecting the board, scores and `game_over` that the rules give.
void expect_the_result(Scenario& scenario);

}  // namespace tiltcheck
