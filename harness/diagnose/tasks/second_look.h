// One bug can hide another from the full run, since a scenario ends at its first wrong answer. A
// task would then be done only because a second bug is there. So what did not pass is run again,
// for the tasks that seem done.
#pragma once

#include "harness/diagnose/hunt/hunt.h"

namespace tiltcheck {

using ScenarioSource = std::function<void(const ScenarioSink&)>;

// Runs each position and each tilt of those scenarios by itself, if it is on a 4x4 board, and asks
// only for what the `tasks` need. They are predicates, tilts, the score, or what `tilt` returns.
// Returns a sample of the failures.
Failures second_look_at_tasks(Subject& subject, const ScenarioSource& unpassed, Focus tasks);

// The same for whole scenarios on a 4x4 board, with everything asked for.
Failures second_look_at_games(Subject& subject, const ScenarioSource& unpassed);

}  // namespace tiltcheck
