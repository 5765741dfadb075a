#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/grading/grading.h"
#include "harness/yaml/fields.h"
#include "harness/yaml/parse.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;
using Kind = Node::Kind;

constexpr std::array<std::string_view, 1> kFileKeys = {"tasks"};
constexpr std::array<std::string_view, 2> kTaskKeys = {"points", "visibility"};
constexpr std::string_view kExample =
    "a rubric starts with the line `tasks:`, and then has a line per task, such as `  tilt: 10`";

// A value that is left out has no place of its own, so every problem is shown at its key.
Points points_of(const Field& field) {
  constexpr std::size_t kMostDecimals = 3;
  constexpr std::size_t kMostWholeDigits = 6;
  std::string_view decimals = field.value->value().text;
  const std::string_view whole = take_until(decimals, '.');
  const std::string digits = std::string(whole) + std::string(decimals);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit) || whole.size() > kMostWholeDigits ||
      decimals.size() > kMostDecimals) {
    const std::string& given = field.value->value().text;
    throw Problem(*field.key,
                  "points are a number from 0 to 999999 with at most 3 decimals, such as 2 or 0.5" +
                      (given.empty() ? "" : "; not " + cited(given)));
  }
  return {asserted(parse_integer(digits + std::string(kMostDecimals - decimals.size(), '0')))};
}

Visibility visibility_of(const Field& field) {
  const std::string& given = field.value->value().text;
  for (std::size_t i = 0; i < kVisibilities.size(); ++i) {
    if (is_spelling_of(given, kVisibilities[i])) return static_cast<Visibility>(i);
  }
  throw Problem(*field.key, fmt::format("`visibility` is one of {}; not {}",
                                        fmt::join(kVisibilities, ", "), cited(given)));
}

Worth worth_in(const Field& task) {
  if (!task.value->is(Kind::kMap)) return {points_of(task)};
  const Fields fields(*task.value, kTaskKeys);
  const Field* points = fields.find("points");
  if (points == nullptr) {
    throw Problem(*task.key, fmt::format("`{}` needs its `points`, even if they are 0", task.name));
  }
  const Field* visibility = fields.find("visibility");
  return {points_of(*points),
          visibility == nullptr ? Visibility::kVisible : visibility_of(*visibility)};
}

class RubricReader final : public yaml::Visitor {
 public:
  RubricReader(const Edition* edition, std::map<Task, Worth>& worths)
      : edition_(edition), worths_(worths) {
    for (const Task task : all_tasks()) ids_.push_back(id_of(task));
  }

  bool take_item(std::span<const Node> /*path*/, const Node& /*item*/) override { return false; }

  void take_root(Node root) override {
    if (root.is(Kind::kNull)) return;
    if (!worths_.empty()) throw Problem(root, "a second rubric starts here; a file holds only one");
    if (!root.is(Kind::kMap)) throw Problem(root, std::string(kExample));
    const Fields fields(root, kFileKeys);
    const Field* tasks = fields.find("tasks");
    if (tasks == nullptr || !tasks->value->is(Kind::kMap)) {
      throw Problem(tasks == nullptr ? root : *tasks->key, std::string(kExample));
    }
    for (const Field& field : Fields(*tasks->value, ids_)) add(field);
  }

 private:
  void add(const Field& field) {
    const Task task = all_tasks()[std::ranges::find(ids_, field.name) - ids_.begin()];
    // `--sizes` can add that task to any edition.
    if (edition_ != nullptr && task != Task::kOtherSizes &&
        std::ranges::count(tasks_of(*edition_), task) == 0) {
      throw Problem(*field.key,
                    fmt::format("the {} edition has no task `{}`", edition_->name, field.name));
    }
    worths_[task] = worth_in(field);
  }

  const Edition* edition_;
  std::map<Task, Worth>& worths_;
  std::vector<std::string_view> ids_;
};

}  // namespace

Rubric read_rubric(Input input, const Edition* edition) {
  std::map<Task, Worth> worths;
  RubricReader reader(edition, worths);
  yaml::parse_file(input, reader);
  if (worths.empty()) input.fail({1, 1}, "no task is named; " + std::string(kExample));
  return Rubric(std::move(worths));
}

}  // namespace tiltcheck
