#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/base/escape.h"
#include "harness/files/known_failures_file.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// For a user who may believe that their own code was tested: one who named no file of cases, or who
// named a project without `--java`.
std::optional<Message> own_engine_note(const RunOptions& options, const CaseFiles& files) {
  if (options.subject.is_outside()) return {};
  if (files.has_built_in()) return Message{"note.own_engine"};
  for (const std::string& path : options.paths) {
    if (os::is_a_folder(path) && holds_a_solution(path)) {
      return Message{"note.own_engine_beside_a_project", {{"folder", path}}};
    }
  }
  return {};
}

// Files that the user names run in full. The built-in corpus is narrowed to what may be demanded of
// an outside implementation.
bool is_kept_to_the_scope(const RunOptions& options, const CaseFiles& files) {
  return files.has_built_in() && (options.subject.is_outside() || !options.scope.sizes.empty());
}

ExitStatus list_cases(const RunOptions& options, const CaseFiles& files) {
  if (!options.reports.requests.empty())
    throw BadInput("--report cannot be used with --list, because --list runs no cases");
  // It is started only to learn its edition, which decides the cases that apply.
  const std::unique_ptr<Subject> subject = start_subject(options.subject);
  Selection selection = options.selection;
  if (is_kept_to_the_scope(options, files)) selection.scope = options.scope.resolve_for(*subject);
  os::Output output;
  ExitStatus status = ExitStatus::kOk;
  files.read({.jobs = jobs_for(options.jobs), .on_note = print_note}, [&](const Entry& entry) {
    if (!entry.scenario) {
      standard_error().write(to_string(asserted(entry.problem)));
      status = ExitStatus::kError;
    } else if (selection.takes(*entry.scenario, entry.is_built_in)) {
      output.write(printable(entry.scenario->label()) + "\n");
    }
  });
  output.flush();
  for (const Gap& gap : selection.gaps()) {
    if (gap.kind == Gap::Kind::kNothingToJudge) throw BadInput(say(gap.what));
  }
  return status;
}

void refuse_a_harmful_update(const RunOptions& options, const CaseFiles& files) {
  if (options.known_failures.value_or("-") == "-")
    throw BadInput("--update-known-failures needs --known-failures FILE");
  if (options.selection.is_a_filter() || files.names_a_line() || options.fail_fast ||
      options.list) {
    throw BadInput(
        "--update-known-failures lists all that fails, so it must run every case; leave out "
        "--filter, --exclude, --tag, --shard, --fail-fast, --list and any FILE:LINE");
  }
  os::require_replaceable(asserted(options.known_failures),
                          {os::Permit::To::kReport, files.paths()});
}

Examination run_cases(const RunOptions& options, const CaseFiles& files, ReportSet& reports) {
  // The user's own files may rightly take any time, so only the built-in corpus has a limit
  // unasked.
  SubjectOptions subject = options.subject;
  if (options.paths.empty())
    subject.limits = subject.limits.with_default_time_limit(SubjectLimits::kUsualTimeLimit);
  std::optional<KnownFailuresFile> known;
  if (options.known_failures) known.emplace(*options.known_failures, options.update_known_failures);
  const Plan plan = {.scope = options.scope,
                     .cases =
                         [&](const EntrySink& sink, const auto& wanted) {
                           files.read(
                               {.jobs = jobs_for(options.jobs), .on_note = notes_into(reports)},
                               sink, wanted);
                         },
                     .selection = options.selection,
                     .has_built_in_cases = is_kept_to_the_scope(options, files),
                     .has_every_case = !files.names_a_line(),
                     .known_failures = known ? &known->list : nullptr,
                     .stops_at_a_failure = options.fail_fast,
                     .line_finder = make_line_finder};
  Examination examination = examine(*start_subject(subject), plan, results_into(reports));
  if (known && options.update_known_failures) known->rewrite(examination);
  if (const auto note = own_engine_note(options, files)) examination.notes.push_back(*note);
  return examination;
}

}  // namespace

ExitStatus run_command(const RunOptions& options) {
  const CaseFiles files = case_files(options.paths, options.built_in);
  if (options.update_known_failures) refuse_a_harmful_update(options, files);
  std::vector<std::string> inputs = files.paths();
  if (options.known_failures) inputs.push_back(*options.known_failures);
  if (options.list) return list_cases(options, files);
  Outputs outputs({.options = options.reports,
                   .make_text = make_cases_text,
                   .content = Content::kFaults,
                   .text = {.all_failures = options.all_failures},
                   .inputs = inputs,
                   .subject = options.subject});
  return outputs.report_on(
      [&](ReportSet& reports) { return conclude(run_cases(options, files, reports), reports); });
}

}  // namespace tiltcheck
