// Tests one task by itself, and tells code that is wrong from code that is not begun, or that only
// waits for a predicate.
#pragma once

#include "harness/findings/examination.h"

namespace tiltcheck {

// A task's result by itself, before the tasks that it builds on are taken into account.
struct Alone {
  TaskStatus status = TaskStatus::kDone;
  Failures failures;
  std::optional<MissingMethod> missing;
  std::optional<Progress> progress;
};

class TaskTester {
 public:
  // `failures` are those of the full run. `examination` must have the statuses of the earlier tasks
  // by the time that a later one is tested.
  TaskTester(Subject& subject, const Failures& failures, const Examination& examination)
      : subject_(subject),
        edition_(*subject.traits().edition),
        failures_(failures),
        examination_(examination) {}

  Alone test(Task task);
  // For code that acts as the skeleton's does. If it has been written, it is wrong, unless it may
  // only be waiting for an earlier task's.
  TaskStatus status_with_no_effect(Task task) const;

  std::optional<MissingMethod> missing_method_of(Task task) const;
  std::vector<Scenario> cases_of(Task task);
  Failures failures_with(Task focus, std::span<const Scenario> cases);
  bool was_thrown_in_a_predicate(const Failure& failure) const;

 private:
  bool was_thrown_in(Task predicate, const Failure& failure) const;
  bool is_wrong_about(Task predicate, const Board& board);
  // Whether the failure may be the doing of an unfinished predicate, which this task's code calls.
  bool is_a_predicates_doing(Task task, const Failure& failure);
  // Whether the student has written anything for that task. Unset if nothing shows it either way,
  // since an unfinished predicate breaks down wherever the task has work to do.
  std::optional<bool> is_started(Task task, std::span<const Scenario> cases,
                                 std::span<const Outcome> outcomes);

  Subject& subject_;
  const Edition& edition_;
  const Failures& failures_;
  const Examination& examination_;
  std::vector<Scenario> single_tilts_;  // Made when they are first needed.
  bool a_predicate_is_costly_ = false;  // It hangs or crashes, and so may whatever calls it.
};

}  // namespace tiltcheck
