// The variables and fields that decided a step, as a debugger would show them.
#pragma once

#include "harness/diagnose/observe/run.h"

namespace tiltcheck {

// Those that the event's own statement read, then those of the conditions that let it happen, and
// then those of the conditions under which any of these was set. `event` is one of the run's.
std::vector<Variable> values_behind(const Event& event, const Run& run);

// The same for a statement that threw, and so has no event after what it read. `last` is its last.
std::vector<Variable> values_at_the_throw(const Event& last, const Run& run);

}  // namespace tiltcheck
