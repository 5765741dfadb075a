#include <algorithm>

#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/diagnose/hunt/audit.h"
#include "harness/explain/explanation.h"
#include "harness/formats/junit/junit_edition.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// Null if the cases are not those of one edition.
const Edition* edition_to_audit(const AuditOptions& options) {
  if (options.edition != nullptr) return options.edition;
  for (const std::string& path : options.paths) {
    if (os::file_extension(path) == ".java") return edition_of_project_around(path);
  }
  return nullptr;
}

// Nothing if the fault does not show in the edition.
std::optional<Scenario> case_that_catches(const Fault& fault, const Edition* edition) {
  if (edition == nullptr) return smallest_case_for(fault);
  std::optional<Scenario> found = smallest_case_for(fault, *edition);
  if (!found) return {};
  // The case is for that edition's tests, so it expects only what they can ask.
  for (Step& step : found->steps) {
    step.expected = Expectation(answerable(*step.expected, *found, *edition));
  }
  return found;
}

}  // namespace

ExitStatus audit_command(const AuditOptions& options) {
  const CaseFiles files = case_files(options.paths);
  Outputs outputs({.options = options.reports,
                   .make_text = make_audit_text,
                   .inputs = files.paths(),
                   .cases_file = options.out});
  return outputs.report_on([&](ReportSet& reports) {
    const Edition* edition = edition_to_audit(options);
    Audit audit(edition);
    for (const Entry& entry : read_right_cases(files, jobs_for(options.jobs), reports)) {
      audit.add(asserted(entry.scenario));
    }
    const std::vector<const Fault*> missed = audit.missed();
    for (const Fault& fault : known_faults()) {
      Result result = {
          .file = "audit", .name = std::string(fault.id), .message = say(description_of(fault))};
      std::optional<Scenario> catching_case;
      if (std::ranges::count(missed, &fault) > 0) {
        catching_case = case_that_catches(fault, edition);
        result.status = catching_case ? Status::kFailed : Status::kSkipped;
      }
      if (catching_case) {
        catching_case->name = say(name_for_a_case(fault));
        result.detail = &*catching_case;
      }
      reports.add(result);
    }
    if (const std::size_t skipped = reports.counts().skipped; edition != nullptr && skipped > 0) {
      reports.add_note(say("audit.left_out", {{"count", skipped}, {"edition", edition->name}}));
    }
    return reports.counts().failed > 0 ? ExitStatus::kFailed : ExitStatus::kOk;
  });
}

}  // namespace tiltcheck
