// The page of `grade --html`. page/class.js describes its data.
#include <algorithm>
#include <set>

#include "harness/base/text.h"
#include "harness/explain/standing.h"
#include "harness/report/formats.h"
#include "harness/report/grade.h"
#include "harness/report/page.h"
#include "harness/report/paragraph.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// Then comes a line for each student, so that a later run can read them back. Change the number if
// page/class.js can no longer show the students of an earlier page.
constexpr std::string_view kStartOfStudents = "{\"version\": 2, \"students\": [\n";

Json student_json(const Grade& grade) {
  const Examination& examination = grade.examination;
  std::vector<Message> notes = notes_and_gaps(examination);
  if (const auto note = note_on_resubmission(grade.submitters)) notes.push_back(*note);
  if (!examination.sandbox.empty()) notes.push_back(sandbox_note(examination));
  Json report = fault_data({examination.cases, said(notes), examination}, errors_of(examination));
  if (examination.edition == nullptr) report["verdict"] = say("standing.not_tested");
  const auto json_of = [](const std::optional<Points>& points) {
    return points ? Json(points_json(*points)) : Json();
  };
  return {{"submission", grade.submission},
          {"name", grade.submitters.names},
          {"id", grade.submitters.ids},
          {"superseded", grade.submitters.is_superseded},
          {"verdict", verdict_word(examination)},
          {"points", json_of(examination.points())},
          {"maxPoints", json_of(examination.max_points)},
          {"faults", faults_listed_for(examination)},
          {"report", std::move(report)}};
}

// Each student is written as soon as it comes, so that memory does not grow with the class.
class ClassPage final : public Report {
 public:
  ClassPage(Sink& sink, ClassPageSettings settings) : Report(sink), settings_(std::move(settings)) {
    // The page is cut in two where its data goes, at a byte that none of its files holds.
    const std::string mark(1, '\0');
    const std::string page =
        page_text({"report_head.html", "class.html", "faults.html", "faults.css", "class.css",
                   "code_view.js", "fault_view.js", "class_table.js", "class.js"},
                  mark);
    std::string_view rest = page;
    opening_ = take_until(rest, mark[0]);
    ending_ = rest;
  }

  void add(const Result& result) override {
    if (result.grade() != nullptr) write(student_json(*result.grade()));
  }

  void finish(const Summary& summary) override {
    if (shown_.empty()) return;
    std::vector<std::string> warnings = said(keep_earlier_students());
    const auto lacking = std::ranges::count_if(
        settings_.everyone, [&](const std::string& key) { return !shown_.contains(key); });
    if (lacking > 0) warnings.push_back(say("note.page_lacks", {{"count", lacking}}));
    const Json tasks = transformed(all_tasks(), [](Task task) { return id_of(task); });
    sink_.write("\n],\n\"taskOrder\": " + script_text(tasks) +
                ",\n\"warnings\": " + script_text(warnings) +
                ",\n\"notes\": " + script_text(summary.notes) + "}" + ending_);
  }

 private:
  void write(const Json& student) {
    sink_.write(shown_.empty() ? opening_ + std::string(kStartOfStudents) : ",\n");
    sink_.write(script_text(student));
    shown_.insert(MarksTable::key_of(student.at("submission")));
  }

  // Returns what the reader should know of them.
  std::vector<Message> keep_earlier_students() {
    std::string_view rest = settings_.earlier_page;
    if (rest.empty()) return {};
    const std::size_t start = rest.find(kStartOfStudents);
    if (start == kNowhere) return {{"note.page_replaced"}};
    rest.remove_prefix(start + kStartOfStudents.size());
    std::size_t kept = 0;
    while (!rest.starts_with(']')) {
      std::string_view line = trim(take_until(rest, '\n'));
      if (line.ends_with(',')) line.remove_suffix(1);
      const auto student = Json::parse(line, nullptr, /*allow_exceptions=*/false);
      if (!student.contains("submission") || !student["submission"].is_string())
        return {{"note.page_replaced"}};
      if (shown_.contains(MarksTable::key_of(student["submission"]))) continue;
      write(student);
      ++kept;
    }
    if (kept == 0) return {};
    return {{"note.earlier_students", {{"count", kept}}}};
  }

  ClassPageSettings settings_;
  std::string opening_;
  std::string ending_;
  std::set<std::string> shown_;
};

}  // namespace

std::unique_ptr<Report> make_class_page(Sink& sink, ClassPageSettings settings) {
  return std::make_unique<ClassPage>(sink, std::move(settings));
}

}  // namespace tiltcheck
