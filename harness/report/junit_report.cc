#include <fmt/format.h>

#include <map>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/report/failure_text.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"

namespace tiltcheck {
namespace {

// Jenkins takes what follows the last dot for the class, so the name has no extension and no dot.
std::string class_name_for(std::string_view file) {
  if (file.starts_with("./")) file.remove_prefix(2);
  const std::size_t dot = file.rfind('.');
  const bool has_extension =
      dot != kNowhere && dot > 0 && file.find_first_of("/\\", dot) == kNowhere;
  return replace_all(has_extension ? file.substr(0, dot) : file, ".", "_");
}

// The counts come first in the file, so the cases wait in memory.
class JunitReport final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    const std::string class_name = class_name_for(result.file);
    // Dashboards keep a test's history by its class and name, and merge two that share both.
    const std::string name = names_[class_name].claim(printable_lines(result.name));
    cases_ += fmt::format(R"(    <testcase classname="{}" name="{}" file="{}" line="{}")",
                          xml_escaped(class_name), xml_escaped(name), xml_escaped(result.file),
                          result.line);
    if (result.status == Status::kPassed) {
      cases_ += "/>\n";
      return;
    }
    // The other statuses are called as their elements are.
    const std::string_view element =
        result.status == Status::kFailed ? "failure" : name_of(result.status);
    cases_ += fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n", element,
                          xml_escaped(result.message),
                          result.failure ? xml_escaped(failure_text(*result.failure)) : "");
  }

  void finish(const Summary& summary) override {
    const std::string counts =
        fmt::format(R"(name="tiltcheck" tests="{}" failures="{}" errors="{}" skipped="{}")",
                    summary.counts.passed + summary.counts.failed + summary.counts.skipped +
                        summary.counts.errors,
                    summary.counts.failed, summary.counts.errors, summary.counts.skipped);
    sink_.write(fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n",
        counts));
    sink_.write(cases_);
    if (!summary.notes.empty()) {
      sink_.write("    <system-out>" + xml_escaped(notes_text(summary.notes)) + "</system-out>\n");
    }
    sink_.write("  </testsuite>\n</testsuites>\n");
  }

 private:
  std::string cases_;
  std::map<std::string, UniqueNames> names_;  // By class.
};

}  // namespace

std::unique_ptr<Report> make_junit_report(Sink& sink) {
  return std::make_unique<JunitReport>(sink);
}

}  // namespace tiltcheck
