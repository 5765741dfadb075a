#include "harness/app/outputs.h"

#include <fmt/format.h>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"

namespace tiltcheck {
namespace {

struct ReportFormat {
  std::string_view name;
  std::unique_ptr<Report> (*make)(Sink&);  // Null for the command's own text.
  Content needs = Content::kResults;
};

constexpr std::array<ReportFormat, 6> kReportFormats = {
    {{"text", nullptr},
     {"json", make_json_report},
     {"junit", make_junit_report},
     {"tap", make_tap_report},
     {"html", make_fault_page, Content::kFaults},
     {"gradescope", make_gradescope_report, Content::kTasks}}};

struct ReportRequest {
  const ReportFormat* format;
  std::string path;
};

ReportRequest parse_request(const std::string& text, Content content) {
  std::string_view path = text;
  const std::string name = lowercase(take_until(path, '='));
  const bool lacks_its_file = contains(text, "=") && path.empty();
  std::vector<std::string> names;
  for (const ReportFormat& format : kReportFormats) {
    if (format.needs > content) continue;
    if (format.name == name && !lacks_its_file)
      return {&format, path.empty() ? "-" : std::string(path)};
    names.emplace_back(format.name);
  }
  throw BadInput(fmt::format("--report takes {}, with or without =FILE; not {}",
                             alternatives(names), cited(text)));
}

// The reports that were asked for, and the text if standard output is still free.
std::vector<ReportRequest> requests_of(const Outputs::Wanted& wanted) {
  std::vector<ReportRequest> requests;
  int on_standard_output = 0;
  for (const std::string& text : wanted.options.requests) {
    requests.push_back(parse_request(text, wanted.content));
    if (os::is_standard_output(requests.back().path)) ++on_standard_output;
  }
  if (on_standard_output > 1) throw BadInput("two reports cannot both go to standard output");
  for (const auto& [path, make] : wanted.extra_files) {
    if (path && os::is_standard_output(*path)) ++on_standard_output;
  }
  if (wanted.cases_file && os::is_standard_output(*wanted.cases_file)) ++on_standard_output;
  if (on_standard_output == 0) requests.push_back(parse_request("text", wanted.content));
  return requests;
}

}  // namespace

Outputs::Outputs(const Wanted& wanted) {
  os::Permit permit = {os::Permit::To::kReport, files_named_in(wanted.subject)};
  add_all(permit.inputs, wanted.inputs);
  bool text_is_on_standard_output = false;
  for (const auto& [format, path] : requests_of(wanted)) {
    os::Output& output = report_files_.emplace_back(path, permit);
    if (format->make != nullptr) {
      reports_.add_report(format->make(output));
      continue;
    }
    TextSettings settings = wanted.text;
    settings.style = {wants_color(wanted.options.color, output.is_terminal()),
                      wanted.options.side_by_side};
    reports_.add_report(wanted.make_text(output, settings));
    text_is_on_standard_output |= os::is_standard_output(path);
  }
  for (const auto& [path, make] : wanted.extra_files) {
    if (!path) continue;
    reports_.add_report(make(extra_files_.emplace_back(*path, permit)));
  }
  if (const std::optional<std::string>& path = wanted.cases_file; path && os::is_a_stream(*path)) {
    reports_.add_report(wanted.make_cases(extra_files_.emplace_back(*path, permit)));
  } else if (path) {
    require_a_file_of_cases(*path);
    cases_file_ = path;
    reports_.add_report(wanted.make_cases(new_cases_));
  }
  // The notes are for a person, who would not see them otherwise.
  reports_.add_report(make_error_log(standard_error(), !text_is_on_standard_output));
}

ExitStatus Outputs::report_on(const std::function<ExitStatus(ReportSet&)>& work) {
  ExitStatus status = ExitStatus::kError;
  bool was_stopped = true;
  try {
    status = work(reports_);
    was_stopped = status == ExitStatus::kNoSubject;
  } catch (const BadFile& error) {
    reports_.add(Result::of(error.diagnostic()));
  } catch (const StartError& error) {
    status = conclude(Examination::of(error), reports_);
  } catch (const Error& error) {
    // If it is one of the reports that cannot be written, this throws again, and none is committed.
    for (os::Output& output : report_files_) output.flush();
    reports_.add(Result::of_error(error.what()));
  }
  reports_.finish();
  for (os::Output& output : extra_files_) {
    if (!was_stopped && !output.is_empty()) commit(output);
  }
  if (cases_file_ && !was_stopped && !new_cases_.text().empty()) {
    try {
      add_cases(
          *cases_file_,
          read_all_scenarios(Input::from_text(*cases_file_, new_cases_.text()), Purpose::kEdit),
          /*skips_those_it_has=*/true);
    } catch (const Error& error) {
      // The reports must not be lost too.
      standard_error().write(to_string({*cases_file_, {}, error.what()}));
      status = std::max(status, ExitStatus::kError);
    }
  }
  // Files come before standard output, which fails if its reader has had enough, as `head` does.
  report_files_.sort([](const os::Output& a, const os::Output& b) {
    return a.replaces_a_file() > b.replaces_a_file();
  });
  for (os::Output& output : report_files_) commit(output);
  return status;
}

Listener results_into(ReportSet& reports) {
  return {.on_case = [&](const Scenario& scenario,
                         const Outcome& outcome) { reports.add(Result::of(scenario, outcome)); },
          .on_problem = [&](const Diagnostic& problem) { reports.add(Result::of(problem)); }};
}

std::function<void(const std::string&)> notes_into(ReportSet& reports) {
  return [&](const std::string& note) { reports.add_note(note); };
}

ExitStatus conclude(Examination examination, ReportSet& reports) {
  // In the order of the verdicts.
  constexpr std::array kStatuses = {ExitStatus::kOk, ExitStatus::kFailed, ExitStatus::kError,
                                    ExitStatus::kNoSubject};
  const Verdict verdict = verdict_of(examination);
  reports.add_examination(std::move(examination));
  return kStatuses.at(static_cast<std::size_t>(verdict));
}

}  // namespace tiltcheck
