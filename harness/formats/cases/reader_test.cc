#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"

namespace tiltcheck::reader_test {
namespace {

using testing::HasSubstr;

std::vector<Entry> entries_of(const std::string& text) {
  std::vector<Entry> entries;
  try {
    Input input = Input::from_text("t.yaml", text);
    yaml::for_each_document(input, [&](yaml::Document& document) {
      read_document(document, "t.yaml", Purpose::kRun,
                    [&](Entry entry) { entries.push_back(std::move(entry)); });
      return true;
    });
  } catch (const BadFile& error) {
    entries.push_back({.problem = error.diagnostic()});
  }
  return entries;
}

Scenario only_case(const std::string& text) {
  const std::vector<Scenario> cases =
      read_all_scenarios(Input::from_text("t.yaml", text), Purpose::kRun);
  EXPECT_EQ(cases.size(), 1U);
  return cases.at(0);
}

TEST(Reader, EveryNotationGivesTheSameBoard) {
  for (const std::string board :
       {" [[16, 0], [2, 4]]", " [[016, .], ['2', 4.0]]", "\n- [16, _]\n- 2 4",
        "\n  - - 16\n    - 0\n  - [2 4]", " 16 . / 2 4", " 16,0/2,4", " \"16;0\\n2;4\"",
        " |\n  16\t0\n  2\t4", " |\n  16\u00A0.\n\n  2，4", "\n  16 0\n  2 4", " >\n  16 0\n  2 4",
        " '16 0\n  2 4'", " &a\n  16 0\n  2 4", " 16 0 /\n  2\n  4",
        " |\n  Actual:\n  [\n  |  16|    |\n  |   2|   4|\n  ] 9 (max: 0) (game is over) ",
        " |\n  int[][] b = new int[2][] {{16, 0}, // top\n    {2, 4,},\n  };",
        " '[[16, 0], [2, 4]]'"}) {
    for (const std::string line_end : {"\n", "\r\n", "\r", "  \n"}) {
      const std::string text = replace_all("before:" + board + "\nscore: 0\n", "\n", line_end);
      EXPECT_EQ(only_case(text).start.board, Board::from_rows({{16, 0}, {2, 4}})) << text;
    }
  }
}

TEST(Reader, EverySpellingGivesTheSameCase) {
  const Scenario canonical = only_case("{before: [[2]], side: east, game_over: true}");
  for (const std::string text :
       {"BEFORE: 2\nSide: Side.EAST\ngameOver: yes", "before: 2\nside: →\ngame-over: On",
        "%YAML 1.2\n---\nbefore: 2\nside: 向右箭头\nGAMEOVER: 'TRUE'\nx-note: [1]\n...\n",
        "--- # c\n[{\"before\":[[2]],\n\t\"steps\":[{\"side\":\"RIGHT\",\"game_over\":true}]}]",
        "x-a: &a {side: e, before: 4}\nversion: 1\ncases: [{<<: [*a], before: 2, gameover: on}]",
        "x-s: &s [{side: e, game_over: true}]\nbefore: 2\nsteps: *s"}) {
    EXPECT_EQ(only_case(text), canonical) << text;
  }
}

TEST(Reader, ReadsQuotedTextOverIndentedLinesAndJsonEscapes) {
  EXPECT_EQ(only_case("- name: 'it''s\n   long'\n  before: 2\n  score: 0").name, "it's long");
  EXPECT_EQ(only_case(R"({"name": "\ud83d\ude00\\ud83d", "before": 2, "score": 0})").name,
            "😀\\ud83d");
}

struct Refusal {
  std::string text;
  int line;
  std::string cause;
};

TEST(Reader, RefusesByNameAtTheRightLine) {
  const std::string start = "before: 2 2\nside: w\n";
  for (const Refusal& refusal : std::vector<Refusal>{
           {start + "score: 4\nScore: 4", 4, "twice"},
           {start + "score: 4\n" + start, 4, "`---`"},
           {start + "expected: 4 0", 3, "`after`"},
           {start + "score:", 3, "update"},
           {start + "score: -4", 3, "whole number"},
           {start + "score: 0x10", 3, "whole number"},
           {start + "score: 1.000", 3, "whole number"},
           {start + "score: 9223372036854775808", 3, "limit"},
           {start + "score: 0\nstart_score: 9223372036854775807", 1, "limit"},
           {start + "changed: y", 3, "true or false"},
           {start + "after: {{4, 0}}", 3, "text block"},
           {start + "after: |\n  4 0\n  4 6\n", 5, "6 is not a tile"},
           {start + "after:\n- 4\n- 0", 4, "[[...]]"},
           {start + "steps: []", 2, "cannot have its own"},
           {start + "\tscore: 4", 3, "tab"},
           {start + "score: *four", 3, "alias"},
           {start + "changed: yes\n%score: 8\n", 4, "`%`"},
           {"before:\n- 2 0\n  2 0\nscore: 0", 2, "continues on"},
           {"before: [2 0\n  2 0]\nscore: 0", 1, "continues on"},
           {"before: 2\nside:west\nscore: 0", 2, "space"},
           {"- name: 'a\n   b'\n  before: 2\n  score: 0\n-before: 2", 5, "is not allowed here"},
           {"{<<: {before: 2}, <<: {before: 4}, score: 0}", 1, "twice"},
           {"```yaml\n" + start + "```", 1, "Markdown"},
           {start + "score:\u00A04\nchanged: yes", 3, "no-break space"},
           {start + "changed: \u00A0yes", 3, "holds a no-break space"},
           {start + "changed: yes\u3000 # c", 3, "a full-width space"},
           {"before: 2\nsteps:\n\u00A0 - score: 0", 3, "holds a no-break space"},
           {start + "score: 4\n-----\n", 4, "exactly `---`"},
           {start + "game_over:", 3, "`tiltcheck update` can fill it in"},
           {"before: 2\nchanged:", 2, "needs a `side`"},
           {start + "name: a: b", 3, "quotes"},
           {start + "name: \x04", 3, "control"},
           {start + "future: 1\nversion: 2", 4, "version 2"},
           {"before: 1099511627776 1099511627776\nside: w\nscore: 0", 1, "2^40"},
           {"before: 2199023255552\nscore: 0", 1, "2^40"},
           {"before: " + replace_all(std::string(65, 'x'), "x", "0 ") + "\nscore: 0", 1, "64"},
           {"before: 2\nchanged: true", 2, "needs a `side`"},
           {"before: 0\nscore: 0\nspawn: {value: 2, col: 1, row: 0}", 3, "off the board"},
           {"before: 2\nsteps:\n- score: 0\n- north", 4, "a step is a map"},
           {"{before: 2, score:0}", 1, "space"},
           {"{before: 2, score: 0}\nscore: 4", 2, "is not allowed here"},
           {"  before: 2\n  score: 0\nchanged: true", 3, "is not allowed here"},
           {"cases: [\n {name: 'tis, before: 2, score: 4},\n {name: x', before: 2, score: 0}]", 2,
            "quote"},
           {"x-a: " + std::string(33, '[') + std::string(33, ']'), 1, "32 levels"}}) {
    const std::vector<Entry> entries = entries_of(refusal.text);
    ASSERT_FALSE(entries.empty());
    ASSERT_TRUE(entries.back().problem) << refusal.text;
    const Diagnostic& error = asserted(entries.back().problem);
    EXPECT_EQ(error.position.line, refusal.line) << refusal.text;
    EXPECT_THAT(error.message, HasSubstr(refusal.cause)) << refusal.text;
  }
}

TEST(Reader, RefusesAKeyThatIsIndentedIntoABoard) {
  for (const std::string rows :
       {"  4 0\n  0 0\n", "  |4| |\n  | | |\n", "  {{4, 0},\n  {0, 0}}\n"}) {
    const std::string start = "before: 2 2/0 0\nside: w\nafter: |\n" + rows;
    const Diagnostic error = asserted(entries_of(start + "  score: 8\n").at(0).problem);
    EXPECT_EQ(error.position, (Position{6, 3})) << rows;
    EXPECT_THAT(error.message, HasSubstr("indent `score` like the other keys"));
    EXPECT_EQ(only_case(start + "  Score: 8\n"), only_case(start));
  }
}

TEST(Reader, ABadCaseOrDocumentHidesNoOther) {
  const std::string good = "{before: 2, score: 0}\n";
  std::vector<bool> are_cases;
  for (const Entry& entry :
       entries_of("- {before: 2, steps: [{sdie: n}]}\n- " + good + "---\na: [\n---\n" + good)) {
    are_cases.push_back(entry.scenario.has_value());
  }
  EXPECT_THAT(are_cases, testing::ElementsAre(false, true, false, true));
}

TEST(Reader, KeepsPlacesInADocumentLongerThanItsWindow) {
  std::string text = "- &first {before: 2, score: 0}\n";
  for (int i = 0; i < 30000; ++i) text += "- {<<: *first, name: 'a long list of cases'}\n";
  const std::vector<Entry> entries = entries_of(text + "- {before: 6}\n");
  ASSERT_EQ(entries.size(), 30002U);
  EXPECT_EQ(asserted(entries[30000].scenario).line, 30001);
  const auto& error = asserted(entries.back().problem);
  EXPECT_EQ(error.position, (Position{30002, 12}));
  EXPECT_EQ(error.source_line, "- {before: 6}");
}

TEST(Reader, EachErrorOfOneLongLineHasItsOwnPlaceAndLittleOfTheLine) {
  constexpr int kCases = 4000;
  const std::string item = R"({"before": [[2, 3]], "score": 0}, )";
  std::string text = "[";
  for (int i = 0; i < kCases; ++i) text += item;
  const std::vector<Entry> entries = entries_of(text + "]");
  ASSERT_EQ(std::ssize(entries), kCases);
  for (int i = 0; i < kCases; ++i) {
    const Diagnostic& error = asserted(entries[i].problem);
    ASSERT_EQ(error.position,
              (Position{1, static_cast<int>(2 + i * item.size() + item.find('3'))}));
    ASSERT_LT(error.source_line.size(), 150U);
  }
}

TEST(Reader, PointsAtABadSquareOnlyWithinItsOwnBoard) {
  for (const auto& [text, position] : std::vector<std::pair<std::string, Position>>{
           {"before: &a | # 2 6\n  2 6 \n  2 2\n", {2, 5}},
           {"before: '2 0 / 2 6 '\n", {1, 18}},
           {"before:\n- 2 0\n- 2 6\n", {3, 5}},
           // The escape hides the square, and the same text in the next case is not it.
           {"- before: \"2 \\x36\"\n- name: 2 6\n", {1, 11}}}) {
    EXPECT_EQ(asserted(entries_of(text).at(0).problem).position, position) << text;
  }
}

std::string pasted(const std::string& key, const std::string& row, const std::string& footer) {
  return key + ": |\n  [\n  " + row + "\n  ] " + footer + "\n";
}

TEST(Reader, AFooterGivesEachValueThatNoKeyGives) {
  const std::string text = pasted("before", "|   2|   2|", "40 (max: 64) (game is not over)") +
                           "side: w\n" +
                           pasted("after", "|   4|    |", "999 (max: 5) (game is over)");
  const Scenario whole = only_case(text);
  EXPECT_EQ(whole.start, (Start{Board::from_rows({{2, 2}}), 40, 64}));
  EXPECT_TRUE(whole.starts_from_a_footer);
  EXPECT_EQ(
      *whole.steps[0].expected,
      (State{
          .board = Board::from_rows({{4, 0}}), .score = 999, .max_score = 5, .game_over = true}));

  const Scenario keyed =
      only_case(text + "start_score: 0\nstart_max_score: 8\nscore: 4\ngame_over: no\n");
  EXPECT_EQ(keyed.start, (Start{Board::from_rows({{2, 2}}), 0, 8}));
  EXPECT_FALSE(keyed.starts_from_a_footer);
  EXPECT_EQ(
      *keyed.steps[0].expected,
      (State{.board = Board::from_rows({{4, 0}}), .score = 4, .max_score = 5, .game_over = false}));
}

TEST(Reader, ASideMayBeAChineseWord) {
  for (const std::string side : {"左", "向左", "往左", "西", "向西"})
    EXPECT_EQ(only_case("{before: 2, score: 0, side: " + side + "}").steps[0].side, Side::kWest);
}

TEST(Reader, ACommentInJsonIsNamedWhereverItStands) {
  for (const std::string text :
       {"// one\n{\"before\": [[2]], \"score\": 0}", "{\"before\": [[2]], // one\n \"score\": 0}",
        "{\"before\": [[2]],\n \"score\": 0 // one\n}",
        "[\n/* one\n two */\n{\"before\": [[2]], \"score\": 0}]",
        "{\"before\": [\n[2], // top\n[2]], \"score\": 0}",
        "{\"before\": [[2]], \"score\": 0} // one"}) {
    const std::vector<Entry> entries = entries_of(text);
    ASSERT_TRUE(entries.back().problem) << text;
    EXPECT_THAT(asserted(entries.back().problem).message, HasSubstr("cannot have a comment"))
        << text;
  }
  const Entry other =
      entries_of(R"({"name": "http://a \" // b", "before": [[3]], "score": 0})").at(0);
  EXPECT_THAT(asserted(other.problem).message, HasSubstr("3 is not a tile"));
}

}  // namespace
}  // namespace tiltcheck::reader_test
