#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

std::string folder_to_check(const CheckOptions& options) {
  if (options.folder) {
    const std::string& named = *options.folder;
    const bool is_a_source =
        os::kind_of(named) == os::PathKind::kFile && os::file_extension(named) == ".java";
    return is_a_source ? os::parent_path(os::absolute_path(named)) : named;
  }
  if (const std::optional<std::string> project = project_around(".")) return *project;
  throw StartError(say("java.no_project"));
}

Examination check_solution(const CheckOptions& options, ReportSet& reports) {
  const std::string folder = folder_to_check(options);
  require_folder(folder);  // Before Java is started, which takes a second.
  const Checker checker(options.judging, /*jobs=*/1, /*finds_lines=*/true, reports);
  const ProgressBar progress("checks", options.judging.hunt.checks);
  // A student is told of tasks, not of cases.
  Listener listener = options.judging.judges_tasks() ? Listener() : results_into(reports);
  listener.on_progress = [&](std::size_t checks) { progress.show(checks); };
  Examination examination = checker.check(folder, listener);
  for (Message& note : checker.notes_on_the_rubric(examination))
    examination.notes.push_back(std::move(note));
  return examination;
}

}  // namespace

ExitStatus check_command(const CheckOptions& options) {
  Outputs outputs({.options = options.reports,
                   .make_text = make_check_text,
                   .content = options.judging.judges_tasks() ? Content::kTasks : Content::kFaults,
                   .text = {.all_failures = options.all_faults, .show_tests = options.show_tests},
                   .inputs = options.judging.inputs(),
                   .cases_file = options.out});
  return outputs.report_on(
      [&](ReportSet& reports) { return conclude(check_solution(options, reports), reports); });
}

}  // namespace tiltcheck
