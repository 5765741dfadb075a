// The flags that several commands have.
#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "tools/cli/flags.h"

namespace tiltcheck {

struct ScopeRequest;

void declare_subject(Flags& flags, SubjectOptions& subject);
void declare_edition(
    Flags& flags, const Edition*& edition,
    const std::string& help =
        "The edition of the project, such as sp21 or sp25 (default: found from the code)");
// The default time-out is the one that `limits` has.
void declare_limits(Flags& flags, SubjectLimits& limits);
void declare_scope(Flags& flags, ScopeRequest& scope);
// `more_formats` are those that only this command has, each after a comma.
void declare_reports(Flags& flags, ReportOptions& reports, const std::string& more_formats = "");
void declare_side_by_side(Flags& flags, ReportOptions& reports);
// The same for a command whose faults can be shown on a page.
void declare_reports_with_a_page(Flags& flags, ReportOptions& reports,
                                 const std::string& more_formats = "");
void declare_ignore(Flags& flags, std::vector<std::string>& ignored);
void declare_jobs(Flags& flags, std::optional<std::int64_t>& jobs);

template <typename Seed>
void declare_seed(Flags& flags, Seed& seed, const std::string& help) {
  flags.number("--seed", seed, std::numeric_limits<std::int64_t>::min(), help);
}

// Throws BadInput.
double parse_decimal(const std::string& text);

}  // namespace tiltcheck
