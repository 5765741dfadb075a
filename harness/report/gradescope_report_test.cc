#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "harness/grading/grading.h"
#include "harness/report/formats.h"
#include "harness/report/report.h"

namespace tiltcheck::gradescope_report_test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;

// Every task before `wrong` is done, and every one after it waits.
Json results_of(std::string_view rubric_text, std::optional<Task> wrong) {
  const Rubric rubric = read_rubric(Input::from_text("rubric", rubric_text), nullptr);
  Examination examination = {
      .edition = find_edition("sp21"), .file = "Model.java", .is_for_points = true};
  for (const Task task : tasks_of(*examination.edition)) {
    TaskResult result = {task, TaskStatus::kDone, rubric.worth_of(task)};
    if (wrong && task > *wrong) result.status = TaskStatus::kWaiting;
    if (task == wrong) {
      result.status = TaskStatus::kWrong;
      examination.findings.emplace_back(MissingMethod{"secret"}).task = task;
    }
    examination.tasks.push_back(result);
  }
  if (wrong) examination.notes = {verbatim("a note about the secret fault")};
  StringSink sink;
  ReportSet reports;
  reports.add_report(make_gradescope_report(sink));
  reports.add_examination(examination);
  reports.finish();
  return Json::parse(sink.text());
}

Json visible_part_of(Json results) {
  std::erase_if(results["tests"].get_ref<Json::array_t&>(),
                [](const Json& test) { return test.at("visibility") != "visible"; });
  return results;
}

TEST(GradescopeReport, HasATestPerTaskAndTheTotal) {
  const Json results = results_of("tasks: {empty_space: 0.5, tilt: 10, score: 1}", Task::kTilt);
  EXPECT_EQ(results["score"], 0.5);
  ASSERT_EQ(results["tests"].size(), 8);
  Json test = results["tests"][4];
  EXPECT_THAT(test["output"].get<std::string>(), HasSubstr("`secret`"));
  test.erase("output");
  EXPECT_EQ(test, Json::parse(R"({"name": "tilt towards every side", "score": 0, "max_score": 10,
      "visibility": "visible", "tags": ["tilt"], "status": "failed",
      "extra_data": {"faults": ["missing-method"]}})"));
  EXPECT_THAT(results["tests"][5]["output"].get<std::string>(),
              HasSubstr("First finish: tilt towards every side."));
}

TEST(GradescopeReport, WhatIsVisibleIsTheSameWhetherAHiddenTaskIsDoneOrNot) {
  const std::string rubric =
      "tasks: {empty_space: 2, tilt: {points: 10, visibility: after_published}}";
  EXPECT_EQ(visible_part_of(results_of(rubric, Task::kTilt)),
            visible_part_of(results_of(rubric, std::nullopt)));
}

TEST(GradescopeReport, AVisibleTaskWithPointsDoesNotNameTheHiddenOneThatItWaitsFor) {
  const std::string rubric = "tasks: {score: 2, tilt: {points: 10, visibility: hidden}}";
  const std::string visible = visible_part_of(results_of(rubric, Task::kTilt)).dump();
  EXPECT_THAT(visible, Not(HasSubstr("secret")));
  EXPECT_THAT(visible, Not(HasSubstr("every side")));
}

TEST(GradescopeReport, TheStaffsTroubleGivesNoScoreAndDoesNotQuoteTheRubric) {
  StringSink sink;
  ReportSet reports;
  reports.add_report(make_gradescope_report(sink));
  reports.add(Result::of_error("rubric.yaml:3: secret"));
  reports.finish();
  const Json results = Json::parse(sink.text());
  EXPECT_FALSE(results.contains("score") || results.contains("tests"));
  EXPECT_THAT(sink.text(),
              testing::AllOf(HasSubstr("tell the course staff"), Not(HasSubstr("secret"))));
}

TEST(GradescopeReport, GivesNoPointsAndTheReasonIfTheSubmissionCannotBeTested) {
  StringSink sink;
  ReportSet reports;
  reports.add_report(make_gradescope_report(sink));
  Examination examination = Examination::of(StartError("Model.java:3: error: ';' expected"));
  examination.is_for_points = true;
  reports.add_examination(examination);
  reports.finish();
  const Json results = Json::parse(sink.text());
  EXPECT_EQ(results["score"], 0);
  EXPECT_THAT(results["output"].get<std::string>(), HasSubstr("Model.java:3: error: ';' expected"));
}

}  // namespace
}  // namespace tiltcheck::gradescope_report_test
