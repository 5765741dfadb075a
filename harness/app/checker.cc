#include "harness/app/checker.h"

#include "harness/app/options.h"
#include "harness/diagnose/tasks/tasks.h"
#include "harness/grading/grading.h"
#include "harness/java/build.h"
#include "harness/os/file.h"

namespace tiltcheck {

std::vector<std::string> JudgingOptions::inputs() const {
  std::vector<std::string> paths = CaseFiles(cases).paths();
  if (rubric) paths.push_back(*rubric);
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
  plan_.cases = [cases = read_right_cases(case_files(options.cases, options.built_in), jobs,
                                          reports)](const EntrySink& sink, const auto& /*wanted*/) {
    for (const Entry& entry : cases) sink(entry);
  };
  if (options.hunt.checks > 0) plan_.hunt = options.hunt;
  if (options.judges_tasks()) plan_.tasks = rubric;
  jdk_ = std::make_shared<Jdk>();
  if (options.sandbox != SandboxChoice::kOff) start_sandbox();
  if (options.skeleton) take_skeleton(*options.skeleton);
}

void Checker::start_sandbox() {
  try {
    jdk_->start_sandbox();
  } catch (const SystemError& error) {
    const std::string cause = error.what();
    if (options_.sandbox == SandboxChoice::kOn)
      throw SystemError("--sandbox on is not possible: " + cause);
    notes_.push_back({"note.no_sandbox", {{"cause", cause}}});
  }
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
  Examination examination;
  try {
    Solution solution =
        skeleton_ ? own_file_with(*skeleton_, folder) : find_solution(folder, edition_);
    // The compiler runs outside the sandbox, and must not read for a submission what that cannot.
    if (jdk_->has_sandbox()) keep_inside(folder, solution);
    const auto subject =
        start_solution(jdk_, std::move(solution), limits_for_hunt(options_.limits, options_.hunt));
    examination = examine(*subject, plan_, listener);
  } catch (const StartError& error) {
    examination = Examination::of(error);
    examination.is_for_points = plan_.tasks.has_value();
  }
  if (!examination.max_points && edition_ != nullptr && plan_.tasks) {
    examination.max_points =
        plan_.tasks->total_of(tasks_in(*edition_, options_.scope.resolve(edition_)));
  }
  return examination;
}

}  // namespace tiltcheck
