// The cases that test one task by itself, and what an untouched skeleton makes of them.
#pragma once

#include "harness/judge/outcome.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// Each probe's board with its first tilt; and for each failure, the boards before and after it,
// with its tilt. Where there is no tilt, one north is used.
std::vector<Scenario> single_tilts_for(const Failures& failures);

Scope scope_of(Task task);
// Those single tilts as the task can take them. For a predicate, that is their boards.
std::vector<Scenario> cases_for(Task task, std::span<const Scenario> single_tilts);

// A few short scenarios with every kind of board, and one of each size.
std::vector<Scenario> few_cases(const Scope& scope);
// Boards alone, for both constructors.
std::vector<Scenario> cases_for_constructors();

// Whether the wrong answer is the one that the untouched skeleton gives.
bool is_the_skeletons_answer(Task task, const Failure& failure);
// Whether the skeleton fails that case. Code that passes any such case has been started.
bool needs_work(Task task, const Scenario& scenario);

}  // namespace tiltcheck
