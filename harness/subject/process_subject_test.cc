#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <sstream>

#include "harness/base/text.h"
#include "harness/judge/gaps.h"
#include "harness/scenario/values.h"
#include "harness/subject/process_subject.h"
#include "harness/subject/protocol.h"
#include "harness/words/words.h"

namespace tiltcheck::process_subject_test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Program;

// What a program does about one request. `right` is the right reply, without its marker.
using Script = std::function<void(Program&, const std::string& right)>;

// All that the copies of one program share.
struct Machine {
  Seconds clock = 0;
  int launches = 0;
  std::vector<std::string> requests;
};

// A program that plays by the rules, and leaves it to a script what to say and when.
class Program final : public Channel {
 public:
  Program(Machine& machine, Script script) : machine_(machine), script_(std::move(script)) {}

  // What a script can see.
  const std::string& request() const { return request_; }
  const Game& game() const { return game_; }
  // Whether this is the tilt of the case that starts with two such tiles.
  bool is_tilting(Score tile) const {
    return request_.starts_with("tilt") && loaded_.highest() == Tile(tile);
  }
  bool is_loading(Score tile) const {
    return request_.starts_with("load board=" + std::to_string(tile) + "," + std::to_string(tile) +
                                " ");
  }
  int tilts() const { return tilts_; }

  // What a script can do.
  void reply(const std::string& text) { print("@2048 " + text + "\n"); }
  void print(const std::string& text) { events_.push_back({busy_until_, text}); }
  void print_error(const std::string& text) { events_.push_back({busy_until_, "", text}); }
  void pause(Seconds time) { busy_until_ += time; }
  void hang() { is_reading_ = false; }
  void end(const Ending& how, bool closes_output = true) {
    events_.push_back({busy_until_, "", "", closes_output, how});
    is_reading_ = false;
  }
  void close_output() {
    events_.push_back({busy_until_, "", "", true});
    is_reading_ = false;
  }

  void send(std::string_view bytes) override {
    while (!bytes.empty() && is_reading_) {
      request_ = take_until(bytes, '\n');
      machine_.requests.push_back(request_);
      busy_until_ = std::max(busy_until_, now()) + kTimeForARequest;
      script_(*this, carry_out());
    }
  }
  std::size_t unsent_bytes() const override { return 0; }
  void close_input() override { is_reading_ = false; }

  Received exchange(Seconds wait) override {
    if (events_.empty() || events_.front().time > now() + wait) {
      machine_.clock += wait;
      return {};
    }
    machine_.clock = std::max(now(), events_.front().time);
    output_.clear();
    errors_.clear();
    for (; !events_.empty() && events_.front().time <= now(); events_.pop_front()) {
      const Event& event = events_.front();
      output_ += event.output;
      errors_ += event.errors;
      if (event.closes_output) output_is_open_ = false;
      if (event.ending) ending_ = event.ending;
    }
    return {true, output_, errors_};
  }
  bool output_is_open() const override { return output_is_open_; }
  std::optional<Ending> await_end(Seconds /*wait*/) override { return ending_; }
  Seconds now() const override { return machine_.clock; }

 private:
  static constexpr Seconds kTimeForARequest = 0.01;

  struct Event {
    Seconds time = 0;
    std::string output;
    std::string errors;
    bool closes_output = false;
    std::optional<Ending> ending;
  };

  std::string carry_out() {
    std::istringstream words(request_);
    std::string command;
    words >> command;
    if (command == "hello") return "hello";
    if (command == "load") {
      // The pairs of a `load` read as those of a reply do.
      const State start = parse_reply(request_.substr(command.size())).state;
      loaded_ = asserted(start.board);
      game_ = Game(loaded_, asserted(start.score));
    } else if (command == "spawn") {
      Score value = 0;
      Square square;
      words >> value >> square.col >> square.row;
      game_.spawn({Tile(value), square});
    } else {
      ++tilts_;
      for (const Side side : kSides) {
        if (request_.ends_with(name_of(side))) game_.tilt(side);
      }
    }
    return "board=" + joined(game_.board(), {",", "/"}) + " score=" + std::to_string(game_.score());
  }

  Machine& machine_;
  Script script_;
  std::string request_;
  Board loaded_;
  Game game_;
  int tilts_ = 0;
  bool is_reading_ = true;
  Seconds busy_until_ = 0;
  std::deque<Event> events_;
  std::string output_;
  std::string errors_;
  bool output_is_open_ = true;
  std::optional<Ending> ending_;
};

// Two equal tiles that are tilted west. It checks the board after each tilt.
struct Case final : Dialogue {
  explicit Case(Score tile)
      : scenario{.start = {Board::from_rows({{tile, tile}})}, .steps = {{.side = Side::kWest}}} {}

  std::span<const Scenario> scenarios() const override { return {&scenario, 1}; }
  void restart() override {
    outcome = "passed";
    printed.clear();
  }
  bool take_reply(const Request& request, const Reply& reply) override {
    play_request(game, request);
    last = reply;
    if (reply.kind != Reply::Kind::kState) {
      outcome = say(reply.cause);
    } else if (request.kind == Request::Kind::kTilt && reply.state.board != game.board()) {
      outcome = "wrong board";
    }
    return outcome == "passed";
  }
  void take_printed(std::string_view text) override { printed += text; }
  void replace_printed(const std::string& text) override { printed = text; }
  bool failed() const override {
    return outcome != "passed" && last.kind != Reply::Kind::kUnsupported;
  }

  Scenario scenario;
  Game game;
  Reply last;
  std::string outcome = "passed";
  std::string printed;
};

void behave(Program& program, const std::string& right) { program.reply(right); }

// Right, but for the tilt of the case of two 4s.
Script on_tilting_fours(const Script& misbehave) {
  return [misbehave](Program& program, const std::string& right) {
    program.is_tilting(4) ? misbehave(program, right) : behave(program, right);
  };
}

// Right, but for the second tilt of a process.
Script on_second_tilt(const Script& misbehave) {
  return [misbehave](Program& program, const std::string& right) {
    const bool is_due = program.request().starts_with("tilt") && program.tilts() == 2;
    is_due ? misbehave(program, right) : behave(program, right);
  };
}

Script greeting_with(const std::string& hello) {
  return [hello](Program& program, const std::string& right) {
    program.reply(right == "hello" ? hello : right);
  };
}

void crash(Program& program, const std::string& /*right*/) {
  program.end({Ending::Kind::kKilled, "11"});
}
void hang(Program& program, const std::string& /*right*/) { program.hang(); }

class ProcessSubjectTest : public testing::Test {
 protected:
  // The first copy of the program follows the first script, and so on. The last is for all others.
  void start(const std::vector<Script>& scripts, const ProcessOptions& options = {}) {
    subject.reset();
    machine = {};
    const auto launch = [this, scripts] {
      const std::size_t copy = std::min<std::size_t>(machine.launches++, scripts.size() - 1);
      return std::make_unique<Program>(machine, scripts[copy]);
    };
    subject = std::make_unique<ProcessSubject>(launch, options);
  }

  std::string start_error(const Script& script, const ProcessOptions& options = {}) {
    try {
      start({script}, options);
    } catch (const StartError& error) {
      return error.what();
    }
    return "it started";
  }

  // Runs a case for each tile, and returns their outcomes.
  std::vector<std::string> run(const std::vector<Score>& tiles = {2, 4, 8}) {
    cases.clear();
    for (const Score tile : tiles) cases.emplace_back(tile);
    return run_cases();
  }

  std::vector<std::string> run_cases() {
    std::vector<Dialogue*> dialogues(cases.size());
    std::ranges::transform(cases, dialogues.begin(), [](Case& one) { return &one; });
    subject->run(dialogues);
    std::vector<std::string> outcomes(cases.size());
    std::ranges::transform(cases, outcomes.begin(), &Case::outcome);
    return outcomes;
  }

  void expect_only_the_fours_to_fail(Reply::Kind kind, const std::string& cause) {
    EXPECT_THAT(run(), ElementsAre("passed", HasSubstr(cause), "passed"));
    EXPECT_EQ(cases[1].last.kind, kind);
    EXPECT_EQ(subject->unrepeated_breakdown(), std::nullopt);
    EXPECT_THAT(said(subject->notes()), IsEmpty());
  }

  void expect_an_unrepeated_breakdown(const std::string& cause) const {
    EXPECT_THAT(say(asserted(subject->unrepeated_breakdown())), HasSubstr(cause));
  }

  Machine machine;
  std::unique_ptr<ProcessSubject> subject;
  std::deque<Case> cases;
};

TEST_F(ProcessSubjectTest, ARightProgramIsStartedOnceAndAskedEachThingOnce) {
  start({behave}, {.checks_adapter = false});
  EXPECT_THAT(run({2, 4}), ElementsAre("passed", "passed"));
  EXPECT_THAT(machine.requests,
              ElementsAre("hello 1", "load board=2,2 score=0 max_score=0 goal=2048", "tilt west",
                          "load board=4,4 score=0 max_score=0 goal=2048", "tilt west"));
  EXPECT_EQ(machine.launches, 1);
  EXPECT_FALSE(subject->stop());
}

TEST_F(ProcessSubjectTest, ACrashFailsOnlyItsCaseAndKeepsItsLastWords) {
  start({on_tilting_fours([](Program& program, const std::string& right) {
    program.print_error("null pointer\n");
    crash(program, right);
  })});
  expect_only_the_fours_to_fail(Reply::Kind::kCrash,
                                "it was killed by signal 11 before it replied");
  EXPECT_EQ(cases[1].printed, "null pointer\n");
}

TEST_F(ProcessSubjectTest, AnExitIsSeenEvenIfADescendantHoldsTheOutputOpen) {
  start({on_tilting_fours([](Program& program, const std::string&) {
    program.end({Ending::Kind::kExited, "0"}, false);
  })});
  expect_only_the_fours_to_fail(Reply::Kind::kCrash, "it exited with status 0 before it replied");
}

TEST_F(ProcessSubjectTest, AClosedOutputFailsOnlyItsCase) {
  start({on_tilting_fours([](Program& program, const std::string&) { program.close_output(); })});
  expect_only_the_fours_to_fail(Reply::Kind::kCrash, "it closed its standard output");
}

TEST_F(ProcessSubjectTest, AHangFailsOnlyItsCase) {
  start({on_tilting_fours(hang)}, {.limits = {.timeout = 2}});
  expect_only_the_fours_to_fail(Reply::Kind::kTimeout, "it gave no reply within 2 s");
}

TEST_F(ProcessSubjectTest, AMissingReplyDoesNotShiftTheBlameToLaterCases) {
  start({on_tilting_fours([](Program&, const std::string&) {})});
  expect_only_the_fours_to_fail(Reply::Kind::kTimeout, "timed out");
}

TEST_F(ProcessSubjectTest, AReplyWithoutTheMarkerIsPointedOut) {
  start({on_tilting_fours(
      [](Program& program, const std::string& right) { program.print(right + "\n"); })});
  expect_only_the_fours_to_fail(Reply::Kind::kTimeout, "it printed `board=` without `@2048 `");
}

TEST_F(ProcessSubjectTest, ASurplusReplyFailsOnlyItsCaseEvenIfThatIsTheLast) {
  start({on_tilting_fours([](Program& program, const std::string& right) {
    program.reply(right);
    program.reply(right);
  })});
  expect_only_the_fours_to_fail(Reply::Kind::kMalformed, "it sent two replies to one request");
  EXPECT_THAT(run({2, 4}), ElementsAre("passed", "it sent two replies to one request"));
}

TEST_F(ProcessSubjectTest, ALateSurplusReplyIsABreakdownAndDoesNotFailTheNextCase) {
  start({on_tilting_fours([](Program& program, const std::string& right) {
    program.reply(right);
    program.pause(0.5);
    program.reply(right);
  })});
  EXPECT_THAT(run(), Each("passed"));
  expect_an_unrepeated_breakdown("it answered a `load` with a different board");
}

TEST_F(ProcessSubjectTest, EachReplyHasTheWholeTimeOutFromTheOneBefore) {
  start({[](Program& program, const std::string& right) {
    program.pause(program.is_tilting(4) ? 5.5 : 4.5);
    program.reply(right);
  }});
  expect_only_the_fours_to_fail(Reply::Kind::kTimeout, "it gave no reply within 5 s");
}

TEST_F(ProcessSubjectTest, AProgramThatLoadsABoardWronglyIsJudgedByItsCases) {
  start({[](Program& program, const std::string& right) {
    program.reply(program.is_loading(4) || program.is_tilting(4) ? "board=0,0" : right);
  }});
  expect_only_the_fours_to_fail(Reply::Kind::kState, "wrong board");
}

TEST_F(ProcessSubjectTest, ABoardLoadedWronglyDoesNotEraseAnEarlierWrongAnswer) {
  start({[](Program& program, const std::string& right) {
    const bool is_second_tilt = program.request().starts_with("tilt") && program.tilts() == 2;
    program.reply(is_second_tilt || program.is_loading(8) ? "board=0,0" : right);
  }});
  run();
  expect_an_unrepeated_breakdown("it gave wrong answers");
}

TEST_F(ProcessSubjectTest, AHangThatWasNeverRunAgainIsNotPutDownToTheMachine) {
  start({on_tilting_fours(hang)}, {.limits = {.time_limit = 3}});
  EXPECT_THAT(run(), testing::Contains(HasSubstr("time limit")));
  EXPECT_THAT(said(subject->notes()), IsEmpty());
}

TEST_F(ProcessSubjectTest, ALoadThatShowsTheCaseBeforeIsABreakdown) {
  start({[](Program& program, const std::string& right) {
    program.reply(program.is_loading(4) && program.tilts() > 0 ? "board=4,0" : right);
  }});
  EXPECT_THAT(run(), Each("passed"));
  expect_an_unrepeated_breakdown("it answered a `load` with a different board");
}

TEST_F(ProcessSubjectTest, AnUnreadableReplyFailsOnlyItsCaseAndNeedsNoRestart) {
  start({on_tilting_fours([](Program& program, const std::string&) { program.reply("oops"); })});
  expect_only_the_fours_to_fail(Reply::Kind::kMalformed, "its reply `oops` cannot be read");
  EXPECT_EQ(machine.launches, 1);
}

TEST_F(ProcessSubjectTest, PrintingOnEitherStreamChangesNoVerdictAndIsShownWithItsOwnFailure) {
  for (const auto print : {&Program::print, &Program::print_error}) {
    // It is wrong only after another case, so running the case again would clear it.
    start({[print](Program& program, const std::string& right) {
      const bool is_tilt = program.request().starts_with("tilt");
      if (is_tilt) (program.*print)("made " + std::to_string(program.game().score()) + "\n");
      program.reply(is_tilt && program.tilts() == 2 ? "board=0,0" : right);
    }});
    expect_only_the_fours_to_fail(Reply::Kind::kState, "wrong board");
    EXPECT_EQ(cases[1].printed, "made 8\n");
  }
}

TEST_F(ProcessSubjectTest, AFailureStandsIfNoSecondCopyCanBeStartedForItsPrinting) {
  start({on_tilting_fours([](Program& program, const std::string&) {
           program.print_error("debug\n");
           program.reply("board=0,0");
         }),
         crash});
  expect_only_the_fours_to_fail(Reply::Kind::kState, "wrong board");
  EXPECT_EQ(cases[1].printed, "debug\n");
  EXPECT_FALSE(subject->stop());
}

TEST_F(ProcessSubjectTest, ACrashThatNoCaseRepeatsIsOneBreakdownHoweverOftenItHappens) {
  start({on_second_tilt(crash)});
  EXPECT_THAT(run({2, 4}), Each("passed"));
  EXPECT_THAT(run({8}), Each("passed"));
  expect_an_unrepeated_breakdown("it was killed by signal 11");
}

TEST_F(ProcessSubjectTest, ACrashJustAfterAReplyDoesNotFailTheNextCase) {
  start({on_tilting_fours([](Program& program, const std::string& right) {
    program.reply(right);
    crash(program, right);
  })});
  EXPECT_THAT(run({4, 2, 4, 8}), Each("passed"));
  expect_an_unrepeated_breakdown("it was killed by signal 11");
}

TEST_F(ProcessSubjectTest, OneUnexplainedTimeOutIsANoteAndASecondIsABreakdown) {
  start({on_second_tilt(hang)});
  EXPECT_THAT(run({2, 4}), Each("passed"));
  EXPECT_EQ(subject->unrepeated_breakdown(), std::nullopt);
  EXPECT_THAT(said(subject->notes()), ElementsAre(HasSubstr("the machine may have been busy")));

  EXPECT_THAT(run({8}), Each("passed"));
  expect_an_unrepeated_breakdown("timed out");
  EXPECT_THAT(said(subject->notes()), IsEmpty());
}

TEST_F(ProcessSubjectTest, ATimeOutAfterWrongAnswersIsNotPutDownToTheMachine) {
  const Script wrong_and_then_stuck = [](Program& program, const std::string& right) {
    program.is_tilting(4) ? program.hang()
                          : program.reply(program.is_tilting(2) ? "board=0,0" : right);
  };
  start({wrong_and_then_stuck, behave});
  EXPECT_THAT(run(), Each("passed"));
  expect_an_unrepeated_breakdown("it gave wrong answers, and then no reply");
}

TEST_F(ProcessSubjectTest, TooManyTimeOutsSkipTheRestUntilItIsRefreshed) {
  start({on_tilting_fours(hang)}, {.limits = {.most_timeouts = 2}});
  EXPECT_THAT(run({4, 2, 4, 8}),
              ElementsAre(StartsWith("timed out"), "passed", StartsWith("timed out"),
                          "not run after 2 time-outs, because the code hangs"));
  EXPECT_EQ(asserted(subject->stop()).kind, Stop::Kind::kGivenUp);
  EXPECT_THROW(subject->refresh(), std::logic_error) << "it may not be forgiven while it is judged";
  subject->begin_explaining();
  subject->refresh();
  EXPECT_THAT(run({8}), ElementsAre("passed"));
}

TEST_F(ProcessSubjectTest, TooManyCrashesSkipTheRest) {
  start({on_tilting_fours(crash)}, {.limits = {.most_crashes = 2}});
  EXPECT_THAT(run({4, 4, 2}), ElementsAre(HasSubstr("signal 11"), HasSubstr("signal 11"),
                                          "not run after 2 crashes"));
}

TEST_F(ProcessSubjectTest, RunningOutOfMemoryThreeTimesSkipsTheRest) {
  start({on_tilting_fours(
      [](Program& program, const std::string&) { program.reply("error out of memory: heap"); })});
  const std::string error = "out of memory: heap";
  EXPECT_THAT(run({4, 2, 4, 4, 8}), ElementsAre(error, "passed", error, error,
                                                "not run after running out of memory 3 times"));
}

TEST_F(ProcessSubjectTest, TheTimeLimitSkipsTheCaseUnderWayAndTheRest) {
  const Script slow = [](Program& program, const std::string& right) {
    program.pause(1);
    program.reply(right);
  };
  start({slow}, {.limits = {.time_limit = 2.5}, .checks_adapter = false});
  const std::string skipped = "not run after the time limit of 2.5 s was reached";
  EXPECT_THAT(run(), ElementsAre("passed", skipped, skipped));
  EXPECT_EQ(asserted(subject->stop()).kind, Stop::Kind::kOutOfTime);
  EXPECT_EQ(subject->unrepeated_breakdown(), std::nullopt);

  subject->begin_explaining();
  EXPECT_THAT(run(), Each("passed"));
}

TEST_F(ProcessSubjectTest, TroubleWhileItIsExplainedIsNoBreakdown) {
  start({on_second_tilt(crash)});
  subject->begin_explaining();
  EXPECT_THAT(run({2, 4}), Each("passed"));
  EXPECT_EQ(machine.launches, 2);
  EXPECT_EQ(subject->unrepeated_breakdown(), std::nullopt);
}

TEST_F(ProcessSubjectTest, AFailedRestartKeepsEarlierVerdictsAndStopsIt) {
  start({on_tilting_fours(crash), crash});
  const std::string skipped = "not run after a failed restart";
  EXPECT_THAT(run(), ElementsAre("passed", skipped, skipped));
  EXPECT_EQ(subject->unrepeated_breakdown(), std::nullopt);
  EXPECT_EQ(asserted(subject->stop()).kind, Stop::Kind::kCannotRestart);
}

TEST_F(ProcessSubjectTest, AFailedStartShowsWhatTheProgramPrinted) {
  EXPECT_EQ(
      start_error([](Program& program, const std::string&) {
        program.print_error("No module named game\n");
        program.end({Ending::Kind::kExited, "1"});
      }),
      "the implementation did not start: it exited with status 1 before it replied\n"
      "`--impl` needs an adapter, which `tiltcheck adapter` writes. A game that is played in the "
      "terminal needs none with `tiltcheck hunt --play \"COMMAND\"`:\n"
      "  No module named game\n");
}

TEST_F(ProcessSubjectTest, EachBadAnswerToHelloIsNamed) {
  EXPECT_THAT(start_error(hang), HasSubstr("within 15 s to `hello 1`; does it flush its output?"));
  EXPECT_THAT(start_error(hang), HasSubstr("hunt --play"));
  EXPECT_THAT(start_error(hang, {.checks_adapter = false}), testing::Not(HasSubstr("hunt --play")));
  EXPECT_THAT(start_error(hang, {.limits = {.timeout = 1}}), HasSubstr("within 10 s"));
  EXPECT_THAT(start_error([](Program& program, const std::string&) { program.print("hello\n"); }),
              HasSubstr("it printed `hello` without the marker"));
  EXPECT_THAT(start_error(greeting_with("hi")), HasSubstr("it answered `hello 1` with `hi`"));
  EXPECT_THAT(start_error(greeting_with("error no Model")), HasSubstr("did not start: no Model"));
  for (const std::string key : {"sizes", "goal", "spawns"}) {
    EXPECT_THAT(start_error(greeting_with("hello " + key + "=many")),
                HasSubstr("its `" + key + "` in the reply to `hello` cannot be read"));
  }
}

// Answers the requests that start with `command` with that board.
Script showing(const std::string& command, const std::string& board) {
  return [command, board](Program& program, const std::string& right) {
    program.reply(program.request().starts_with(command) ? "board=" + board : right);
  };
}

TEST_F(ProcessSubjectTest, EachMistakeOfAnAdapterIsNamedBeforeAnyCase) {
  const auto mistake = [&](const std::string& command, const std::string& board) {
    return start_error(showing(command, board), {.traits = {.sizes = std::set{2, 3}}});
  };
  EXPECT_EQ(mistake("load", "0,0,4/0,0,8/0,0,0"), "it started");
  EXPECT_THAT(mistake("load", "0,0,0/0,0,8/0,0,4"), HasSubstr("upside down"));
  EXPECT_THAT(mistake("load", "4,0,0/8,0,0/0,0,0"), HasSubstr("mirrored"));
  EXPECT_THAT(mistake("load", "0,0,0/0,0,0/4,8,0"), HasSubstr("rows and the columns exchanged"));
  EXPECT_THAT(mistake("load", "0,8,4/0,0,0/0,0,0"), HasSubstr("rows and the columns exchanged"));
  EXPECT_EQ(mistake("spawn", "0,0,4/0,0,8/0,2,0"), "it started");
  EXPECT_THAT(mistake("spawn", "0,2,4/0,0,8/0,0,0"), HasSubstr("put the tile in the top row"));
  EXPECT_THAT(mistake("spawn", "0,0,4/2,0,8/0,0,0"), HasSubstr("put the tile in column 0"));
  EXPECT_THAT(start_error([](Program& program, const std::string& right) {
                right == "hello" ? program.reply(right) : program.print(right + "\n");
              }),
              HasSubstr("the game was not tested: it printed a reply without the marker"));
}

TEST_F(ProcessSubjectTest, ACrashInTheCheckOfTheAdapterIsLeftForTheCasesToFind) {
  start({[](Program& program, const std::string& right) {
    program.request().starts_with("spawn") ? crash(program, right) : program.reply(right);
  }});
  EXPECT_THAT(run(), Each("passed"));
  EXPECT_EQ(machine.launches, 2);
}

TEST_F(ProcessSubjectTest, HelloDescribesTheGameAndTheNotesSaySo) {
  start({greeting_with("hello from my game Sizes=3-4,6 goal=none spawns=true colour=red")});
  EXPECT_EQ(subject->traits().sizes, (std::set{3, 4, 6}));
  EXPECT_EQ(asserted(subject->traits().goal), Goal());
  EXPECT_TRUE(subject->traits().spawns);
  EXPECT_THAT(said(subject->notes()), ElementsAre("tested as a game with no goal tile",
                                                  "tested as a game whose tilt adds the new tile"));
  EXPECT_THAT(subject->unknown_keys(), ElementsAre("colour"));
}

TEST_F(ProcessSubjectTest, TheUsersFlagsOutrankHello) {
  start({greeting_with("hello sizes=3 goal=none spawns=false")},
        {.traits = {std::set{5}, Goal(Tile(4096)), true}});
  EXPECT_EQ(subject->traits().sizes, std::set{5});
  EXPECT_TRUE(subject->traits().spawns);
  EXPECT_THAT(said(subject->notes()), testing::Contains("tested as a game whose goal is 4096"));
}

TEST_F(ProcessSubjectTest, HelloNamesTheEditionAndEachMissingMethod) {
  start({greeting_with("hello edition=sp21 missing_method=int+score()")});
  EXPECT_EQ(subject->traits().edition, find_edition("sp21"));
  EXPECT_THAT(subject->traits().missing_methods,
              ElementsAre(testing::FieldsAre("score", "int score()")));
}

TEST_F(ProcessSubjectTest, KeysAreReadInAnySpellingAndUnknownOnesGetAHint) {
  start({on_tilting_fours([](Program& program, const std::string&) {
    program.reply("Board=8,0 gameOver=false max-score=16 moved=true scor=8");
  })});
  EXPECT_THAT(run(), Each("passed"));
  EXPECT_EQ(cases[1].last.state,
            (State{.board = Board::from_rows({{8, 0}}), .max_score = 16, .game_over = false}));
  EXPECT_THAT(say(gap_of_unknown_keys(subject->unknown_keys()).what),
              testing::EndsWith("`moved` (did you mean `changed`?), "
                                "`scor` (did you mean `score`?)"));
}

TEST_F(ProcessSubjectTest, AGameThatSpawnsIsLoadedAgainBetweenTiltsButNotBetweenCases) {
  start({greeting_with("hello spawns=true")}, {.checks_adapter = false});
  cases.emplace_back(2).scenario.steps.push_back({.side = Side::kEast});
  cases.emplace_back(8);
  EXPECT_THAT(run_cases(), Each("passed"));
  EXPECT_THAT(machine.requests, ElementsAre("hello 1", StartsWith("load board=2,2 "), "tilt west",
                                            StartsWith("load board=4,0 score=4 "), "tilt east",
                                            StartsWith("load board=8,8 "), "tilt west"));
}

TEST_F(ProcessSubjectTest, AnErrorInTheExtraLoadFailsTheCase) {
  start({[](Program& program, const std::string& right) {
          program.reply(program.request().starts_with("load board=4,0 ") ? "error no" : right);
        }},
        {.traits = {.spawns = true}});
  cases.emplace_back(2).scenario.steps.push_back({.side = Side::kEast});
  cases.emplace_back(8);
  EXPECT_THAT(run_cases(), ElementsAre("no", "passed"));
}

}  // namespace
}  // namespace tiltcheck::process_subject_test
