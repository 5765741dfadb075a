// What each task is worth, and when a student may see its result.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/course/task.h"

namespace tiltcheck {

// Whole thousandths, so that a sum such as 0.1 + 0.2 is exact.
struct Points {
  static constexpr std::int64_t kOne = 1000;

  std::int64_t thousandths = 0;

  bool is_whole() const { return thousandths % kOne == 0; }
  // Such as "2" or "2.5".
  std::string text() const;

  Points& operator+=(Points other) {
    thousandths += other.thousandths;
    return *this;
  }
  auto operator<=>(const Points&) const = default;
};

// Gradescope's four, from the one that is shown soonest.
enum class Visibility : std::uint8_t { kVisible, kAfterDueDate, kAfterPublished, kHidden };

// As Gradescope and a rubric write them.
inline constexpr std::array<std::string_view, 4> kVisibilities = {"visible", "after_due_date",
                                                                  "after_published", "hidden"};
std::string_view id_of(Visibility visibility);

struct Worth {
  Points points = {Points::kOne};
  Visibility visibility = Visibility::kVisible;
};

// A task of the staff's own, which is done if its cases pass.
struct CaseTask {
  static constexpr std::size_t kMost = 200;  // Each needs a value of Task.

  std::string id;
  Message title;
  std::string file;  // Empty if its cases are those of `--cases` that no other task covers.
  Worth worth;
};

class Rubric {
 public:
  // Every task is worth one point, and is visible.
  Rubric() = default;
  // A task that is left out is worth nothing.
  Rubric(std::map<Task, Worth> worths, std::vector<CaseTask> case_tasks)
      : is_from_a_file_(true), worths_(std::move(worths)), case_tasks_(std::move(case_tasks)) {}

  bool is_from_a_file() const { return is_from_a_file_; }
  // Those that are shown soonest come first. Code that is run on hidden cases could otherwise
  // remember them, and print them where they are shown.
  const std::vector<CaseTask>& case_tasks() const { return case_tasks_; }
  // Puts first a task that is worth what one that the rubric leaves out is.
  void add_case_task(std::string id, Message title);
  Worth worth_of(Task task) const;
  // Those tasks and the staff's own.
  Points total_of(const std::vector<Task>& tasks) const;
  // What the rubric's author should know of its effect, when `tasks` are the ones that are judged.
  std::vector<Message> notes_for(const std::vector<Task>& tasks) const;

 private:
  bool is_from_a_file_ = false;
  std::map<Task, Worth> worths_;
  std::vector<CaseTask> case_tasks_;
};

}  // namespace tiltcheck
