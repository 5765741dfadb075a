#include <fmt/format.h>

#include "harness/base/escape.h"
#include "harness/report/failure_text.h"
#include "harness/report/report.h"

namespace tiltcheck {
namespace {

// The counts come first in the file, so the cases wait in memory.
class JunitReport final : public Report {
 public:
  explicit JunitReport(Output& output) : output_(output) {}

  void add(const CaseResult& result) override {
    cases_ += fmt::format(R"(    <testcase classname="{0}" name="{1}" file="{0}" line="{2}")",
                          xml_escaped(result.file), xml_escaped(result.name), result.line);
    if (result.status == Status::kPassed) {
      cases_ += "/>\n";
      return;
    }
    std::string_view element = "error";
    if (result.status == Status::kFailed) element = "failure";
    if (result.status == Status::kSkipped) element = "skipped";
    cases_ += fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n", element,
                          xml_escaped(result.message),
                          result.failure ? xml_escaped(failure_text(*result.failure)) : "");
  }

  void finish(const Summary& summary) override {
    const std::string counts =
        fmt::format(R"(name="tiltcheck" tests="{}" failures="{}" errors="{}" skipped="{}")",
                    summary.passed + summary.failed + summary.skipped + summary.errors,
                    summary.failed, summary.errors, summary.skipped);
    output_.write(fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n",
        counts));
    output_.write(cases_);
    output_.write("  </testsuite>\n</testsuites>\n");
  }

 private:
  Output& output_;
  std::string cases_;
};

}  // namespace

std::unique_ptr<Report> make_junit_report(Output& output) {
  return std::make_unique<JunitReport>(output);
}

}  // namespace tiltcheck
