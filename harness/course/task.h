// The tasks of the course's handout, as `check` shows them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "harness/course/edition.h"

namespace tiltcheck {

// In the handout's order.
enum class Task : std::uint8_t {
  kConstructors,
  kEmptySpace,
  kMaxTile,
  kMoveExists,
  kMoveTileUp,
  kTiltColumn,
  kTiltNorth,
  kTilt,
  kScore,
  kChanged,
  kWholeGames,
  kOtherSizes,
  kFirstOfCases,  // It and the numbers after it stand for the staff's own; see CaseTask.
};

// Without the staff's own. Of the functions below, only may_wait_for() takes one of those.
std::span<const Task> all_tasks();
// The three questions about a board.
inline constexpr std::array kPredicates = {Task::kEmptySpace, Task::kMaxTile, Task::kMoveExists};
bool is_predicate(Task task);
// Those that a student of that edition has to write, in order.
std::vector<Task> tasks_of(const Edition& edition);

// Whether `task` may be impossible to judge while `earlier` is not done.
bool may_wait_for(Task task, Task earlier);

// For reports and scripts, such as "empty_space".
std::string_view id_of(Task task);
// Whether `task` cannot be right while `earlier` is not, because its code calls that task's.
bool builds_on(Task task, Task earlier);

// In the student's own words, such as "emptySpaceExists".
Message title_of(Task task, const Edition& edition);
// What the task is to do, as a sentence.
Message purpose_of(Task task);
// The method that is this task's alone, or nothing.
std::string_view own_method_of(Task task, const Edition& edition);

}  // namespace tiltcheck
