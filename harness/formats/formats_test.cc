#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/random.h"
#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/formats.h"
#include "harness/formats/read.h"
#include "harness/formats/recordings/key_log.h"

namespace tiltcheck::formats_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using Table = std::vector<std::pair<std::string, std::string>>;

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

std::vector<Entry> read(const std::string& bytes) {
  return read_entries("t", bytes, {.purpose = Purpose::kReplay});
}

// The first game as JSON, and then how it is flawed.
std::string outcome(const std::string& bytes) {
  const Entry game = read(bytes).at(0);
  std::string text = game.scenario ? to_json(*game.scenario) : "";
  if (!game.problem) return text;
  const Diagnostic& where = *game.problem;
  return text + (where.kind == Diagnostic::Kind::kBreaksRules ? " wrong " : " unreadable ") +
         place("", where.position) + " " + where.message;
}

// Each sample is one game: 2s at the top left and beside it, a move west, and a 4 at the bottom
// right.
constexpr std::string_view kStart =
    R"("before": [[2, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]])";
constexpr std::string_view kMove = R"("side": "west", "spawn": {"value": 4, "col": 3, "row": 0})";
constexpr std::string_view kHeader =
    R"({"finalBoard": {"plyNumber": 4, "score": 4, "pieces": [2,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,2]}})";
constexpr std::string_view kPlies = R"(
{"moves": [{"first": {"piece": 1, "square": {"x": 0, "y": 0}}}]}
{"moves": [{"first": {"piece": 1, "square": {"x": 1, "y": 0}}}]}
{"ply": "left", "moves": [{"first": {"piece": 1, "square": {"x": 1, "y": 0}}, "merged": {"piece": 2, "square": {"x": 0, "y": 0}}}]}
{"moves": [{"first": {"piece": 2, "square": {"x": 3, "y": 3}}}]})";

std::string andstatus() { return std::string(kHeader).append(kPlies); }

TEST(Formats, EachIsToldByItsContentAndGivesTheSameGame) {
  for (const std::string& bytes :
       {std::string("T 2 0 3\nT 4 0 3\nT 2 1 3\nK Shift\nK Left\nT 4 3 0\n"),
        std::string("# 2014\nT 2 0 0\nT 2 0 1\nKLeft\nT 4 3 3"),
        std::string("4x4-1_00000g03S \r\n"),
        std::string("4x4-1_\xC0"
                    "0000g03S"),
        std::string("replay_ $á\n"), std::string("replay_ $\xE1"), andstatus()}) {
    const std::string text = outcome(bytes);
    EXPECT_THAT(text, testing::AllOf(HasSubstr(kStart), HasSubstr(kMove))) << bytes;
    EXPECT_FALSE(read(bytes)[0].problem) << text;
  }
}

TEST(Formats, NameWhatCannotBeRightAndWhere) {
  for (
      const auto& [bytes, expected] : Table{
          {"T 2 0 3\nT 2 1 3\nK Up\nT 2 0 0\n",
           "wrong :4:1 a tile follows a key that changes nothing"},
          {"T 2 0 3\nT 2 1 3\nK 向左箭头\nK Up\n",
           "wrong :4:1 no tile follows this arrow key's Chinese name"},
          {"T 2 0 3\nT 2 1 3\nK Lef", "unreadable :3:1 the log is cut off"},
          {"T 2 0 3\nT 2 1 3\nT 2 0 x\n", "unreadable :3:1 this line is neither"},
          {"4x4-1_00000g000", "wrong :1:13 the recorded move north changes nothing"},
          {"4x4-1_00000g002", "wrong :1:13 no tile can be added"},
          {"4x4-1_00000g03", "unreadable :1:15 the replay is cut off"},
          {"REPLAY_v1", "another program's"},
          {"", "never flushed"},
          {replace_all(andstatus(), "left", "right"), "wrong :4:1 by the rules"},
          {andstatus().substr(0, andstatus().rfind('\n')), "it has 3 of the 4 plies"},
          {andstatus().substr(0, andstatus().size() - 9), "unreadable :5:1 the file is cut off"},
          {R"({"grid": {"size": 1, "cells": [[{"position": {"x": 0, "y": 0}, "value": 2}]]}, "score": 0, "won": true})",
           "wrong :1:1 `won`"},
          {R"({"grid": {"size": 2, "cells": [[null]]}})", "2 columns of 2"}}) {
    EXPECT_THAT(outcome(bytes), HasSubstr(expected)) << bytes;
  }
}

TEST(Formats, TheWebGamesCellsAreColumnFirst) {
  EXPECT_THAT(
      outcome(R"({"grid": {"size": 2, "cells": [[null, {"position": {"x": 0, "y": 1}, "value": 8}],
                                                         [null, null]]}, "score": 4, "keepPlaying": true})"),
      HasSubstr(R"("goal": "none", "start_score": 4, "before": [[0, 0], [8, 0]])"));
}

// The move after which random play does best. That is enough to win most games.
Side promising_move(const Game& game, JavaRandom& random) {
  RandomTiles tiles(random.next_int(1000), 0);
  std::array<Score, 4> totals{};
  for (int trial = 0; trial < 80; ++trial) {
    Game future = game;
    if (!future.tilt(kSides[trial % 4])) continue;
    for (bool moved = true; !future.over(); moved = future.tilt(kSides[random.next_int(4)])) {
      if (moved) future.spawn(tiles.next(future.board()));
    }
    totals[trial % 4] += 1 + future.score();
  }
  return kSides[std::ranges::max_element(totals) - totals.begin()];
}

TEST(Formats, AKeyLogTakesNoTileAfterAWinAndKeepsTheMaxScore) {
  Scenario won{
      .start = {Board::from_rows({{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {4, 4, 0, 0}})}};
  Game game = won.start.game();
  JavaRandom random(1);
  RandomTiles tiles(1, 0);
  while (!game.over()) {
    const Side side = promising_move(game, random);
    Step& step = won.steps.emplace_back(Step{.side = side});
    if (game.tilt(side) && !game.over()) game.spawn(step.spawn.emplace(tiles.next(game.board())));
  }
  const std::string log = KeyLogWriter().game_text(won);
  ASSERT_TRUE(max_tile_exists(game.board()));
  const std::vector<Entry> games = read(log + "K Up\nK New Game\nT 2 0 0\nT 2 1 1\n");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_FALSE(games[0].problem);
  EXPECT_EQ(asserted(games[1].scenario).start.max_score, game.score());
  EXPECT_THAT(games[0].notes, ElementsAre(HasSubstr("so 1 arrow key had no effect")));
}

TEST(KeyLog, ReadsKeysInAnyLetterCase) {
  const std::vector<Entry> games = read(
      "T 2 1 2\nT 2 1 1\nK down\nT 2 0 0 # a comment\nK RIGHT  # merges nothing\nT 2 3 3\n"
      "K NEW GAME\nT 2 0 0\nT 2 1 1\nK quit\nT 2 0 0\nT 2 1 1\n");
  ASSERT_EQ(games.size(), 3U);
  for (const Entry& game : games) {
    EXPECT_FALSE(game.problem);
    EXPECT_THAT(game.notes, testing::IsEmpty());
  }
  const std::vector<Step>& steps = asserted(games[0].scenario).steps;
  ASSERT_EQ(steps.size(), 2U);
  EXPECT_EQ(steps[0].side, Side::kSouth);
  EXPECT_EQ(steps[1].side, Side::kEast);
  EXPECT_THAT(outcome("T 2 0 3\nT 2 1 3\nK LEF"), HasSubstr("the log is cut off"));
}

TEST(KeyLog, NamesTheKeysThatEachGameIgnored) {
  std::string log = "T 2 0 3\nT 2 1 3\nK Shift\nK Lfet\nK Shift\nK New Game\nT 2 0 3\nT 2 1 3\n";
  for (char key = 'A'; key <= 'Z'; ++key) log += std::string("K ") + key + "\n";
  const std::vector<Entry> games = read(log);
  ASSERT_EQ(games.size(), 2U);
  EXPECT_THAT(games[0].notes, ElementsAre("these keys were ignored, because they are not moves: "
                                          "`Shift` (2 times, from line 3), `Lfet` (line 4)"));
  EXPECT_THAT(games[1].notes, ElementsAre(testing::EndsWith("`H` (line 16), and 18 more")));
}

std::vector<Entry> read_with_seed(const std::string& bytes) {
  return read_entries("t", bytes, {.purpose = Purpose::kReplay, .seed = 42});
}

TEST(KeyLog, EveryAdviceOnSavingALogSaysThatTheGameNeedsItsLogFlag) {
  const std::string one_java_buffer = repeated("K Shift\n", 1024);
  for (const Entry& entry :
       {read("").at(0), read("K Up\n").at(0), read_with_seed("K Up\nK Le").at(0),
        read_with_seed(one_java_buffer).at(0)}) {
    EXPECT_THAT(asserted(entry.problem).message,
                HasSubstr("standard output, but only while --log is given: add `--log=keys.txt > "
                          "game.log`"));
  }
}

TEST(KeyLog, ASeedGivesTheTilesOrChecksThem) {
  const Scenario game = asserted(read_with_seed("K Up\nK Left\nK Down\n").at(0).scenario);
  EXPECT_EQ(game.start.board.tile_count(), 2);
  EXPECT_EQ(game.steps.size(), 3U);
  EXPECT_THAT(asserted(read_with_seed("T 4 0 0\n").at(0).problem).message,
              HasSubstr("not the tile that --seed gives"));
}

TEST(Formats, RefuseEachKindOfDamage) {
  const std::string game = andstatus();
  for (
      const auto& [bytes, expected] : Table{
          {"T 2 0 3\nK Up\n", "wrong :2:1 a starting tile was expected here, but this is a key"},
          {"T 2 0 3\nT 2 1 3\nK Left\nK Up\n", "the move on line 3 changed nothing"},
          {"T 2 0 3\nT 2 1 3\nT 2 2 3\n", "wrong :3:1 a key was expected here, but this is a tile"},
          {"T 2 0 3\n", "the log is cut off: a new tile should come next"},
          {"T 2 0 3\nT 2 1", "unreadable :2:1 the log is cut off"},
          {"T 8 0 3\n", "a 2 or a 4, not 8"},
          {"T 2 0 4\n", "off the 4x4 board"},
          {"9x9-1_000", "1 to 8 squares per side"},
          {"4x4-1_008", "neither a 2 nor a 4"},
          {"4x4-1_00!", "unreadable :1:9 this character is not one of the replay's digits"},
          {"replay_ $á\xC3", "cut off in the middle of a character"},
          {replace_all(game, "\"plyNumber\": 4", "\"plyNumber\": 3"), "states 3 plies"},
          {replace_all(game, "0,0,0,2]", "2]"), "the squares of a square board"},
          {replace_all(game, "\"left\"", "7"), "a ply has a direction as text"},
          {replace_all(game, "\"score\": 4", "\"score\": []"), "`score` must be a whole number"},
          {replace_all(game, "\"score\": 4,", ""), "`score` is missing"},
          {replace_all(game, "\"score\": 4", "\"score\" 4"), "this is not valid JSON"},
          {replace_all(game, "\"score\": 4", "\"score\": 1e999"), "too large"},
          {game + "\n[]", "unreadable :6:1 a JSON object was expected"},
          {"{\"grid\": " + repeated("[\"]\",", 40), "32 levels"},
          {R"({"grid": {"size": 1, "cells": [[null]]}, "score": 0, "over": 1})", "true or false"},
          {R"({"grid": {"size": 1, "cells": [[{"position": {"x": 1, "y": 0}, "value": 2}]]}, "score": 0})",
           "has a different `position`"},
      }) {
    EXPECT_THAT(outcome(bytes), HasSubstr(expected)) << bytes;
  }
}

TEST(Verse, AnErrorFarAlongALineHasItsCaretUnderIt) {
  const std::string text = to_string(asserted(
      read("4x4-" + std::string(200, '1') + "_00!" + std::string(200, '0')).at(0).problem));
  std::string_view rest = text;
  take_until(rest, '\n');
  const std::string_view shown = take_until(rest, '\n');
  ASSERT_THAT(shown, HasSubstr("!"));
  EXPECT_EQ(shown.find('!'), rest.find('^'));
}

TEST(Verse, DropsTheSpacesThatEndAnOldReplayOnlyIfTheyAreNoMoves) {
  const Entry game = read("replay_ $á   \n").at(0);
  EXPECT_FALSE(game.problem);
  EXPECT_THAT(game.notes, ElementsAre(HasSubstr("the spaces at the end of the replay")));
}

TEST(Andstatus, ReadsPliesInsideTheHeaderEvenWhenItIsCutOff) {
  const std::string header(kHeader.substr(0, kHeader.size() - 1));
  const std::string unclosed =
      header + ", \"playersMoves\": [" + replace_all(kPlies.substr(1), "\n", ",\n");
  EXPECT_EQ(outcome(unclosed + "]}"), outcome(andstatus()));
  EXPECT_THAT(outcome(unclosed),
              testing::AllOf(HasSubstr(kMove), HasSubstr("the file is cut off")));
}

TEST(Andstatus, ExpectsItsBookmarksAndAcceptsAHalvedScore) {
  const std::string bookmark =
      R"({"bookmarks": [{"moveNumber": 3, "score": 2, "pieces": [2,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0]}], )";
  const Entry game = read(bookmark + andstatus().substr(1)).at(0);
  const Step& marked = asserted(game.scenario).steps.at(1);
  EXPECT_EQ(marked.expected->score, 4);
  EXPECT_EQ(marked.position, (Position{1, 3}));
  EXPECT_THAT(game.notes, ElementsAre(HasSubstr("half the standard score")));
}

// The format's name, or else why the file is refused.
std::string detected(std::string_view bytes, Purpose purpose) {
  Input input = Input::from_text("t", bytes);
  try {
    return std::string(detect_format(input, purpose).name);
  } catch (const BadFile& error) {
    return std::string("refused: ") + error.what();
  }
}

TEST(DetectFormat, RecordingsServeOnlyAReplay) {
  for (const auto& [bytes, name] : Table{{"Starting\nT 2 0 0\n", "CS61B key logs"},
                                         {"4x4-1_000", "2048verse replays"},
                                         {andstatus(), "andstatus games"},
                                         {R"({"grid": {}})", "the web game's saved state"}}) {
    EXPECT_EQ(detected(bytes, Purpose::kReplay), name);
    EXPECT_THAT(detected(bytes, Purpose::kRun),
                testing::AllOf(HasSubstr(name), HasSubstr("`tiltcheck replay`")));
    EXPECT_THAT(detected(bytes, Purpose::kEdit), HasSubstr("only YAML cases can be edited"));
  }
}

TEST(DetectFormat, JunitTestsCanBeRunButNotEdited) {
  const std::string source = "class T { @Test void t() {} }";
  EXPECT_EQ(detected(source, Purpose::kRun), kJunitFormat.name);
  EXPECT_EQ(detected(source, Purpose::kReplay), kJunitFormat.name);
  EXPECT_THAT(detected(source, Purpose::kEdit), HasSubstr("`tiltcheck convert`"));
}

TEST(DetectFormat, ACaseIsACaseWhateverElseItResembles) {
  for (const Purpose purpose : {Purpose::kRun, Purpose::kEdit, Purpose::kReplay}) {
    EXPECT_EQ(detected("BEFORE : 2\n", purpose), kScenarioFormat.name);
    EXPECT_EQ(detected(R"({name: "grid", before: 2})", purpose), kScenarioFormat.name);
    EXPECT_THAT(detected("```yaml\nbefore: 2\n", purpose), HasSubstr("Markdown fence"));
  }
}

TEST(DetectFormat, ACaseWithAMisspeltKeyIsNotTakenForPrintedBoards) {
  const auto text_with = [](const std::string& first, const std::string& move) {
    return first + ":\n  - [2, 2]\n  - [0, 0]\n" + move +
           ": west\nAfter:\n  - [4, 0]\n  - [0, 0]\n";
  };
  for (const Purpose purpose : {Purpose::kRun, Purpose::kEdit}) {
    EXPECT_EQ(detected(text_with("before", "direction"), purpose), kScenarioFormat.name);
    EXPECT_EQ(detected(lowercase(text_with("board", "side")), purpose), kScenarioFormat.name);
    EXPECT_THAT(detected(text_with("Before", "Move"), purpose), HasSubstr("printed boards"));
  }
}

TEST(DetectFormat, UnknownTextIsLeftToTheYamlReaderWhereCasesAreWanted) {
  EXPECT_EQ(detected("hello", Purpose::kRun), kScenarioFormat.name);
  EXPECT_EQ(detected("hello", Purpose::kEdit), kScenarioFormat.name);
  EXPECT_THAT(detected("hello", Purpose::kReplay), HasSubstr("tiltcheck reads are 2048verse"));
}

// "FILE:LINE" of each entry, with the message of a problem.
std::vector<std::string> places_read(const Table& files, int jobs, std::size_t most = kNowhere) {
  std::vector<Source> sources;
  for (const auto& file : files) {
    sources.emplace_back([&file] {
      if (file.first == "missing") throw BadFile({file.first, {}, "cannot be opened"});
      return Input::from_text(file.first, file.second);
    });
  }
  std::vector<std::string> places;
  const auto keep = [&](const Entry& entry) {
    places.push_back(entry.problem ? place(entry.problem->file, {entry.problem->position.line}) +
                                         " " + entry.problem->message
                                   : place(asserted(entry.scenario).file, {entry.scenario->line}));
  };
  read_entries(sources, {.jobs = jobs}, keep, [&] { return places.size() < most; });
  return places;
}

TEST(ReadEntries, GivesTheSameEntriesInOrderOnAnyNumberOfJobs) {
  constexpr int kDocuments = 3000;  // Several pieces for the pool.
  constexpr int kItems = 3000;      // One document that is too long for a piece.
  const Table files = {
      {"documents", repeated("---\nbefore: 2\nscore: 0\n", kDocuments)},
      {"missing", ""},
      {"empty", "# nothing\n"},
      {"list", repeated("- {before: 2, score: 0} # " + std::string(100, 'x') + "\n", kItems)},
      {"java", "class T {}"},
      {"bad", "before: 2\nscore: 0\n---\n\xFF"}};
  std::vector<std::string> expected;
  expected.reserve(kDocuments + kItems);
  for (int i = 0; i < kDocuments; ++i) expected.push_back(place("documents", {3 * i + 2}));
  expected.emplace_back("missing cannot be opened");
  expected.emplace_back("empty:1 no case was found in this file");
  for (int i = 0; i < kItems; ++i) expected.push_back(place("list", {i + 1}));
  expected.emplace_back("java this file was left out, because it has no @Test method");
  expected.emplace_back("bad:1");
  expected.emplace_back("bad:4 the file is not UTF-8 (it may be GBK or Latin-1); save it as UTF-8");
  for (const int jobs : {1, 2, 5}) {
    EXPECT_EQ(places_read(files, jobs), expected) << jobs;
    EXPECT_THAT(places_read(files, jobs, 2), ElementsAre("documents:2", "documents:5")) << jobs;
  }
}

TEST(ReadEntries, AFileForEditingComesAsItIsStored) {
  const std::string bytes = encoded("before: 2\r\n", Input::Encoding::kUtf16Little);
  EXPECT_EQ(read_for_editing(Input::from_text("t", bytes)), bytes);
  EXPECT_THROW(read_for_editing(Input::from_text("t", "T 2 0 0\n")), BadFile);
}

TEST(YamlRecording, ThatIsCutOffIsKeptUpToItsLastWholeStep) {
  const std::string heading = "before: 4\n---\nbefore: 2 2 0\nsteps:\n";
  const std::string step = "  - side: west\n    after:\n      - [4, 0, 0]\n";
  for (const int whole_steps : {0, 2}) {
    const std::string text = heading + repeated(step, whole_steps) + "  - {side: ea";
    const Entry game = read(text).at(1);
    EXPECT_EQ(std::ssize(asserted(game.scenario).steps), whole_steps);
    EXPECT_EQ(asserted(game.scenario).line, 3);
    EXPECT_THAT(asserted(game.problem).message, StartsWith("the file seems cut off in its last"));
    EXPECT_FALSE(read_entries("t", text).at(1).scenario) << "half a test case must never run";
  }
}

TEST(YamlRecording, IsNotTakenForCutOffIfTheFaultIsElsewhere) {
  for (const char* text : {"before: 2\nsteps:\n- {side: ea\n", "before: 3\nsteps:\n- {side: ea",
                           "before: 2\nside: ea"}) {
    const Entry game = read(text).at(0);
    EXPECT_FALSE(game.scenario) << text;
    EXPECT_THAT(asserted(game.problem).message, testing::Not(HasSubstr("cut off"))) << text;
  }
}

Scenario case_of(const std::string& text) { return asserted(read(text).at(0).scenario); }

TEST(KeyLogWriter, WritesTheLogThatWasRead) {
  const std::string log =
      "T 2 0 3\nT 2 1 3\nK Up\nK Left\nT 4 3 0\nK New Game\nT 4 0 0\nT 2 1 1\nK Quit\n";
  KeyLogWriter writer;
  EXPECT_EQ(writer.closing_text(), "");
  std::string written;
  for (const Entry& game : read(log)) written += writer.game_text(asserted(game.scenario));
  EXPECT_EQ(written + writer.closing_text(), log);
}

TEST(KeyLogWriter, SaysWhyALogCannotHoldAGame) {
  const auto top_row = [](const std::string& row) {
    return "before: " + row + " / 0 0 0 0 / 0 0 0 0 / 0 0 0 0\n";
  };
  for (const auto& row : Table{
           {"before: 2 2\n", "its board is 2x1, not 4x4"},
           {top_row("2 2 0 0") + "start_score: 4", "it starts with a score"},
           {top_row("2 2 0 0") + "start_max_score: 4", "a max score that no game before it set"},
           {top_row("2 2 2 0"), "it has more tiles"},
           {top_row("2 8 0 0"), "a tile other than a 2 or a 4"},
           {top_row("2 2 0 0") + "side: west", "it has fewer tiles"},
           {top_row("2 2 0 0") + "new_game: true", "it starts a new game in the middle"},
       }) {
    EXPECT_THAT([&] { KeyLogWriter().game_text(case_of(row.first)); },
                testing::ThrowsMessage<BadInput>(HasSubstr(row.second)));
  }
}

// The names of what is read from two copies of the text, each with the number of its file.
std::vector<std::string> chosen(const std::string& text, std::optional<std::int64_t> game) {
  const std::vector<Source> sources(2, [&] { return Input::from_text("games", text); });
  std::vector<std::string> names;
  read_entries(sources, {.purpose = Purpose::kReplay, .game = game}, [&](const Entry& entry) {
    names.push_back((entry.scenario ? entry.scenario->name : "problem") +
                    std::to_string(entry.source));
  });
  return names;
}

TEST(ChoosingAGame, CountsInEachFileAndAMissingOneIsAnErrorUnlessPartCannotBeRead) {
  const std::string two_games = "{name: a, before: 2 0}\n---\n{name: b, before: 4 0}\n";
  EXPECT_THAT(chosen(two_games, {}), ElementsAre("a0", "b0", "a1", "b1"));
  EXPECT_THAT(chosen(two_games, 2), ElementsAre("b0", "b1"));
  EXPECT_THROW(chosen(two_games, 3), BadInput);
  EXPECT_THAT(chosen(two_games + "---\nbefore: 3\n", 3), ElementsAre("problem0", "problem1"));
}

TEST(JunitInAnotherEncoding, OpensAndAsksForUtf8OnlyIfANameIsGarbled) {
  const auto notes_on = [](const std::string& name, const std::string& comment) {
    const std::string java = "class T { @Test void " + name + "() { // " + comment +
                             "\n checkTilt(new int[][]{{2}}, new int[][]{{2}}, Side.WEST); }}";
    const std::vector<Entry> entries = read_entries("T.java", java);
    EXPECT_TRUE(entries.at(0).scenario.has_value());
    return entries.at(0).notes;
  };
  const std::string gbk = "\xBA\xCF\xB2\xA2";
  EXPECT_THAT(notes_on("test合并", gbk), testing::IsEmpty());
  EXPECT_THAT(notes_on("test" + gbk, ""), ElementsAre(testing::HasSubstr("save it as UTF-8")));
}

}  // namespace

}  // namespace tiltcheck::formats_test
