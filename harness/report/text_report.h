#pragma once

#include "harness/report/failure_text.h"
#include "harness/report/report.h"

namespace tiltcheck {

// The simplest few failures of each diagnosis, with a count of the rest.
std::string grouped_failures(const Summary& summary, TextStyle style);

// A "note:" line for each note.
std::string notes_text(const std::vector<std::string>& notes);

// The text of `run`. With `all_failures`, each is shown as it comes.
std::unique_ptr<Report> make_text_report(Output& output, TextStyle style, bool all_failures);

}  // namespace tiltcheck
