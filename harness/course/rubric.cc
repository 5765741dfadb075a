#include "harness/course/rubric.h"

#include <fmt/format.h>

#include <algorithm>

namespace tiltcheck {

std::string Points::text() const {
  if (is_whole()) return std::to_string(thousandths / kOne);
  const std::string text = fmt::format("{}.{:03}", thousandths / kOne, thousandths % kOne);
  return text.substr(0, text.find_last_not_of('0') + 1);
}

std::string_view id_of(Visibility visibility) {
  return kVisibilities[static_cast<std::size_t>(visibility)];
}

void Rubric::add_case_task(std::string id, Message title) {
  case_tasks_.insert(case_tasks_.begin(),
                     {std::move(id), std::move(title), "", worth_of(Task::kFirstOfCases)});
}

Worth Rubric::worth_of(Task task) const {
  if (!is_from_a_file()) return {};
  const auto found = worths_.find(task);
  return found == worths_.end() ? Worth{.points = {0}} : found->second;
}

Points Rubric::total_of(const std::vector<Task>& tasks) const {
  Points total;
  for (const Task task : tasks) total += worth_of(task).points;
  for (const CaseTask& task : case_tasks_) total += task.worth.points;
  return total;
}

std::vector<Message> Rubric::notes_for(const std::vector<Task>& tasks) const {
  std::vector<Message> notes;
  for (const auto& [task, worth] : worths_) {
    if (worth.points == Points()) continue;
    if (std::ranges::count(tasks, task) == 0) {
      notes.push_back({"rubric.other_editions_task", {{"task", id_of(task)}}});
      continue;
    }
    if (worth.visibility == Visibility::kHidden) {
      notes.push_back({"rubric.hidden_points", {{"task", id_of(task)}}});
    }
    const auto is_shown_later = [&, own = task, visibility = worth.visibility](Task earlier) {
      return may_wait_for(own, earlier) && worth_of(earlier).visibility > visibility;
    };
    if (const auto earlier = std::ranges::find_if(tasks, is_shown_later); earlier != tasks.end()) {
      notes.push_back(
          {"rubric.shown_too_soon", {{"task", id_of(task)}, {"earlier", id_of(*earlier)}}});
    }
  }
  for (const CaseTask& task : case_tasks_) {
    if (task.worth.visibility == Visibility::kHidden)
      notes.push_back({"rubric.hidden_points", {{"task", task.id}}});
  }
  return notes;
}

}  // namespace tiltcheck
