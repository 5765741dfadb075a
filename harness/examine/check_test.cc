#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

#include "engine/tilt.h"
#include "harness/base/text.h"
#include "harness/diagnose/generate/generators.h"
#include "harness/diagnose/observe/line_finder.h"
#include "harness/examine/examine.h"
#include "harness/explain/standing.h"
#include "harness/report/formats.h"
#include "harness/report/grade.h"
#include "harness/report/report.h"
#include "harness/subject/engine_subject.h"
#include "harness/testing/golden.h"
#include "harness/words/words.h"

namespace tiltcheck::check_test {
namespace {

// These follow `check` from its plan to its screen, on a solution that needs no JVM.

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int kHuntSeed = 7;  // The probes have the usual one.

// Spoils the right reply to a request, as a student's bug would.
using Bug = std::function<void(const Request&, Reply&)>;

void no_bug(const Request& /*request*/, Reply& /*reply*/) {}

// A solution of sp21 that, like the Java adapter, reports only what the task in focus needs.
class Student final : public Subject {
 public:
  explicit Student(Variation variation, Bug bug = no_bug)
      : variation_(std::move(variation)), bug_(std::move(bug)) {}

  void run(std::span<Dialogue* const> dialogues) override {
    for (Dialogue* dialogue : dialogues) {
      Requests requests(dialogue->scenarios());
      while (const std::optional<Request> request = requests.next()) {
        dialogue->take_printed(request->kind == Request::Kind::kTilt ? prints : "");
        if (!dialogue->take_reply(*request, answer(*request))) break;
      }
    }
  }
  const Traits& traits() const override { return own_traits; }
  std::optional<Stop> stop() const override {
    if (is_explaining_ || replies_ < replies_in_time) return {};
    return Stop{Stop::Kind::kOutOfTime, {"stop.time_limit", {{"seconds", 60}}}};
  }
  RewrittenCopy build_copy(Rewriting /*kind*/) const override {
    throw StartError("it has no source");
  }
  void begin_explaining() override { is_explaining_ = true; }
  void focus_on(const Focus& tasks) override {
    EXPECT_TRUE(is_explaining_);
    focus_ = tasks;
  }

  Traits own_traits = {.edition = find_edition("sp21"), .file = "Model.java"};
  std::string prints;
  std::size_t replies_in_time = std::numeric_limits<std::size_t>::max();

 private:
  Reply answer(const Request& request) {
    ++replies_;
    Reply reply = ask(*engine_, request);
    bug_(request, reply);
    if (focus_.empty() || focus_.contains(Task::kWholeGames)) return reply;
    const State all = std::exchange(reply.state, State{.board = reply.state.board});
    if (focus_.contains(Task::kEmptySpace)) reply.state.empty_space_exists = all.empty_space_exists;
    if (focus_.contains(Task::kMaxTile)) reply.state.max_tile_exists = all.max_tile_exists;
    if (focus_.contains(Task::kMoveExists))
      reply.state.at_least_one_move_exists = all.at_least_one_move_exists;
    if (focus_.contains(Task::kScore)) reply.state.score = all.score;
    if (focus_.contains(Task::kChanged)) reply.state.changed = all.changed;
    return reply;
  }

  Variation variation_;
  std::unique_ptr<Engine> engine_ = make_wrong_engine(variation_);
  Bug bug_;
  Focus focus_;
  std::size_t replies_ = 0;
  bool is_explaining_ = false;
};

const Variation& known(std::string_view id) {
  const auto fault = std::ranges::find(known_faults(), id, &Fault::id);
  TILTCHECK_ASSERT(fault != known_faults().end());
  return fault->variation;
}

Plan plan_of_check() { return {.hunt = HuntOptions{.checks = 6000}, .tasks = Rubric()}; }

Examination check(const Variation& variation, const Bug& bug = no_bug) {
  Student student(variation, bug);
  return examine(student, plan_of_check());
}

// "TASK STATUS" for each task that is not done.
std::vector<std::string> unfinished(const Examination& examination) {
  std::vector<std::string> lines;
  for (const TaskResult& result : examination.tasks) {
    if (result.status == TaskStatus::kDone) continue;
    lines.push_back(std::string(id_of(result.task)) + " " + std::string(id_of(result.status)));
  }
  return lines;
}

std::string written(const std::function<std::unique_ptr<Report>(Sink&)>& make,
                    const Examination& examination) {
  StringSink sink;
  ReportSet reports;
  reports.add_report(make(sink));
  reports.add_examination(examination);
  reports.finish();
  return sink.text();
}

std::string screen_of(const Examination& examination, const TextSettings& settings = {}) {
  return written([&](Sink& sink) { return make_check_text(sink, settings); }, examination);
}

Json page_data_of(const Examination& examination) {
  const std::string page = written(make_fault_page, examination);
  const std::size_t start = page.find(R"({"about":)");
  return Json::parse(page.substr(start, page.find("</script>", start) - start));
}

std::size_t times(std::string_view part, std::string_view text) {
  return (text.size() - replace_all(text, part, "").size()) / part.size();
}

Variation two_bugs() {
  Variation both = known("edge-pair-missed");
  both.changed = known("changed-always").changed;
  return both;
}

TEST(Check, RightCodeHasEveryTaskDone) {
  const Examination examination = check({});
  EXPECT_EQ(verdict_of(examination), Verdict::kPassed);
  EXPECT_EQ(asserted(examination.points()).text(), "8");
  EXPECT_THAT(screen_of(examination),
              testing::EndsWith("Every task is done. No fault was found.\n"));
}

TEST(Check, CodeThatRunsOutOfTimeNeitherPassesNorIsAccused) {
  Student student({});
  student.replies_in_time = 100;
  const Examination examination = examine(student, plan_of_check());
  EXPECT_EQ(verdict_of(examination), Verdict::kIncomplete);
  EXPECT_THAT(unfinished(examination), ElementsAre("whole_games waiting"));
  EXPECT_THAT(screen_of(examination), HasSubstr("Next: your code is too slow"));
  EXPECT_THAT(faults_listed_for(examination), ElementsAre("too slow to be checked in full"));
}

TEST(Check, TheSkeletonsAnswerIsNotStartedAndAnyOtherWrongOneIsWrong) {
  const auto always = [](bool answer) {
    return check({},
                 [answer](const Request&, Reply& reply) { reply.state.max_tile_exists = answer; });
  };
  EXPECT_THAT(unfinished(always(true)), ElementsAre("max_tile wrong", "whole_games waiting"));
  const Examination unwritten = always(false);
  EXPECT_THAT(unfinished(unwritten), ElementsAre("max_tile not_started", "whole_games waiting"));
  EXPECT_EQ(verdict_of(unwritten), Verdict::kFailed);
  EXPECT_THAT(faults_listed_for(unwritten), IsEmpty());
  EXPECT_THAT(screen_of(unwritten), HasSubstr("Next: write maxTileExists."));
}

TEST(Check, CodeThatIsWrittenAndHasNoEffectIsNeverCalledNotStarted) {
  const auto check_begun = [](const Variation& variation, Task task) {
    Student student(variation);
    student.own_traits.written_tasks = {task};
    return examine(student, plan_of_check());
  };
  const Examination blind = check_begun(known("goal-never-seen"), Task::kMaxTile);
  EXPECT_THAT(unfinished(blind), ElementsAre("max_tile wrong", "whole_games waiting"));
  EXPECT_THAT(screen_of(blind), HasSubstr("Next: fix maxTileExists."));

  Variation idle = known("nothing-moves");
  EXPECT_THAT(unfinished(check_begun(idle, Task::kTiltNorth)),
              testing::IsSupersetOf({"tilt_north wrong", "tilt waiting"}));
  EXPECT_THAT(unfinished(check_begun(idle, Task::kMaxTile)),
              testing::Contains("tilt_north not_started"));
  // It may first ask whether the game is over.
  idle.move_exists = known("move-never-seen").move_exists;
  EXPECT_THAT(unfinished(check_begun(idle, Task::kTiltNorth)),
              testing::Contains("tilt_north waiting"));
}

TEST(Check, CodeThatIsRightUpToAStepIsToldTheNextStepAndGetsNoPointForIt) {
  for (const auto& [id, task, step] :
       {std::tuple{"never-merges", Task::kTiltNorth, "Next: add merging."},

        {"full-board-is-over", Task::kMoveExists, "Next: look for pairs."}}) {
    const Examination examination = check(known(id));
    EXPECT_EQ(examination.result_of(task)->status, TaskStatus::kInProgress) << id;
    EXPECT_FALSE(examination.is_done(task));
    EXPECT_EQ(verdict_of(examination), Verdict::kFailed);
    EXPECT_THAT(screen_of(examination),
                testing::AllOf(HasSubstr(step), testing::Not(HasSubstr("WRONG"))));
  }
}

TEST(Check, TheScreenSaysHowToSeeAnotherTaskAndShowsTheOneThatIsAskedFor) {
  const Examination examination = check(two_bugs());
  EXPECT_THAT(screen_of(examination),
              HasSubstr("add `--task changed`; for every one, add `--all`"));
  EXPECT_THAT(screen_of(examination, {.task = "changed"}),
              HasSubstr("Next: fix what tilt returns."));
  EXPECT_THAT(screen_of(examination, {.task = "score"}),
              HasSubstr("No fault is shown for the score."));
}

TEST(Check, OneBugIsOneFindingOfOneTaskOnOneScreen) {
  std::string screens;
  for (const auto& [id, task] : {std::pair{"changed-always", Task::kChanged},
                                 {"merged-tile-merges-again", Task::kTiltNorth},
                                 {"edge-pair-missed", Task::kMoveExists},
                                 {"east-west-swapped", Task::kTilt},
                                 {"scores-old-value", Task::kScore},
                                 {"max-score-lost", Task::kWholeGames},
                                 {"merge-flags-survive", Task::kWholeGames}}) {
    const Examination examination = check(known(id));
    ASSERT_EQ(examination.findings.size(), 1U) << id;
    EXPECT_EQ(examination.findings[0].id, id);
    EXPECT_EQ(examination.findings[0].task, task) << id;
    EXPECT_EQ(std::ranges::count(examination.tasks, TaskStatus::kWrong, &TaskResult::status), 1)
        << id;
    screens += std::string("#### ") + id + "\n" + screen_of(examination);
  }
  expect_golden("harness/examine/testdata/screens.txt", screens);
}

// The board after a tilt that the hunt makes once, and that no probe does.
Board rare_result(int index) {
  constexpr int kLeastTiles = 9;
  ScenarioStream stream(kHuntSeed, ScopeRequest{"3-4"}.resolve(nullptr));
  while (true) {
    const Scenario scenario = stream.next();
    const Board& board = scenario.start.board;
    if (board.as_4x4() == nullptr || scenario.steps.empty() ||
        scenario.steps[0].side != Side::kNorth)
      continue;
    const auto tilted = tilt(board, Side::kNorth);
    if (tilted.points > 0 && tilted.board.tile_count() >= kLeastTiles && index-- == 0)
      return tilted.board;
  }
}

Bug on_a_rare_tilt(int index, void (*spoil)(State&)) {
  return [board = rare_result(index), spoil](const Request& request, Reply& reply) {
    if (request.kind == Request::Kind::kTilt && reply.state.board == board) spoil(reply.state);
  };
}

Bug everywhere(void (*spoil)(State&)) {
  return [spoil](const Request& /*request*/, Reply& reply) { spoil(reply.state); };
}

void lose_the_tiles(State& state) {
  if (state.board) std::ranges::fill(state.board->tiles(), Tile());
}

Examination check_with_bugs(const Bug& one, const Bug& other = no_bug) {
  Student student({}, [&](const Request& request, Reply& reply) {
    one(request, reply);
    other(request, reply);
  });
  Plan plan = plan_of_check();
  plan.scope.sizes = "3-4";
  plan.hunt = {.checks = 6000, .seed = kHuntSeed};
  return examine(student, plan);
}

TEST(Check, ASecondBugNeverMakesATaskDoneAndOneBugMakesOneTaskWrong) {
  const std::vector<Bug> rare = {
      on_a_rare_tilt(0, lose_the_tiles), on_a_rare_tilt(1, [](State& state) { state.score = 2; }),
      on_a_rare_tilt(2, [](State& state) { state.changed = false; }),
      on_a_rare_tilt(3, [](State& state) { state.max_score = 2; }),
      [board = rare_result(4)](const Request& /*request*/, Reply& reply) {
        if (reply.state.board == board) reply.state.max_tile_exists = true;
      }};
  std::vector<Bug> bugs = {
      everywhere([](State& state) { state.empty_space_exists = false; }),
      everywhere([](State& state) { state.max_tile_exists = false; }),
      everywhere([](State& state) { state.at_least_one_move_exists = true; }),
      everywhere([](State& state) { state.max_score = 6; }),
      everywhere([](State& state) {
        if (state.changed) state.changed = true;
      }),
      everywhere([](State& state) {
        if (state.board && state.board->width() == 3) state.max_score = 6;
      }),
      [](const Request& request, Reply& reply) {
        if (request.kind == Request::Kind::kTilt && request.side() == Side::kEast)
          lose_the_tiles(reply.state);
      }};
  const std::size_t common = bugs.size();
  bugs.insert(bugs.end(), rare.begin(), rare.end());
  std::vector<Examination> alone;
  for (const Bug& bug : bugs) {
    const std::vector<TaskResult>& tasks = alone.emplace_back(check_with_bugs(bug)).tasks;
    const auto is_blamed = [](const TaskResult& result) {
      return result.status == TaskStatus::kWrong || result.status == TaskStatus::kNotStarted;
    };
    EXPECT_EQ(std::ranges::count_if(tasks, is_blamed), 1) << "bug " << alone.size() - 1;
  }
  JavaRandom random(1);
  for (std::size_t first = common; first < bugs.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      // The first bug hides the most, so it is in a pair with each. Half of the others are.
      if (second > 0 && random.next_int(2) == 0) continue;
      const Examination both = check_with_bugs(bugs[first], bugs[second]);
      for (const Task task : both.listed_tasks()) {
        EXPECT_TRUE(!both.is_done(task) ||
                    (alone[first].is_done(task) && alone[second].is_done(task)))
            << id_of(task) << " with bugs " << first << " and " << second;
      }
    }
  }
}

TEST(Check, NoTaskIsDoneBeforeThoseThatItContainsEvenIfFaultsStrikeByChance) {
  for (int seed = 1; seed <= 6; ++seed) {
    JavaRandom random(seed);
    const Examination result = check({}, [&](const Request& request, Reply& reply) {
      if (request.kind == Request::Kind::kTilt && random.next_int(5000) == 0)
        lose_the_tiles(reply.state);
    });
    for (const auto& [whole, part] : {std::pair{Task::kTilt, Task::kTiltNorth},
                                      {Task::kScore, Task::kTilt},
                                      {Task::kWholeGames, Task::kScore}}) {
      EXPECT_TRUE(!result.is_done(whole) || result.is_done(part))
          << id_of(whole) << ", seed " << seed;
    }
  }
}

TEST(Check, AMissingMethodMakesItsOwnTaskWrongWhateverItsSignatureSays) {
  Student student({});
  student.own_traits.missing_methods = {{"maxTileExists", "boolean tilt(Side emptySpaceExists)"}};
  const Examination examination = examine(student, plan_of_check());
  EXPECT_THAT(unfinished(examination), ElementsAre("max_tile wrong", "whole_games waiting"));
  EXPECT_THAT(faults_listed_for(examination), ElementsAre("missing-method"));
}

TEST(Check, AnExceptionHasTheSameIdAndWordsInAHunt) {
  const Bug throws = [](const Request& request, Reply& reply) {
    if (request.kind != Request::Kind::kTilt || reply.state.board->highest() != Tile(64)) return;
    reply = Reply::error(
        "java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4, at tilt "
        "(Model.java:7)");
  };
  Student student({}, throws);
  const Examination hunted = examine(student, {.hunt = HuntOptions{.checks = 6000}});
  const Json of_hunt = Json::parse(written(make_json_report, hunted))["faults"].at(0);
  const Json of_check = Json::parse(written(make_json_report, check({}, throws)))["faults"].at(0);
  EXPECT_EQ(of_hunt["name"], of_check["name"]);
  EXPECT_EQ(of_hunt["explanation"], of_check["explanation"]);
  EXPECT_THAT(written([](Sink& sink) { return make_hunt_text(sink, {}); }, hunted),
              HasSubstr("Your code used index 4 where the length is 4."));
}

TEST(Check, TheScreenShowsTheNextFaultAndAllShowsEach) {
  const Examination examination = check(two_bugs());
  EXPECT_EQ(times("Looks like", screen_of(examination)), 1U);
  const std::string all = screen_of(examination, {.all_failures = true, .show_tests = true});
  EXPECT_EQ(times("Looks like", all), 2U);
  EXPECT_EQ(times("@org.junit.Test", all), 2U);
}

TEST(Check, FeedbackIsThePointsAndThenTheScreenAndNamesEachFaultOnce) {
  const Examination one = check(known("changed-always"));
  EXPECT_EQ(feedback_text({"ann", {}, one}), "ann: fail\nPoints: 6 of 8\n\n" + screen_of(one));
  const Examination two = check(two_bugs());
  EXPECT_THAT(feedback_text({"ann", {}, two}), HasSubstr(screen_of(two)));
  EXPECT_EQ(times("Looks like", feedback_text({"ann", {}, two})), 2U);
}

TEST(Check, EveryReportNamesTheEdition) {
  const Examination examination = check({});
  for (const auto make : {make_json_report, make_junit_report, make_tap_report}) {
    EXPECT_THAT(written(make, examination), HasSubstr("tested Model.java as the sp21 edition"));
  }
  for (const auto make : {make_fault_page, make_gradescope_report})
    EXPECT_THAT(written(make, examination), HasSubstr("Spring 2021"));
}

TEST(Check, ThePageHasAllThatTheScreenHas) {
  Student student(known("max-score-lost"));
  Json page = page_data_of(examine(student, plan_of_check()));
  EXPECT_EQ(page["next"], "Next: fix whole games.");
  EXPECT_NE(page["faults"][0]["expected"]["maxScore"], page["faults"][0]["actual"]["maxScore"]);

  Student printer(known("merge-flags-survive"));
  printer.prints = "tilting\n";
  const Examination examination = examine(printer, plan_of_check());
  EXPECT_THAT(screen_of(examination),
              testing::AllOf(HasSubstr("The game starts with this board"), HasSubstr("> tilting")));
  page = page_data_of(examination);
  EXPECT_THAT(page["faults"][0]["printed"].get<std::string>(), HasSubstr("tilting"));
  EXPECT_EQ(page["faults"][0]["start"]["tiles"].size(), 16U);
}

TEST(Check, ACopyThatCannotBeWatchedChangesNoVerdict) {
  Student student(known("changed-always"));
  Plan plan = plan_of_check();
  plan.line_finder = make_line_finder;
  const Examination examination = examine(student, plan);
  EXPECT_THAT(faults_listed_for(examination), ElementsAre("changed-always"));
  EXPECT_THAT(screen_of(examination), HasSubstr("No lines of your code are shown"));
}

TEST(Hunt, SaysThatItCallsNoHelperByItself) {
  Student student({});
  student.own_traits.helpers = {"tiltColumn"};
  const Examination examination = examine(student, {.hunt = HuntOptions{.checks = 100}});
  EXPECT_THAT(said(notes_and_gaps(examination)),
              ElementsAre(HasSubstr("`tiltcheck check` does that")));
}

}  // namespace
}  // namespace tiltcheck::check_test
