#pragma once

#include <functional>
#include <string>

#include "harness/hunt/hunt.h"
#include "harness/report/failure_text.h"
#include "harness/report/report.h"

namespace tiltcheck {

// Each finding as a diff, a YAML case and, for a known `edition`, a JUnit test; then the notes and
// a last line of counts.
std::string hunt_text(const HuntResult& result, const std::string& edition, TextStyle style);

// The findings' cases, as a scenario file.
std::string findings_yaml(const std::vector<Diagnosis>& findings);

// Gives `report` a failed case for each finding, or else one case for the whole hunt.
Exit report_hunt(const HuntResult& result, Report& report);

// A report that is one text, known by the time it is finished.
std::unique_ptr<Report> make_closing_report(Output& output, std::function<std::string()> text);

}  // namespace tiltcheck
