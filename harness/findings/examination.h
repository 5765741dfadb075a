// All that is known of one subject once it has been tested, and the verdict that follows from it.
#pragma once

#include "harness/course/rubric.h"
#include "harness/findings/finding.h"
#include "harness/judge/gaps.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

struct Counts {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t errors = 0;

  void add(Status status);
};

// The one that stands for the staff's own task at that index.
inline Task task_of_cases(std::size_t index) {
  return static_cast<Task>(static_cast<std::size_t>(Task::kFirstOfCases) + index);
}

enum class TaskStatus : std::uint8_t {
  kDone,
  kWrong,
  kInProgress,  // It is right as far as it goes, and a step of the handout is still to be written.
  kNotStarted,  // The code still acts as the skeleton's does.
  kWaiting,     // It cannot be judged until an earlier task is done, or there was no time.
};

// "done", "wrong", "in_progress", "not_started" or "waiting".
std::string_view id_of(TaskStatus status);

struct TaskResult {
  Task task;
  TaskStatus status = TaskStatus::kWaiting;
  Worth worth;

  // A task earns all of its points or none.
  Points points() const { return status == TaskStatus::kDone ? worth.points : Points(); }
};

struct Examination {
  // Of a subject that could not be built or started.
  static Examination of(const StartError& error) { return {.gaps = {Gap::of(error)}}; }

  const Edition* edition = nullptr;  // This and the file are set for a course solution.
  std::string file;
  Counts cases;                       // Or games. An error is one that could not be read.
  std::optional<std::size_t> checks;  // Replies that the hunt compared, if there was one.
  std::optional<Stop> stop;           // Why the cases or the hunt ended early.
  std::vector<Finding> findings;      // In the order of their tasks, if they have any.
  std::vector<Gap> gaps;
  std::vector<Message> notes;     // What was chosen or done for the user.
  std::vector<TaskResult> tasks;  // Empty if they were not judged.
  bool is_for_points = false;     // Tasks were to be judged, even if it never came to that.
  bool has_a_rubric = false;
  std::optional<Points> max_points;   // Set if it is known which tasks there are.
  std::vector<CaseTask> case_tasks;   // The staff's own, even if it never came to them.
  std::string sandbox;                // Set by `check` and `grade`, if only to "off".
  std::vector<Scenario> wrong_moves;  // Of games, each as a case, if the plan asks for them.

  // Unset if it was not for points.
  std::optional<Points> points() const;
  std::vector<Task> listed_tasks() const;
  // Null for one of the handout's.
  const CaseTask* case_task_of(Task task) const;
  // For any task. The title requires an edition.
  std::string task_id(Task task) const;
  Message task_title(Task task) const;
  // Each is null if there is none.
  const TaskResult* result_of(Task task) const;
  const TaskResult* first_task_that_is(TaskStatus status) const;
  bool lists(Task task) const { return result_of(task) != nullptr; }
  // Both are false for a task that is not listed, which so holds nothing up.
  bool is_done(Task task) const;
  bool is_unfinished(Task task) const { return lists(task) && !is_done(task); }
  bool has_a_gap(Gap::Kind kind) const;
  // Whether the subject, or a case or a game, was seen to be wrong or unwritten.
  bool has_a_failure() const;
};

// Adds to each finding what a Java solution's own lines did. harness/diagnose/observe has the one
// that does so, which a test of any other subject need not link.
class LineFinder {
 public:
  virtual ~LineFinder() = default;

  // Begins its slow part on another thread. Call it as soon as a failure is known.
  virtual void prepare() = 0;
  // `failures` is a sample of those of the cases and the hunt.
  virtual void add_lines(Examination& examination, const Failures& failures,
                         const Scope& scope) = 0;
};
using LineFinderMaker = std::unique_ptr<LineFinder> (*)(const Subject&);

// Each outranks those before it.
enum class Verdict : std::uint8_t { kPassed, kFailed, kIncomplete, kCannotStart };

// The one place where it is decided. Exit statuses, marks and pages all come from this.
Verdict verdict_of(const Examination& examination);

// Whether that gap of the examination's keeps it from either passing or failing.
bool is_decisive(const Gap& gap, const Examination& examination);

}  // namespace tiltcheck
