#include "harness/grade/class_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <tuple>

#include "harness/base/escape.h"
#include "harness/base/output.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/report/report.h"

namespace tiltcheck {
namespace {

namespace fs = std::filesystem;

using Row = std::array<std::string, 8>;

std::string verdict_text(const Grade& grade) {
  constexpr std::array<const char*, 3> kWords = {"pass", "fail", "error"};
  return kWords[static_cast<int>(grade.verdict)];
}

std::vector<Row> rows_of(std::span<const Grade> grades) {
  std::vector<Row> rows = {
      {"submission", "verdict", "edition", "passed", "failed", "skipped", "checks", "faults"}};
  for (const Grade& grade : grades) {
    rows.push_back({printable(grade.submission), verdict_text(grade), grade.edition,
                    std::to_string(grade.passed), std::to_string(grade.failed),
                    std::to_string(grade.skipped), std::to_string(grade.checks),
                    printable(fmt::format("{}", fmt::join(grade.faults, " ")))});
  }
  return rows;
}

// The last `count` parts of a path, as one file name.
std::string tail_of(const std::string& path, std::size_t count) {
  std::vector<std::string> parts;
  for (const fs::path& part : fs::absolute(path).lexically_normal().relative_path()) {
    if (!part.empty()) parts.push_back(replace_all(printable(part.string()), "\\", "_"));
  }
  return fmt::format("{}", fmt::join(std::span(parts).last(std::min(count, parts.size())), "_"));
}

}  // namespace

std::string class_table(std::span<const Grade> grades) {
  const std::vector<Row> rows = rows_of(grades);
  std::array<std::size_t, std::tuple_size_v<Row>> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] + 2 - display_width(row[i]), ' ');
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  Summary summary;
  summary.passed = std::ranges::count(grades, Grade::Verdict::kPass, &Grade::verdict);
  summary.failed = std::ranges::count(grades, Grade::Verdict::kFail, &Grade::verdict);
  summary.errors = std::ranges::count(grades, Grade::Verdict::kError, &Grade::verdict);
  return text + summary.counts() + "\n";
}

std::string class_csv(std::span<const Grade> grades) {
  std::string text;
  for (Row& row : rows_of(grades)) {
    for (std::string& cell : row) cell = csv_cell(cell);
    text += fmt::format("{}\n", fmt::join(row, ","));
  }
  return text;
}

std::vector<std::string> feedback_names(std::span<const std::string> submissions) {
  constexpr std::size_t kMostParts = 4;
  std::vector<std::string> names(submissions.size());
  for (std::size_t parts = 1; parts <= kMostParts; ++parts) {
    std::ranges::transform(submissions, names.begin(),
                           [&](const std::string& path) { return tail_of(path, parts); });
    if (std::set(names.begin(), names.end()).size() == names.size()) break;
  }
  UniqueNames unique;
  for (std::string& name : names) name = unique.claim(name);
  return names;
}

void write_feedback(const Grade& grade, const std::string& stem) {
  write_file(stem + ".txt", fmt::format("{}: {}\n\n{}", printable(grade.submission),
                                        verdict_text(grade), grade.feedback));
  if (grade.failing_yaml.empty()) {
    fs::remove(stem + ".yaml");
  } else {
    write_file(stem + ".yaml", grade.failing_yaml);
  }
}

}  // namespace tiltcheck
