#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/formats/edit/scenario_file.h"
#include "harness/testing/golden.h"
#include "harness/testing/stride.h"

namespace tiltcheck::edit_test {
namespace {

using testing::HasSubstr;

using Rewrites = std::vector<std::pair<std::string, std::string>>;

std::string data_path(const std::string& name) { return "harness/formats/edit/testdata/" + name; }

ScenarioFile file_before(const std::string& name) {
  return {"t.yaml", read_test_file(data_path(name + ".before.yaml"))};
}

Update update_of(std::string_view bytes, bool overwrite = false) {
  return update_expectations(ScenarioFile("t.yaml", bytes), overwrite);
}

std::string refusal_of(std::string_view bytes, bool overwrite = false) {
  try {
    update_of(bytes, overwrite);
  } catch (const BadFile& error) {
    return to_string(error.diagnostic());
  }
  return "nothing was refused";
}

void expect_golden_update(const std::string& name, bool overwrite) {
  SCOPED_TRACE(name);
  const Update update = update_expectations(file_before(name), overwrite);
  expect_golden(data_path(name + ".after.yaml"), update.bytes);
  EXPECT_EQ(update_of(update.bytes, overwrite).diff, "") << "a second update must change nothing";
}

TEST(Update, FillsInValuesInTheAuthorsNotationAndLayout) {
  for (const char* name : {"notations", "layouts", "json"}) {
    expect_golden_update(std::string("update/") + name, /*overwrite=*/false);
  }
}

TEST(Update, OverwritesOnlyTheSquaresAndValuesThatAreWrong) {
  expect_golden_update("update/wrong", /*overwrite=*/true);
}

TEST(Update, ShowsItsEditsAsADiff) {
  expect_golden(data_path("update/layouts.diff"),
                update_expectations(file_before("update/layouts"), false).diff);
}

TEST(Update, WithoutOverwriteKeepsAWrongValueAndNamesItsStep) {
  const std::string text =
      "before: 2 2\nsteps:\n- {side: w, after: 4 0, score: 8, changed: true}\n";
  const Update update = update_of(text);
  EXPECT_EQ(update.bytes, text);
  EXPECT_THAT(update.wrong_values, testing::ElementsAre("t.yaml:3"));
}

TEST(Update, AnswersAFreelyDrawnBoardWithAList) {
  const std::string start = "before: |\n  │2│2│\n  │ │4│\nside: w\n";
  EXPECT_THAT(update_of(start).bytes, testing::StartsWith(start + "after: [[4, 0], [4, 0]]\n"));
  EXPECT_THAT(update_of(start + "after: |\n  │8│ │\n  │4│ │\n", /*overwrite=*/true).bytes,
              testing::StartsWith(start + "after: [[4, 0], [4, 0]]\n"));
}

constexpr std::string_view kUnfilled = "# 向\nbefore: 2 2\nside: w\n";
constexpr std::string_view kFilled =
    "# 向\nbefore: 2 2\nside: w\nafter: 4 0\nscore: 4\nchanged: true\n";

TEST(Update, KeepsTheEncodingAndTheLineEnds) {
  for (const auto encoding : {Input::Encoding::kPlain, Input::Encoding::kUtf8WithBom,
                              Input::Encoding::kUtf16Little, Input::Encoding::kUtf16Big}) {
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
      const auto stored = [&](std::string_view text) {
        return encoded(replace_all(text, "\n", line_end), encoding);
      };
      EXPECT_EQ(update_of(stored(kUnfilled)).bytes, stored(kFilled));
    }
  }
}

TEST(Update, KeepsEachPartOfAFileThatWasJoinedFromTwo) {
  const auto joined_file = [](std::string_view part) {
    return std::string(part) + "\xEF\xBB\xBF---\r\n" + replace_all(part, "\n", "\r\n");
  };
  EXPECT_EQ(update_of(joined_file(kUnfilled)).bytes, joined_file(kFilled));
}

TEST(Update, FallsBackToBracketsWhereANewBlockWouldSwallowAComment) {
  const std::string head = "before: |\n  2 2\n  0 4\nscore: 4\nchanged: true\nside: w\n";
  const std::string comment = "    # indented\n";
  EXPECT_EQ(update_of(head + comment).bytes, head + "after: [[4, 0], [4, 0]]\n" + comment);
}

TEST(Update, RefusesWhatItCannotEditSafely) {
  EXPECT_THAT(refusal_of("[]"), HasSubstr("no case was found"));
  EXPECT_THAT(refusal_of("before: [2\n"), HasSubstr("t.yaml:1:9: error: this bracket"));
  EXPECT_THAT(refusal_of("before: 3\n"), HasSubstr("3 is not a tile"));
  EXPECT_THAT(refusal_of("- {before: 2 2, steps: &s [{side: w}]}\n- {before: 4 4, steps: *s}\n"),
              HasSubstr("the file was not changed, because the edit would also change the case"));
}

TEST(Update, FillsInAnyExpectationThatIsLeftBlank) {
  for (const auto& [before, after] : Rewrites{
           {"before: 2 4\ngame_over:\n", "before: 2 4\ngame_over: true\n"},
           {"before: 2 4\nstart_score: 8\nmax_score: ~ # c\n",
            "before: 2 4\nstart_score: 8\nmax_score: 8 # c\n"},
           {"{before: 2 0, after: , emptySpaceExists: }",
            "{before: 2 0, after: 2 0 , emptySpaceExists: true }"},
           {"before: 2 2\nside: w\ngame_over:",
            "before: 2 2\nside: w\nafter: 4 0\nscore: 4\nchanged: true\ngame_over: false"},
           {"before: 2 2\nsteps:\n- max_tile_exists:\n- score:\n",
            "before: 2 2\nsteps:\n- max_tile_exists: false\n- score: 0\n"},
       }) {
    EXPECT_EQ(update_of(before).bytes, after);
  }
}

TEST(Update, PutsBracesAroundABareStepThatGetsMoreKeys) {
  for (const auto& [before, after] : Rewrites{
           {"[side: west]", "[{side: west, after: 4 0, score: 4, changed: true}]"},
           {"[\n  side: w,\n  game_over: , score: 4]",
            "[\n  {side: w, after: 4 0, score: 4, changed: true},\n  game_over: false , score: 4]"},
       }) {
    EXPECT_EQ(update_of("before: 2 2\nsteps: " + before).bytes, "before: 2 2\nsteps: " + after);
  }
}

TEST(Update, KeepsTheOddBlanksAndCommasOfTheFile) {
  const std::string head = "before: [[2，2]，[0，4]]\n\t\nside: w\u00A0\n";
  EXPECT_THAT(update_of(head).bytes, testing::StartsWith(head + "after: [["));
}

TEST(UnifiedDiff, GivesEachChangeThreeLinesOfContextAndJoinsThoseThatTouch) {
  const std::string text = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n";
  const auto after_line = [](std::size_t line) { return Edit{2 * line - 1, 2 * line - 1, "\nX"}; };
  EXPECT_EQ(diff_hunks(text, std::vector{after_line(1), after_line(9)}),
            "@@ -1,4 +1,5 @@\n a\n+X\n b\n c\n d\n@@ -7,4 +8,5 @@\n g\n h\n i\n+X\n j\n");
  EXPECT_EQ(diff_hunks(text, std::vector{after_line(1), after_line(7)}),
            "@@ -1,10 +1,12 @@\n a\n+X\n b\n c\n d\n e\n f\n g\n+X\n h\n i\n j\n");
}

TEST(UnifiedDiff, KeepsACarriageReturnAndMarksAMissingLineEnd) {
  EXPECT_EQ(diff_hunks("a\r\nb", std::vector{Edit{3, 4, "c"}}),
            "@@ -1,2 +1,2 @@\n a\r\n-b\n\\ No newline at end of file\n"
            "+c\n\\ No newline at end of file\n");
}

TEST(UnifiedDiff, WritesAPathAsGitDoes) {
  EXPECT_EQ(diff_header("d/x.yaml"), "--- a/d/x.yaml\n+++ b/d/x.yaml\n");
  EXPECT_EQ(diff_header("x y"), "--- a/x y\t\n+++ b/x y\t\n");
  EXPECT_EQ(diff_header("x\ny"), "--- \"a/x\\012y\"\n+++ \"b/x\\012y\"\n");
}

// Reading on to the end of the line or the file for each value would take many minutes here.
TEST(Update, FillsInManyCasesOfALargeFile) {
  const int cases = 10'000 / stride();
  const std::string padding(600, 'x');
  std::string one_line = "[";
  for (int i = 0; i < cases; ++i) one_line += "{before: 2 2, side: w}, ";
  for (int i = 0; i < cases; ++i) one_line += i == 0 ? "] #" : padding;
  const Update update = update_of(one_line);
  constexpr std::string_view kAdded = ", after: 4 0, score: 4, changed: true";
  EXPECT_EQ(update.bytes.size(), one_line.size() + cases * kAdded.size());
  EXPECT_EQ(std::ranges::count(update.diff, '@'), 4) << "one line is one hunk";
}

Scenario added_case() {
  Scenario scenario{.name = "added",
                    .start = {Board::from_rows({{2, 2}, {0, 0}})},
                    .steps = {{.side = Side::kWest}}};
  expect_every_tilt(scenario);
  return scenario;
}

TEST(Append, FollowsTheShapeOfTheFile) {
  for (const char* shape :
       {"comment", "documents", "list", "cases_key", "json_case", "json_list", "empty_list"}) {
    const std::string name = std::string("append/") + shape;
    expect_golden(data_path(name + ".after.yaml"),
                  append_cases(file_before(name), std::vector{added_case()}));
  }
}

TEST(Append, EndsAnUnfinishedLastLineAsTheOthersEnd) {
  EXPECT_THAT(append_cases(ScenarioFile("t", "before: 2\r\nscore: 0"), std::vector{added_case()}),
              testing::StartsWith("before: 2\r\nscore: 0\r\n---\r\nname: added\r\n"));
}

TEST(Append, RefusesACaseThatWouldNotReadBack) {
  Scenario unplayable = added_case();
  unplayable.steps[0].spawn = Spawn{Tile(2), {0, 1}};
  EXPECT_THAT([&] { append_cases(ScenarioFile("t", ""), std::vector{unplayable}); },
              testing::ThrowsMessage<BadFile>(HasSubstr("would be unreadable")));
}

}  // namespace
}  // namespace tiltcheck::edit_test
