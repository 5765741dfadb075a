// A failing case, in the form in which the observed copy runs it again.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/findings/examination.h"
#include "harness/judge/helper_calls.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// One request, and what a right reply to it holds.
struct Exchange {
  std::string request;
  State right;
  std::vector<std::int64_t> right_returns;  // Of a helper method. Empty if any will do.

  // What is wrong with `reply`, if anything is. A wrong value from a helper is Symptom::kNone.
  std::optional<Symptom> fault_in(const Reply& reply) const;
};
using Script = std::vector<Exchange>;

struct WrongRun {
  const Edition* edition = nullptr;
  Script script;             // It ends with the request that went wrong.
  Game before;               // Before that request.
  std::optional<Side> side;  // Where the tiles were to move, if they were.
  Reply actual;              // From the untouched code.
  Symptom symptom = Symptom::kNone;
  bool repeats_alone = true;
  // What `check` has shown to be right before it came to this fault.
  bool helper_has_passed = false;
  bool north_has_passed = false;

  const State& right() const { return script.back().right; }
};

WrongRun wrong_run_of(const WrongStep& step, const Edition& edition);
WrongRun wrong_run_of(const WrongHelperCall& failure, const Edition& edition);

// Cases that code must pass, if it is right in the task of `finding`: those that judged the task,
// and boards that have played no part in the check. `failures` are those of the full run.
std::vector<Script> scripts_of_the_task(const Finding& finding, const Examination& examination,
                                        const Failures& failures, const Scope& scope,
                                        const Traits& traits);

}  // namespace tiltcheck
