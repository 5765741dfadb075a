#include "harness/report/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/report/text_report.h"

namespace tiltcheck {

CaseResult CaseResult::of(const Scenario& scenario, const Verdict& verdict) {
  return {scenario.file,
          scenario.line,
          scenario.title(),
          verdict.status,
          verdict.failure ? fmt::format("{}", fmt::join(differences(*verdict.failure), "\n"))
                          : verdict.reason,
          verdict.failure};
}

CaseResult CaseResult::of(const Diagnostic& diagnostic) {
  const int line = diagnostic.position.line;
  return {diagnostic.file, line, place(diagnostic.file, {line}), Status::kError,
          diagnostic.message};
}

void Summary::count(Status status) {
  if (status == Status::kPassed) ++passed;
  if (status == Status::kFailed) ++failed;
  if (status == Status::kSkipped) ++skipped;
  if (status == Status::kError) ++errors;
}

std::string Summary::counts() const {
  std::string text = fmt::format("{} passed, {} failed", passed, failed);
  if (skipped > 0) text += fmt::format(", {} skipped", skipped);
  if (errors > 0) text += fmt::format(", {} errors", errors);
  return text;
}

Exit Summary::exit_status() const {
  if (errors > 0 || (skipped > 0 && passed + failed == 0)) return Exit::kBadInput;
  return failed > 0 ? Exit::kFailed : Exit::kOk;
}

Reports::Reports(std::vector<std::string> requests, const ReportFactory& make_text_report,
                 std::span<const std::string> inputs) {
  const std::map<std::string, ReportFactory> formats = {{"text", make_text_report},
                                                        {"json", make_json_report},
                                                        {"junit", make_junit_report},
                                                        {"tap", make_tap_report}};
  const auto path_of = [](std::string_view request) {
    const std::size_t equals = request.find('=');
    const std::string_view path = equals == kNowhere ? "-" : request.substr(equals + 1);
    return std::string(path == "/dev/stdout" ? "-" : path);
  };
  if (std::ranges::count(requests, "-", path_of) == 0) requests.emplace_back("text");

  if (std::ranges::count(requests, "-", path_of) > 1)
    throw Error("two reports cannot both go to standard output");

  for (const std::string& request : requests) {
    const auto format = formats.find(lowercase(request.substr(0, request.find('='))));
    const std::string path = path_of(request);
    if (format == formats.end() || path.empty()) {
      throw Error("--report takes text, json, junit or tap, with or without =FILE; not " +
                  cited(request));
    }

    refuse_to_overwrite(path, inputs);
    reports_.push_back(format->second(outputs_.emplace_back(path)));
    shows_text_ |= format->first == "text" && path == "-";
  }
}

void Reports::add(const CaseResult& result) {
  for (const auto& report : reports_) report->add(result);
}

void Reports::finish(const Summary& summary) {
  if (!shows_text_) print_error(notes_text(summary.notes));
  for (const auto& report : reports_) report->finish(summary);
  for (Output& output : outputs_) output.commit();
}

}  // namespace tiltcheck
