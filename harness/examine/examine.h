// The only pipeline. `run`, `hunt`, `replay` and `check` are four plans for it, and `grade` makes
// the last of them for each submission.
#pragma once

#include "harness/diagnose/hunt/hunt.h"
#include "harness/findings/examination.h"
#include "harness/judge/selection.h"
#include "harness/replay/replayed.h"

namespace tiltcheck {

// Gives its entries in order, for as long as `wanted()` is true.
using EntrySource = std::function<void(const EntrySink& sink, const std::function<bool()>& wanted)>;

// What a subject is to be put through, in this order. Any part may be left out.
struct Plan {
  ScopeRequest scope;

  EntrySource cases;
  Selection selection;
  bool cases_are_built_in = false;  // They are then kept to the scope.
  bool stops_at_a_failure = false;

  EntrySource games;
  bool games_are_played_on_it = true;  // Otherwise each is only held to the rules.
  bool keeps_wrong_moves = false;

  std::optional<HuntOptions> hunt;

  std::optional<Rubric> tasks;  // If set, failures are put down to tasks. It needs an edition.
  bool finds_lines = true;      // Whether anyone will read what a solution's own lines did.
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
