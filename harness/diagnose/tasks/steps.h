// The handout divides some tasks into steps. Code that is right up to one of those is not wrong.
#pragma once

#include "harness/findings/finding.h"

namespace tiltcheck {

// `outcomes` are those of `cases`, which test that task by itself. Some have failed. Nothing unless
// every one of them is just as code gives it that has come to some step.
std::optional<Progress> progress_in(Task task, const Edition& edition,
                                    std::span<const Scenario> cases,
                                    std::span<const Outcome> outcomes);

// The same for moveTileUpAsFarAsPossible, which is called to find out. `calls` are cases that it
// has not all passed.
std::optional<Progress> progress_of_the_helper(const HelperTests& tests,
                                               std::span<const HelperCase> calls, Subject& subject);

}  // namespace tiltcheck
