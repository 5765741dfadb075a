// The table of `grade`, with a row per submission: as text and as CSV.
#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/explain/standing.h"
#include "harness/report/formats.h"
#include "harness/report/grade.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

Status status_in_the_table(const Examination& examination) {
  const Verdict verdict = verdict_of(examination);
  if (verdict == Verdict::kPassed) return Status::kPassed;
  return verdict == Verdict::kFailed ? Status::kFailed : Status::kError;
}

using Row = std::vector<std::string>;

Row heading_row() { return {kTableColumns.begin(), kTableColumns.end()}; }

// The column of faults has only a few words for a submission that ran out of time.
std::vector<std::string> notes_for_the_staff(const Grade& grade) {
  const Examination& examination = grade.examination;
  std::vector<std::string> notes = said(notes_and_gaps(examination));
  if (const std::optional<Message> note = note_on_resubmission(grade.submitters))
    notes.push_back(say(*note));
  for (const Gap& gap : examination.gaps) {
    if (gap.kind == Gap::Kind::kOutOfTime && is_decisive(gap, examination))
      notes.push_back(say(gap.what));
  }
  return notes;
}

Row row_of(const Grade& grade) {
  const Examination& examination = grade.examination;
  return {printable(grade.submission),
          std::string(verdict_word(examination)),
          std::string(examination.edition == nullptr ? "" : examination.edition->name),
          std::to_string(examination.cases.passed),
          std::to_string(examination.cases.failed),
          std::to_string(examination.cases.skipped),
          std::to_string(examination.checks.value_or(0)),
          printable(join(faults_listed_for(examination), " ")),
          printable(examination.file),
          printable(join(notes_for_the_staff(grade), "; "))};
}

std::string points_text(const std::optional<Points>& points) {
  return points ? points->text() : "";
}

// Scripts may count the columns, so the constructors' one comes after all those that are older.
std::span<const Task> first_task_columns() { return all_tasks().subspan(1); }

// The CSV alone has room for the tasks.
Row csv_heading_row(const Examination& examination) {
  Row row = heading_row();
  row.insert(row.end(), kPointsColumns.begin(), kPointsColumns.end());
  for (const Task task : first_task_columns()) row.emplace_back(id_of(task));
  row.insert(row.end(), kOriginColumns.begin(), kOriginColumns.end());
  row.emplace_back(id_of(Task::kConstructors));
  for (const CaseTask& task : examination.case_tasks) row.push_back(printable(task.id));
  return row;
}

// A task that the edition does not have, or that was not judged, leaves its cell empty.
std::string task_cell(Task task, const Grade& grade) {
  const TaskResult* result = grade.examination.result_of(task);
  return result == nullptr ? "" : std::string(id_of(result->status));
}

Row csv_row_of(const Grade& grade) {
  Row row = row_of(grade);
  row.insert(row.end(),
             {points_text(grade.examination.points()), points_text(grade.examination.max_points)});
  for (const Task task : first_task_columns()) row.push_back(task_cell(task, grade));
  const Submitters& who = grade.submitters;
  row.insert(row.end(), {printable(who.names), printable(who.ids), printable(who.emails),
                         grade.examination.sandbox, printable(who.submitted_at)});
  row.push_back(task_cell(Task::kConstructors, grade));
  for (std::size_t i = 0; i < grade.examination.case_tasks.size(); ++i)
    row.push_back(task_cell(task_of_cases(i), grade));
  return row;
}

// The columns' widths depend on every row, so the rows wait in memory.
class ClassText final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    if (result.grade() == nullptr) return;
    if (rows_.empty()) add_row(heading_row(), "points", "name");
    const Grade& grade = *result.grade();
    const std::optional<Points>& most = grade.examination.max_points;
    add_row(row_of(grade),
            points_text(grade.examination.points()) + (most ? "/" + most->text() : ""),
            printable(grade.submitters.names));
    has_names_ |= !grade.submitters.names.empty();
    for (const std::string& note : notes_for_the_staff(grade)) {
      const auto [entry, is_new] = submissions_by_note_.try_emplace(note);
      if (is_new) notes_in_order_.push_back(note);
      entry->second.push_back(grade.submission);
    }
  }

  void finish(const Summary& summary) override {
    constexpr std::size_t kGap = 2;
    std::vector<std::size_t> widths(rows_.empty() ? 0 : rows_[0].size());
    for (Row& row : rows_) {
      if (!has_names_) row.erase(row.begin() + kNameColumn);
      for (std::size_t i = 0; i < row.size(); ++i)
        widths[i] = std::max(widths[i], display_width(row[i]));
    }
    for (const Row& row : rows_) {
      std::string line;
      for (std::size_t i = 0; i < row.size(); ++i) {
        line += row[i] + std::string(widths[i] + kGap - display_width(row[i]), ' ');
      }
      sink_.write(line.substr(0, line.find_last_not_of(' ') + 1) + "\n");
    }
    for (const std::string& note : notes_in_order_) {
      sink_.write(notes_text({who(submissions_by_note_[note]) + ": " + note}));
    }
    sink_.write(summary.closing_lines());
  }

 private:
  // The points and the name come before the faults and the file, which can be long.
  static constexpr int kPointsColumn = 7;
  static constexpr int kNameColumn = kPointsColumn + 1;

  void add_row(Row row, const std::string& points, const std::string& name) {
    // The last cell has the notes. They are too long for a column, and most are the same for the
    // whole class, so they follow the table.
    row.pop_back();
    row.insert(row.begin() + kPointsColumn, {points, name});
    rows_.push_back(std::move(row));
  }

  static std::string who(const std::vector<std::string>& submissions) {
    constexpr std::size_t kMostNamed = 3;
    if (submissions.size() <= kMostNamed) return join(submissions, ", ");
    return say("note.many_submissions", {{"count", submissions.size()}});
  }

  std::vector<Row> rows_;
  bool has_names_ = false;
  std::map<std::string, std::vector<std::string>> submissions_by_note_;
  std::vector<std::string> notes_in_order_;
};

class ClassCsv final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    if (result.grade() == nullptr) return;
    if (text_.empty()) write(csv_heading_row(result.grade()->examination));
    write(csv_row_of(*result.grade()));
  }

  void finish(const Summary& /*summary*/) override {
    sink_.write(std::string(csv_needs_a_bom(text_) ? kBom : "") + text_);
  }

 private:
  void write(const Row& row) { text_ += join(transformed(row, csv_cell), ",") + "\n"; }

  std::string text_;  // Its last cell may be the one that needs a mark at its start.
};

}  // namespace

std::string_view verdict_word(const Examination& examination) {
  const Status status = status_in_the_table(examination);
  if (status == Status::kError) return "error";
  return status == Status::kPassed ? "pass" : "fail";
}

std::optional<Message> note_on_resubmission(const Submitters& submitters) {
  if (submitters.others.empty()) return {};
  return Message{submitters.is_superseded ? "note.superseded" : "note.submitted_twice",
                 {{"others", join(submitters.others, ", ")}}};
}

std::vector<std::string> faults_listed_for(const Examination& examination) {
  std::vector<std::string> faults;
  for (const Finding& finding : examination.findings) {
    if (std::ranges::count(faults, finding.id) == 0) faults.push_back(finding.id);
  }
  if (const std::optional<Message> why = why_no_verdict(examination); why && faults.empty())
    faults.push_back(say(*why));
  return faults;
}

Result Result::of(const Grade& grade) {
  return {.file = grade.submission,
          .name = grade.submission,
          .status = status_in_the_table(grade.examination),
          .message = join(faults_listed_for(grade.examination), " "),
          .detail = &grade};
}

std::unique_ptr<Report> make_class_text(Sink& sink, const TextSettings& /*settings*/) {
  return std::make_unique<ClassText>(sink);
}

std::unique_ptr<Report> make_class_csv(Sink& sink) { return std::make_unique<ClassCsv>(sink); }

}  // namespace tiltcheck
