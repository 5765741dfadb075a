// What the rules become for a game that differs from the course's in its goal, or in adding its own
// tiles.
#pragma once

#include <optional>

#include "harness/base/message.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// The scenario as a game with that goal plays it. An expectation that was right stays right, and
// one that was wrong stays as it was written.
Scenario with_goal(Scenario scenario, Goal goal);

// What a game that adds its own tile did about it in one tilt.
struct OwnSpawn {
  // False if a tile of the rules' board is not in its place. Nothing else can then be told.
  bool tilt_is_right = false;
  std::optional<Spawn> spawn;  // The one new tile, if it is a right one.
  std::optional<Message> problem;
};

// `after` is the game by the rules, after a tilt that `changed` its board or not. Requires a
// `reported` board of the same size.
OwnSpawn find_own_spawn(const Game& after, bool changed, const Board& reported);

// The expectation, with each value that was right for `from` made right for `to`.
State carried_over(State expected, const State& from, const State& to);

}  // namespace tiltcheck
