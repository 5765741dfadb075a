// The files around the grading of a class: its roster, rubric, submissions and feedback.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/input.h"
#include "harness/course/edition.h"
#include "harness/course/rubric.h"

namespace tiltcheck {

// It lies beside the submissions' folders.
inline constexpr std::string_view kRosterFile = "submission_metadata.yml";

// For a group, each has every member's, in the same order and separated by "; ".
struct Submitters {
  std::string names;
  std::string ids;
  std::string emails;
  std::string submitted_at;         // As the roster has it.
  std::vector<std::string> others;  // The folders of any other submissions by one of them.
  bool is_superseded = false;       // Each of them has a later one.

  bool operator==(const Submitters&) const = default;
};

// By the name of the submission's folder.
using Roster = std::map<std::string, Submitters>;

// Throws BadFile.
Roster read_roster(Input input);

// The columns of the CSV file that are no task's. A task of the staff's own cannot be called so.
inline constexpr std::array kTableColumns = {"submission", "verdict", "edition", "passed", "failed",
                                             "skipped",    "checks",  "faults",  "file",   "notes"};
inline constexpr std::array kPointsColumns = {"points", "max_points"};
inline constexpr std::array kOriginColumns = {"name", "student_id", "email", "sandbox",
                                              "submitted_at"};
// The id of the task that takes the cases which no other covers.
inline constexpr const char* kOtherCases = "other_cases";

// If an `edition` is demanded, a task that it does not have is a mistake. Throws BadFile.
Rubric read_rubric(Input input, const Edition* edition);

// A distinct file name for each submission: its folder's, or its path's where folders share a name.
std::vector<std::string> feedback_names(std::span<const std::string> submissions);

// Writes STEM.txt, and STEM.yaml if there are `cases`; removes an earlier STEM.yaml if not. A file
// of either name that is not as `grade` wrote it is left alone, and STEM.feedback.txt or
// STEM.feedback.yaml takes its place.
void write_feedback(const std::string& stem, const std::string& text, const std::string& cases);

// Without that mark, Excel would take UTF-8 for the local code page.
bool csv_needs_a_bom(std::string_view text);

// A CSV file of marks. It keeps what people add to it: rows, columns, their order, and its line
// ends.
class MarksTable {
 public:
  // Throws BadInput if the text is neither empty nor such a table.
  MarksTable(const std::string& file, std::string_view text);

  // Takes the cells of each row of `other`. A new row goes before the first of those for which
  // `comes_later` is true.
  void take_rows(const MarksTable& other,
                 const std::function<bool(const std::string& submission)>& comes_later);
  // Of each row, as `key_of` gives them.
  std::vector<std::string> submissions() const;
  std::string text() const;

  // The same for the ways in which one folder is typed.
  static std::string key_of(const std::string& submission);

 private:
  using Row = std::vector<std::string>;  // The cells as they are written, with any quotes.

  // It is added if there is none.
  std::size_t column_named(const std::string& name);
  std::string submission_in(const Row& row) const;

  bool has_a_bom_ = false;
  std::string line_end_ = "\n";
  Row heading_;
  std::size_t key_column_ = 0;
  std::vector<Row> rows_;
};

struct Submission {
  std::string folder;
  Submitters submitters;  // Empty unless it is part of a Gradescope export.
};

struct Submissions {
  std::vector<Submission> all;
  std::vector<std::string> rosters;  // The files that the names came from.
  std::vector<std::string> listed;   // The folder of each submission that those have.
  std::vector<std::string> notes;    // About folders that their export's roster does not list.
};

// A path is one submission, or else a whole export, or an export's roster, which a wildcard brings
// with the folders. Throws BadFile for a roster that cannot be read.
Submissions find_submissions(std::span<const std::string> paths);

}  // namespace tiltcheck
