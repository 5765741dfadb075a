#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/base/text.h"
#include "harness/diagnose/faults/fault.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/read.h"
#include "harness/judge/trial.h"
#include "harness/report/formats.h"
#include "harness/report/grade.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/subject/engine_subject.h"
#include "harness/testing/golden.h"

namespace tiltcheck::report_test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// Gives a command's results to the reports.
using Results = std::function<void(ReportSet&)>;
using Maker = std::function<std::unique_ptr<Report>(Sink&)>;

std::string written(const Maker& make, const Results& results) {
  StringSink sink;
  ReportSet reports;
  reports.add_report(make(sink));
  results(reports);
  reports.finish();
  return sink.text();
}

Maker text(TextMaker make, const TextSettings& settings = {}) {
  return [make, settings](Sink& sink) { return make(sink, settings); };
}

void expect_file(const std::string& name, const std::string& actual) {
  expect_golden("harness/report/testdata/" + name, actual);
}

void no_results(ReportSet& /*reports*/) {}

const Fault& never_merges() {
  return *std::ranges::find(known_faults(), "never-merges", &Fault::id);
}

Scenario merge_of(const std::string& name, const std::string& board, int line) {
  Scenario scenario = {.name = name,
                       .start = {parse_board(board)},
                       .steps = {{.side = Side::kWest}},
                       .file = "./rules.v2/merges.yaml",
                       .line = line};
  expect_every_tilt(scenario);
  return scenario;
}

// The outcome if the load is answered rightly, and the tilt with `reply`.
Outcome outcome_for(const Scenario& scenario, const Reply& reply, const std::string& printed = "") {
  Trial trial(scenario, Standard::kStated, {});
  trial.take_reply({.scenario = &scenario}, {.state = state_of(scenario.start.game())});
  trial.take_printed(printed);
  trial.take_reply({Request::Kind::kTilt, &scenario, 0}, reply);
  return trial.outcome();
}

Outcome unmerged(const Scenario& scenario) {
  EngineSubject subject(make_wrong_engine(never_merges().variation));
  return judge(scenario, subject);
}

// A run with a result of every kind, and with names that each format must escape.
void mixed_run(ReportSet& reports) {
  const auto add = [&](const Scenario& scenario, const Outcome& outcome) {
    reports.add(Result::of(scenario, outcome));
    return outcome.failure;
  };
  add(merge_of("slides", "0 2/0 0", 1), {});
  add(merge_of("slides", "0 4/0 0", 5), {Status::kSkipped, verbatim("too small # really")});
  const Scenario pair = merge_of("a <pair> & \"more\" # SKIP", "2 2/0 0", 9);
  const auto wrong = add(pair, unmerged(pair));
  const Scenario crash = merge_of("caf\xc3\xa9 \x1b[2J", "4 4/0 0", 13);
  const auto crashed = add(
      crash,
      outcome_for(crash, {.kind = Reply::Kind::kCrash, .cause = {"reply.exited", {{"code", 1}}}},
                  "Traceback:\n  IndexError\n"));
  reports.add(Result::of(Diagnostic{"bad.yaml", {3, 9}, "3 is not a tile", "before: 3"}));
  reports.add(Result::of(Diagnostic{"gone.yaml", {}, "No such file or directory"}));
  reports.add_note("skipped 1 case: too small");
  reports.add_examination(
      {.cases = reports.counts(),
       .findings = {Finding(WrongStep{{wrong}}, &never_merges(), {Side::kWest}),
                    Finding(WrongStep{{crashed}}), Finding(MissingMethod{"score", "int score()"})},
       .notes = {verbatim("skipped 1 case: too small")}});
}

TEST(CasesText, ShowsEachFaultWithItsExplanation) {
  expect_file("run.txt", written(text(make_cases_text), mixed_run));
}

TEST(CasesText, CanShowEveryFailureSideBySideAndInColour) {
  const TextSettings settings = {.style = {true, true}, .all_failures = true};
  expect_file("run_all_failures.txt",
              replace_all(written(text(make_cases_text, settings), mixed_run), "\x1b", "\\e"));
}

TEST(CasesText, ShowsTwoFailuresOfAKindAndAccountsForTheRest) {
  const auto many = [](ReportSet& reports) {
    WrongStep group = {.explained = 7, .count = 7};
    for (int i = 1; i <= 7; ++i) {
      const std::string tile = std::to_string(1 << i);
      const Scenario pair = merge_of("two " + tile + "s", tile + " " + tile, i);
      const Outcome outcome = unmerged(pair);
      reports.add(Result::of(pair, outcome));
      group.failures.push_back(outcome.failure);
    }
    reports.add_examination({.cases = reports.counts(), .findings = {Finding(group)}});
  };
  expect_file("run_many_failures.txt", written(text(make_cases_text), many));
}

TEST(FailureText, ShowsOnlyWhatTheImplementationReported) {
  const Scenario pair = merge_of("pair", "2 2", 1);
  const Outcome partial = outcome_for(pair, {.state = {parse_board("0 4")}});
  const Outcome odd = outcome_for(pair, {.kind = Reply::Kind::kMalformed,
                                         .cause = verbatim("3 is not a tile"),
                                         .odd_board = {{3, 0}}});
  expect_file("failures.txt", failure_text(*partial.failure) + "\n" + failure_text(*odd.failure));
}

TEST(FailureText, ShowsTheEndOfLongPrinting) {
  std::string printed;
  for (int i = 1; i <= 100; ++i) printed += "line " + std::to_string(i) + "\n";
  const Outcome outcome = outcome_for(merge_of("pair", "2 2", 1), {.state = {.score = 0}}, printed);
  EXPECT_THAT(failure_text(*outcome.failure),
              HasSubstr("The end of what it printed:\n  > line 86\n"));
  EXPECT_THAT(failure_text(*outcome.failure), testing::EndsWith("  > line 100\n"));
}

TEST(JsonReport, HasEveryResultAndIsWholeEvenWithNone) {
  expect_file("run.json", written(make_json_report, mixed_run));
  expect_file("empty.json", written(make_json_report, no_results));
}

TEST(JunitReport, EscapesNamesAndKeepsThemDistinct) {
  expect_file("run.xml", written(make_junit_report, mixed_run));
}

TEST(TapReport, NoNameCanTurnAFailureIntoASkip) {
  expect_file("run.tap", written(make_tap_report, mixed_run));
  EXPECT_EQ(written(make_tap_report, no_results), "TAP version 13\n1..0\n");
}

TEST(KeptCases, AreAScenarioFileOfTheFailingCases) {
  const std::string kept = written(make_kept_cases, mixed_run);
  expect_file("kept_cases.yaml", kept);
  const std::vector<Entry> entries = read_entries("kept", kept);
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(asserted(entries[1].scenario).start.board, parse_board("4 4/0 0"));
}

TEST(ErrorLog, HasTheErrorsAndOnRequestTheNotes) {
  const auto log = [](bool with_notes) {
    return written([&](Sink& sink) { return make_error_log(sink, with_notes); },
                   [](ReportSet& reports) {
                     mixed_run(reports);
                     reports.add(Result::of_error("it did not start:\n  no such file\n"));
                   });
  };
  expect_file("errors.txt", log(true));
  EXPECT_EQ(log(false) + "note: skipped 1 case: too small\n", log(true));
}

TEST(HuntText, GivesEachFindingAsACaseAndATestUnlessItDoesNotRepeat) {
  const auto findings = [](ReportSet& reports) {
    const Scenario pair = merge_of("never-merges", "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", 1);
    const Scenario once = merge_of("wrong-board", "8 8", 2);
    Failure of_a_solution = *unmerged(pair).failure;
    of_a_solution.edition = find_edition("sp21");
    reports.add_examination(
        {.checks = 500,
         .findings = {
             Finding(WrongStep{{std::make_shared<Failure>(of_a_solution)}}, &never_merges()),
             Finding(WrongStep{.failures = {unmerged(once).failure}, .repeats_alone = false})}});
  };
  expect_file("hunt.txt", written(text(make_hunt_text), findings));
}

TEST(HuntText, SaysThatNoFaultWasFoundOnlyIfTheHuntWasWhole) {
  const auto ending = [](const Examination& examination) {
    return written(text(make_hunt_text),
                   [&](ReportSet& reports) { reports.add_examination(examination); });
  };
  const Stop stop = {.reason = verbatim("10 crashes")};
  EXPECT_EQ(ending({.checks = 9}), "9 checks, no fault found\n");
  EXPECT_EQ(ending(Examination::of(StartError("no"))), "0 checks, stopped by an error\n");
  EXPECT_EQ(ending({.checks = 0}),
            "0 checks, because your code answered `unsupported` to every tilt\n");
  EXPECT_EQ(ending({.checks = 9, .stop = stop}), "9 checks, stopped after 10 crashes\n");
  EXPECT_THAT(ending({.checks = 9, .stop = stop, .findings = {Finding(MissingMethod{"score"})}}),
              testing::EndsWith("9 checks, 1 fault found; stopped after 10 crashes\n"));
}

TEST(AuditText, GivesACaseForEachMissedFault) {
  const auto audit = [](ReportSet& reports) {
    const Scenario catching = merge_of("never-merges", "2 2", 1);
    reports.add({.name = "never-scores"});
    reports.add({.name = "scores-double"});
    reports.add({.name = "never-merges",
                 .status = Status::kFailed,
                 .message = "equal tiles do not merge",
                 .detail = &catching});
  };
  expect_file("audit.txt", written(text(make_audit_text), audit));
  EXPECT_EQ(written(text(make_audit_text), no_results), "");
}

void graded_class(ReportSet& reports) {
  const Message common = verbatim("left out 3 cases");
  const auto right = [&](const std::string& file) {
    return Examination{.edition = find_edition("sp21"),
                       .file = file,
                       .cases = {10},
                       .checks = 500,
                       .notes = {common}};
  };
  const Finding unmerging(WrongStep{{unmerged(merge_of("pair", "2 2", 1)).failure}},
                          &never_merges());
  const Examination wrong = {.edition = find_edition("sp24"),
                             .file = "bob/Model.java",
                             .cases = {7, 2, 1},
                             .checks = 500,
                             .findings = {unmerging, Finding(MissingMethod{"score"}), unmerging},
                             .notes = {common, verbatim("left out an import")},
                             .tasks = {{Task::kMaxTile, TaskStatus::kDone, {{2500}}}},
                             .is_for_points = true,
                             .max_points = Points{10'000}};
  const std::vector<Grade> grades = {
      {"ann", {}, right("ann/Model.java")},
      {"bob, jr", {"Student B", "007"}, wrong},
      {"=1+1", {}, right("sum/Model.java")},
      {"\xe6\x9d\x8e", {}, right("li/Model.java")},
      {"dee",
       {},
       Examination::of(StartError("the solution does not compile", "Model.java:3: error"))},
      {"eve", {}, {.gaps = {{Gap::Kind::kAllSkipped, {"gap.all_skipped"}}}}}};
  for (const Grade& grade : grades) reports.add(Result::of(grade));
}

TEST(Paragraph, BreaksAtSpacesAndKeepsALongWordWhole) {
  const std::string word(37, 'a');
  EXPECT_EQ(paragraph(verbatim(word + " " + word + " b"), "Next: "),
            "Next: " + word + "\n      " + word + " b\n");
  const std::string path(100, 'p');
  EXPECT_EQ(paragraph(verbatim("see " + path)), "see\n" + path + "\n");
}

TEST(ClassText, LinesUpItsColumnsAndSaysEachNoteOnce) {
  expect_file("grade.txt", written(text(make_class_text), graded_class));
}

// Scripts rely on the first columns. More may follow them.
TEST(ClassCsv, EachRowStartsWithTheColumnsOfTheGoldenFile) {
  const std::string csv = written(make_class_csv, graded_class);
  const std::string golden = read_test_file("harness/report/testdata/grade_first_columns.csv");
  // One of the names is not ASCII, so a byte order mark tells a spreadsheet how to read it.
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  ASSERT_THAT(csv, StartsWith(std::string(kByteOrderMark)));
  std::string_view rows = std::string_view(csv).substr(kByteOrderMark.size());
  for (std::string_view starts = golden; !starts.empty();) {
    EXPECT_THAT(std::string(take_until(rows, '\n')),
                StartsWith(std::string(take_until(starts, '\n')) + ","));
  }
  EXPECT_EQ(rows, "");
  EXPECT_THAT(csv, HasSubstr("left out an import"));
  EXPECT_EQ(written(make_class_csv, no_results), "");
}

std::string right_game() {
  return R"(name: right </script>
before: 2 2/0 0
steps:
  - {side: west, spawn: {value: 2, col: 1, row: 1}}
  - {side: north}
  - {new_game: true}
  - {spawn: {value: 4, col: 0, row: 0}}
)";
}

std::string wrong_games() {
  return R"(---
{name: wrong score, before: 2 2/0 0, side: east, score: 2}
---
{before: 2 2/0 0, side: east, spawn: {value: 2, col: 1, row: 1}}
)";
}

Results replay_of(const std::string& games) {
  return [games](ReportSet& reports) {
    for (Entry& entry : read_entries("games.yaml", games, {.purpose = Purpose::kReplay})) {
      const Replayed game = replay(std::move(entry));
      reports.add(Result::of(ShownGame{&game, game.reached}));
    }
  };
}

TEST(ReplayText, ShowsWhereEachGameEndsOrGoesWrong) {
  expect_file("replay.txt",
              written(text(make_replay_text), replay_of(right_game() + wrong_games())));
}

TEST(ReplayText, CanShowEveryBoard) {
  expect_file("replay_all.txt",
              written(text(make_replay_text, {.all_boards = true}), replay_of(right_game())));
}

TEST(JsonReport, HasEachGamesLastPosition) {
  expect_file("replay.json", written(make_json_report, replay_of(right_game() + wrong_games())));
}

TEST(ReplayPage, HoldsEveryTilesMoveAndNoNameCanEndItsScript) {
  const Maker make = [](Sink& sink) { return make_replay_page(sink, {.title = "games.yaml"}); };
  const std::string page = written(make, replay_of(right_game() + wrong_games()));
  const std::size_t start = page.find(R"({"title":)");
  ASSERT_NE(start, kNowhere);
  const std::string data = page.substr(start, page.find("</script>", start) - start);
  expect_file("replay_page_data.json", replace_all(data, R"({"failure")", "\n{\"failure\"") + "\n");
  for (const char* placeholder : {"/*DATA*/", "/*STYLE*/", "/*SCRIPT*/"}) {
    EXPECT_THAT(page, Not(HasSubstr(placeholder)));
  }
  EXPECT_EQ(written(make, no_results), "");
}

TEST(ReplayPage, HoldsAnImplementationsFailureAsACase) {
  const auto failing_game = [](ReportSet& reports) {
    Replayed game = replay({.scenario = merge_of("pair", "2 2", 1)});
    EngineSubject subject(make_wrong_engine(never_merges().variation));
    replay_on(subject, game);
    reports.add(Result::of(ShownGame{&game, game.reached}));
  };
  const Maker make = [](Sink& sink) { return make_replay_page(sink, {.title = "games.yaml"}); };
  EXPECT_THAT(written(make, failing_game),
              HasSubstr(R"("yaml":"---\nname: pair, move 1\nbefore:\n  - [2, 2]\nside: west\n)"
                        R"(after:\n  - [4, 0]\nscore: 4\nchanged: true\n)"));
}

}  // namespace
}  // namespace tiltcheck::report_test
