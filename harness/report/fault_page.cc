// The page of `--report html`. page/fault_view.js describes its data.
#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/explain/explanation.h"
#include "harness/explain/standing.h"
#include "harness/report/failure_text.h"
#include "harness/report/finding_text.h"
#include "harness/report/page.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

Message heading_of(const Examination& examination, const Counts& counts) {
  if (examination.tasks.empty()) return counts_line(counts);
  if (examination.has_a_rubric) {
    return {"standing.points_heading",
            {{"points", asserted(examination.points()).text()},
             {"most", asserted(examination.max_points).text()}}};
  }
  const auto done = std::ranges::count(examination.tasks, TaskStatus::kDone, &TaskResult::status);
  return {"standing.tasks_heading", {{"done", done}, {"count", examination.tasks.size()}}};
}

// Builds one report's data. It gathers the source files that the observations mention, so that each
// is in the page once.
class FaultData {
 public:
  Json json_of(const Summary& summary, const std::vector<std::string>& errors) {
    const Examination& examination = summary.examination;
    const Edition* edition = examination.edition;
    Json data = {{"verdict", say(heading_of(examination, summary.counts))},
                 {"passed", errors.empty() && verdict_of(examination) == Verdict::kPassed},
                 {"about", edition == nullptr ? "" : say(what_was_tested(examination))},
                 {"errors", errors},
                 {"notes", summary.notes},
                 {"tasks", Json::array()},
                 {"faults", Json::array()},
                 {"sources", Json::array()}};
    for (const TaskResult& result : examination.tasks) {
      data["tasks"].push_back({{"id", examination.task_id(result.task)},
                               {"title", say(examination.task_title(result.task))},
                               {"status", id_of(result.status)},
                               {"label", say(fmt::format("status.{}", id_of(result.status)))}});
    }
    if (!examination.tasks.empty()) {
      const NextStep next = next_step(examination);
      data["next"] = (next.is_nothing ? "" : say_label("label.next")) + say(next.what);
    }
    for (const Finding& finding : examination.findings)
      data["faults"].push_back(json_of(finding, examination));
    for (const auto& file : sources_)
      data["sources"].push_back({{"path", file->path}, {"text", file->text}});
    return data;
  }

 private:
  Json json_of(const Finding& finding, const Examination& examination) {
    const Edition* edition = examination.edition;
    const Explanation explanation = explain(finding, edition);
    Json json = {{"name", finding.id},
                 {"title", finding.id},
                 {"summary", say(explanation.summary)},
                 {"indexed", counts_rows_from_the_top(edition)},
                 {"cause", lines_of(explanation.cause)},
                 {"printed", printable_lines(trim(explanation.printed))}};
    if (finding.task) {
      json["title"] = say(examination.task_title(*finding.task));
    } else if (const WrongStep* step = finding.step()) {
      json["title"] = step->first().scenario->file.empty() ? say(name_for_a_case(finding))
                                                           : failure_headline(step->first());
    }
    if (const std::optional<ShownCall>& call = explanation.call) {
      const State& asked = call->actual.state;
      json["before"] = figure_json(call->before, asked);
      json["expected"] = figure_json(call->expected, asked);
      json["actual"] = figure_json(call->actual);
      if (call->name) json["call"] = say(*call->name);
      if (explanation.start) json["start"] = figure_json(*explanation.start, asked);
    }
    if (explanation.lead_in) json["leadIn"] = say(*explanation.lead_in);
    if (explanation.aside) json["aside"] = say(*explanation.aside);
    if (finding.lines) json["observation"] = json_of(*finding.lines, edition);
    return json;
  }

  Json json_of(const SourceLine& line, const Message& text) {
    if (std::ranges::count(sources_, line.file) == 0) sources_.push_back(line.file);
    return {{"source", std::ranges::find(sources_, line.file) - sources_.begin()},
            {"line", line.number},
            {"label", line.label()},
            {"text", say(text)}};
  }

  Json json_of(const Observation& observation, const Edition* edition) {
    Json seen = {{"facts", Json::array()},
                 {"places", Json::array()},
                 {"remarks", said(observation.remarks)},
                 {"needsOrigin", needs_the_origin(observation.facts, observation, edition)}};
    if (observation.trouble) seen["remarks"].push_back(say(*observation.trouble));
    for (const Fact& fact : observation.facts) {
      Json& json = seen["facts"].emplace_back(json_of(fact.line, fact.what));
      json["wrong"] = fact.is_marked;
      json["values"] = said(value_messages(fact.values, fact.line));
      json["board"] = board_json(fact.board);
      json["squares"] = Json::array();
      const int size = static_cast<int>(fact.board.size());
      for (const Square square : fact.squares)
        json["squares"].push_back(reading_index(size, size, square));
    }
    seen["confirmed"] = std::ranges::any_of(observation.places, &Place::is_confirmed);
    for (const Place& place : observation.places)
      seen["places"].push_back(json_of(place.line, place.why));
    return seen;
  }

  std::vector<std::shared_ptr<const SourceFile>> sources_;  // Those that some line is in.
};

class FaultPage final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    if (const auto* error = result.as<ErrorText>()) errors_.add(error->lines);
    if (result.is_an_untrue_listing()) errors_.add(result.placed_message());
  }

  void finish(const Summary& summary) override {
    if (const std::size_t more = errors_.count - errors_.shown.size(); more > 0)
      errors_.shown.push_back(say("run.more_errors", {{"count", more}}));
    sink_.write(page_text({"report_head.html", "faults.html", "faults.css", "code_view.js",
                           "fault_view.js", "faults.js"},
                          script_text(fault_data(summary, errors_.shown))));
  }

 private:
  PageErrors errors_;
};

}  // namespace

std::unique_ptr<Report> make_fault_page(Sink& sink) { return std::make_unique<FaultPage>(sink); }

nlohmann::json fault_data(const Summary& summary, const std::vector<std::string>& errors) {
  return FaultData().json_of(summary, errors);
}

}  // namespace tiltcheck
