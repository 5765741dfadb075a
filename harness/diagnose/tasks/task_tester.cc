#include "harness/diagnose/tasks/task_tester.h"

#include <algorithm>
#include <utility>

#include "harness/diagnose/hunt/task_cases.h"
#include "harness/diagnose/tasks/steps.h"
#include "harness/judge/trial.h"

namespace tiltcheck {

// A method that every solution needs is listed if it is missing. A helper is listed if it is
// there.
std::optional<MissingMethod> TaskTester::missing_method_of(Task task) const {
  // A `tilt` that does not return a boolean is a fault of kChanged alone.
  std::string method(own_method_of(task, edition_));
  if (task == Task::kChanged) method = "tilt";
  if (task == Task::kConstructors) method = "Model";
  if (method.empty()) return {};
  for (const MissingMethod& missing : subject_.traits().missing_methods) {
    if (missing.name == method) return missing;
  }
  const bool is_a_helper = task >= Task::kMoveTileUp && task <= Task::kTiltNorth;
  if (!is_a_helper || subject_.traits().helpers.contains(method)) return {};
  return MissingMethod{method};
}

std::vector<Scenario> TaskTester::cases_of(Task task) {
  if (single_tilts_.empty()) single_tilts_ = single_tilts_for(failures_);
  return cases_for(task, single_tilts_);
}

Failures TaskTester::failures_with(Task focus, std::span<const Scenario> cases) {
  subject_.focus_on({focus});
  return failures_in(judge(cases, subject_, Standard::kRules));
}

bool TaskTester::was_thrown_in(Task predicate, const Failure& failure) const {
  const std::shared_ptr<const Thrown>& thrown = failure.actual.thrown;
  return thrown && std::ranges::count(thrown->frames, own_method_of(predicate, edition_),
                                      &Thrown::Frame::method) > 0;
}

bool TaskTester::was_thrown_in_a_predicate(const Failure& failure) const {
  return std::ranges::any_of(kPredicates, [&](Task task) { return was_thrown_in(task, failure); });
}

bool TaskTester::is_wrong_about(Task predicate, const Board& board) {
  if (!examination_.is_unfinished(predicate) || missing_method_of(predicate)) return false;
  return !failures_with(predicate, std::vector<Scenario>{{.start = {board}}}).empty();
}

bool TaskTester::is_a_predicates_doing(Task task, const Failure& failure) {
  const Board& before = failure.before.board();
  for (const Task predicate : kPredicates) {
    if (predicate >= task || !examination_.is_unfinished(predicate)) continue;
    if (was_thrown_in(predicate, failure) || (is_costly(failure) && a_predicate_is_costly_))
      return true;

    // Otherwise the predicate can only have misled its caller with a wrong answer.
    if (is_costly(failure) || examination_.result_of(predicate)->status == TaskStatus::kWaiting)
      continue;
    // The search for a move asks for an empty square, and may throw if it then meets one. Many a
    // tilt first asks whether the game is over, and then moves nothing.
    const bool moved_nothing = !is_predicate(task) && failure.actual.state.board == before &&
                               symptom_of(failure) == Symptom::kBoard;
    const bool may_have_asked =
        task == Task::kMoveExists ? predicate == Task::kEmptySpace : moved_nothing;
    if (may_have_asked && is_wrong_about(predicate, before)) return true;
  }
  return false;
}

std::optional<bool> TaskTester::is_started(Task task, std::span<const Scenario> cases,
                                           std::span<const Outcome> outcomes) {
  std::optional<bool> started;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Failure* failure = outcomes[i].failure.get();
    if (failure == nullptr) {
      if (outcomes[i].status == Status::kPassed && needs_work(task, cases[i])) return true;
    } else if (is_the_skeletons_answer(task, *failure)) {
      started = false;
    } else if (failure->actual.kind == Reply::Kind::kState ||
               !is_a_predicates_doing(task, *failure)) {
      return true;
    }
  }
  return started;
}

TaskStatus TaskTester::status_with_no_effect(Task task) const {
  const std::set<Task>& written = subject_.traits().written_tasks;
  // While nothing moves north, it cannot be seen whether the other sides are written too.
  if (task == Task::kTilt && examination_.is_unfinished(Task::kTiltNorth) &&
      written.contains(Task::kTiltNorth))
    return TaskStatus::kWaiting;
  if (!written.contains(task)) return TaskStatus::kNotStarted;
  const auto holds_it_up = [&](Task earlier) {
    return may_wait_for(task, earlier) && examination_.is_unfinished(earlier);
  };
  return std::ranges::any_of(kPredicates, holds_it_up) ? TaskStatus::kWaiting : TaskStatus::kWrong;
}

Alone TaskTester::test(Task task) {
  if (std::optional<MissingMethod> missing = missing_method_of(task)) {
    return {TaskStatus::kWrong, {}, missing};
  }
  // A full run with no failure has shown that the task works. The exception is tiltUp,
  // which the adapter calls directly only with this task in focus.
  const bool has_own_entry = task == Task::kTiltNorth && !own_method_of(task, edition_).empty();
  if (failures_.empty() && !examination_.stop && !has_own_entry) {
    return {TaskStatus::kDone};
  }

  const std::vector<Scenario> cases = cases_of(task);
  subject_.focus_on({task});
  const std::vector<Outcome> outcomes = judge(cases, subject_, Standard::kRules);
  Failures failures = failures_in(outcomes);
  if (failures.empty()) return {subject_.stop() ? TaskStatus::kWaiting : TaskStatus::kDone};

  // Where the tilt north is no task of its own, it is the first part of the tilt.
  const bool includes_north = task == Task::kTilt && !examination_.lists(Task::kTiltNorth);
  const Task first_part = includes_north ? Task::kTiltNorth : task;
  const std::optional<bool> started = is_started(first_part, cases, outcomes);
  if (!started) return {TaskStatus::kWaiting};
  const TaskStatus status = *started ? TaskStatus::kWrong : status_with_no_effect(first_part);
  if (status != TaskStatus::kWrong) return {status};
  // A fault in what has been written matters more than what has not been written yet.
  const auto is_unwritten = [&](const auto& f) { return is_the_skeletons_answer(task, *f); };
  if (includes_north && !std::ranges::all_of(failures, is_unwritten)) {
    std::erase_if(failures, is_unwritten);
  }

  std::erase_if(failures, [&](const auto& f) { return is_a_predicates_doing(task, *f); });
  if (failures.empty()) return {TaskStatus::kWaiting};
  if (is_predicate(task)) {
    a_predicate_is_costly_ |=
        std::ranges::any_of(failures, [](const auto& f) { return is_costly(*f); });
  }
  // Code with no effect has not got as far as any step.
  return {TaskStatus::kWrong,
          std::move(failures),
          {},
          *started ? progress_in(task, edition_, cases, outcomes) : std::nullopt};
}

}  // namespace tiltcheck
