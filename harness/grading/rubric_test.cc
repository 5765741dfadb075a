#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/course/rubric.h"
#include "harness/grading/grading.h"
#include "harness/words/words.h"

namespace tiltcheck::rubric_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

Rubric rubric_of(std::string_view text, const Edition* edition = nullptr) {
  return read_rubric(Input::from_text("r.yaml", text), edition);
}

std::string mistake_in(std::string_view text, const Edition* edition = nullptr) {
  try {
    rubric_of(text, edition);
  } catch (const BadFile& error) {
    return std::to_string(error.diagnostic().position.line) + ": " + error.what();
  }
  return "no mistake";
}

TEST(Rubric, WithNoFileEachTaskIsWorthOnePoint) {
  EXPECT_EQ(Rubric().total_of(tasks_of(*find_edition("sp21"))).text(), "8");
}

TEST(Rubric, GivesPointsAndVisibilityAndNothingForATaskThatIsLeftOut) {
  const Rubric rubric =
      rubric_of("tasks:\n  empty_space: 2\n  tilt: {points: 10.50, visibility: after_published}\n");
  EXPECT_EQ(rubric.worth_of(Task::kEmptySpace).points.text(), "2");
  EXPECT_EQ(rubric.worth_of(Task::kEmptySpace).visibility, Visibility::kVisible);
  EXPECT_EQ(rubric.worth_of(Task::kTilt).points.text(), "10.5");
  EXPECT_EQ(id_of(rubric.worth_of(Task::kTilt).visibility), "after_published");
  EXPECT_EQ(rubric.worth_of(Task::kScore).points.text(), "0");
}

TEST(Rubric, AddsFractionsExactly) {
  const Rubric rubric = rubric_of("tasks: {tilt: 0.1, score: .2, changed: 0.005}");
  EXPECT_EQ(rubric.total_of({Task::kTilt, Task::kScore}).text(), "0.3");
  EXPECT_EQ(rubric.total_of({Task::kChanged}).text(), "0.005");
}

TEST(Rubric, NamesEachMistakeWithItsLine) {
  EXPECT_EQ(mistake_in("tasks:\n  tilt: 1\n  scor: 2\n"),
            "3: unknown key `scor`; did you mean `score`?");
  EXPECT_THAT(mistake_in("tasks:\n  tilt: 1\n  tilt: 2\n"), StartsWith("3: `tilt` is given twice"));
  for (const std::string points : {"-1", "ten", "", "1,5", "1e3", "0.0001", "9999999", "[1]"}) {
    EXPECT_THAT(mistake_in("tasks:\n  tilt: " + points + "\n  score: 1\n"),
                StartsWith("2: points are a number"));
  }
  EXPECT_THAT(mistake_in("tasks:\n  tilt:\n    points: 1\n    visibility: later\n"),
              StartsWith("4: `visibility` is one of visible, after_due_date"));
  EXPECT_THAT(mistake_in("tasks:\n  tilt: {visibility: hidden}\n"), StartsWith("2: `tilt` needs"));
  EXPECT_THAT(mistake_in("tasks:\n  - tilt: 1\n"), StartsWith("1: a rubric starts with"));
  EXPECT_THAT(mistake_in("tasks: {tilt: 1}\n---\ntasks: {score: 1}\n"), StartsWith("3: a second"));
  EXPECT_THAT(mistake_in("# Empty.\n"), StartsWith("1: no task is named"));
  EXPECT_EQ(mistake_in("tasks:\n  changed: 1\n", find_edition("sp24")),
            "2: the sp24 edition has no task `changed`");
}

TEST(Rubric, EachFileOfCasesIsATaskAndThoseThatAreShownSoonestComeFirst) {
  const Rubric rubric = read_rubric(Input::from_text("staff/r.yaml", R"(
cases:
  - {file: more\corners.yaml, name: Corner cases, points: 5, visibility: after_published}
  - {file: easy.json, points: 0.5}
)"),
                                    nullptr);
  ASSERT_EQ(rubric.case_tasks().size(), 2U);
  EXPECT_EQ(say(rubric.case_tasks()[0].title), "easy");
  EXPECT_EQ(rubric.case_tasks()[1].id, "corners");
  EXPECT_EQ(rubric.case_tasks()[1].file, "staff/more/corners.yaml");
  EXPECT_EQ(rubric.total_of({Task::kTilt}).text(), "5.5");

  EXPECT_THAT(mistake_in("cases:\n- {file: a.yaml}\n"), StartsWith("2: `a` needs its `points`"));
  EXPECT_THAT(mistake_in("cases:\n- a.yaml\n"), StartsWith("2: `cases` has a line per file"));
  for (const std::string taken : {"tilt.yaml", "points.yaml", "b/a.json"}) {
    EXPECT_THAT(
        mistake_in("cases:\n- {file: a.yaml, points: 1}\n- {file: " + taken + ", points: 1}"),
        StartsWith("3: this task's id would be"));
  }
}

TEST(Rubric, WarnsOfPointsThatAreLostOrThatGiveAHiddenResultAway) {
  const auto notes = [](std::string_view text) {
    return said(rubric_of(text).notes_for(tasks_of(*find_edition("sp24"))));
  };
  EXPECT_THAT(notes("tasks: {tilt: 1, score: {points: 1, visibility: after_due_date}}"), IsEmpty());
  EXPECT_THAT(notes("tasks: {changed: 1}"), ElementsAre(HasSubstr("not in the total")));
  EXPECT_THAT(notes("tasks: {score: 1, tilt: {points: 1, visibility: after_due_date}}"),
              ElementsAre(StartsWith("`score` is shown before `tilt`")));
  EXPECT_THAT(notes("tasks: {tilt: {points: 1, visibility: hidden}}"),
              ElementsAre(HasSubstr("shows no total either")));
}

}  // namespace
}  // namespace tiltcheck::rubric_test
