#include "harness/findings/examination.h"
#include "harness/base/lists.h"

#include <algorithm>

namespace tiltcheck {
namespace {

Verdict verdict_from(const Gap& gap, const Examination& examination) {
  switch (gap.kind) {
    case Gap::Kind::kLeftOut:
      return Verdict::kPassed;
    case Gap::Kind::kStopped:
    case Gap::Kind::kOutOfTime:
    case Gap::Kind::kAllSkipped:
    case Gap::Kind::kDeclinedTheOrdinary:
      // No case that was left could have undone a failure.
      return examination.has_a_failure() ? Verdict::kFailed : Verdict::kIncomplete;
    case Gap::Kind::kNothingToJudge:
      return Verdict::kIncomplete;
    case Gap::Kind::kCannotStart:
      return Verdict::kCannotStart;
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace

void Counts::add(Status status) {
  if (status == Status::kPassed) ++passed;
  if (status == Status::kFailed) ++failed;
  if (status == Status::kSkipped) ++skipped;
  if (status == Status::kError) ++errors;
}

std::string_view id_of(TaskStatus status) {
  // In the order of the enum.
  constexpr std::array<std::string_view, 5> kIds = {"done", "wrong", "in_progress", "not_started",
                                                    "waiting"};
  return kIds.at(static_cast<std::size_t>(status));
}

std::optional<Points> Examination::points() const {
  if (!is_for_points) return {};
  Points sum;
  for (const TaskResult& result : tasks) sum += result.points();
  return sum;
}

std::vector<Task> Examination::listed_tasks() const {
  return transformed(tasks, &TaskResult::task);
}

const CaseTask* Examination::case_task_of(Task task) const {
  if (task < Task::kFirstOfCases) return nullptr;
  return &case_tasks.at(static_cast<std::size_t>(task) -
                        static_cast<std::size_t>(Task::kFirstOfCases));
}

std::string Examination::task_id(Task task) const {
  const CaseTask* own = case_task_of(task);
  return own != nullptr ? own->id : std::string(id_of(task));
}

Message Examination::task_title(Task task) const {
  const CaseTask* own = case_task_of(task);
  return own != nullptr ? own->title : title_of(task, *edition);
}

const TaskResult* Examination::result_of(Task task) const {
  return find_in(tasks, task, &TaskResult::task);
}

const TaskResult* Examination::first_task_that_is(TaskStatus status) const {
  return find_in(tasks, status, &TaskResult::status);
}

bool Examination::is_done(Task task) const {
  return lists(task) && result_of(task)->status == TaskStatus::kDone;
}

bool Examination::has_a_gap(Gap::Kind kind) const {
  return std::ranges::count(gaps, kind, &Gap::kind) > 0;
}

bool Examination::has_a_failure() const {
  return cases.failed > 0 || !findings.empty() ||
         first_task_that_is(TaskStatus::kWrong) != nullptr ||
         first_task_that_is(TaskStatus::kNotStarted) != nullptr;
}

Verdict verdict_of(const Examination& examination) {
  Verdict verdict = examination.has_a_failure() ? Verdict::kFailed : Verdict::kPassed;
  if (examination.cases.errors > 0) verdict = Verdict::kIncomplete;
  for (const Gap& gap : examination.gaps)
    verdict = std::max(verdict, verdict_from(gap, examination));
  return verdict;
}

bool is_decisive(const Gap& gap, const Examination& examination) {
  return verdict_from(gap, examination) > Verdict::kFailed;
}

}  // namespace tiltcheck
