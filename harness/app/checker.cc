#include "harness/app/checker.h"

#include <fmt/format.h>

#include "harness/app/options.h"
#include "harness/diagnose/tasks/tasks.h"
#include "harness/grading/grading.h"
#include "harness/java/build.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {

std::vector<std::string> JudgingOptions::inputs() const {
  std::vector<std::string> paths = CaseFiles(cases).paths();
  if (!rubric) return paths;
  paths.push_back(*rubric);
  if (!os::is_a_file(*rubric)) return paths;  // A pipe can be read only once.
  try {
    const Rubric read = read_rubric(os::open_input(*rubric), nullptr);
    for (const CaseTask& task : read.case_tasks()) paths.push_back(task.file);
  } catch (const BadFile&) {  // NOLINT(bugprone-empty-catch): the Checker reports it.
  }
  return paths;
}

Checker::Checker(const JudgingOptions& options, int jobs, bool finds_lines, ReportSet& reports)
    : options_(options),
      edition_(options.edition),
      plan_{.scope = options.scope,
            .has_built_in_cases = options.has_built_in_cases(),
            .line_finder = finds_lines ? make_line_finder : nullptr} {
  // The files come first, so that a mistake in one is reported without any wait.
  const Rubric rubric =
      options.rubric ? read_rubric(os::open_input(*options.rubric), edition_) : Rubric();
  std::vector<Entry> cases =
      read_right_cases(case_files(options.cases, options.built_in), jobs, reports);
  for (const CaseTask& task : rubric.case_tasks()) {
    std::vector<Scenario>& own = plan_.cases_of_tasks.emplace_back();
    for (Entry& entry : read_right_cases(case_files({&task.file, 1}), jobs, reports))
      own.push_back(asserted(entry.scenario));
  }
  if (options.hunt.checks > 0) plan_.hunt = options.hunt;
  if (options.judges_tasks()) plan_.tasks = rubric;
  jdk_ = std::make_shared<Jdk>();
  protect();
  if (options.skeleton) take_skeleton(*options.skeleton);
  plan_the_cases(std::move(cases));
}

void Checker::protect() {
  try {
    if (options_.user) jdk_->run_as(*options_.user);
  } catch (const SystemError& error) {
    throw SystemError("--user " + *options_.user + " cannot run Java: " + error.what());
  }
  try {
    if (options_.needs_a_sandbox) jdk_->start_sandbox();
  } catch (const SystemError& error) {
    throw SystemError(
        fmt::format("no code was run, because no sandbox works on this computer:\n{}\n"
                    "Use Linux 5.13 or later, or install bubblewrap. On Windows and macOS, WSL 2 "
                    "or a Linux container will do.\n"
                    "If you trust every submission with all of your files, add `--sandbox off`.",
                    error.what()));
  }
}

// No task of the handout is to blame if a case fails that goes beyond what is tested.
void Checker::plan_the_cases(std::vector<Entry> cases) {
  const Scope scope = options_.scope.resolve(edition_);
  std::vector<Scenario> beyond;
  std::erase_if(cases, [&](const Entry& entry) {
    if (!plan_.tasks || entry.is_built_in || scope.admits(asserted(entry.scenario))) return false;
    beyond.push_back(*entry.scenario);
    return true;
  });
  if (plan_.tasks && !beyond.empty()) {
    plan_.tasks->add_case_task(kOtherCases, {"task.other_cases.title"});
    plan_.cases_of_tasks.insert(plan_.cases_of_tasks.begin(), std::move(beyond));
  }
  plan_.cases = [cases = std::move(cases)](const EntrySink& sink, const auto& /*wanted*/) {
    for (const Entry& entry : cases) sink(entry);
  };
}

Examination Checker::blank_examination() const {
  return {.case_tasks = plan_.tasks.value_or(Rubric()).case_tasks(),
          .sandbox = std::string(jdk_->protection())};
}

// The skeleton decides the edition, so that no submission can choose an easier one. Only its
// compiled class shows which that is.
void Checker::take_skeleton(const std::string& folder) {
  try {
    Solution skeleton = find_solution(folder, edition_);
    edition_ = start_solution(jdk_, skeleton)->traits().edition;
    skeleton.edition = edition_;
    skeleton_ = std::move(skeleton);
  } catch (const StartError& error) {
    throw BadInput("--skeleton " + folder + " cannot be used: " + error.what());
  }
}

std::vector<Message> Checker::notes_on_the_rubric(const Examination& examination) const {
  if (!plan_.tasks || examination.tasks.empty()) return {};
  return plan_.tasks->notes_for(examination.listed_tasks());
}

Examination Checker::check(const std::string& folder, const Listener& listener) const {
  Examination examination = blank_examination();
  try {
    Solution solution =
        skeleton_ ? own_file_with(*skeleton_, folder) : find_solution(folder, edition_);
    // The compiler runs outside the sandbox, and must not read for a submission what that cannot.
    if (jdk_->is_protected()) keep_inside(folder, solution);
    const auto subject =
        start_solution(jdk_, std::move(solution), limits_for_hunt(options_.limits, options_.hunt));
    examination = examine(*subject, plan_, listener);
    examination.case_tasks = blank_examination().case_tasks;
    examination.sandbox = jdk_->protection();
  } catch (const StartError& error) {
    examination.gaps = {Gap::of(error)};
    examination.is_for_points = plan_.tasks.has_value();
  }
  if (!examination.max_points && edition_ != nullptr && plan_.tasks) {
    examination.max_points =
        plan_.tasks->total_of(tasks_in(*edition_, options_.scope.resolve(edition_)));
  }
  return examination;
}

}  // namespace tiltcheck
