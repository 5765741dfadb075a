#include <gtest/gtest.h>

#include <algorithm>

#include "harness/diagnose/hunt/audit.h"
#include "harness/diagnose/hunt/hunt.h"
#include "harness/examine/examine.h"
#include "harness/formats/cases/cases.h"
#include "harness/judge/trial.h"

namespace tiltcheck::hunt_test {
namespace {

Examination hunt_for(const Variation& variation, const ScopeRequest& scope = {}) {
  EngineSubject subject(make_wrong_engine(variation));
  return examine(subject, {.scope = scope, .hunt = HuntOptions{.checks = 12000}});
}

TEST(Hunt, FindsNothingInARightEngine) {
  const Examination result = hunt_for({}, {"all", true});
  EXPECT_TRUE(result.findings.empty());
  EXPECT_EQ(result.checks, 12000U);
}

TEST(Hunt, NamesEachKnownFaultOnceAndGivesARightCase) {
  EngineSubject rules;
  for (const Fault& fault : known_faults()) {
    const Scenario smallest = smallest_case_for(fault);
    ScopeRequest scope = {"4," + std::to_string(smallest.start.board.width()),
                          is_beyond_the_course(smallest)};
    // On lines of four, this is the very same as one merge per line.
    if (fault.id == "skips-tile-after-merge") scope.sizes += ",5";
    const Examination result = hunt_for(fault.variation, scope);
    EXPECT_EQ(result.findings.size(), 1U) << fault.id;
    if (result.findings.empty()) continue;
    EXPECT_EQ(result.findings[0].id, fault.id);
    const Scenario& found = *result.findings[0].step()->failures[0]->scenario;
    EXPECT_EQ(judge(found, rules).status, Status::kPassed) << to_yaml(found);
    EXPECT_TRUE(scope.resolve(nullptr).admits(found)) << to_yaml(found);
    EXPECT_LE(found.steps.size(), 2U) << to_yaml(found);
  }
}

TEST(Hunt, GuessesNothingAboutAFaultThatOnlyResemblesAKnownOne) {
  const Examination result =
      hunt_for({.merges = [](const Meeting& m) { return m.should_merge() && m.ahead != 64; }});
  ASSERT_EQ(result.findings.size(), 1U);
  EXPECT_EQ(result.findings[0].known, nullptr);
  const Board& board = result.findings[0].step()->failures[0]->before.board();
  EXPECT_EQ(board.tile_count(), 2);
  EXPECT_EQ(board.highest(), Tile(64));
}

// Merges only where `allowed` says.
Variation merging_if(bool (*allowed)(const Meeting&)) {
  return {.merges = [allowed](const Meeting& m) { return m.should_merge() && allowed(m); }};
}

// Sees a move only where `seen` says.
Variation seeing_moves_if(bool (*seen)(const Board&)) {
  return {.move_exists = [seen](const Memory& m) {
    return empty_space_exists(m.board) || (at_least_one_move_exists(m.board) && seen(m.board));
  }};
}

// Each of these gives the same wrong answers as some known fault on many boards, for another
// reason.
TEST(Hunt, NamesNoFaultThatIsNotInTheTable) {
  const std::vector<Variation> strangers = {
      merging_if([](const Meeting& m) { return m.ahead < 16; }),
      merging_if([](const Meeting& m) { return m.ahead < 512; }),
      merging_if([](const Meeting& m) { return m.ahead == 2; }),
      merging_if([](const Meeting& m) { return m.ahead != 2; }),
      merging_if([](const Meeting& m) { return m.ahead != 4; }),
      merging_if([](const Meeting& m) { return m.score_before < 1000; }),
      merging_if([](const Meeting& m) { return m.score_before == 0; }),
      merging_if([](const Meeting& m) { return !m.adjacent; }),
      {.amend = [](const Memory&, Tilted& tilted) { tilted.after[1] = {tilted.before[1]}; }},
      {.amend = [](const Memory&, Tilted& tilted) { std::ranges::reverse(tilted.after); }},
      {.direction = [](const Memory&, Side side) { return turned(side, 1); }},
      {.score = [](const Memory& m,
                   const Tilted& tilted) { return m.score + 4 * std::ssize(tilted.made()); }},
      {.score = [](const Memory& m,
                   const Tilted& tilted) { return m.score + (tilted.changed() ? 2 : 0); }},
      seeing_moves_if([](const Board& board) { return board.highest() < Tile(64); }),
      seeing_moves_if([](const Board& board) { return board[{0, 0}] != Tile(2); }),
      {.empty_space_exists = [](const Memory& m) { return m.board[{0, 0}].empty(); }},
      {.max_tile_exists = [](const Memory& m) { return m.board[{0, 0}] == m.goal; }},
      {.game_over = [](const Memory& m) { return m.board.highest() >= Tile(256); }},
  };
  for (std::size_t i = 0; i < strangers.size(); ++i) {
    const Examination result = hunt_for(strangers[i]);
    EXPECT_FALSE(result.findings.empty()) << i;
    for (const Finding& finding : result.findings) {
      EXPECT_EQ(finding.known, nullptr) << i << " is called " << finding.id;
    }
  }
}

}  // namespace
}  // namespace tiltcheck::hunt_test
