#include "harness/course/task.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/base/error.h"

namespace tiltcheck {
namespace {

struct TaskRow {
  std::string_view id;
  std::string_view method;      // If one is this task's alone.
  std::vector<Task> builds_on;  // The tasks whose code it calls.
  std::vector<Task> ignores;    // The earlier tasks that can never hold it up.
};

// In the order of the enum. A predicate holds a tilt up only if it breaks a tilt that calls it.
// That is rare, but possible.
const TaskRow& row_about(Task task) {
  static const std::vector<TaskRow> rows = {
      {"constructors"},
      {"empty_space", "emptySpaceExists"},
      {"max_tile", "maxTileExists", {}, {Task::kEmptySpace}},
      {"move_exists", "atLeastOneMoveExists", {}, {Task::kMaxTile}},
      {"move_tile_up", "moveTileUpAsFarAsPossible"},
      {"tilt_column", "tiltColumn", {Task::kMoveTileUp}},
      {"tilt_north", "", {Task::kMoveTileUp, Task::kTiltColumn}},
      {"tilt", "", {Task::kTiltNorth}},
      {"score"},
      {"changed", "", {}, {Task::kScore}},
      {"whole_games"},
      {"other_sizes"}};
  return rows.at(static_cast<std::size_t>(task));
}

constexpr std::array kTasks = {Task::kConstructors, Task::kEmptySpace, Task::kMaxTile,
                               Task::kMoveExists,   Task::kMoveTileUp, Task::kTiltColumn,
                               Task::kTiltNorth,    Task::kTilt,       Task::kScore,
                               Task::kChanged,      Task::kWholeGames, Task::kOtherSizes};

bool has_task(const Edition& edition, Task task) {
  const bool has_model = edition.has_model();
  switch (task) {
    case Task::kConstructors:
      return edition.student_writes_constructors;
    case Task::kEmptySpace:
    case Task::kMaxTile:
    case Task::kMoveExists:
    case Task::kScore:
    case Task::kWholeGames:
      return has_model;
    case Task::kMoveTileUp:
    case Task::kTiltColumn:
      return edition.has_helpers;
    case Task::kTiltNorth:
      return has_model || edition.has_helpers;
    case Task::kTilt:
      return true;
    case Task::kChanged:
      return edition.tilt_returns_changed;
    case Task::kOtherSizes:
      return edition.required_sizes != "4";
    case Task::kFirstOfCases:
      return false;
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace

std::span<const Task> all_tasks() { return kTasks; }

std::vector<Task> tasks_of(const Edition& edition) {
  std::vector<Task> tasks(kTasks.begin(), kTasks.end());
  std::erase_if(tasks, [&](Task task) { return !has_task(edition, task); });
  return tasks;
}

bool is_predicate(Task task) { return std::ranges::count(kPredicates, task) > 0; }

bool may_wait_for(Task task, Task earlier) {
  if (task >= Task::kFirstOfCases) return earlier < Task::kFirstOfCases;
  return earlier < task && std::ranges::count(row_about(task).ignores, earlier) == 0;
}

bool builds_on(Task task, Task earlier) {
  return std::ranges::count(row_about(task).builds_on, earlier) > 0;
}

std::string_view id_of(Task task) { return row_about(task).id; }

std::string_view own_method_of(Task task, const Edition& edition) {
  return task == Task::kTiltNorth && !edition.has_model() ? "tiltUp" : row_about(task).method;
}

Message title_of(Task task, const Edition& edition) {
  const std::string_view method = own_method_of(task, edition);
  return method.empty() ? Message{fmt::format("task.{}.title", id_of(task))} : verbatim(method);
}

Message purpose_of(Task task) { return {fmt::format("task.{}.purpose", id_of(task))}; }

}  // namespace tiltcheck
