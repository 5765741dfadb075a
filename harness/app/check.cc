#include <algorithm>

#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/java/saves.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

std::string folder_to_check(const CheckOptions& options) {
  if (options.folder) {
    const std::string& named = *options.folder;
    const bool is_a_source = os::is_a_file(named) && os::file_extension(named) == ".java";
    return is_a_source ? os::parent_path(os::absolute_path(named)) : named;
  }
  if (const std::optional<std::string> project = project_around(".")) return *project;
  throw StartError(say("java.no_project"));
}

// Thrown out of a check whose source has been saved again.
struct Outdated {};

// Checks one folder, as often as it is asked to. Java is started only once.
class RepeatedCheck {
 public:
  explicit RepeatedCheck(const CheckOptions& options) : options_(options) {}

  // Writes every report. Throws Outdated.
  ExitStatus run() {
    Outputs outputs(
        {.options = options_.reports,
         .make_text = make_check_text,
         .content = options_.judging.judges_tasks() ? Content::kTasks : Content::kFaults,
         .text = {.all_failures = options_.all_faults,
                  .show_tests = options_.show_tests,
                  .task = options_.task},
         .inputs = options_.judging.inputs(),
         .cases_file = options_.out});
    return outputs.report_on(
        [&](ReportSet& reports) { return conclude(examine_it(reports), reports); });
  }

  // Null unless it is to watch, and has all that it needs to do so.
  SaveWatcher* saves() { return saves_.get(); }

 private:
  Examination examine_it(ReportSet& reports) {
    if (!checker_) {
      folder_ = folder_to_check(options_);
      require_folder(folder_);  // Before Java is started, which takes a second.
      checker_ =
          std::make_unique<Checker>(options_.judging, /*jobs=*/1, /*finds_lines=*/true, reports);
      if (options_.watches) saves_ = std::make_unique<SaveWatcher>(folder_);
    }
    const ProgressBar progress({"unit.checks"}, options_.judging.hunt.checks);
    // A student is told of tasks, not of cases.
    Listener listener = options_.judging.judges_tasks() ? Listener() : results_into(reports);
    listener.on_progress = [&](std::size_t checks) {
      progress.show(checks);
      throw_if_outdated();
    };
    Examination examination = checker_->check(folder_, listener);
    throw_if_outdated();
    require_the_task(examination);
    add_all(examination.notes, checker_->notes_on_the_rubric(examination));
    return examination;
  }

  void throw_if_outdated() const {
    if (saves_ && saves_->has_a_save()) throw Outdated();
  }

  // Only the compiled code shows which edition it is, and so which tasks it has.
  void require_the_task(const Examination& examination) const {
    std::vector<std::string> ids;
    for (const Task task : examination.listed_tasks()) ids.push_back(examination.task_id(task));
    if (!options_.task || ids.empty() || std::ranges::count(ids, *options_.task) > 0) return;
    throw BadInput(
        say("standing.unknown_task", {{"ids", join(ids, ", ")}, {"given", cited(*options_.task)}}));
  }

  const CheckOptions& options_;
  std::string folder_;
  std::unique_ptr<Checker> checker_;
  std::unique_ptr<SaveWatcher> saves_;
};

}  // namespace

ExitStatus check_command(const CheckOptions& options) {
  RepeatedCheck check(options);
  while (true) {
    try {
      const ExitStatus status = check.run();
      if (check.saves() == nullptr) return status;
      standard_error().write("\n" + say("watch.waiting") + "\n");
    } catch (const Outdated&) {  // NOLINT(bugprone-empty-catch): the new save is checked at once.
    }
    check.saves()->await_a_save();
    if (!clear_the_terminal()) standard_error().write("\n");
  }
}

}  // namespace tiltcheck
