#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/grading/grading.h"
#include "harness/os/paths.h"
#include "harness/yaml/fields.h"
#include "harness/yaml/parse.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;
using Kind = Node::Kind;

constexpr std::array<std::string_view, 2> kFileKeys = {"tasks", "cases"};
constexpr std::array<std::string_view, 4> kCasesKeys = {"file", "name", "points", "visibility"};
constexpr std::array<std::string_view, 2> kTaskKeys = {"points", "visibility"};
constexpr std::string_view kExample =
    "a rubric starts with the line `tasks:`, and then has a line per task, such as `  tilt: 10`";

constexpr std::string_view kCasesExample =
    "`cases` has a line per file, such as `  - {file: corners.yaml, points: 5}`";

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

// `owner` is where a missing value is missed.
Worth worth_in(const Fields& fields, const Node& owner, std::string_view name) {
  const Field* points = fields.find("points");
  if (points == nullptr)
    throw Problem(owner, fmt::format("`{}` needs its `points`, even if they are 0", name));
  const Field* visibility = fields.find("visibility");
  return {points_of(*points),
          visibility == nullptr ? Visibility::kVisible : visibility_of(*visibility)};
}

Worth worth_in(const Field& task) {
  if (!task.value->is(Kind::kMap)) return {points_of(task)};
  return worth_in(Fields(*task.value, kTaskKeys), *task.key, task.name);
}

class RubricReader final : public yaml::Visitor {
 public:
  RubricReader(const Edition* edition, std::string folder)
      : edition_(edition), folder_(std::move(folder)) {}

  void take_root(Node root) override {
    if (root.is(Kind::kNull)) return;
    if (!is_empty()) throw Problem(root, "a second rubric starts here; a file holds only one");
    if (!root.is(Kind::kMap)) throw Problem(root, std::string(kExample));
    const Fields fields(root, kFileKeys);
    const Field* tasks = fields.find("tasks");
    const Field* cases = fields.find("cases");
    if (tasks == nullptr && cases == nullptr) throw Problem(root, std::string(kExample));
    if (tasks != nullptr) {
      if (!tasks->value->is(Kind::kMap)) throw Problem(*tasks->key, std::string(kExample));
      for (const Field& field : Fields(*tasks->value, ids_)) add(field);
    }
    if (cases == nullptr || cases->value->is(Kind::kNull)) return;
    if (!cases->value->is(Kind::kList)) throw Problem(*cases->key, std::string(kCasesExample));
    for (const Node& entry : cases->value->value().children) add_cases(entry);
  }

  bool is_empty() const { return worths_.empty() && case_tasks_.empty(); }

  Rubric take() {
    std::ranges::stable_sort(case_tasks_, {},
                             [](const CaseTask& task) { return task.worth.visibility; });
    return {std::move(worths_), std::move(case_tasks_)};
  }

 private:
  bool is_taken(const std::string& id) const {
    const auto is_in = [&](const auto& names) { return std::ranges::count(names, id) > 0; };
    return is_in(ids_) || is_in(kTableColumns) || is_in(kPointsColumns) || is_in(kOriginColumns) ||
           id == kOtherCases || find_in(case_tasks_, id, &CaseTask::id) != nullptr;
  }

  void add_cases(const Node& entry) {
    if (!entry.is(Kind::kMap)) throw Problem(entry, std::string(kCasesExample));
    if (case_tasks_.size() == CaseTask::kMost)
      throw Problem(entry,
                    fmt::format("`cases` has more than the limit of {} entries", CaseTask::kMost));
    const Fields fields(entry, kCasesKeys);
    const Field* file = fields.find("file");
    if (file == nullptr || file->value->value().text.empty())
      throw Problem(entry, std::string(kCasesExample));
    // A rubric that was written on Windows is read on Gradescope too.
    const std::string path =
        os::join_path(folder_, replace_all(file->value->value().text, "\\", "/"));
    const std::string id = os::file_stem(path);
    if (is_taken(id))
      throw Problem(
          *file->key,
          fmt::format("this task's id would be {}, which is taken; rename the file", cited(id)));
    const Field* name = fields.find("name");
    const std::string& title =
        name == nullptr || name->value->value().text.empty() ? id : name->value->value().text;
    case_tasks_.push_back({id, verbatim(printable(title)), path, worth_in(fields, entry, id)});
  }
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
  std::string folder_;  // The rubric's, from which its files are named.
  std::map<Task, Worth> worths_;
  std::vector<CaseTask> case_tasks_;
  std::vector<std::string_view> ids_ =
      transformed(all_tasks(), [](Task task) { return id_of(task); });
};

}  // namespace

Rubric read_rubric(Input input, const Edition* edition) {
  RubricReader reader(edition, os::parent_path(input.name()));
  yaml::parse_file(input, reader);
  if (reader.is_empty()) input.fail({1, 1}, "no task is named; " + std::string(kExample));
  return reader.take();
}

}  // namespace tiltcheck
