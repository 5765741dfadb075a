#include "tools/cli/commands.h"

#include <sched.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {

std::span<const EmbeddedFile> built_in_cases();

namespace {

constexpr std::int64_t kMostJobs = 32;  // Each thread's stack counts against a limit on memory.

int usable_cores() {
  cpu_set_t cores{};
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

void declare_implementation(Flags& flags, ImplementationChoice& choice) {
  flags.text("--java", "DIR", choice.java, "Test the CS61B solution in this folder");
  flags.text("--impl", "COMMAND", choice.command, "Test a program that speaks the line protocol");
  declare_timeout(flags, choice.patience);
}

void declare_timeout(Flags& flags, Patience& patience) {
  const auto take = [&patience](const std::string& given) {
    patience.timeout = Seconds(parse_decimal(given));
    if (patience.timeout <= Seconds(0)) throw Error("it takes a number of seconds above 0");
  };
  flags.custom("--timeout", "SECONDS", take, "How long to wait for each reply (default 5)");
}

void declare_scope(Flags& flags, ScopeRequest& scope) {
  const auto take = [&scope](const std::string& given) {
    scope.sizes = given;
    scope.resolve("");  // Refuses a bad list before any work is done.
  };
  flags.custom("--sizes", "LIST", take,
               "Board sizes to demand, as in 3,5-8, or `all` (default 4; 1-8 for sp24 and later)");
  flags.toggle("--extended", scope.extended, "Also demand what the course leaves open");
}

void declare_reports(Flags& flags, std::vector<std::string>& reports) {
  flags.repeatable("--report", "FORMAT[=FILE]", reports, "text, json, junit or tap; repeatable");
}

void declare_seed(Flags& flags, std::optional<std::int64_t>& seed, const std::string& help) {
  flags.number("--seed", seed, std::numeric_limits<std::int64_t>::min(), help);
}

void declare_jobs(Flags& flags, int& jobs) {
  jobs = static_cast<int>(std::min<std::int64_t>(usable_cores(), kMostJobs));
  const auto take = [&jobs](const std::string& given) {
    const std::int64_t number = parse_integer(given).value_or(0);
    if (number < 1) throw Error("it takes a whole number from 1 up, not " + cited(given));
    jobs = static_cast<int>(std::min(number, kMostJobs));
  };
  flags.custom("--jobs", "N", take, "How many cores to use (default all, up to 32)");
}

double parse_decimal(const std::string& text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
    throw Error(cited(text) + " is not a number");
  return value;
}

Corpus corpus_at(std::span<const std::string> paths) {
  return paths.empty() ? Corpus(built_in_cases()) : Corpus(paths);
}

}  // namespace tiltcheck
