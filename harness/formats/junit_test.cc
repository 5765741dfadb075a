// Reading the tests of each edition, writing tests and classes, and reading those back.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/junit/java_text.h"
#include "harness/formats/junit/junit_class.h"
#include "harness/formats/junit/junit_edition.h"
#include "harness/formats/read.h"
#include "harness/testing/golden.h"

namespace tiltcheck::junit_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using Table = std::vector<std::pair<std::string, std::string>>;

// The one case of a text.
Scenario only_case(const std::string& text) {
  const std::vector<Entry> entries = read_entries("t", text);
  EXPECT_EQ(entries.size(), 1U) << text;
  const Entry& entry = entries.at(0);
  if (entry.problem) throw BadFile(*entry.problem);
  return asserted(entry.scenario);
}

std::string class_with(const std::string& body) {
  return "class T { @Test void t() {\n"
         "int[][] pair = {{2, 2}, {0, 0}}, merged = {{4, 0}, {0, 0}};\n" +
         body + "\n}}";
}

// Each row is the body of a test, and the keys of the case that it means.
void expect_meanings(const Table& table) {
  for (const auto& [body, keys] : table) {
    EXPECT_EQ(to_json(only_case(class_with(body))),
              to_json(only_case("{name: T.t, before: 2 2/0 0, " + keys + "}")))
        << body;
  }
}

// The first case as JSON, or else what is wrong with it.
std::string first_entry_of(const std::string& text) {
  const Entry entry = read_entries("t", text).at(0);
  return entry.problem ? to_string(*entry.problem) : to_json(asserted(entry.scenario));
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

TEST(JunitReader, TranslatesVariablesAndRunningScores) {
  EXPECT_EQ(first_entry_of(class_with(R"(
      int[][] start = {{2, 2}, {0, 0},};  // "{"
      int total = 0; Side way;
      updateModel(start, total, 8, false);
      way = Side.WEST; total += 2 + 2;
      boolean moved = model.tilt(way);
      Tile tile = Tile.create(4, 1, 0); model.addTile(tile);
      checkChanged(way, true, moved);
      assertFalse("over: " + model, model.gameOver());
      checkModel(new int[][]{{4, 0}, {0, 4}}, total, 8, model.toString(), way);)")),
            R"({"name": "T.t", "start_max_score": 8, "before": [[2, 2], [0, 0]], "steps": [)"
            R"({"side": "west", "changed": true, "spawn": {"value": 4, "col": 1, "row": 0}}, )"
            R"({"after": [[4, 0], [0, 4]], "score": 4, "max_score": 8, "game_over": false}]})");
}

TEST(JunitReader, NeverTranslatesHalfATest) {
  const std::string good =
      "Board b = new Board(new int[][]{{2}}, 0); assertFalse(Model.emptySpaceExists(b));";
  EXPECT_THAT(first_entry_of(class_with(good)), HasSubstr(R"("empty_space_exists": false)"));
  for (const std::string rest : {"for (;;) {}", "helper(b);", "assertNull(b.tile(0, 0));",
                                 "assertTrue(!true);", "b.clear();"}) {
    EXPECT_THAT(first_entry_of(class_with(good + rest)),
                testing::StartsWith("t:1:22: error: T.t was not translated"))
        << rest;
  }
}

TEST(JunitReader, NamesEachMethodThatItCannotTranslate) {
  const std::string start = "Model m = new Model(new int[][]{{2}}, 0, 0, false);";
  for (const auto& [source, cause] : Table{
           {"class T { @Ignore @Test void t() {} }", "it is marked @Ignore"},
           {"class T { @Test(expected = E.class) void t() {} }", "it expects an exception"},
           {"class T { /* @Test */ void t() {} }", "no @Test method"},
           {class_with(start + "assertEquals(010, m.score());"), "it uses the number `010`"},
           {class_with(start + "assertEquals(65536 * 65536, m.score());"), "overflows an int"},
           {class_with("int[][] a = {{2}, {2, 2}};"), "an array is not a board"},
           {class_with("int a = " + repeated("(", 40) + "1" + repeated(")", 40) + ";"),
            "32 levels"},
       }) {
    EXPECT_THAT(first_entry_of(source), HasSubstr(cause)) << source;
  }
}

TEST(JunitReader, EachErrorOfOneLongLineKeepsLittleOfIt) {
  const std::vector<Entry> entries =
      read_entries("t", "class T {" + repeated("@Test void t() { f(); }", 2000) + "}");
  ASSERT_EQ(entries.size(), 2000U);
  EXPECT_EQ(asserted(entries.back().problem).position, (Position{1, 21 + 1999 * 23}));
  EXPECT_LT(asserted(entries.back().problem).source_line.size(), 150U);
}

TEST(JunitReader, ReadsATiltThatIsComparedWithAnotherModel) {
  expect_meanings({
      {"checkTilt(new Model(pair, 0, 8), new Model(merged, 4, 8), Side.WEST);",
       "start_max_score: 8, side: west, after: 4 0/0 0, score: 4, max_score: 8"},
      {"TestUtils.checkTilt(new Model(pair, 2), new Model(merged, 6), Side.WEST);",
       "start_score: 2, side: west, after: 4 0/0 0, score: 6"},
      {"Model m = new Model(pair, 0), e = new Model(merged, 4); m.tiltWrapper(Side.WEST);"
       "assertWithMessage(\"a %s\", m).that(m.toString()).isEqualTo(e.toString());",
       "side: west, after: 4 0/0 0, score: 4"},
      {"Model m = new Model(pair, 0); m.tiltWrapper(Side.WEST);"
       "assertThat(new Model(merged, m.score())).isEqualTo(m);",
       "side: west, after: 4 0/0 0"},
      {"Model m = new Model(pair, 0); String old = m.toString(); m.tiltWrapper(Side.NORTH);"
       "assertEquals(old, m.toString(), \"it moved\");",
       "side: north, after: 2 2/0 0, score: 0"},
      {"Model m = new Model(pair, 0); checkTilt(m, new Model(merged, 4), Side.WEST);"
       "m.addTile(Tile.create(2, 1, 0)); assertThat(m.score()).isEqualTo(4);",
       "steps: [{side: west, after: 4 0/0 0, score: 4, spawn: {value: 2, col: 1, row: 0}},"
       " {score: 4}]"},
  });
}

TEST(JunitReader, AFinishedModelIsExpectedToHaveRaisedItsMaxScore) {
  const std::string boards = "int[][] a = {{1024, 1024}, {0, 0}}, b = {{2048, 0}, {0, 0}};";
  for (const char* test :
       {"checkTilt(new Model(a, 0, 0), new Model(b, 2048, 0), Side.WEST);",
        "updateModel(a, 0, 0, false); model.tilt(WEST); checkModel(b, 2048, 0, \"\", WEST);"}) {
    EXPECT_EQ(only_case(class_with(boards + test)).steps.at(0).expected->max_score, 2048) << test;
  }
}

TEST(JunitReader, MakesNoCaseOfAMethodThatJunitWouldNotRun) {
  const std::string test = class_with("checkTilt(pair, merged, Side.WEST);");
  EXPECT_THAT(first_entry_of("@Disabled(\"later\") public " + test),
              HasSubstr("its class is not run, because it is marked @Disabled"));
  EXPECT_THAT(first_entry_of(replace_all(test, "@Test", "@GradedTest(number = \"1\")")),
              HasSubstr("no @Test method"));
}

TEST(JunitReader, ADisabledClassHidesItsOwnTestsAndNoOthers) {
  const std::string inner = class_with("checkTilt(pair, merged, Side.WEST);");
  const std::vector<Entry> entries =
      read_entries("t", "class Outer { @Disabled @Nested class Off { int[] a = {1}; @Nested " +
                            inner + " } @Nested " + inner + " }");
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_THAT(asserted(entries[0].problem).message,
              HasSubstr("its class is not run, because it is marked @Disabled"));
  EXPECT_TRUE(entries[1].scenario);
}

TEST(JunitReader, ReadsATiltOfAnArrayInPlace) {
  const std::string west = "side: west, after: 4 0/0 0";
  expect_meanings({
      {"checkTilt(pair, merged, Side.WEST);", west},
      {"int[][] same = pair; GameLogic.tilt(same, Side.WEST); assertArrayEquals(merged, pair);",
       west},
      {"game2048logic.GameLogic.tilt(pair, game2048rendering.Side.WEST);"
       "assertWithMessage(\"\").that(TestUtils.boardToString(pair))"
       ".isEqualTo(boardToString(merged));",
       west},
      {"checkTilt(pair, pair, Side.NORTH);", "side: north, after: 2 2/0 0"},
      {"GameLogic.tiltUp(pair); assertArrayEquals(merged, pair);", "side: north, after: 4 0/0 0"},
  });
}

TEST(JunitReader, ReadsAPredicateWithItsMessageInAnyPlace) {
  const std::string exists = "empty_space_exists: true";
  const std::string model = "Model m = new Model(pair, 0);";
  expect_meanings({
      {"b = new Board(pair); assertWithMessage(\"\" + b).that(Model.emptySpaceExists(b)).isTrue();",
       exists},
      {model + "assertWithMessage(\"\" + m.getBoard()).that(m.maxTileExists()).isFalse();",
       "max_tile_exists: false"},
      {model + "assertTrue(m.emptySpaceExists(), \"last\");", exists},
      {model + "assertTrue(m.toString(), m.emptySpaceExists());", exists},
      {model + "assertEquals(true, m.emptySpaceExists(), m.toString());", exists},
      {model + "org.junit.Assert.assertEquals(\"first\", true, m.emptySpaceExists());", exists},
  });
}

TEST(JunitReader, RefusesWhatItWouldHaveToGuess) {
  const std::string model = "Model m = new Model(pair, 0);";
  const std::string game = R"(CheckedGame g = new CheckedGame("2 2", ". .");)";
  for (const auto& [body, cause] : Table{
           {"GameLogic.tilt(pair, Side.WEST);", "asserts nothing"},
           {"GameLogic.tilt(pair, Side.WEST); GameLogic.tilt(merged, Side.WEST);"
            "assertArrayEquals(merged, pair);",
            "both played"},
           {"GameLogic.tilt(pair, Side.WEST); new Model(pair, 0);", "the board is not known"},
           {"checkTilt(pair, new int[][]{{4}}, Side.WEST);", "another size"},
           {"checkTilt(pair, new Model(merged, 4), Side.WEST);", "a scenario cannot state"},
           {model + "checkTilt(m, new Model(pair, m.score()), Side.NORTH);",
            "the expected score is not known"},
           {model + "assertThat(m.score()).isAtLeast(4);", "it calls `isAtLeast`"},
           {model + "assertThat(m.gameOver());", "asserts nothing"},
           {model + "m.tilt(WEST); assertEquals(4, m.score(), 0);", "which arguments"},
           {model + "m.tilt(WEST); assertEquals(\"score\", 4, m.score(), 0);", "which arguments"},
           {model + "String old = m.toString(); m.tilt(WEST);"
                    "assertEquals(new Model(merged, 4).toString(), m.toString(), old);",
            "which arguments"},
           {"new CheckedGame(\"2 x\");", "a row has `x`"},
           {"new CheckedGame(\"2 2\");", "not square"},
           {game + "g.expectChanged(true);", "straight after a tilt"},
           {game + "g.tilt(Side.WEST).startWithScore(4);", "after the game has started"},
       }) {
    EXPECT_THAT(asserted(read_entries("t", class_with(body)).at(0).problem).message,
                HasSubstr(cause))
        << body;
  }
}

TEST(JunitReader, ReadsAnExportThatWasCutIntoMoreStatements) {
  expect_meanings({{R"(CheckedGame g = new CheckedGame("2 2", ". .");
                       g.tilt(Side.WEST); g.expectChanged(true); g.expectScore(4);)",
                    "steps: [{side: west, changed: true}, {score: 4}]"}});
}

constexpr std::string_view kHelperTests = R"(class T {
  @Test void one() { for (;;) { m.tiltColumn(0); } }
  @Test void two() { GameLogic.moveTileUpAsFarAsPossible(board, 1, 0, 0); }
)";

TEST(LeftOut, NamesHelperTestsAndFilesWithoutTestsInNotes) {
  std::vector<std::string> notes;
  const ReadOptions options = {.on_note = [&](const std::string& note) { notes.push_back(note); }};
  const auto nothing_is_left = testing::ThrowsMessage<BadInput>(HasSubstr("there is no case"));
  EXPECT_THAT([&] { read_entries("T.java", std::string(kHelperTests) + "}", options); },
              nothing_is_left);
  EXPECT_THAT([&] { read_entries("U.java", "class U {}", options); }, nothing_is_left);
  EXPECT_THAT(notes,
              ElementsAre("T.java: left out 2 tests of moveTileUpAsFarAsPossible and tiltColumn, "
                          "which do only a part of a tilt: one, two",
                          "U.java: this file was left out, because it has no @Test method"));

  EXPECT_TRUE(read_entries("V.java", class_with("unknown();"), options).at(0).problem);
}

Scenario every_kind_of_step() {
  return only_case(read_test_file("harness/formats/testdata/export.yaml"));
}

// As far as the edition can say it.
Scenario as_answered(Scenario scenario, const Edition& edition) {
  for (Step& step : scenario.steps) {
    step.expected = Expectation(answerable(*step.expected, scenario, edition));
  }
  std::erase(scenario.steps, Step{});
  if (!edition.has_max_score) scenario.start.max_score = 0;
  if (!edition.has_model()) scenario.start.score = 0;
  return scenario;
}

std::string exported(const Scenario& scenario, const Edition& edition) {
  JunitClass tests("TestExport", edition);
  EXPECT_EQ(tests.add(scenario), std::nullopt);
  return tests.text();
}

TEST(JunitClass, IsWrittenForAModelAndForAnArray) {
  for (const std::string name : {"sp21", "sp25"}) {
    expect_golden("harness/formats/testdata/class." + name + ".txt",
                  exported(every_kind_of_step(), *find_edition(name)));
  }
}

TEST(JunitClass, ReadsBackAsTheSameCaseInEveryEdition) {
  Scenario scenario = every_kind_of_step();
  scenario.name = "*/ \"x\" \\u000a \n 向上 😀";
  scenario.description = "a \"grid\": {\"cells\": [@Test]}\r\n";
  scenario.tags = {"one", "expected"};
  scenario.steps.push_back({.spawn = Spawn{Tile(2), {0, 0}}});
  scenario.steps.push_back({.new_game = true, .side = Side::kEast});
  scenario.steps.push_back({.expected = Expectation({Board(2, 2)})});
  for (const Edition& edition : all_editions()) {
    for (const bool all_orientations : {false, true}) {
      scenario.all_orientations = all_orientations;
      EXPECT_EQ(to_json(only_case(exported(scenario, edition))),
                to_json(as_answered(scenario, edition)))
          << edition.name;
    }
  }
}

TEST(JunitClass, GivesALargeBoardALineForEachRow) {
  Scenario scenario = {.name = "large", .start = {Board(5, 5)}};
  scenario.start.board[{1, 4}] = Tile(128);
  scenario.steps.push_back({.expected = Expectation({.score = 0})});
  const std::string text = exported(scenario, *find_edition("sp24"));
  EXPECT_THAT(text, HasSubstr("\"  . 128   .   .   .\",\n"));
  EXPECT_EQ(only_case(text), scenario);
}

TEST(JunitClass, SaysWhyACaseIsLeftOut) {
  JunitClass tests("T", *find_edition("sp25"));
  EXPECT_THAT(tests.add(only_case("{before: 2, after: 2}")), Optional(HasSubstr("cannot answer")));
  Scenario wordy = every_kind_of_step();
  wordy.description.assign(40'000, 'x');
  EXPECT_THAT(tests.add(wordy), Optional(HasSubstr("too long for a Java string")));
  EXPECT_THAT(tests.text(), testing::Not(HasSubstr("@Test")));
}

TEST(JunitClass, NeverHidesAClassThatItNeeds) {
  const Edition& edition = *find_edition("sp21");
  for (const char* name : {"Model", "CheckedGame", "2048", "a-b", ""}) {
    EXPECT_THROW(JunitClass(name, edition), BadInput) << name;
  }
  JunitClass tests("Test", edition);
  EXPECT_EQ(tests.add(every_kind_of_step()), std::nullopt);
  EXPECT_THAT(tests.text(), HasSubstr("    @org.junit.Test\n"));
  EXPECT_THAT(tests.text(), testing::Not(HasSubstr("import")));
}

TEST(JunitWriter, WritesAMethodThatStandsAloneForEachEdition) {
  const Scenario scenario = every_kind_of_step();
  for (const std::string name : {"sp21", "fa22", "fa23", "sp24"}) {
    const Edition& edition = *find_edition(name);
    UniqueNames names;
    EXPECT_EQ(junit_obstacle(scenario, edition), std::nullopt);
    EXPECT_THAT(read_test_file("harness/formats/testdata/export." + name + ".txt"),
                HasSubstr(junit_methods(scenario, edition, names)));
  }
}

TEST(JunitWriter, GivesEachOrientationAndEachNamesakeItsOwnMethod) {
  const Scenario scenario = only_case("{name: 向 a-b, orientations: all, before: 2, score: 0}");
  UniqueNames names;
  const std::string first = junit_methods(scenario, *find_edition("sp21"), names);
  EXPECT_EQ(std::ranges::count(first, '@'), 8);
  EXPECT_THAT(first, HasSubstr("void testAB()"));
  EXPECT_THAT(junit_methods(scenario, *find_edition("sp21"), names), HasSubstr("void testAB_2()"));
}

TEST(JunitWriter, SaysWhyACaseCannotBeATest) {
  for (const auto& [text, obstacle] : Table{
           {"{before: 2 2, score: 0}", "its board is not square"},
           {"{before: 2147483648, score: 0}", "past the range of Java's int"},
           {"{before: 2, after: 2147483648}", "past the range of Java's int"},
           {"{before: 2, score: 2147483648}", "past the range of Java's int"},
           {"{before: 2, side: w, changed: no}", "sp24 cannot answer anything"},
           {"before: 2\nsteps:\n" + repeated("- score: 0\n", 300), "too long for a Java method"},
       }) {
    EXPECT_THAT(junit_obstacle(only_case(text), *find_edition("sp24")),
                testing::Optional(HasSubstr(obstacle)));
  }
}

// These files are what release 1.0.0 exported.
TEST(JunitReader, ReadsTheExportsOfTheFirstRelease) {
  for (const std::string name : {"sp21", "fa22", "fa23", "sp24"}) {
    Scenario expected = as_answered(every_kind_of_step(), *find_edition(name));
    expected.name = "TestExport.testEveryKindOfStep";
    // Such a file does not show where a step ends that only asks questions.
    expected.steps[1].expected =
        Expectation(completed(*expected.steps[1].expected, *expected.steps[2].expected));
    expected.steps.erase(expected.steps.begin() + 2);
    EXPECT_EQ(
        to_json(only_case(read_test_file("harness/formats/testdata/export." + name + ".txt"))),
        to_json(expected));
  }
}

TEST(JavaString, IsAsciiAndHasNoEscapeThatEndsALine) {
  const std::string text = "a\"\\u000a\n\0011 é😀";
  EXPECT_EQ(java_string(text), R"("a\"\\u000a\n\0011 \u00e9\ud83d\ude00")");
  EXPECT_EQ(text_of_java_string(java_string(text)), text);
}

TEST(JavaString, ReadsEveryKindOfEscapeAndRefusesABrokenOne) {
  EXPECT_EQ(text_of_java_string(R"("é\uu0041\s\'\7\477")"), "éA '\a'7");
  for (const char* broken : {R"("\q")", R"("\u12")", R"("\ud83d")", R"("a\")", "'a'", "\""}) {
    EXPECT_THROW(text_of_java_string(broken), BadInput) << broken;
  }
}

}  // namespace
}  // namespace tiltcheck::junit_test
