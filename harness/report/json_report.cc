#include <fmt/format.h>

#include <utility>

#include "harness/findings/finding.h"
#include "harness/report/finding_text.h"
#include "harness/report/grade.h"
#include "harness/report/page.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// ASCII only, so that no name can drive a terminal.
std::string dump(const OrderedJson& json) {
  return json.dump(-1, ' ', true, OrderedJson::error_handler_t::replace);
}

OrderedJson state_json(const State& state) {
  OrderedJson json = OrderedJson::object();
  if (state.board) json["board"] = state.board->rows();
  for_each_fact([&](std::string_view name, auto fact) {
    if (const auto& value = state.*fact) json[std::string(name)] = *value;
  });
  return json;
}

void add_failure(const Failure& failure, OrderedJson& json) {
  json["step"] = failure.step + 1;
  if (failure.orientation) json["orientation"] = orientation_name(*failure.orientation);
  json["before"] = failure.before.board().rows();
  if (failure.side) json["side"] = name_of(*failure.side);
  json["expected"] = state_json(failure.expected);
  json["actual"] = state_json(failure.actual.state);
  if (!failure.actual.odd_board.empty()) json["actual"]["board"] = failure.actual.odd_board;
  if (failure.actual.kind != Reply::Kind::kState)
    json["actual"]["error"] = say(failure.actual.cause);
  if (!failure.printed.empty()) json["printed"] = failure.printed;
}

OrderedJson tasks_json(const Examination& examination) {
  OrderedJson tasks = OrderedJson::array();
  for (const TaskResult& result : examination.tasks) {
    tasks.push_back({{"id", examination.task_id(result.task)},
                     {"status", id_of(result.status)},
                     {"points", points_json(result.points())},
                     {"max_points", points_json(result.worth.points)}});
    const CaseTask* own = examination.case_task_of(result.task);
    if (own != nullptr && !own->file.empty()) tasks.back()["file"] = own->file;
  }
  return tasks;
}

void add_observation(const Observation& observation, OrderedJson& fault) {
  const auto json_of_line = [](const SourceLine& line) {
    return OrderedJson{{"file", line.file->path}, {"line", line.number}, {"source", line.text()}};
  };
  for (const Place& place : observation.places) {
    OrderedJson& json = fault["lines"].emplace_back(json_of_line(place.line));
    json["why"] = say(place.why);
    json["confirmed"] = place.is_confirmed;
  }
  fault["facts"] = OrderedJson::array();
  for (const Fact& fact : observation.facts) {
    OrderedJson& json = fault["facts"].emplace_back(json_of_line(fact.line));
    json["what"] = say(fact.what);
    json["wrong"] = fact.is_marked;
    json["values"] = OrderedJson::array();
    for (const Variable& variable : fact.values) {
      OrderedJson& value = json["values"].emplace_back(
          OrderedJson{{"name", variable.name}, {"value", variable.value}});
      if (variable.set_at) value["set_at"] = json_of_line(*variable.set_at);
    }
  }
  fault["remarks"] = said(observation.remarks);
  if (observation.trouble) fault["not_observed"] = say(*observation.trouble);
}

// The keys that the whole report has for its one subject, and that `grade` has for each submission.
OrderedJson examination_json(const Examination& examination) {
  OrderedJson json;
  if (examination.edition != nullptr) json["edition"] = examination.edition->name;
  if (!examination.sandbox.empty()) json["sandbox"] = examination.sandbox;
  if (!examination.tasks.empty()) json["tasks"] = tasks_json(examination);
  if (const std::optional<Points> points = examination.points())
    json["points"] = points_json(*points);
  if (examination.max_points) json["max_points"] = points_json(*examination.max_points);
  json["faults"] = OrderedJson::array();
  for (const Finding& finding : examination.findings) {
    OrderedJson fault = {{"name", finding.id},
                         {"explanation", explanation_text(finding, examination.edition)}};
    if (finding.task) fault["task"] = examination.task_id(*finding.task);
    if (!examination.file.empty()) fault["lines"] = OrderedJson::array();
    if (finding.lines) add_observation(*finding.lines, fault);
    json["faults"].push_back(std::move(fault));
  }
  return json;
}

class JsonReport final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    OrderedJson json = {{"file", result.file},
                        {"line", result.line},
                        {"name", result.name},
                        {"status", name_of(result.status)},
                        {"message", result.message}};
    if (result.is_listed && result.status == Status::kSkipped) json["known_failure"] = true;
    if (result.failure) add_failure(*result.failure, json);
    if (const Grade* grade = result.grade()) add_grade(*grade, json);
    if (const auto* shown = result.as<ShownGame>()) {
      json["moves"] = shown->position.moves;
      json["score"] = shown->position.game.score();
      json["board"] = shown->position.game.board().rows();
    }
    sink_.write(
        fmt::format("{}\n  {}", std::exchange(started_, true) ? "," : kOpening, dump(json)));
  }

  void finish(const Summary& summary) override {
    sink_.write(fmt::format("{}],\n", started_ ? "" : kOpening));
    OrderedJson json = examination_json(summary.examination);
    for (OrderedJson& fault : faults_of_the_class_) json["faults"].push_back(std::move(fault));
    json["notes"] = summary.notes;
    for (const auto& item : json.items())
      sink_.write(fmt::format(" \"{}\": {},\n", item.key(), dump(item.value())));
    const Counts& counts = summary.counts;
    sink_.write(fmt::format(" \"passed\": {}, \"failed\": {}, \"skipped\": {}, \"errors\": {}}}\n",
                            counts.passed, counts.failed, counts.skipped, counts.errors));
  }

 private:
  void add_grade(const Grade& grade, OrderedJson& json) {
    json.update(examination_json(grade.examination));
    for (const OrderedJson& fault : json["faults"])
      faults_of_the_class_.emplace_back(fault)["submission"] = grade.submission;
    if (grade.submitters == Submitters()) return;
    json["student_name"] = grade.submitters.names;
    json["student_id"] = grade.submitters.ids;
    json["email"] = grade.submitters.emails;
    json["submitted_at"] = grade.submitters.submitted_at;
  }

  static constexpr std::string_view kOpening = "{\"version\": 1,\n \"cases\": [";

  bool started_ = false;
  std::vector<OrderedJson> faults_of_the_class_;
};

}  // namespace

std::unique_ptr<Report> make_json_report(Sink& sink) { return std::make_unique<JsonReport>(sink); }

}  // namespace tiltcheck
