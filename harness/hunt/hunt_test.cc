#include "harness/hunt/hunt.h"

#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "harness/hunt/audit.h"
#include "harness/hunt/generators.h"
#include "harness/scenario/writer.h"

namespace tiltcheck {
namespace {

HuntResult hunt_for(const Variation& variation, const Scope& scope = {}) {
  EngineSubject subject(make_wrong_engine(variation));
  return hunt(subject, {.checks = 12000, .scope = scope});
}

TEST(Hunt, FindsNothingInARightEngine) {
  const HuntResult result = hunt_for({}, Scope::everything());
  EXPECT_TRUE(result.findings.empty());
  EXPECT_EQ(result.checks, 12000U);
}

TEST(Hunt, NamesEachKnownFaultOnceAndGivesARightCase) {
  EngineSubject rules;
  for (const Fault& fault : known_faults()) {
    const Scenario smallest = smallest_case_for(fault);
    const Scope scope = {{4, smallest.start.board.width()}, is_beyond_the_course(smallest)};
    const HuntResult result = hunt_for(fault.variation, scope);
    ASSERT_EQ(result.findings.size(), 1U) << fault.name;
    EXPECT_EQ(result.findings[0].name(), fault.name);
    const Scenario& found = *result.findings[0].failures[0]->scenario;
    EXPECT_EQ(judge(found, rules).status, Status::kPassed) << to_yaml(found);
    EXPECT_TRUE(scope.admits(found)) << to_yaml(found);
    EXPECT_LE(found.steps.size(), 2U) << to_yaml(found);
  }
}

TEST(Hunt, GuessesNothingAboutAFaultThatOnlyResemblesAKnownOne) {
  const HuntResult result =
      hunt_for({.merges = [](const Meeting& m) { return m.should_merge() && m.ahead != 64; }});
  ASSERT_EQ(result.findings.size(), 1U);
  EXPECT_EQ(result.findings[0].fault, nullptr);
  const Board& board = result.findings[0].failures[0]->before.board();
  EXPECT_EQ(board.tile_count(), 2);
  EXPECT_EQ(board.highest(), Tile(64));
}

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

}  // namespace
}  // namespace tiltcheck
