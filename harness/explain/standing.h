// What to say of an examination as a whole.
#pragma once

#include "harness/findings/examination.h"

namespace tiltcheck {

// What the student is to do next, or that all is done.
struct NextStep {
  Message what;
  const Finding* to_fix = nullptr;  // If that is to fix a task.
  bool is_nothing = false;          // There is nothing to do.
};

// Requires an examination whose tasks were judged. If a task is `asked_for`, it is about that one.
NextStep next_step(const Examination& examination, std::optional<Task> asked_for = {});

// How to see the faults of the other tasks, if any has one.
std::optional<Message> other_faults(const Examination& examination, const Finding& shown);

// Why a task is not done, or that it is. It names no task that is shown later than this one.
// Requires a task that has no finding.
Message why_a_task_stands(const TaskResult& result, const Examination& examination);
// Whether the status of `result` may follow from that of a task which the student sees only later.
bool follows_from_a_hidden_task(const TaskResult& result, const Examination& examination);

// Its notes, and then the gaps that do not decide the verdict.
std::vector<Message> notes_and_gaps(const Examination& examination);

// In a few words, why it neither passed nor failed. Nothing if it did either.
std::optional<Message> why_no_verdict(const Examination& examination);

// "3 passed, 1 failed", then the skipped and the errors if there are any.
Message counts_line(const Counts& counts);

// The last line of a hunt. `was_interrupted` says that an error ended it.
Message hunt_outcome(const Examination& examination, bool was_interrupted);

// Requires an examination of `check` or `grade`.
Message sandbox_note(const Examination& examination);

// The same as `what_was_tested`, as a note. Requires an edition.
Message tested_note(const Examination& examination);

// The edition and the file. Requires an edition.
Message what_was_tested(const Examination& examination);

}  // namespace tiltcheck
