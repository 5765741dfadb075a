#pragma once

#include <functional>
#include <memory>

#include "harness/judge/outcome.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// For each of some failures, whether it shows the fault that is being shrunk.
using SameFault = std::function<std::vector<bool>(const Failures&)>;

// Looks for the simplest scenario in `scope` on which `subject` still breaks the rules in the same
// way: fewest steps, then fewest and smallest tiles, then lowest scores.
std::shared_ptr<const Failure> shrink(std::shared_ptr<const Failure> failure, Subject& subject,
                                      const Scope& scope, const SameFault& same_fault);

// Takes any failure of the same kind as `failure` for the same fault.
SameFault same_kind_as(const Failure& failure);

// The failure's scenario, ending at the failure and there expecting what the rules give.
Scenario case_for(const Failure& failure);

// A copy of the failure whose scenario is `scenario`, which must have the same steps up to there.
std::shared_ptr<const Failure> with_scenario(const Failure& failure, Scenario scenario);

// The outcome of running a failure's case in a new process.
struct Confirmation {
  std::shared_ptr<const Failure> failure;  // If it failed again.
  bool passed = false;                     // If neither, it could not be run.
};

// Shrinks a failure of the rules, and runs it again in a new process. Requires a subject that is
// being explained.
Confirmation shrink_and_confirm(const std::shared_ptr<const Failure>& failure, Subject& subject,
                                const Scope& scope, const SameFault& same_fault);

}  // namespace tiltcheck
