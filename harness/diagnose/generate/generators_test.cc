#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "harness/diagnose/generate/generators.h"
#include "harness/formats/cases/cases.h"

namespace tiltcheck::generators_test {
namespace {

TEST(ScenarioStream, StaysInScopeAndHoldsEverySingleLine) {
  for (const Scope& scope : {Scope(), Scope{{1, 2, 3, 8}}, Scope::everything()}) {
    ScenarioStream stream(7, scope);
    std::set<std::pair<Rows, Side>> lines;
    for (std::size_t checks = 0; checks < 100'000;) {
      const Scenario scenario = stream.next();
      checks += checks_in(scenario);
      ASSERT_FALSE(find_unplayable_step(scenario)) << to_yaml(scenario);
      ASSERT_TRUE(scope.admits(scenario)) << to_yaml(scenario);
      const std::optional<Side> side =
          scenario.steps.empty() ? std::nullopt : scenario.steps[0].side;
      if (side && scenario.start.board.as_4x4() != nullptr &&
          scenario.start.board.highest() <= Tile(16)) {
        lines.emplace(scenario.start.board.rows(), *side);
      }
    }
    // 624 lines that are not empty, in four positions, toward four sides.
    EXPECT_GE(lines.size(), scope.sizes.contains(4) ? 624U * 4 * 4 : 0U);
  }
}

std::vector<Scenario> first_scenarios(std::int64_t seed) {
  ScenarioStream stream(seed, {});
  std::vector<Scenario> scenarios(50);
  for (Scenario& scenario : scenarios) scenario = stream.next();
  return scenarios;
}

TEST(ScenarioStream, TheSeedAloneDecidesTheScenarios) {
  EXPECT_TRUE(first_scenarios(1) == first_scenarios(1));
  EXPECT_FALSE(first_scenarios(1) == first_scenarios(2));
}

TEST(ScenarioStream, AHuntOfTheUsualLengthHasGamesWithMoreMovesThanAWonGame) {
  constexpr int kMovesOfAWonGame = 1000;
  int long_games = 0;
  ScenarioStream stream(1, {});
  for (std::size_t checks = 0; checks < 100'000;) {
    const Scenario scenario = stream.next();
    checks += checks_in(scenario);
    Game game = scenario.start.game();
    int moves = 0;
    for (const Step& step : scenario.steps) {
      if (step.new_game) moves = 0;
      if (play_step(game, step).value_or(false)) ++moves;
    }
    if (moves > kMovesOfAWonGame) ++long_games;
  }
  EXPECT_GE(long_games, 2);
}

TEST(Probes, AreFixedShortPlayableAndInScope) {
  for (const Scope& scope : {Scope(), Scope{{1}}, Scope{{2, 3, 5}}, Scope::everything()}) {
    const std::vector<Scenario> probes = ScenarioStream::probes(scope);
    EXPECT_GT(probes.size(), 1000U);
    EXPECT_TRUE(probes == ScenarioStream::probes(scope));
    for (const Scenario& probe : probes) {
      ASSERT_FALSE(find_unplayable_step(probe)) << to_yaml(probe);
      ASSERT_TRUE(scope.admits(probe)) << to_yaml(probe);
      ASSERT_LE(checks_in(probe), 10U) << to_yaml(probe);
    }
  }
}

TEST(Probes, TryOneSizeOnEachSideOfFourIfTheScopeHasThem) {
  std::set<int> sizes;
  for (const Scenario& probe : ScenarioStream::probes({{1, 2, 3, 4, 5, 6}})) {
    sizes.insert(probe.start.board.width());
  }
  EXPECT_EQ(sizes, (std::set{3, 4, 5}));
}

TEST(ChecksIn, CountsTheLoadAndEachPartOfEachStep) {
  const Step whole = {.new_game = true, .side = Side::kWest, .spawn = Spawn{Tile(2), {0, 0}}};
  EXPECT_EQ(checks_in({}), 1U);
  EXPECT_EQ(checks_in({.steps = {whole, {}, {.side = Side::kEast}}}), 5U);
}

// A predicate that is asked while the board is turned round compares a tile with the neighbours of
// the opposite square.
TEST(ScenarioStream, HasLiveFullBoardsOnWhichComparingTheWrongSquaresFindsNoPair) {
  ScenarioStream stream(1, Scope());
  int found = 0;
  for (std::size_t checks = 0; checks < 100'000;) {
    const Scenario scenario = stream.next();
    checks += checks_in(scenario);
    const Board& board = scenario.start.board;
    if (empty_space_exists(board) || !at_least_one_move_exists(board)) continue;
    const Board turned_round = board.viewed_from(Side::kSouth);
    bool finds_a_pair = false;
    for (std::size_t i = 0; i < board.tiles().size(); ++i) {
      const auto [col, row] = board.square_at(i);
      for (const Square next : {Square{col + 1, row}, Square{col, row + 1}})
        finds_a_pair |= board.contains(next) && (turned_round[next] == board.tiles()[i] ||
                                                 turned_round.tiles()[i] == board[next]);
    }
    if (!finds_a_pair) ++found;
  }
  EXPECT_GT(found, 100);
}

}  // namespace
}  // namespace tiltcheck::generators_test
