// The results.json of a Gradescope autograder, with a test per task. The student reads it, so it
// has none of the notes, which are for the staff and may be about a task that is hidden.
#include <algorithm>

#include "harness/base/escape.h"
#include "harness/explain/standing.h"
#include "harness/report/finding_text.h"
#include "harness/report/page.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

OrderedJson test_json(const TaskResult& result, const Examination& examination) {
  OrderedJson test = {{"name", say(examination.task_title(result.task))},
                      {"score", points_json(result.points())},
                      {"max_score", points_json(result.worth.points)},
                      {"visibility", id_of(result.worth.visibility)},
                      {"tags", OrderedJson::array({examination.task_id(result.task)})}};
  // With no points to show, there is no reason to give the hidden task's result away.
  if (result.worth.points == Points() && follows_from_a_hidden_task(result, examination)) {
    test["output"] = paragraph({"standing.not_shown"});
    return test;
  }
  test["status"] = result.status == TaskStatus::kDone ? "passed" : "failed";
  std::vector<std::string> faults;
  for (const Finding& finding : examination.findings) {
    if (finding.task != result.task) continue;
    const std::string seen = observation_text(finding, examination.edition);
    faults.push_back(finding_text(finding, examination.edition) +
                     (seen.empty() ? "" : "\n" + seen));
    test["extra_data"]["faults"].push_back(finding.id);
  }
  test["output"] =
      faults.empty() ? paragraph(why_a_task_stands(result, examination)) : join(faults, "\n");
  return test;
}

// Whether something stopped the work before the submission's turn, or beside it.
bool is_the_staffs_trouble(const Examination& examination) {
  return !examination.is_for_points || examination.has_a_gap(Gap::Kind::kNothingToJudge);
}

class GradescopeReport final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    if (result.status == Status::kError) errors_ += printable_lines(result.message) + "\n";
  }

  void finish(const Summary& summary) override {
    // Plain text, so that nothing which a student's code printed is taken for markup.
    OrderedJson json = {{"output_format", "text"},
                        {"test_output_format", "text"},
                        {"test_name_format", "text"},
                        {"stdout_visibility", "hidden"}};
    const Examination& examination = summary.examination;
    if (!examination.sandbox.empty()) json["extra_data"]["sandbox"] = examination.sandbox;
    if (is_the_staffs_trouble(examination)) {
      // The cause may quote the rubric. It is on standard error, which only the staff see.
      json["output"] = say("standing.staffs_trouble");
    } else if (examination.tasks.empty()) {
      json["tests"] = OrderedJson::array();
      json["score"] = 0;
      json["output"] = say("standing.untested") + "\n\n" + errors_;
    } else {
      add_tasks(examination, json);
    }
    sink_.write(json.dump(1, ' ', true, OrderedJson::error_handler_t::replace) + "\n");
  }

 private:
  static void add_tasks(const Examination& examination, OrderedJson& json) {
    std::string output = say("standing.tested", {{"file", printable(examination.file)},
                                                 {"edition", title_of(*examination.edition)}}) +
                         "\n";
    for (const Finding& finding : examination.findings) {
      if (!finding.task) output += "\n" + finding_text(finding, examination.edition);
    }
    json["output"] = output;
    for (const TaskResult& result : examination.tasks)
      json["tests"].push_back(test_json(result, examination));
    // Otherwise Gradescope adds the points up, and decides when to show the sum.
    const auto is_visible = [](const TaskResult& result) {
      return result.worth.visibility == Visibility::kVisible;
    };
    if (std::ranges::all_of(examination.tasks, is_visible))
      json["score"] = points_json(asserted(examination.points()));
  }

  std::string errors_;
};

}  // namespace

std::unique_ptr<Report> make_gradescope_report(Sink& sink) {
  return std::make_unique<GradescopeReport>(sink);
}

}  // namespace tiltcheck
