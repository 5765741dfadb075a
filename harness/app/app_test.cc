#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdio>
#include <filesystem>

#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/base/text.h"
#include "harness/console/terminal.h"
#include "harness/files/case_files.h"
#include "harness/grading/grading.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"
#include "harness/play/play.h"
#include "harness/testing/golden.h"

namespace tiltcheck::app_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::Field;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Text = testing::Matcher<const std::string&>;
using enum ExitStatus;

// What a user sees of a command.
struct Seen {
  ExitStatus status;
  std::string out;
  std::string err;
};

std::ostream& operator<<(std::ostream& stream, const Seen& seen) {
  return stream << "status " << static_cast<int>(seen.status) << "\nstandard output:\n"
                << seen.out << "standard error:\n"
                << seen.err;
}

testing::Matcher<const Seen&> ends(ExitStatus status, const Text& out,
                                   const Text& err = testing::_) {
  return AllOf(Field(&Seen::status, status), Field(&Seen::out, out), Field(&Seen::err, err));
}

testing::Matcher<const Seen&> is_refused(const std::string& why) {
  return ends(kError, testing::_, HasSubstr(why));
}

Seen observe(const std::function<ExitStatus()>& command) {
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  const ExitStatus status = run_program(command);
  return {status, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

template <typename Options>
Seen call(ExitStatus (*command)(const Options&), const std::type_identity_t<Options>& options) {
  return observe([&] { return command(options); });
}

std::string right_case() {
  return "{name: merge, before: 2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0, side: w,\n"
         " after: 4 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0, score: 4}\n";
}
std::string wrong_case() { return "{name: mistaken, before: 2 2, side: w, score: 2}\n"; }
std::string unreadable_case() { return "{name: odd, before: 3, score: 0}\n"; }
std::string two_moves() {
  return R"(name: short
before: 2 2/0 0
steps:
  - {side: west, spawn: {value: 2, col: 1, row: 1}}
  - {side: south}
)";
}

// Each test runs in an empty folder of its own.
class InAFolder : public testing::Test {
 protected:
  void SetUp() override { os::enter_folder(folder_.path()); }
  void TearDown() override { os::enter_folder(start_); }

  void write(const std::string& path, std::string_view text) const { folder_.write(path, text); }
  static std::string read(const std::string& path) { return read_test_file(path); }
  static bool exists(const std::string& path) {
    return os::kind_of(path) != os::PathKind::kMissing;
  }

  void give_as_input(std::string_view text) const {
    ASSERT_NE(std::freopen(folder_.write("input", text).c_str(), "r", stdin), nullptr);
  }

  // See harness/testing/fake_game.cc.
  SubjectOptions program_that(const std::string& habit) const {
    const std::string program =
        asserted(os::find_program("fake_game", {start_ + "/harness/testing"}));
    return {.command = "\"" + program + "\" " + habit, .limits = {.timeout = kLongWait}};
  }

  // A right sp21 solution, with one piece of its text replaced.
  void write_solution(const std::string& place, std::string_view from = "best",
                      std::string_view to = "best") const {
    for (const std::string name : {"Board", "Model", "Side", "Tile"}) {
      const std::string file = "/game2048/" + name + ".java";
      write(place + file, replace_all(read(start_ + "/tools/e2e/java" + file), from, to));
    }
  }

  // Far longer than any reply takes, even on a busy machine.
  static constexpr Seconds kLongWait = 60;

 private:
  std::string start_ = os::absolute_path(".");
  os::Scratch folder_;
};

using RunCommand = InAFolder;

TEST_F(RunCommand, SaysThatWithNoImplementationItTestedItsOwnEngine) {
  EXPECT_THAT(call(run_command, {}),
              ends(kOk, AllOf(HasSubstr("tiltcheck's own engine"), EndsWith(" 0 failed\n")), ""));
}

TEST_F(RunCommand, SaysThatAProjectNamedAsAFolderOfCasesWasNotTested) {
  write("proj0/a.yaml", right_case());
  EXPECT_THAT(call(run_command, {.paths = {"proj0"}}), ends(kOk, "1 passed, 0 failed\n"));
  write_solution("proj0");
  EXPECT_THAT(call(run_command, {.paths = {"proj0"}}),
              ends(kOk, AllOf(HasSubstr("not your code"), HasSubstr("add `--java proj0`"))));
}

TEST_F(RunCommand, AnUnreadableCaseOutranksAWrongOneAndHidesNoOther) {
  write("a.yaml", right_case() + "---\n" + wrong_case());
  write("b.yaml", unreadable_case());
  EXPECT_THAT(call(run_command, {.paths = {"a.yaml"}}),
              ends(kFailed, HasSubstr("it is the expectation that is wrong")));
  EXPECT_THAT(call(run_command, {.paths = {"b.yaml", "a.yaml"}}),
              ends(kError, HasSubstr("1 passed, 1 failed, 1 error"), StartsWith("b.yaml:1:")));
}

TEST_F(RunCommand, CanStopAtTheFirstFailure) {
  write("a.yaml", wrong_case() + "---\n" + right_case());
  EXPECT_THAT(call(run_command, {.paths = {"a.yaml"}, .fail_fast = true}),
              ends(kFailed, EndsWith("0 passed, 1 failed\n")));
}

TEST_F(RunCommand, ListsTheSelectedCasesAndRefusesAnEmptySelection) {
  write("a.yaml", right_case() + "---\n" + wrong_case());
  RunOptions options = {.paths = {"a.yaml"}, .list = true};
  options.selection.globs = {"mis*"};
  EXPECT_THAT(call(run_command, options), ends(kOk, "a.yaml:4: mistaken\n"));
  options.selection.globs = {"nothing"};
  EXPECT_THAT(call(run_command, options), is_refused("none of the 2 cases matches"));
  options.list = false;
  EXPECT_THAT(call(run_command, options), is_refused("none of the 2 cases matches"));
}

TEST_F(RunCommand, NamesAProgramsFaultAndWhatItDidNotReport) {
  write("a.yaml", right_case());
  EXPECT_THAT(call(run_command, {.paths = {"a.yaml"}, .subject = program_that("moves-nothing")}),
              ends(kFailed, AllOf(HasSubstr("Looks like: tilting is not written yet"),
                                  HasSubstr("did not report them: score"))));
}

TEST_F(RunCommand, AProgramThatDeclinesEveryCaseDoesNotPass) {
  write("a.yaml", right_case());
  EXPECT_THAT(call(run_command, {.paths = {"a.yaml"}, .subject = program_that("declines")}),
              ends(kError, EndsWith("0 passed, 0 failed, 1 skipped\n")));
}

TEST_F(RunCommand, AFailedStartIsAResultInEveryReport) {
  EXPECT_THAT(call(run_command, {.subject = program_that("exits"), .reports = {{"json=r.json"}}}),
              ends(kNoSubject, testing::_, HasSubstr("exited with status 7")));
  EXPECT_THAT(read("r.json"), HasSubstr("exited with status 7"));
}

TEST_F(RunCommand, RefusesOptionsThatContradictEachOther) {
  EXPECT_THAT(call(run_command, {.subject = {.java = ".", .command = "sh"}}),
              is_refused("not both"));
  EXPECT_THAT(call(run_command, {.subject = {.traits = {.spawns = true}}}),
              is_refused("they need --impl or --java"));
  EXPECT_THAT(call(run_command, {.reports = {{"json"}}, .list = true}),
              is_refused("--report cannot be used"));
}

using HuntCommand = InAFolder;

TEST_F(HuntCommand, NeedsAnImplementation) {
  EXPECT_THAT(call(hunt_command, {}), is_refused("hunt needs some code"));
}

TEST_F(HuntCommand, SavesItsFindingAsACaseThatTheRulesPass) {
  EXPECT_THAT(call(hunt_command,
                   {.checks = 200, .subject = program_that("moves-nothing"), .out = "found.yaml"}),
              ends(kFailed, AllOf(HasSubstr("it moves nothing"), EndsWith("1 fault found\n"))));
  EXPECT_THAT(call(run_command, {.paths = {"found.yaml"}}), ends(kOk, "1 passed, 0 failed\n"));
}

TEST_F(HuntCommand, AProgramThatDeclinesEveryTiltDoesNotPass) {
  EXPECT_THAT(call(hunt_command, {.checks = 200, .subject = program_that("declines")}),
              ends(kError, HasSubstr("`unsupported` to every tilt")));
}

TEST(LimitsForHunt, GrowWithALongHuntUnlessTheUserSetThem) {
  const HuntOptions thrice = {.checks = 3 * HuntOptions().checks};
  EXPECT_EQ(limits_for_hunt({}, {.checks = 1}).time_limit, SubjectLimits::kUsualTimeLimit);
  EXPECT_EQ(limits_for_hunt({}, thrice).time_limit, 3 * SubjectLimits::kUsualTimeLimit);
  EXPECT_EQ(limits_for_hunt({.time_limit = 7}, thrice).time_limit, 7);
}

using AuditCommand = InAFolder;

TEST_F(AuditCommand, SavesCasesThatCatchAllThatWasMissed) {
  write("a.yaml", right_case());
  EXPECT_THAT(call(audit_command, {.paths = {"a.yaml"}, .out = "more.yaml"}),
              ends(kFailed, AllOf(HasSubstr("MISSED trailing-pair-merges:"),
                                  Not(HasSubstr("MISSED never-merges:")))));
  EXPECT_THAT(call(audit_command, {.paths = {"a.yaml", "more.yaml"}}),
              ends(kOk, EndsWith("(100%)\n")));
}

TEST_F(AuditCommand, AsksOfJunitTestsOnlyWhatTheirEditionCanShow) {
  write("p/src/game2048logic/GameLogic.java", "package game2048logic; class GameLogic {}");
  write("p/T.java", R"(class T { @Test void west() {
      checkTilt(new int[][]{{2, 2}, {0, 0}}, new int[][]{{4, 0}, {0, 0}}, Side.WEST); }})");
  EXPECT_THAT(
      call(audit_command, {.paths = {"p/T.java"}, .out = "more.yaml"}),
      ends(kFailed, AllOf(HasSubstr("MISSED trailing-pair-merges:"), Not(HasSubstr("score")),
                          HasSubstr("that sp25-hard does not need"))));
  EXPECT_THAT(call(audit_command, {.paths = {"more.yaml", "p/T.java"}}),
              ends(kOk, EndsWith("(100%)\n")));
}

TEST_F(AuditCommand, RefusesCasesThatAreWrongOrUnreadable) {
  write("a.yaml", wrong_case() + "---\n" + unreadable_case());
  EXPECT_THAT(call(audit_command, {.paths = {"a.yaml"}}),
              ends(kError, "", HasSubstr("fix the 2 problems above")));
}

using GradeCommand = InAFolder;

TEST_F(GradeCommand, GivesEachSubmissionItsOwnVerdictAndFeedback) {
  write("a.yaml", right_case());
  write_solution("ann");
  write_solution("bob", "points += 2 * value;", "points += value;");
  write_solution("cy", "return moved;", "return moved");
  EXPECT_THAT(call(grade_command, {.folders = {"ann", "bob", "cy"},
                                   .csv = "out/class.csv",
                                   .out = "out",
                                   .judging = {.cases = {"a.yaml"},
                                               .hunt = {.checks = 300},
                                               .limits = {.timeout = kLongWait}},
                                   .jobs = 1}),
              ends(kFailed, HasSubstr("1 passed, 1 failed, 1 error")));
  EXPECT_THAT(read("out/class.csv"),
              AllOf(HasSubstr("\nann,pass,sp21,1,0,0,300,"), HasSubstr("\nbob,fail,sp21,0,1,0,"),
                    HasSubstr(",scores-old-value,"), HasSubstr("\ncy,error,")));
  EXPECT_THAT(read("out/ann.txt"), HasSubstr("Spring 2021, ann/game2048/Model.java"));
  EXPECT_THAT(read("out/cy.txt"), HasSubstr("the solution does not compile"));
  EXPECT_FALSE(exists("out/ann.yaml"));
  EXPECT_THAT(call(run_command, {.paths = {"out/bob.yaml"}}), ends(kOk, "2 passed, 0 failed\n"));
}

TEST_F(GradeCommand, AMissingFolderIsTheUsersError) {
  write("a.yaml", right_case());
  EXPECT_THAT(call(grade_command, {.folders = {"nobody"}, .judging = {.cases = {"a.yaml"}}}),
              ends(kError, HasSubstr("nobody: No such file or directory")));
}

using Feedback = InAFolder;

TEST_F(Feedback, IsNamedByAsMuchOfEachPathAsTellsThemApart) {
  using Paths = std::vector<std::string>;
  EXPECT_THAT(feedback_names(Paths{"class/ann", "class/bob"}), ElementsAre("ann", "bob"));
  EXPECT_THAT(feedback_names(Paths{"ann/proj0", "bob/proj0/"}),
              ElementsAre("ann_proj0", "bob_proj0"));
  EXPECT_THAT(feedback_names(Paths{"a/b/c/d", "a/b/c/d"}), ElementsAre("a_b_c_d", "a_b_c_d_2"));
}

TEST_F(Feedback, ReplacesItsOwnFilesAndRemovesCasesThatNoLongerFail) {
  write_feedback("ann", "ann: fail\n", right_case());
  EXPECT_THAT(read("ann.yaml"), StartsWith(right_case()));
  write_feedback("ann", "ann: pass\n", "");
  EXPECT_THAT(read("ann.txt"), StartsWith("ann: pass\n"));
  EXPECT_FALSE(exists("ann.yaml"));
}

TEST_F(Feedback, LeavesOtherFilesOfTheSameNameAlone) {
  write("ann.txt", "my remarks");
  write("ann.yaml", "my cases");
  const Seen seen = observe([] {
    write_feedback("ann", "ann: pass\n", "");
    return kOk;
  });
  EXPECT_THAT(seen.err, HasSubstr("see ann.feedback.txt"));
  EXPECT_THAT(read("ann.feedback.txt"), StartsWith("ann: pass\n"));
  EXPECT_EQ(read("ann.txt"), "my remarks");
  EXPECT_EQ(read("ann.yaml"), "my cases");
}

using ReplayCommand = InAFolder;

TEST_F(ReplayCommand, ShowsTheEndAndWritesThePage) {
  write("game.yaml", two_moves());
  EXPECT_THAT(
      call(replay_command, {.paths = {"game.yaml"}, .html = "game.html", .out = "move.yaml"}),
      ends(kOk, HasSubstr("2 moves, score 4, highest tile 4"), HasSubstr("saved no case")));
  EXPECT_THAT(read("game.html"), HasSubstr(R"("title":"game.yaml")"));
  EXPECT_FALSE(exists("move.yaml"));
}

TEST_F(ReplayCommand, ShowsAndSavesTheMoveThatWasAskedFor) {
  write("game.yaml", two_moves());
  EXPECT_THAT(
      call(replay_command, {.paths = {"game.yaml"}, .choice = {.at_move = 1}, .out = "move.yaml"}),
      ends(kOk, HasSubstr("1 move, score 4")));
  EXPECT_THAT(read("move.yaml"), HasSubstr("short, move 1"));
  EXPECT_THAT(call(replay_command, {.paths = {"game.yaml"}, .choice = {.at_move = 3}}),
              is_refused("there is no move 3"));
}

TEST_F(ReplayCommand, SavesTheMoveThatAFileGetsWrongAsARightCase) {
  write("game.yaml", two_moves() + "  - {side: north, score: 8}\n");
  EXPECT_THAT(call(replay_command, {.paths = {"game.yaml"}, .out = "move.yaml"}),
              ends(kFailed, HasSubstr("move 3: the result in the file disagrees with the rules")));
  EXPECT_THAT(call(run_command, {.paths = {"move.yaml"}}), ends(kOk, "1 passed, 0 failed\n"));
}

TEST_F(ReplayCommand, SavesTheMoveThatAProgramGetsWrongAsACaseThatItFails) {
  write("game.yaml", two_moves());
  const SubjectOptions program = program_that("moves-nothing");
  EXPECT_THAT(
      call(replay_command, {.paths = {"game.yaml"}, .out = "move.yaml", .subject = program}),
      ends(kFailed, HasSubstr("move 1: the implementation disagrees with the rules")));
  EXPECT_EQ(call(run_command, {.paths = {"move.yaml"}}).status, kOk);
  EXPECT_EQ(call(run_command, {.paths = {"move.yaml"}, .subject = program}).status, kFailed);
}

TEST_F(ReplayCommand, StepsThroughTheMovesThatTheKeysAskFor) {
  write("game.yaml", two_moves());
  give_as_input("lehsxql");
  const Seen seen = call(replay_command, {.paths = {"game.yaml"}, .step = true});
  std::vector<std::string> headings;
  for (std::string_view rest = seen.out; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (line.starts_with("short: ")) headings.emplace_back(line);
  }
  EXPECT_THAT(headings,
              ElementsAre("short: move 0", "short: move 1, west", "short: move 2, south (the end)",
                          "short: move 1, west", "short: move 0"));
  EXPECT_THAT(call(replay_command, {.paths = {"-"}, .step = true}), is_refused("must be a file"));
}

using PlayCommand = InAFolder;

TEST_F(PlayCommand, ArrowsAndBothSetsOfLettersMakeTheSameMoves) {
  const auto board_after = [&](std::string_view keys) {
    give_as_input(keys);
    return call(play_command, {.seed = 5}).out;
  };
  const std::string by_letters = board_after("wdsaa");
  EXPECT_EQ(board_after("KLJHH"), by_letters);
  EXPECT_EQ(board_after("\x1b[A\x1b[C\x1b[B\x1b[D\x1b[D"), by_letters);
  EXPECT_EQ(board_after("wdsaaqwdsa"), by_letters);
  EXPECT_NE(board_after(""), by_letters);
}

TEST_F(PlayCommand, ARecordingReplaysAndCanBePlayedOnFrom) {
  give_as_input("wasdnwasdwasd");
  const Seen played = call(play_command, {.seed = 5, .record = "game.yaml"});
  ASSERT_THAT(played, ends(kOk, HasSubstr("(game is not over)")));
  EXPECT_THAT(call(replay_command, {.paths = {"game.yaml"}}),
              ends(kOk, AllOf(HasSubstr(played.out), EndsWith("2 passed, 0 failed\n"))));
  give_as_input("");
  EXPECT_THAT(call(play_command, {.from = "game.yaml"}), ends(kOk, played.out));
}

TEST_F(PlayCommand, PlaysOnOnlyFromAFileThatIsWhollyRight) {
  write("game.yaml", "{before: 2, score: 8}\n---\n" + two_moves());
  give_as_input("");
  EXPECT_THAT(call(play_command, {.from = "game.yaml"}), is_refused("disagrees with the rules"));
}

TEST_F(PlayCommand, DestroysNoFileUnasked) {
  write("game.yaml", two_moves());
  give_as_input("");
  EXPECT_THAT(call(play_command, {.record = "game.yaml"}), is_refused("--overwrite"));
  EXPECT_THAT(call(play_command, {.from = "game.yaml", .record = "game.yaml", .overwrite = true}),
              is_refused("game.yaml"));
  EXPECT_EQ(read("game.yaml"), two_moves());
}

using ConvertCommand = InAFolder;

TEST_F(ConvertCommand, AGameSurvivesTheWayToAKeyLogAndBack) {
  give_as_input("wasdwasd");
  const std::string board = call(play_command, {.seed = 5, .record = "game.yaml"}).out;
  EXPECT_THAT(call(convert_command, {.paths = {"game.yaml"}, .to = "keylog", .out = "game.log"}),
              ends(kOk, ""));
  EXPECT_THAT(call(convert_command, {.paths = {"game.log"}, .out = "back.yaml"}), ends(kOk, ""));
  EXPECT_THAT(call(replay_command, {.paths = {"back.yaml"}}), ends(kOk, HasSubstr(board)));
}

TEST_F(ConvertCommand, NamesAJunitClassAfterItsFile) {
  write("a.yaml", right_case());
  EXPECT_THAT(call(convert_command, {.paths = {"a.yaml"}, .to = "junit", .out = "MyTests.java"}),
              ends(kOk, ""));
  EXPECT_THAT(read("MyTests.java"), HasSubstr("class MyTests"));
  EXPECT_THAT(call(convert_command, {.paths = {"a.yaml"}, .to = "junit", .out = "my-tests.java"}),
              is_refused("cannot be the name of a Java class"));
}

TEST_F(ConvertCommand, LeavesOutOfJunitABoardThatIsNotSquare) {
  write("odd.yaml", "{name: odd, before: 2 2, side: w, score: 4}\n");
  write("a.yaml", right_case());
  write("T.java", "old");
  EXPECT_THAT(call(convert_command,
                   {.paths = {"odd.yaml"}, .to = "junit", .out = "T.java", .overwrite = true}),
              is_refused("every case was left out"));
  EXPECT_EQ(read("T.java"), "old");
  EXPECT_THAT(
      call(convert_command,
           {.paths = {"odd.yaml", "a.yaml"}, .to = "junit", .out = "T.java", .overwrite = true}),
      ends(kOk, "", "note: odd.yaml:1: odd: left out, because its board is not square\n"));
  EXPECT_THAT(read("T.java"), HasSubstr("testMerge"));
}

TEST_F(ConvertCommand, TakesTheEditionFromTheProjectUnlessOneIsNamed) {
  write("a.yaml", right_case());
  write("p/src/game2048logic/Model.java",
        "package game2048logic; class Model { Model(int[][] rows, int score) {} }");
  ConvertOptions options = {.paths = {"a.yaml"}, .to = "junit", .out = "p/T.java"};
  EXPECT_THAT(call(convert_command, options), ends(kOk, "", HasSubstr("the tests are for sp24")));
  EXPECT_THAT(read("p/T.java"), StartsWith("package game2048logic;"));
  options.edition = find_edition("sp25");
  options.overwrite = true;
  EXPECT_THAT(call(convert_command, options), ends(kOk, "", ""));
  EXPECT_THAT(read("p/T.java"), StartsWith("package tester2048;"));
}

TEST_F(ConvertCommand, ExportsOnlyTheBuiltInCasesThatAnEditionMustPass) {
  const std::string five_by_five = "\". . . . .\"";
  const auto corpus = [](const char* edition) {
    return call(convert_command,
                {.built_in = true, .to = "junit", .edition = find_edition(edition)});
  };
  EXPECT_THAT(corpus("sp21"),
              ends(kOk, AllOf(Not(HasSubstr(five_by_five)), Not(HasSubstr("\"4096 "))), ""));
  EXPECT_THAT(corpus("sp24"), ends(kOk, HasSubstr(five_by_five), ""));
  EXPECT_THAT(call(convert_command, {.built_in = true}), ends(kOk, HasSubstr("[4096, "), ""));
  EXPECT_THAT(call(convert_command, {}), is_refused("FILE is required"));
}

TEST_F(ConvertCommand, ReplacesNoFileAfterAnError) {
  write("a.yaml", right_case() + "---\n" + unreadable_case());
  write("old.yaml", "old");
  EXPECT_THAT(call(convert_command, {.paths = {"a.yaml"}, .out = "old.yaml", .overwrite = true}),
              is_refused("old.yaml was not changed"));
  EXPECT_EQ(read("old.yaml"), "old");
}

TEST_F(ConvertCommand, RefusesAnUnknownFormat) {
  EXPECT_THAT(call(convert_command, {.built_in = true, .to = "pdf"}), is_refused("not `pdf`"));
}

using JunitFiles = InAFolder;

TEST_F(JunitFiles, AreReadByEveryCommandWithANoteOnWhatIsLeftOut) {
  write("TestUtils.java", "class TestUtils {}");
  write("TestTilt.java", R"(class TestTilt {
      @Test void column() { GameLogic.tiltColumn(board, 0); }
      @Test void west() {
        checkTilt(new int[][]{{2, 2}, {0, 0}}, new int[][]{{4, 0}, {0, 0}}, Side.WEST);
      }})");
  const std::vector<std::string> both = {"TestTilt.java", "TestUtils.java"};
  const Text note = HasSubstr("note: TestTilt.java: left out 1 test of tiltColumn");
  EXPECT_THAT(call(convert_command, {.paths = both}), ends(kOk, HasSubstr("TestTilt.west"), note));
  EXPECT_THAT(call(run_command, {.paths = both}),
              ends(kOk, AllOf(note, EndsWith("1 passed, 0 failed\n"))));
  EXPECT_THAT(call(run_command, {.paths = both, .list = true}),
              ends(kOk, "TestTilt.java:3: TestTilt.west\n", note));
  EXPECT_THAT(call(audit_command, {.paths = both}), ends(kFailed, note));
  EXPECT_THAT(call(replay_command, {.paths = both}), ends(kOk, note));
}

TEST_F(JunitFiles, AreAnErrorIfAllOfThemIsLeftOut) {
  write("TestUtils.java", "class TestUtils {}");
  const std::vector<std::string> paths = {"TestUtils.java"};
  const auto is_empty = is_refused("there is no case");
  EXPECT_THAT(call(convert_command, {.paths = paths}), is_empty);
  EXPECT_THAT(call(run_command, {.paths = paths}), is_empty);
  EXPECT_THAT(call(run_command, {.paths = paths, .list = true}), is_empty);
  EXPECT_THAT(call(audit_command, {.paths = paths}), is_empty);
  EXPECT_THAT(call(replay_command, {.paths = paths}), is_empty);
}

using NewCommand = InAFolder;

TEST_F(NewCommand, PrintsTheCaseAndKeepsThePreviewApart) {
  give_as_input("2 2\n0 0\n");
  EXPECT_THAT(call(new_command, {.before = "-", .sides = {"left"}}),
              ends(kOk, AllOf(StartsWith("---\n"), HasSubstr("score: 4")),
                   HasSubstr("After tilting towards WEST:")));
}

TEST_F(NewCommand, AppendsCasesThatPass) {
  for (const char* name : {"one", "two"}) {
    EXPECT_THAT(call(new_command, {"2 2/0 4", {"w", "s"}, {.name = name}, "a.yaml"}),
                ends(kOk, ""));
  }
  EXPECT_THAT(call(run_command, {.paths = {"a.yaml"}}), ends(kOk, "2 passed, 0 failed\n"));
}

TEST_F(NewCommand, PointsAtABadSquare) {
  EXPECT_THAT(call(new_command, {"2 3", {"w"}}), is_refused("--before:1:3: error:"));
}

using UpdateCommand = InAFolder;

TEST_F(UpdateCommand, FillsInWhatIsBlankUnlessItOnlyChecks) {
  const std::string blank = "before: 2 2\nside: west\nscore:\n";
  write("a.yaml", blank);
  EXPECT_THAT(call(update_command, {.paths = {"a.yaml"}, .check = true}),
              ends(kFailed, HasSubstr("+score: 4")));
  EXPECT_EQ(read("a.yaml"), blank);
  EXPECT_THAT(call(update_command, {.paths = {"a.yaml"}}), ends(kOk, HasSubstr("+score: 4")));
  EXPECT_THAT(call(update_command, {.paths = {"a.yaml"}, .check = true}), ends(kOk, ""));
}

TEST_F(UpdateCommand, CorrectsAWrongValueOnlyOnRequestAndGoesOnPastABadFile) {
  write("a.yaml", wrong_case());
  EXPECT_THAT(call(update_command, {.paths = {"a.yaml"}}).err,
              HasSubstr("use --overwrite to correct it"));
  EXPECT_THAT(read("a.yaml"), HasSubstr("score: 2"));
  EXPECT_THAT(call(update_command, {.paths = {"missing.yaml", "a.yaml"}, .overwrite = true}),
              is_refused("missing.yaml"));
  EXPECT_THAT(read("a.yaml"), HasSubstr("score: 4"));
}

TEST(AdapterCommand, PrintsTheAdapterForALanguageThatHasOne) {
  EXPECT_THAT(call(adapter_command, {"Python"}), ends(kOk, HasSubstr("def play(")));
  EXPECT_THAT(call(adapter_command, {"js"}), ends(kOk, HasSubstr("function play(")));
  EXPECT_THAT(call(adapter_command, {"cobol"}), is_refused("none for `cobol`"));
}

class OutputsTest : public InAFolder {
 protected:
  // Reports a failure that has a case to keep, and a note. Then it does `finally`.
  static Seen report(Outputs::Wanted plan, const std::function<void()>& finally = [] {}) {
    plan.make_text = make_cases_text;
    return observe([&] {
      return Outputs(plan).report_on([&](ReportSet& reports) {
        const Scenario kept = {.name = "kept"};
        reports.add({.name = "one", .status = Status::kFailed, .detail = &kept});
        reports.add_note("a remark");
        finally();
        return kFailed;
      });
    });
  }
};

TEST_F(OutputsTest, TheNotesGoToStandardErrorOnlyIfTheTextIsNotShown) {
  EXPECT_THAT(report({.options = {{"tap=r.tap"}}}), ends(kFailed, HasSubstr("note: a remark"), ""));
  EXPECT_THAT(report({.options = {{"tap"}}}), ends(kFailed, read("r.tap"), "note: a remark\n"));
}

TEST_F(OutputsTest, ABadRequestIsRefused) {
  EXPECT_EQ(report({.options = {{"JSON"}}}).status, kFailed);
  EXPECT_THAT(report({.options = {{"html"}}}), is_refused("text, json, junit or tap,"));
  EXPECT_THAT(report({.options = {{"pdf"}}}), is_refused("not `pdf`"));
  EXPECT_THAT(report({.options = {{"json="}}}), is_refused("not `json=`"));
  EXPECT_THAT(report({.options = {{"json", "tap=-"}}}), is_refused("cannot both go"));
  EXPECT_THAT(report({.options = {{"json=missing/r.json"}}}), is_refused("missing/r.json"));
}

TEST_F(OutputsTest, NoReportReplacesAnInputAProgramOrJavaCode) {
  for (const std::string file : {"a.yaml", "game.py", "Model.java"}) {
    write(file, "precious");
    EXPECT_THAT(report({.options = {{"json=./" + file}},
                        .inputs = {"a.yaml"},
                        .subject = {.command = "sh -c 'python3 game.py'"}}),
                is_refused(file));
    EXPECT_EQ(read(file), "precious");
  }
}

TEST_F(OutputsTest, AnErrorEndsTheReportsButLeavesTheOtherFilesAsTheyWere) {
  write("kept.yaml", "# old\n");
  const Outputs::Wanted plan = {.options = {{"tap=r.tap"}}, .cases_file = "kept.yaml"};
  EXPECT_THAT(report(plan, [] { throw SystemError("the disk is full"); }),
              is_refused("disk is full"));
  EXPECT_THAT(read("r.tap"), AllOf(HasSubstr("# the disk is full\n"), EndsWith("1..2\n")));
  EXPECT_EQ(read("kept.yaml"), "# old\n");
  EXPECT_EQ(report(plan).status, kFailed);
  EXPECT_THAT(read("kept.yaml"), StartsWith("# old\n---\nname: kept"));
}

using CaseFilesTest = InAFolder;

TEST_F(CaseFilesTest, AFolderGivesItsCaseFilesInOrderAndNoOtherJson) {
  write("cases/z.yml", "");
  write("cases/sub/a.YAML", "");
  write("cases/case.json", R"({"before": [[2, 2]]})");
  write("cases/package.json", R"({"before": "make"})");
  write("cases/report.json", R"({"status":"failed","before":[[2,2]]})");
  write("cases/notes.txt", "");
  const CaseFiles files(std::vector<std::string>{"named.txt", "cases"});
  EXPECT_THAT(files.paths(),
              ElementsAre("named.txt", "cases/case.json", "cases/sub/a.YAML", "cases/z.yml"));
  EXPECT_THAT(files.problems(), testing::IsEmpty());
}

TEST_F(CaseFilesTest, AnEmptyFolderAndASymlinkLoopAreProblems) {
  os::make_folders("empty");
  write("looped/a.yaml", "");
  std::error_code ignored;
  std::filesystem::create_directory_symlink(".", "looped/back", ignored);
  if (!os::is_symlink("looped/back")) GTEST_SKIP() << "symlinks cannot be made here";
  const CaseFiles files(std::vector<std::string>{"empty", "looped"});
  EXPECT_THAT(files.paths(), ElementsAre("looped/a.yaml"));
  EXPECT_THAT(files.problems(),
              ElementsAre(Field(&Diagnostic::message, HasSubstr("no .yaml")),
                          Field(&Diagnostic::message, HasSubstr("symlink makes a loop"))));
  std::vector<Entry> entries;
  files.read({}, [&](Entry entry) { entries.push_back(std::move(entry)); });
  EXPECT_THAT(asserted(entries.at(0).problem).message, HasSubstr("no .yaml"));
}

// `rest` must be read to its end.
Key decode(std::string_view rest) {
  const Key key = decode_escape_sequence([&]() -> std::optional<char> {
    if (rest.empty()) return {};
    const char byte = rest.front();
    rest.remove_prefix(1);
    return byte;
  });
  EXPECT_EQ(rest, "");
  return key;
}

TEST(DecodeEscapeSequence, ReadsArrowsInEitherFormAndWithModifiers) {
  EXPECT_EQ(decode("[A").arrow, Side::kNorth);
  EXPECT_EQ(decode("OB").arrow, Side::kSouth);
  EXPECT_EQ(decode("[1;5C").arrow, Side::kEast);
  EXPECT_EQ(decode("[D").arrow, Side::kWest);
}

TEST(DecodeEscapeSequence, OtherSequencesMeanNothingButALetterStaysALetter) {
  for (const std::string_view rest : {"", "[", "[1;", "[15~", "[H"}) {
    EXPECT_EQ(decode(rest).arrow, std::nullopt) << rest;
    EXPECT_EQ(decode(rest).character, '\0') << rest;
  }
  EXPECT_EQ(decode("Q").character, 'q');
}

}  // namespace
}  // namespace tiltcheck::app_test
