// Options that several commands share, and what they stand for.
#pragma once

#include "harness/diagnose/hunt/hunt.h"
#include "harness/diagnose/observe/line_finder.h"
#include "harness/files/case_files.h"
#include "harness/report/report.h"

namespace tiltcheck {

// What the user asked to test: a Java solution, a command, or with neither the built-in engine.
struct SubjectOptions {
  std::optional<std::string> java;
  const Edition* edition = nullptr;  // Of the Java solution. Null to recognise it.
  std::optional<std::string> command;
  SubjectLimits limits;
  Traits traits;

  bool is_outside() const { return java || command; }
};

// Throws StartError if it cannot be built or started.
std::unique_ptr<Subject> start_subject(const SubjectOptions& options);

// The files that a command runs, as far as its words name them. No output may replace one.
std::vector<std::string> files_named_in(const SubjectOptions& options);

// The number of threads for `--jobs`: all the cores if it was not given, and never more than 32.
int jobs_for(std::optional<std::int64_t> requested);

// The files at `paths`. The built-in corpus comes first, if it is asked for or there are no paths.
CaseFiles case_files(std::span<const std::string> paths, bool with_built_in = false);

// For cases that are to judge other code, and so must all be readable and right. Reports each that
// is not as an error, and then throws BadInput.
std::vector<Entry> read_right_cases(const CaseFiles& files, int jobs, ReportSet& reports);

}  // namespace tiltcheck
