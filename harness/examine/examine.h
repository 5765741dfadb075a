// The only pipeline. `run`, `hunt`, `replay` and `check` are four plans for it, and `grade` makes
// the last of them for each submission.
#pragma once

#include "harness/diagnose/hunt/hunt.h"
#include "harness/findings/examination.h"
#include "harness/judge/known_failures.h"
#include "harness/judge/selection.h"
#include "harness/replay/replayed.h"

namespace tiltcheck {

// Gives its entries in order, for as long as `wanted()` is true.
using EntrySource = std::function<void(const EntrySink& sink, const std::function<bool()>& wanted)>;

// What a subject is to be put through, in this order. Any part may be left out.
struct Plan {
  ScopeRequest scope;

  EntrySource cases;  // A recording among them is replayed.
  Selection selection;
  bool has_built_in_cases = false;  // Those are kept to the scope.
  bool has_every_case = true;       // Of the files that were named.
  KnownFailures* known_failures = nullptr;
  bool stops_at_a_failure = false;
  bool judges_each_at_once = false;  // The listener hears of a case before the sink returns.

  EntrySource games;
  bool games_are_played_on_it = true;  // Otherwise each is only held to the rules.
  bool keeps_wrong_moves = false;

  std::optional<HuntOptions> hunt;

  std::optional<Rubric> tasks;  // If set, failures are put down to tasks. It needs an edition.
  std::vector<std::vector<Scenario>> cases_of_tasks;  // For each of the rubric's own tasks.
  LineFinderMaker line_finder = nullptr;  // Null if nobody will read what a solution's lines did.
};

// Hears of each result as it comes, so that no command need keep them all.
struct Listener {
  std::function<void(const Scenario&, const Outcome&)> on_case = [](const auto&, const auto&) {};
  std::function<void(const Replayed&)> on_game = [](const auto&) {};
  std::function<void(const Diagnostic&)> on_problem = [](const auto&) {};
  std::function<void(std::size_t checks)> on_progress = [](std::size_t) {};
};

// Requires a subject that has not been examined before.
Examination examine(Subject& subject, const Plan& plan, const Listener& listener = {});

}  // namespace tiltcheck
