// Recordings as they arrive after a copy and a paste, and in the rarer forms of their formats.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/read.h"

namespace tiltcheck::recordings_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Entry> games_in(const std::string& bytes) {
  return read_entries("t", bytes, {.purpose = Purpose::kReplay});
}

// The first game as JSON, or else what is wrong with it.
std::string first_game(const std::string& bytes) {
  const Entry game = games_in(bytes).at(0);
  return game.problem ? to_string(*game.problem) : to_json(asserted(game.scenario));
}

TEST(KeyLog, SkipsWhatAnIdeOrTheStudentPrintedAndSaysSo) {
  const std::string log =
      "/usr/bin/java -classpath out:lib game2048.Main --log=keys.txt\n"
      "> Task :run\nT 2 1 2\nT 2 1 1\nKey pressed\nK Down\nTilting SOUTH\n|   2|    |\nT 2 0 0\n"
      "K Quit\n\nProcess finished with exit code 0\n";
  EXPECT_EQ(first_game(log), first_game("T 2 1 2\nT 2 1 1\nK Down\nT 2 0 0\n"));
  const std::vector<Entry> games = games_in(log);
  ASSERT_EQ(games.size(), 1U);
  EXPECT_THAT(games[0].notes,
              ElementsAre(testing::AllOf(HasSubstr("not part of a key log: `/usr/bin/java"),
                                         HasSubstr("(line 1), and 5 more"))));
}

TEST(KeyLog, NamesSkippedLinesWithTheGameThatHadThem) {
  const std::vector<Entry> games =
      games_in("T 2 0 0\nT 2 1 1\nK New Game\nT 2 0 0\nT 2 1 1\nhello\n");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_THAT(games[0].notes, IsEmpty());
  EXPECT_THAT(games[1].notes, ElementsAre(testing::EndsWith("`hello` (line 6)")));
}

// If one were skipped, the program that wrote the log would be blamed for the gap.
TEST(KeyLog, NeverSkipsADamagedEvent) {
  for (const std::string line : {"T 2 0", "T 2 0 x", "t 2 0 0", "2 0 0", "Y 2 0 0", "k Up", "Left",
                                 "moved!T 2 0 0", "waiting... K Up"}) {
    const Entry game = games_in("T 2 0 3\nT 2 1 3\nK Left\n" + line + "\nK Down\n").at(0);
    ASSERT_TRUE(game.problem) << line;
    EXPECT_EQ(asserted(game.problem).kind, Diagnostic::Kind::kUnreadable) << line;
    EXPECT_THAT(to_string(asserted(game.problem)), HasSubstr("t:4:1: error: this line is neither"));
  }
}

TEST(KeyLog, ALogThatIsQuotedInACaseDoesNotMakeTheFileALog) {
  EXPECT_THAT(first_game("description: |\n  T 2 0 0\n  T 2 1 1\nbefore: 3\n"),
              HasSubstr("3 is not a tile"));
}

// Its records are 2s at the top left and beside it, and a move west with a 2 in the second column
// of the third row.
std::string old_replay(const std::string& header) { return header + " $ç"; }

TEST(Verse, TheOldFormMayHaveAColonOrNothingAfterItsWordAndThenASize) {
  const std::string usual = first_game(old_replay("replay_"));
  EXPECT_THAT(usual, HasSubstr(R"("side": "west", "spawn": {"value": 2, "col": 1, "row": 1})"));
  for (const char* header : {"replay:", "replay", "replay_4x4", "replay:4x4", "replay4x4"}) {
    EXPECT_EQ(first_game(old_replay(header)), usual) << header;
  }
  EXPECT_THAT(first_game(old_replay("replay_3x4")),
              HasSubstr("[[2, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]"));
  EXPECT_THAT(first_game(old_replay("replay_5x5")), HasSubstr("1 to 4 squares per side"));
}

TEST(Verse, SaysSoIfASpaceThatEndsAnOldReplayIsTakenForAMove) {
  // A move east leaves the top left square free. A space is a move north, with a 2 on that square.
  const Entry game = games_in("replay_ $G \n").at(0);
  EXPECT_FALSE(game.problem);
  EXPECT_EQ(asserted(game.scenario).steps.size(), 2U);
  EXPECT_THAT(game.notes, ElementsAre(HasSubstr("ends with a space, which is a move")));
  EXPECT_THAT(games_in("replay_ $G\n").at(0).notes, IsEmpty());
}

TEST(Verse, TextThatStartsWithTheWordReplayIsNoGame) {
  for (const char* text : {"replay of my game\n", "replay: true\n", "replays are fun\n"}) {
    EXPECT_THAT(first_game(text), HasSubstr("unknown format")) << text;
  }
}

TEST(WebState, MayBeInTheQuotesOfABrowsersConsole) {
  const std::string state =
      R"({"grid":{"size":1,"cells":[[{"position":{"x":0,"y":0},"value":2}]]},"score":8})";
  EXPECT_THAT(first_game(state), HasSubstr(R"("start_score": 8, "before": [[2]])"));
  for (const std::string& shown : {"'" + state + "'\n", "`" + state + "`", "\"" + state + "\"",
                                   " \"" + replace_all(state, "\"", "\\\"") + "\"\r\n"}) {
    EXPECT_EQ(first_game(shown), first_game(state)) << shown;
  }
}

// Two merges of 2s, so the standard score is 8.
Entry andstatus_game_that_states(Score score) {
  const auto tile = [](int x) {
    return R"({"moves": [{"first": {"piece": 1, "square": {"y": 0, "x": )" + std::to_string(x) +
           "}}}]}";
  };
  const std::string left = R"({"ply": "left", "moves": []})";
  const std::string header =
      R"({"finalBoard": {"pieces": [2,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0], "score": )" +
      std::to_string(score) + "}}";
  return games_in(header + tile(0) + tile(1) + left + tile(1) + tile(2) + left).at(0);
}

Score expected_score(const Entry& game) {
  return asserted(asserted(game.scenario).steps.back().expected->score);
}

TEST(Andstatus, AcceptsAScoreWhoseFirstPointsWereHalved) {
  const Entry game = andstatus_game_that_states(6);
  EXPECT_EQ(expected_score(game), 8);
  EXPECT_THAT(game.notes, ElementsAre(HasSubstr("only half of the first 4 points")));
}

TEST(Andstatus, HoldsTheGameToAScoreThatNoChangeOfScoringExplains) {
  for (const Score stated : {2, 5, 7, 10}) {
    const Entry game = andstatus_game_that_states(stated);
    EXPECT_EQ(expected_score(game), stated);
    EXPECT_THAT(game.notes, IsEmpty());
  }
}

}  // namespace
}  // namespace tiltcheck::recordings_test
