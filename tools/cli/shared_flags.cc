#include "tools/cli/shared_flags.h"

#include <cmath>
#include <cstdlib>
#include <limits>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/scenario/values.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

void declare_subject(Flags& flags, SubjectOptions& subject) {
  flags.text("--java", "DIR", subject.java, "Test the CS61B solution in this folder");
  declare_edition(flags, subject.edition);
  flags.text("--impl", "COMMAND", subject.command,
             "Test a program in any language (see `tiltcheck adapter`)");
  flags.parsed("--goal", "TILE", subject.traits.goal, parse_goal,
               "Your game's goal tile, or `none` if it plays on until no move is left");
  flags.toggle("--spawns", subject.traits.spawns, "Your game's tilt also adds the random tile");
  declare_limits(flags, subject.limits);
}

void declare_edition(Flags& flags, const Edition*& edition, const std::string& help) {
  const auto take = [&edition](const std::string& given) {
    edition = find_edition(given);
    if (edition == nullptr) throw BadInput("it takes " + edition_names() + "; not " + cited(given));
  };
  flags.custom("--edition", "NAME", take, help);
}

void declare_limits(Flags& flags, SubjectLimits& limits) {
  const auto take = [&limits](const std::string& given) {
    limits.timeout = parse_decimal(given);
    if (limits.timeout <= 0) throw BadInput("it takes a number of seconds above 0");
  };
  flags.custom("--timeout", "SECONDS", take,
               "How long to wait for each reply (default " +
                   std::to_string(std::lround(limits.timeout)) + ")");
  const auto take_limit = [&limits](const std::string& given) {
    limits.time_limit =
        given == "none" ? std::numeric_limits<Seconds>::infinity() : parse_decimal(given);
    if (limits.time_limit <= 0) throw BadInput("it takes a number of seconds above 0, or `none`");
  };
  flags.custom("--time-limit", "SECONDS", take_limit,
               "How long the tested code may take in total, or `none` (default 60; no limit for "
               "your own files of cases)");
}

void declare_scope(Flags& flags, ScopeRequest& scope) {
  const auto take = [&scope](const std::string& given) {
    scope.sizes = given;
    scope.resolve(nullptr);  // Refuses a bad list before any work is done.
  };
  flags.custom("--sizes", "LIST", take,
               "The board sizes to test, as in 3,5-8, or `all` (default 4, or those that the "
               "edition's tests have)");
  flags.toggle("--extended", scope.extended,
               "Also test what the course does not require, such as tiles above 2048");
}

void declare_reports(Flags& flags, ReportOptions& reports, const std::string& more_formats) {
  flags.repeatable("--report", "FORMAT[=FILE]", reports.requests,
                   "One of text, json, junit, tap" + more_formats + "; may be repeated");
}

void declare_reports_with_a_page(Flags& flags, ReportOptions& reports,
                                 const std::string& more_formats) {
  declare_reports(flags, reports, ", html" + more_formats);
  // CLI11 takes flags in the order of their declaration, so this adds to those of --report.
  flags.custom(
      "--html", "FILE",
      [&reports](const std::string& path) { reports.requests.push_back("html=" + path); },
      "The same as --report html=FILE");
}

void declare_ignore(Flags& flags, std::vector<std::string>& ignored) {
  flags.repeatable(
      "--ignore", "WHAT", ignored,
      "For a game with rules of its own: score, keys, end, new-tiles or restarts; may be repeated");
}

void declare_side_by_side(Flags& flags, ReportOptions& reports) {
  flags.toggle("--side-by-side", reports.side_by_side,
               "Print Before, Expected and Actual next to each other");
}

void declare_jobs(Flags& flags, std::optional<std::int64_t>& jobs) {
  flags.number("--jobs", jobs, 1, "How many cores to use (default all, up to 32)");
}

// Not from_chars, which Apple's library lacks for a double. The program never leaves the C locale,
// so strtod's decimal mark is always the point.
double parse_decimal(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const bool is_plain = !text.empty() && text.find_first_not_of("0123456789.eE+-") == kNowhere;
  if (!is_plain || *end != '\0' || !std::isfinite(value))
    throw BadInput(cited(text) + " is not a number");
  return value;
}

}  // namespace tiltcheck
