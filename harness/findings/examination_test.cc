#include <gtest/gtest.h>

#include "harness/findings/examination.h"

namespace tiltcheck::examination_test {
namespace {

using enum Gap::Kind;

Examination with_gap(Gap::Kind kind, std::size_t failed) {
  return {.cases = {.passed = 1, .failed = failed}, .gaps = {{kind}}};
}

TEST(Verdict, AGapThatCouldHideAFaultIsNeverAPassAndNeverUndoesAFailure) {
  for (const Gap::Kind kind : {kStopped, kOutOfTime, kAllSkipped}) {
    EXPECT_EQ(verdict_of(with_gap(kind, 0)), Verdict::kIncomplete);
    EXPECT_EQ(verdict_of(with_gap(kind, 1)), Verdict::kFailed);
  }
}

TEST(Verdict, WhatWasLeftOutOnPurposeChangesNothing) {
  EXPECT_EQ(verdict_of(with_gap(kLeftOut, 0)), Verdict::kPassed);
  EXPECT_EQ(verdict_of(with_gap(kLeftOut, 1)), Verdict::kFailed);
}

TEST(Verdict, AnErrorOutranksAFailure) {
  EXPECT_EQ(verdict_of({.cases = {.failed = 1, .errors = 1}}), Verdict::kIncomplete);
  EXPECT_EQ(verdict_of(with_gap(kNothingToJudge, 1)), Verdict::kIncomplete);
  EXPECT_EQ(verdict_of(with_gap(kCannotStart, 1)), Verdict::kCannotStart);
}

TEST(Verdict, AFindingOrAnUnwrittenTaskFailsThoughEveryCasePassed) {
  EXPECT_EQ(verdict_of({.findings = {Finding(MissingMethod{"score"})}}), Verdict::kFailed);
  EXPECT_EQ(verdict_of({.tasks = {{Task::kTiltColumn, TaskStatus::kNotStarted}}}),
            Verdict::kFailed);
}

}  // namespace
}  // namespace tiltcheck::examination_test
