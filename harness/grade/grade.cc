#include "harness/grade/grade.h"

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/hunt/hunt_report.h"
#include "harness/report/text_report.h"
#include "harness/runner/runner.h"
#include "harness/scenario/writer.h"

namespace tiltcheck {
namespace {

// Keeps each failing case, in the orientation in which it failed.
class FailingCases final : public Report {
 public:
  void add(const CaseResult& result) override {
    if (result.failure) yaml += to_yaml_document(*result.failure->scenario);
  }
  void finish(const Summary& /*summary*/) override {}

  std::string yaml;
};

void add_fault_names(const std::vector<Diagnosis>& diagnoses, std::vector<std::string>& names) {
  for (const Diagnosis& diagnosis : diagnoses) {
    if (std::ranges::count(names, diagnosis.name()) == 0) names.push_back(diagnosis.name());
  }
}

void examine(Implementation& implementation, const GradeOptions& options, Grade& grade) {
  Subject& subject = implementation.subject();
  grade.edition = subject.edition();
  HuntOptions hunt_options = options.hunt;
  hunt_options.scope = options.scope.resolve(grade.edition);

  Selection selection;
  if (options.cases_are_built_in) selection.scope = hunt_options.scope;
  FailingCases failing;
  Runner runner(subject, selection, &failing);
  for (const Scenario& scenario : options.cases) runner.add(scenario);
  const Summary summary = runner.finish();
  // After a program has been given up on, the hunt makes no check and costs no time.
  const HuntResult hunted = hunt(subject, hunt_options);

  grade.passed = summary.passed;
  grade.failed = summary.failed;
  grade.skipped = summary.skipped;
  grade.checks = hunted.checks;
  add_fault_names(hunted.findings, grade.faults);
  add_fault_names(summary.diagnoses, grade.faults);
  grade.failing_yaml = findings_yaml(hunted.findings) + failing.yaml;
  grade.feedback = notes_text(implementation.notes()) + "== Cases ==\n" +
                   grouped_failures(summary, {}) + notes_text(summary.notes) + summary.counts() +
                   "\n\n== Hunt ==\n" + hunt_text(hunted, grade.edition, {});
  if (!grade.faults.empty()) {
    grade.verdict = Grade::Verdict::kFail;
  } else if (summary.passed + hunted.checks == 0) {
    grade.faults = {"every case was skipped"};
  } else {
    grade.verdict = Grade::Verdict::kPass;
    grade.status = Exit::kOk;
  }
}

}  // namespace

Grade grade_submission(const std::string& folder, Jdk& jdk, const GradeOptions& options) {
  Grade grade{folder};
  const auto record_error = [&](std::string_view message) {
    grade.feedback = "error: " + printable_lines(trim(message)) + "\n";
    std::string_view first_line = take_until(message, '\n');
    if (first_line.ends_with(':')) first_line.remove_suffix(1);
    grade.faults = {std::string(first_line)};
  };
  try {
    Implementation implementation({.java = folder, .patience = hunting_patience(options.patience)},
                                  &jdk);
    examine(implementation, options, grade);
  } catch (const Error& error) {
    record_error(error.what());
    if (error.status() == Exit::kBadInput) grade.status = Exit::kBadInput;
  } catch (const std::exception& error) {
    record_error(error.what());
  }
  return grade;
}

}  // namespace tiltcheck
