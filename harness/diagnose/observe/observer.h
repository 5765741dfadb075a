// Runs a failing case again on the observed copy of a solution. It never changes a verdict.
#pragma once

#include "harness/diagnose/observe/copy_process.h"
#include "harness/diagnose/observe/sites.h"
#include "harness/diagnose/observe/wrong_run.h"

namespace tiltcheck {

// `sites` are those of `copy`, which is started if need be. `others` are cases of the same kind. If
// the run cannot be made, or differs from the untouched code's, the result says only that.
Observation observe(const WrongRun& wrong, std::span<const Script> others, CopyProcess& copy,
                    const SiteTable& sites);

// What is said in place of the facts when the observed copy cannot be built or run.
Observation unobserved(Message cause);

}  // namespace tiltcheck
