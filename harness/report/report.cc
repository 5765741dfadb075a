#include "harness/report/report.h"

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/explain/explanation.h"
#include "harness/explain/failure.h"
#include "harness/explain/standing.h"
#include "harness/report/failure_text.h"
#include "harness/report/finding_text.h"
#include "harness/report/paragraph.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

Result as_a_result(const TaskResult& task, const Examination& examination) {
  Result result = {.file = examination.file, .name = say(examination.task_title(task.task))};
  if (task.status == TaskStatus::kDone) return result;
  result.status = task.status == TaskStatus::kWaiting ? Status::kSkipped : Status::kFailed;
  const auto finding = std::ranges::find(examination.findings, task.task, &Finding::task);
  result.message = finding == examination.findings.end()
                       ? say(why_a_task_stands(task, examination))
                       : finding_text(*finding, examination.edition);
  return result;
}

Result as_a_result(const Finding& finding, const Examination& examination) {
  if (finding.step() == nullptr) {
    return {.file = "tiltcheck",
            .name = finding.id,
            .status = Status::kFailed,
            .message = say(explain(finding, examination.edition).summary)};
  }
  const Scenario named = {.name = say(name_for_a_case(finding)), .file = "hunt"};
  return Result::of(named, {.status = Status::kFailed, .failure = finding.step()->failures[0]});
}

}  // namespace

Result Result::of(const Scenario& scenario, const Outcome& outcome) {
  Result result = {scenario.file,   scenario.line,    scenario.title(), outcome.status, "",
                   outcome.failure, outcome.is_listed};
  if (outcome.failure) result.message = join(said(differences(*outcome.failure)), "\n");
  if (outcome.status == Status::kSkipped || outcome.is_listed) result.message = say(outcome.reason);
  return result;
}

Result Result::of(const ShownGame& shown) {
  const Replayed& game = *shown.game;
  return {
      .file = game.scenario.file,
      .line = game.problem ? game.problem->position.line : game.scenario.line,
      .name = game.scenario.title(),
      .status = game.status,
      .message = game.status == Status::kSkipped ? join(game.notes, "\n") : why_it_stopped(game),
      .failure = game.failure,
      .detail = shown};
}

Result Result::of(const Diagnostic& diagnostic) {
  const int line = diagnostic.position.line;
  return {.file = diagnostic.file,
          .line = line,
          .name = place(diagnostic.file, {line}),
          .status = Status::kError,
          .message = diagnostic.message,
          .detail = ErrorText{to_string(diagnostic)}};
}

Result Result::of_error(const std::string& message) {
  return {.file = "tiltcheck",
          .name = "tiltcheck",
          .status = Status::kError,
          .message = std::string(trim(message)),
          .detail = ErrorText{"tiltcheck: " + say_label("label.error") +
                              printable_lines(trim(message)) + "\n"}};
}

std::string Summary::closing_lines() const {
  return notes_text(notes) + say(counts_line(counts)) + "\n";
}

void ReportSet::add(const Result& result) {
  summary_.counts.add(result.status);
  for (const auto& report : reports_) report->add(result);
}

void ReportSet::add_note(const std::string& note) {
  if (std::ranges::count(summary_.notes, note) == 0) summary_.notes.push_back(note);
}

void ReportSet::add_examination(Examination examination) {
  if (examination.edition != nullptr && !examination.file.empty())
    add_note(say(tested_note(examination)));
  if (!examination.sandbox.empty()) add_note(say(sandbox_note(examination)));
  for (const Message& note : notes_and_gaps(examination)) add_note(say(note));
  for (const TaskResult& task : examination.tasks) add(as_a_result(task, examination));
  const bool has_a_result_per_case = !examination.checks && examination.tasks.empty();
  for (const Finding& finding : examination.findings) {
    if (!finding.task && (finding.step() == nullptr || !has_a_result_per_case))
      add(as_a_result(finding, examination));
  }
  if (examination.checks && examination.tasks.empty() &&
      verdict_of(examination) == Verdict::kPassed) {
    add({.file = "hunt", .name = say("count.checks", {{"count", *examination.checks}})});
  }
  for (const Gap& gap : examination.gaps) {
    // The count of skipped cases says it already.
    const bool is_plain = gap.kind == Gap::Kind::kAllSkipped && has_a_result_per_case;
    if (is_decisive(gap, examination) && !is_plain) add(Result::of_error(gap_text(gap)));
  }
  summary_.examination = std::move(examination);
}

void ReportSet::finish() {
  for (const auto& report : reports_) report->finish(summary_);
}

}  // namespace tiltcheck
