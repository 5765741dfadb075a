#include "harness/hunt/hunt_report.h"

#include <fmt/format.h>

#include <functional>
#include <utility>

#include "harness/base/text.h"
#include "harness/formats/junit_writer.h"
#include "harness/report/text_report.h"
#include "harness/scenario/writer.h"

namespace tiltcheck {
namespace {

class ClosingReport final : public Report {
 public:
  ClosingReport(Output& output, std::function<std::string()> text)
      : output_(output), text_(std::move(text)) {}

  void add(const CaseResult& /*result*/) override {}
  void finish(const Summary& /*summary*/) override { output_.write(text_()); }

 private:
  Output& output_;
  std::function<std::string()> text_;
};

}  // namespace

std::string hunt_text(const HuntResult& result, const std::string& edition, TextStyle style) {
  const Edition* java = find_edition(edition);
  UniqueNames method_names;
  std::string text;
  for (const Diagnosis& finding : result.findings) {
    const Failure& failure = *finding.failures[0];
    text += fmt::format("{}{}\nAs a case:\n{}\n", failure_text(failure, style),
                        finding.explanation(), to_yaml_document(*failure.scenario));
    if (java != nullptr && !junit_obstacle(*failure.scenario, *java)) {
      text += fmt::format("As a JUnit test, to paste into one of your {} test classes:\n{}\n",
                          java->name, junit_methods(*failure.scenario, *java, method_names));
    }
  }
  return text + notes_text(result.notes) +
         fmt::format(
             "{}, {} found\n", counted(result.checks, "check"),
             result.findings.empty() ? "no fault" : counted(result.findings.size(), "fault"));
}

std::string findings_yaml(const std::vector<Diagnosis>& findings) {
  std::string text;
  for (const Diagnosis& finding : findings)
    text += to_yaml_document(*finding.failures[0]->scenario);
  return text;
}

Exit report_hunt(const HuntResult& result, Report& report) {
  Summary summary{.notes = result.notes, .diagnoses = result.findings};
  const auto add = [&](CaseResult one) {
    one.file = "hunt";
    summary.count(one.status);
    report.add(one);
  };
  for (const Diagnosis& finding : result.findings) {
    const auto& failure = finding.failures[0];
    add(CaseResult::of(*failure->scenario, {.status = Status::kFailed, .failure = failure}));
  }
  if (result.findings.empty()) {
    add({.name = counted(result.checks, "check"),
         .status = result.checks > 0 ? Status::kPassed : Status::kSkipped});
  }
  report.finish(summary);
  return summary.exit_status();
}

std::unique_ptr<Report> make_closing_report(Output& output, std::function<std::string()> text) {
  return std::make_unique<ClosingReport>(output, std::move(text));
}

}  // namespace tiltcheck
