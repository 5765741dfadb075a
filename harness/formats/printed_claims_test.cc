// What a log shows besides its boards: the score, the keys and the end; and logs that are data.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "engine/random.h"
#include "harness/base/text.h"
#include "harness/formats/printed/printed_words.h"
#include "harness/formats/read.h"
#include "harness/testing/stride.h"

namespace tiltcheck::printed_claims_test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::array<std::string_view, 4> kWordsForSides = {"up", "right", "down", "left"};

// A board as it is printed, and the key that is pressed next.
struct Turn {
  Rows rows;
  Score score = 0;
  std::string key;  // Empty at the end.
};
using Turns = std::vector<Turn>;

// A whole game, with the keys that move nothing.
Turns whole_game(std::int64_t seed) {
  RandomTiles tiles(seed);
  JavaRandom keys(seed + 1);
  Game game;
  game.spawn(tiles.next(game.board()));
  game.spawn(tiles.next(game.board()));
  Turns turns;
  while (!game.over()) {
    const int key = keys.next_int(4);
    turns.push_back({game.board().rows(), game.score(), std::string(kWordsForSides.at(key))});
    if (game.tilt(kSides.at(key))) game.spawn(tiles.next(game.board()));
  }
  turns.push_back({game.board().rows(), game.score()});
  return turns;
}

// `pattern` may name the `board`, its `list`, the `score`, the next `key` and the `last` one.
std::string printed(const Turns& turns, std::string_view pattern = "Score: {score}\n{board}{ask}") {
  std::string log;
  std::string last_key = "none";
  for (const Turn& turn : turns) {
    std::string board;
    std::vector<std::int64_t> squares;
    for (const auto& row : turn.rows) {
      board += fmt::format("{:4}\n", fmt::join(row, " "));
      squares.insert(squares.end(), row.begin(), row.end());
    }
    log += fmt::format(
        fmt::runtime(pattern), fmt::arg("board", board), fmt::arg("list", turn.rows),
        fmt::arg("squares", fmt::format("{}", fmt::join(squares, ","))),
        fmt::arg("score", turn.score), fmt::arg("key", turn.key), fmt::arg("last", last_key),
        fmt::arg("ask", turn.key.empty() ? "Game over!\n" : "Your move: " + turn.key + "\n"));
    last_key = turn.key;
  }
  return log;
}

std::vector<Entry> games_of(const std::string& log, Ignored ignored = {}) {
  return read_entries("t", log, {.purpose = Purpose::kReplay, .ignored = ignored});
}

// "right", or else "wrong" or "unsure" with the message.
std::string verdict_of(const std::string& log, Ignored ignored = {}) {
  for (const Entry& game : games_of(log, ignored)) {
    if (!game.problem) continue;
    return (game.problem->kind == Diagnostic::Kind::kBreaksRules ? "wrong: " : "unsure: ") +
           game.problem->message;
  }
  return "right";
}

auto is_wrong(const char* words) { return AllOf(StartsWith("wrong"), HasSubstr(words)); }

Said heard(std::string_view line) {
  Said said;
  said.hear(line, 1);
  return said;
}

TEST(PrintedWords, AScoreIsANumberWithAPlainLabel) {
  for (const char* line : {"Score: 1024", "SCORE 1,024", "Score: 4  Total score: 1024",
                           "Best: 8  Your score is 1024", "\"score\": 1024.0", "2048.c    1024 pts",
                           "当前分数:1024", "] 1024 (max: 8) (game is not over)"})
    EXPECT_EQ(heard(line).last_score, 1024) << line;
  for (const char* line :
       {"Best score: 8", "high_score=8", "Highscore 8", "最高分数:8", "Score to beat: 8",
        "You scored 8 points", "+8 pts", "Score: 0.5", "reward: 8", "Max. score: 8", "Best: 8 pts",
        "Best game score: 8", "Punkte: 1.032", "Score: 1 032"})
    EXPECT_EQ(heard(line).last_score, std::nullopt) << line;
}

TEST(PrintedWords, AKeyIsAWholeWordThatWasPressed) {
  for (const char* line :
       {"left", "> LEFT", "Your move: left", "Move (up/down/left/right): left", "12. west"})
    EXPECT_EQ(heard(line).key(), Side::kWest) << line;
  for (const char* line : {"Your move: a", "3 moves left", "Time left", "Cannot move left",
                           "Hint: left", "Suggestion: move left", "AI move: left",
                           "Go up to 2048! W: up, S: down, D: right, A: left", "Best move: left",
                           "Press a to move left", "Move (up/down/right/left):"})
    EXPECT_EQ(heard(line).key(), std::nullopt) << line;
}

TEST(PrintedWords, AnEndIsNeitherARuleNorADenial) {
  for (const char* line :
       {"GAME OVER", "Game over, no moves left", "You lose!", "游戏结束", "game_over: true"})
    EXPECT_NE(heard(line).end, Said::End::kNone) << line;
  for (const char* line :
       {"The game is over when no move is left", "(game is not over)", "game_over: false",
        "Game over: 0", "No moves in that direction", "If the board fills, you lose",
        "No moves possible in that direction.", "One wrong move and you lose!",
        "无法合并时,游戏结束", "Game over once no moves are left."})
    EXPECT_EQ(heard(line).end, Said::End::kNone) << line;
}

constexpr std::array<std::string_view, 7> kPatterns = {
    "Score: {score}\n{board}{ask}",
    "{board}Best score: 9999  Score: {score}\nr to restart\n{ask}",
    "{board}Last move: {last}\nScore: {score}\n\n",
    "{{\"why\": \"keep (8, 4) on the left\", \"board\": {list}, \"key\": \"{key}\", \"points\": "
    "{score}}}\n",
    "{{\"action\": \"{key}\", \"score\": {score},\n \"state\": {{\"cells\": [{squares}]}}}}\n",
    "{{\"move\": \"{last}\", \"grid\": {list}, \"score\": {score}}}\n",
    "7,{squares},{key},{score}\n"};

std::string printed_in(std::string_view pattern, const Turns& turns) {
  const std::string headings = "n,a1,b1,c1,d1,a2,b2,c2,d2,a3,b3,c3,d3,a4,b4,c4,d4,key,score\n";
  return (pattern == kPatterns.back() ? headings : "") + printed(turns, pattern);
}

TEST(PrintedClaims, ARightLogPassesWithAllOfItCheckedWhereverItsScoreAndKeysStand) {
  for (const std::string_view pattern : kPatterns) {
    for (std::int64_t seed = 0; seed < 3; seed += stride()) {
      const std::string log = printed_in(pattern, whole_game(seed));
      ASSERT_EQ(verdict_of(log), "right") << pattern;
      EXPECT_THAT(games_of(log).at(0).notes, testing::Not(Contains(HasSubstr("not checked"))))
          << pattern;
    }
  }
}

TEST(PrintedClaims, NoDamagedLogPasses) {
  JavaRandom random(1);
  for (int round = 0; round < 42; round += stride()) {
    const std::string_view pattern = kPatterns.at(round % kPatterns.size());
    const Turns right = whole_game(round);
    // A move, with others on both sides. To leave out a key that moves nothing would do no harm.
    std::size_t at = 0;
    const auto moves = [&](std::size_t turn) { return right[turn].rows != right[turn + 1].rows; };
    while (at == 0 || !moves(at) || !moves(at - 1))
      at = random.next_int(static_cast<int>(right.size()) - 10);
    const auto expect_refused = [&](const char* what, const auto& damage) {
      Turns turns = right;
      damage(turns);
      EXPECT_NE(verdict_of(printed_in(pattern, turns)), "right")
          << what << " at " << at << " in " << pattern;
    };
    expect_refused("a tile", [&](Turns& turns) {
      std::int64_t& tile = turns[at].rows[random.next_int(4)][random.next_int(4)];
      tile = tile == 0 ? 8 : 2 * tile;
    });
    expect_refused("a row", [&](Turns& turns) {
      turns[at].rows.erase(turns[at].rows.begin() + random.next_int(4));
    });
    expect_refused("a square",
                   [&](Turns& turns) { turns[at].rows[random.next_int(4)].pop_back(); });
    expect_refused("the score", [&](Turns& turns) { turns[at].score += 4; });
    expect_refused("a key", [&](Turns& turns) {
      const auto key = std::ranges::find(kWordsForSides, turns[at].key) - kWordsForSides.begin();
      turns[at].key = kWordsForSides.at((key + 2) % 4);
    });
    expect_refused("a lost board",
                   [&](Turns& turns) { turns.erase(turns.begin() + static_cast<int>(at)); });
    expect_refused("an emptied board", [&](Turns& turns) { turns[at].rows = Board().rows(); });
    if (!contains(pattern, "{ask}")) continue;
    expect_refused("the end", [&](Turns& turns) {
      turns.resize(at + 1);
      turns.back().key.clear();
    });
  }
}

TEST(PrintedClaims, WhatIsIgnoredIsNotChecked) {
  Turns turns = whole_game(1);
  for (Turn& turn : turns) turn.score /= 2;
  EXPECT_THAT(verdict_of(printed(turns)), is_wrong("the merges are worth"));
  EXPECT_EQ(verdict_of(printed(turns), {.score = true}), "right");

  const std::string mirrored = replace_all(
      replace_all(replace_all(printed(whole_game(1)), "left", "#"), "right", "left"), "#", "right");
  EXPECT_THAT(verdict_of(mirrored), is_wrong("the key at line"));
  EXPECT_EQ(verdict_of(mirrored, {.keys = true}), "right");

  const std::string no_tiles =
      "2 0 0\n0 0 0\n0 0 4\n\n0 0 2\n0 0 0\n0 0 4\n\n0 0 0\n0 0 2\n0 0 4\n";
  EXPECT_THAT(verdict_of(no_tiles),
              is_wrong("no new tile follows this tilt. The next board, at line 9"));
  EXPECT_EQ(verdict_of(no_tiles, {.new_tiles = true}), "right");
}

TEST(PrintedClaims, AScoreMayStartAnywhereAndPointsMayBeThoseOfOneMove) {
  Turns turns = whole_game(2);
  for (Turn& turn : turns) turn.score += 500;
  EXPECT_EQ(verdict_of(printed(turns)), "right");
  for (std::size_t i = turns.size(); i-- > 1;) turns[i].score -= turns[i - 1].score;
  EXPECT_EQ(verdict_of(printed(turns, "Points: {score}\n{board}{ask}")), "right");
  EXPECT_THAT(verdict_of(printed(turns)), is_wrong("the score goes from"));
}

TEST(PrintedClaims, AnEndWithAMoveLeftIsWrongUnlessThePlayerMayHaveGivenUp) {
  const std::string full = "2 4 8\n4 16 2\n0 16 8\nMove: left\n2 4 8\n4 16 2\n16 8 2\n";
  EXPECT_THAT(verdict_of(full + "Game over\n"), is_wrong("although a move is left"));
  EXPECT_EQ(verdict_of(full + "Game over\n", {.end = true}), "right");
  EXPECT_THAT(verdict_of(full + "Move: q\nGame over\n"), StartsWith("unsure"));
  EXPECT_TRUE(heard("Move: q").gives_up);
  EXPECT_FALSE(heard("Press q to quit").gives_up);
  Turns turns = whole_game(3);
  turns.resize(20);
  turns.back().key = "q";
  EXPECT_EQ(verdict_of(printed(turns) + "Game over\n"), "right");
  EXPECT_THAT(verdict_of(printed(turns) + "No moves left\n"), is_wrong("although a move is left"));
}

TEST(PrintedClaims, TheBoardThatEndsAGameNeedNotBePrintedButNoKeyMayFollowIt) {
  Turns turns = whole_game(4);
  const Turn last = turns.back();
  turns.pop_back();
  EXPECT_EQ(verdict_of(printed(turns) + "You lose\n"), "right");
  turns.insert(turns.end(), {{last.rows, last.score, "up"}, last});
  EXPECT_THAT(verdict_of(printed(turns)), is_wrong("no move is left, but the game takes this key"));
}

TEST(PrintedClaims, WhatOnlyLooksLikeAnEndAKeyOrAScoreIsNoAccusation) {
  const Turns turns = whole_game(14);
  std::string log = printed(turns);
  EXPECT_EQ(
      verdict_of(std::string(log).insert(log.find("Score", log.size() / 2), "No moves left!\n")),
      "right");
  EXPECT_THAT(
      verdict_of(std::string(log).insert(log.find("Score", log.size() / 2), "Game over!\n")),
      StartsWith("unsure"));
  EXPECT_EQ(verdict_of(replace_all(log, "Game over", "Last move: up\nGame over")), "right");

  log = printed(turns, "{board}Score: {score}\n{ask}");
  EXPECT_EQ(verdict_of(log.substr(0, log.rfind("Score")) + "Game over!\n1. Ann  Score: 5120\n"),
            "right");

  EXPECT_EQ(verdict_of(printed(turns, "{board}Move: w = up\n")), "right");

  Turns evaluated = turns;
  for (std::size_t i = 0; i < turns.size(); ++i)
    evaluated[i].score = static_cast<Score>(i * 37 % 100);
  EXPECT_EQ(verdict_of(printed(evaluated)), "right");
}

TEST(PrintedClaims, AScoreThatIsAMoveLateIsWrong) {
  Turns turns = whole_game(15);
  for (std::size_t i = turns.size(); i-- > 1;) turns[i].score = turns[i - 1].score;
  EXPECT_THAT(verdict_of(printed(turns)), is_wrong("the score goes from"));
}

TEST(PrintedClaims, ACrashFailsUnlessTheGameWasStopped) {
  Turns turns = whole_game(5);
  turns.resize(10);
  const std::string log = printed(turns) + "Traceback (most recent call last):\n  File \"g.py\"\n";
  EXPECT_THAT(verdict_of(log + "IndexError\n"), is_wrong("crashed"));
  EXPECT_EQ(verdict_of(log + "KeyboardInterrupt\n"), "right");
}

TEST(PrintedClaims, ANewGameNeedsASign) {
  Turns first = whole_game(6);
  first.resize(20);
  const Turns second = whole_game(7);
  const auto boards_of = [](const Turns& turns) { return printed(turns, "{board}\n"); };
  EXPECT_THAT(verdict_of(boards_of(first) + boards_of(second)),
              AllOf(StartsWith("unsure"), HasSubstr("--ignore restarts")));
  EXPECT_EQ(verdict_of(boards_of(first) + boards_of(second), {.restarts = true}), "right");
  EXPECT_EQ(verdict_of(boards_of(first) + "New game\n" + boards_of(second)), "right");
  EXPECT_EQ(verdict_of(printed(first) + printed(second)), "right");
}

TEST(PrintedClaims, TheGamesAfterAWrongOneAreStillChecked) {
  Turns wrong = whole_game(8);
  wrong[30].score += 4;
  const std::vector<Entry> games =
      games_of(printed(wrong) + printed(whole_game(9)) + printed(wrong));
  ASSERT_EQ(games.size(), 3U);
  EXPECT_TRUE(games[0].problem && !games[1].problem && games[2].problem);
}

TEST(PrintedSteps, MayBeNestedTurnedOrCutOff) {
  Turns turns = whole_game(10);
  for (Turn& turn : turns) std::ranges::reverse(turn.rows);
  std::string steps = printed(turns, "{{\"grid\": {list}, \"key\": \"{key}\"}},");
  steps.pop_back();
  const std::string json =
      replace_all("{\"player\": \"x\", \"history\": [" + steps + "]}", ",", ",\n");
  EXPECT_EQ(verdict_of(json), "right");
  EXPECT_THAT(verdict_of(json.substr(0, json.size() / 2)),
              AllOf(StartsWith("unsure"), HasSubstr("cut off")));
}

TEST(PrintedSteps, MayHoldCopiesOfEachBoardInOtherForms) {
  EXPECT_EQ(verdict_of(printed(whole_game(12),
                               "{{\"board\": {list}, \"seen\": {{\"board\": [[1, 0, 1, 1], [0, 0, "
                               "0, 0], [1, 1, 1, 1], [0, 0, 0, 0]]}}}}\n")),
            "right");
}

TEST(PrintedSteps, MayBeSavedByASpreadsheetOrWithNumbersAsText) {
  const Turns turns = whole_game(13);
  const std::string table = printed_in(kPatterns.back(), turns);
  EXPECT_EQ(verdict_of("sep=;\nMy games;;\n" +
                       replace_all(replace_all(table, ",", ";"), "\n", "\r\n;;;\r\n")),
            "right");
  const std::string json = printed(turns, "// a step\n{{\"board\": [\"{squares}\"]}}\n");
  EXPECT_EQ(verdict_of(replace_all(json, ",", "\",\"")), "right");
}

TEST(PrintedSteps, RowsMayHaveLabels) {
  std::string log;
  for (const Turn& turn : whole_game(11)) {
    log += "| (index) | 0 | 1 | 2 | 3 |\n";
    for (std::size_t row = 0; row < 4; ++row)
      log += fmt::format("| {} | {} |\n", row, fmt::join(turn.rows[row], " | "));
  }
  EXPECT_EQ(verdict_of(log), "right");
  EXPECT_EQ(asserted(games_of(log).at(0).scenario).start.board.width(), 4);
}

TEST(NewTileTally, TellsOfChancesOnlyIfTheyArePlainlyNotRandom) {
  for (std::int64_t seed = 0; seed < 50; ++seed) {
    RandomTiles random(seed, RandomTiles::kOriginalTwoProbability);
    NewTileTally fair;
    NewTileTally first_free;
    for (int i = 0; i < 300; ++i) {
      Board board;
      for (int tiles = i % 12; tiles > 0; --tiles) board = with_tile(board, random.next(board));
      fair.add(board, random.next(board));
      first_free.add(board, possible_new_tiles(board).front());
    }
    EXPECT_THAT(fair.notes(),
                testing::ElementsAre(testing::Field(&Message::key, "tiles.share_of_fours")));
    EXPECT_EQ(first_free.notes().size(), 3U);
  }
}

}  // namespace
}  // namespace tiltcheck::printed_claims_test
