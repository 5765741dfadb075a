#include <gtest/gtest.h>

#include <algorithm>

#include "harness/diagnose/hunt/audit.h"

namespace tiltcheck::audit_test {
namespace {

const Fault& fault_named(std::string_view name) {
  const auto found = std::ranges::find(known_faults(), name, &Fault::id);
  if (found == known_faults().end()) throw std::invalid_argument(std::string(name));
  return *found;
}

bool shows_in(std::string_view edition, std::string_view fault) {
  return smallest_case_for(fault_named(fault), *find_edition(edition)).has_value();
}

TEST(EditionEngine, ShowsAFaultOnlyThroughAValueThatTheEditionHas) {
  EXPECT_TRUE(shows_in("sp21", "changed-always"));
  EXPECT_FALSE(shows_in("fa22", "changed-always"));
  EXPECT_TRUE(shows_in("fa23", "max-score-never-rises"));
  EXPECT_FALSE(shows_in("sp24", "max-score-never-rises"));
}

TEST(EditionEngine, ShowsAFaultOnlyOnASizeThatTheEditionDemands) {
  EXPECT_FALSE(shows_in("sp21", "size-4-hard-coded"));
  EXPECT_TRUE(shows_in("sp24", "size-4-hard-coded"));
}

TEST(EditionEngine, OfAnArrayHasNoScoreAndNoPredicate) {
  EXPECT_TRUE(shows_in("sp25", "merges-through-blocker"));
  EXPECT_FALSE(shows_in("sp25", "depends-on-score"));
  EXPECT_FALSE(shows_in("sp25", "empty-square-not-checked"));
}

TEST(EditionEngine, TellsNoMaxScoreWhereTheCoursesCodeDoesNotCountIt) {
  const Start finished = {.board = Board::from_rows({{2}}), .score = 8};
  EXPECT_EQ(make_wrong_engine_of(*find_edition("fa22"), {})->load(finished).max_score, 8);
  EXPECT_EQ(make_wrong_engine_of(*find_edition("fa23"), {})->load(finished).max_score,
            std::nullopt);
}

}  // namespace
}  // namespace tiltcheck::audit_test
