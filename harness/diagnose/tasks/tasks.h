// Where a student stands: a status for each of the handout's tasks.
#pragma once

#include "harness/diagnose/tasks/second_look.h"
#include "harness/findings/examination.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// The tasks of that edition. `--sizes` can add the last one, or take it away.
std::vector<Task> tasks_in(const Edition& edition, const Scope& scope);

// The cases and the hunt, with all the tasks at work together.
struct FullRun {
  Failures failures;        // A sample.
  ScenarioSource unpassed;  // Every scenario that did not pass.
};

// Gives `examination` its tasks, and their findings. Each task is tested by itself, so that one bug
// makes one task wrong: the earliest that it belongs to. Requires a subject that has
// an edition, and that is being explained.
void judge_tasks(Subject& subject, const FullRun& run, const Scope& scope, const Rubric& rubric,
                 Examination& examination);

}  // namespace tiltcheck
