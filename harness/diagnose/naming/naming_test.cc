#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/base/text.h"
#include "harness/diagnose/faults/fault.h"
#include "harness/diagnose/faults/wrong_tilts.h"
#include "harness/diagnose/generate/generators.h"
#include "harness/diagnose/naming/diagnoser.h"
#include "harness/diagnose/naming/naming.h"
#include "harness/diagnose/naming/trace.h"
#include "harness/explain/explanation.h"
#include "harness/formats/cases/cases.h"
#include "harness/judge/trial.h"
#include "harness/subject/engine_subject.h"
#include "harness/words/words.h"

namespace tiltcheck::naming_test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Fit = Trace::Fit;

Scenario parse(const std::string& text) {
  return read_all_scenarios(Input::from_text("t", text), Purpose::kEdit).at(0);
}

// A 4x4 board with these top rows, tilted toward `side`, and expecting what the rules give.
Scenario tilting(Rows rows, Side side = Side::kWest) {
  rows.resize(4, {0, 0, 0, 0});
  Scenario scenario = {.start = {Board::from_rows(rows)}, .steps = {{.side = side}}};
  expect_every_tilt(scenario);
  return scenario;
}

const Variation& fault_named(std::string_view name) {
  const auto fault = std::ranges::find(known_faults(), name, &Fault::id);
  TILTCHECK_ASSERT(fault != known_faults().end());
  return fault->variation;
}

Evidence evidence_of(Subject& subject, const std::vector<Scenario>& cases, std::size_t kept = 100) {
  Evidence evidence(kept);
  for (const Outcome& outcome : judge(cases, subject)) evidence.add(outcome.failure);
  return evidence;
}

std::vector<Finding> diagnose(const Variation& variation, const std::vector<Scenario>& cases,
                              std::size_t kept = 100) {
  EngineSubject subject(make_wrong_engine(variation));
  const Evidence evidence = evidence_of(subject, cases, kept);
  return Diagnoser(subject, widened_for(evidence, {}, {})).diagnose_cases(evidence);
}

std::string cause_of(const Finding& finding) {
  return join(said(explain(finding, nullptr).cause), "\n") + "\n";
}

Trace trace_of(const Scenario& scenario, const Variation& variation) {
  EngineSubject subject(make_wrong_engine(variation));
  return trace({&scenario, 1}, subject).at(0);
}

TEST(KnownFaults, HaveDistinctNamesAndHintsThatAreSentences) {
  std::set<std::string_view> names;
  for (const Fault& fault : known_faults()) {
    EXPECT_TRUE(names.insert(fault.id).second) << fault.id;
    EXPECT_TRUE(say(hint_of(fault)).ends_with('.')) << fault.id;
    EXPECT_FALSE(say(description_of(fault)).ends_with('.')) << fault.id;
  }
}

TEST(KnownFaults, ReferOnlyToKnownFaults) {
  for (const Fault& fault : known_faults()) {
    for (const std::string_view other : {fault.mimics, fault.special_case_of}) {
      if (other.empty()) continue;
      EXPECT_EQ(std::ranges::count(known_faults(), other, &Fault::id), 1) << fault.id;
    }
  }
}

TEST(Trace, GoesOnPastAWrongScore) {
  const Scenario scenario = parse("{before: 2 2 2, steps: [{side: w}, {side: e}]}");
  const Trace traced = trace_of(scenario, fault_named("never-scores"));
  EXPECT_EQ(traced.first_wrong(Symptom::kScore), 1U);
  EXPECT_EQ(traced.first_wrong(Symptom::kBoard), std::nullopt);
  EXPECT_EQ(traced.reply(2).state.board, Board::from_rows({{0, 4, 2}}));
}

TEST(Trace, PutsAWrongScoreDownToTheWrongBoardThatCausedIt) {
  const Scenario scenario = tilting({{2, 2, 0, 0}});
  const Trace traced = trace_of(scenario, fault_named("never-merges"));
  EXPECT_EQ(traced.first_wrong(Symptom::kBoard), 1U);
  EXPECT_EQ(traced.first_wrong(Symptom::kScore), std::nullopt);
  EXPECT_EQ(traced.root_of(Symptom::kScore), Symptom::kBoard);
}

TEST(Trace, SaysHowWellAWrongEngineFits) {
  const Scenario scenario = tilting({{2, 2, 0, 0}, {128, 0, 0, 128}});
  const Trace traced = trace_of(scenario, fault_named("large-tiles-do-not-merge"));
  const auto fit = [&](std::string_view name) {
    return traced.compare_with(fault_named(name), Symptom::kBoard).fit;
  };
  EXPECT_EQ(fit("large-tiles-do-not-merge"), Fit::kAgrees);
  EXPECT_EQ(fit("never-merges"), Fit::kPartly);
  EXPECT_EQ(fit("east-west-swapped"), Fit::kDiffers);
  EXPECT_EQ(fit("trailing-pair-merges"), Fit::kSilent);
}

TEST(Trace, EachRightTiltDisprovesAnEngineThatGoesWrongThere) {
  const Scenario scenario = parse("{before: 2 2 4, steps: [{side: w}, {side: e}]}");
  const Variation right;
  EXPECT_THAT(trace_of(scenario, right)
                  .compare_with(fault_named("never-merges"), Symptom::kBoard)
                  .disproofs,
              ElementsAre(Side::kWest, Side::kEast));
}

const std::vector<Scenario>& usual_probes() {
  static const std::vector<Scenario> probes = ScenarioStream::probes({});
  return probes;
}

std::vector<NamedFault> faults_in(const Variation& variation, Symptom value,
                                  std::span<const Scenario> probes) {
  EngineSubject subject(make_wrong_engine(variation));
  return name_faults(trace(probes, subject), value);
}

std::vector<std::string_view> names_for(const Variation& variation, Symptom value = Symptom::kBoard,
                                        std::span<const Scenario> probes = usual_probes()) {
  std::vector<std::string_view> names;
  for (const NamedFault& named : faults_in(variation, value, probes)) {
    names.push_back(named.fault->id);
  }
  return names;
}

TEST(Naming, NamesABugOnlyInTheValueWhereItStarts) {
  const Variation& wrong = fault_named("never-merges");
  EXPECT_THAT(names_for(wrong, Symptom::kBoard), ElementsAre("never-merges"));
  EXPECT_THAT(names_for(wrong, Symptom::kScore), IsEmpty());
}

TEST(Naming, AFewAgreeingProbesAreNotEnough) {
  const std::vector<Scenario> few(3, tilting({{2, 2, 0, 0}}));
  EXPECT_THAT(names_for(fault_named("never-merges"), Symptom::kBoard, few), IsEmpty());
}

TEST(Naming, NamesNoSidesForAFaultThatShowsWithoutATilt) {
  // Only tilts east and south empty the top left corner.
  const Variation throws = {.move_exists = [](const Memory& m) {
    if (m.board[{0, 3}].empty() && !m.board[{3, 0}].empty() && m.board.tile_count() > 8)
      throw_null_tile();
    return at_least_one_move_exists(m.board);
  }};
  const auto named = faults_in(throws, Symptom::kBoard, usual_probes());
  ASSERT_EQ(named.size(), 1U);
  EXPECT_EQ(named[0].fault->id, "empty-square-not-checked");
  EXPECT_THAT(named[0].only_toward, IsEmpty());
}

TEST(Naming, DoesNotTakeAnOvershootForASecondMerge) {
  for (const bool merges_through : {true, false}) {
    const auto slide = [=](const Line& line) {
      return wrong_tilts::overshoot_the_blocker(line, merges_through);
    };
    EXPECT_THAT(names_for({.slide = slide}), ElementsAre("overshoots-blocker"));
    // Nor when the code differs enough from that engine to go without its name.
    const auto mostly = [=](const Line& line) {
      return line[0] == 16 ? slide_rightly(line) : slide(line);
    };
    EXPECT_THAT(names_for({.slide = mostly}), Not(Contains("merged-tile-merges-again")));
  }
}

TEST(Naming, NamesAMergeFlagThatIsCarriedToTheNextLine) {
  EXPECT_THAT(names_for({.amend = wrong_tilts::carry_the_merge_flag}),
              ElementsAre("merge-marks-leak"));
}

TEST(Naming, NamesAFarPairThatIsMissedEvenBehindAMerge) {
  const auto slide = [](const Line& line) { return wrong_tilts::miss_the_far_pair(line, false); };
  EXPECT_THAT(names_for({.slide = slide}), ElementsAre("far-pair-does-not-merge"));
}

TEST(WrongTilts, PassingAMergedTileEndsInAJumpOrInASecondMerge) {
  EXPECT_THAT(wrong_tilts::pass_merged_equal_tiles({4, 2, 2, 4}).line, ElementsAre(8, 4, 0, 0));
  EXPECT_THAT(wrong_tilts::pass_merged_equal_tiles({8, 2, 2, 4}).line, ElementsAre(8, 8, 0, 0));
  EXPECT_THAT(wrong_tilts::pass_merged_equal_tiles({2, 2, 4, 0}).line, ElementsAre(4, 4, 0, 0));
}

TEST(WrongTilts, AMergedTileMergesAgainOnlyIfALaterTileHasATurn) {
  EXPECT_THAT(wrong_tilts::merge_again_in_a_later_turn({2, 2, 4, 2}).line, ElementsAre(8, 0, 2, 0));
  EXPECT_THAT(wrong_tilts::merge_again_in_a_later_turn({2, 2, 4, 0}).line, ElementsAre(4, 4, 0, 0));
}

TEST(WrongTilts, LimitsThatAreAddedUpLeaveAGapOnlyBehindASecondMerge) {
  EXPECT_THAT(wrong_tilts::add_up_the_limits({2, 2, 2, 2, 2}).line, ElementsAre(4, 4, 0, 2, 0));
  EXPECT_THAT(wrong_tilts::add_up_the_limits({2, 2, 4, 8, 2}).line, ElementsAre(4, 4, 8, 2, 0));
}

TEST(Naming, NamesBugsThatShowOnlyBehindASecondMerge) {
  const std::vector<Scenario> probes = ScenarioStream::probes({{4, 5}});
  EXPECT_THAT(names_for({.slide = wrong_tilts::add_up_the_limits}, Symptom::kBoard, probes),
              ElementsAre("gap-after-merge"));
  EXPECT_THAT(names_for(fault_named("second-merged-tile-merges-again"), Symptom::kBoard, probes),
              ElementsAre("second-merged-tile-merges-again"));
}

TEST(Naming, GivesOnlyTheGeneralNameToCodeThatAlsoShowsASpecialCase) {
  // The first merged tile of a line is protected only if it is a 4 or an 8.
  const Variation wrong = {.merges = [](const Meeting& m) {
    return m.ahead == m.behind && (!m.ahead_merged || m.merges_in_line > 1 || m.ahead > 8);
  }};
  const auto named = faults_in(wrong, Symptom::kBoard, ScenarioStream::probes({{4, 5}}));
  ASSERT_EQ(named.size(), 1U);
  EXPECT_EQ(named[0].fault->id, "merged-tile-merges-again");
  const Scenario second_merge = parse("{before: 2 2 4 4 8, side: w}");
  EXPECT_TRUE(named[0].explains(trace_of(second_merge, wrong)));
}

TEST(Evidence, CountsEveryFailureAndKeepsAnEvenSample) {
  FailureSample sample(4);
  for (std::size_t step = 0; step < 10; ++step) {
    sample.add(std::make_shared<Failure>(Failure{.step = step}));
  }
  EXPECT_EQ(sample.count(), 10U);
  const auto at_step = [](std::size_t step) {
    return testing::Pointee(testing::Field(&Failure::step, step));
  };
  EXPECT_THAT(sample.kept(), ElementsAre(at_step(0), at_step(4), at_step(8)));
}

TEST(Evidence, KeepsOnlyTheEndOfLongPrinting) {
  FailureSample sample(4);
  sample.add(std::make_shared<Failure>(Failure{.printed = std::string(50'000, '.') + "end"}));
  EXPECT_LT(sample.kept()[0]->printed.size(), 5000U);
  EXPECT_THAT(sample.kept()[0]->printed, testing::EndsWith("end"));
}

TEST(Diagnoser, CountsAFaultsFailuresAndShowsTheSimplestFirst) {
  const Scenario simplest = tilting({{2, 2, 0, 0}});
  const std::vector<Finding> found = diagnose(
      fault_named("never-merges"), {tilting({{2, 2, 8, 0}}), tilting({{0, 2, 0, 0}}), simplest});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].step()->count, 2U);
  EXPECT_EQ(found[0].step()->explained, 2U);
  EXPECT_EQ(found[0].step()->failures[0]->scenario->start, simplest.start);
  EXPECT_THAT(cause_of(found[0]),
              testing::StartsWith("Looks like: equal tiles do not merge.\nHint: "));
}

TEST(Diagnoser, CountsFailuresThatWereNotKept) {
  const std::vector<Scenario> cases(25, tilting({{2, 2, 0, 0}}));
  const std::vector<Finding> found = diagnose(fault_named("never-merges"), cases, 4);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_LT(found[0].step()->failures.size(), 5U);
  EXPECT_EQ(found[0].step()->count, 25U);
  EXPECT_TRUE(found[0].step()->count_is_exact);
}

TEST(Diagnoser, NamesTwoIndependentBugsApart) {
  Variation both = fault_named("trailing-pair-merges");
  both.score = fault_named("never-scores").score;
  const std::vector<Finding> found =
      diagnose(both, {tilting({{2, 2, 2, 0}}), tilting({{2, 2, 0, 0}})});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].id, "trailing-pair-merges");
  EXPECT_EQ(found[1].id, "never-scores");
}

TEST(Diagnoser, SaysTowardsWhichSidesAFaultShows) {
  const Variation eastward = {.amend = [](const Memory&, Tilted& tilted) {
    if (tilted.side != Side::kEast) return;
    for (std::size_t i = 0; i < tilted.before.size(); ++i) {
      tilted.after[i] = fault_named("slides-one-square").slide(tilted.before[i]);
    }
  }};
  const std::vector<Finding> found = diagnose(eastward, {tilting({{2, 0, 0, 0}}, Side::kEast)});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_THAT(cause_of(found[0]),
              HasSubstr("tiles slide only one square, but only towards EAST.\n"));
  EXPECT_THAT(cause_of(found[0]), HasSubstr("Look for what is different between the sides."));
}

TEST(Diagnoser, AFailureThatAFaultExplainsOnlyInPartIsCountedButNeverShownForIt) {
  // The second bug needs a score that no probe has.
  Variation both = fault_named("never-merges");
  both.amend = [](const Memory& memory, Tilted& tilted) {
    if (memory.score == 7) tilted.after[0].line[0] = 64;
  };
  Scenario mixed = tilting({{2, 2, 0, 0}});
  mixed.start.score = 7;
  expect_every_tilt(mixed);
  const Scenario plain = tilting({{2, 2, 4, 8}});

  const std::vector<Finding> found = diagnose(both, {mixed, plain});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].id, "never-merges");
  EXPECT_EQ(found[0].step()->count, 2U);
  EXPECT_EQ(found[0].step()->explained, 1U);
  EXPECT_EQ(found[0].step()->failures[0]->scenario->start, plain.start);
  EXPECT_EQ(diagnose(both, {mixed}).at(0).id, "wrong-board");
}

TEST(Diagnoser, DescribesTheTilesForABugThatHasNoName) {
  const Variation odd = {
      .merges = [](const Meeting& m) { return m.should_merge() && m.ahead != 64; }};
  const std::vector<Finding> found = diagnose(odd, {tilting({{64, 64, 0, 0}})});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(cause_of(found[0]),
            "What happened: the 64 at (0, 3) and the 64 at (1, 3) did not merge. Square (0, 0) is "
            "at the bottom left.\n"
            "The rule: tiles slide as far as they can, and two equal tiles that meet merge "
            "once.\n");
}

TEST(Diagnoser, SaysThatAFailureDidNotHappenAgain) {
  int meetings = 0;
  const Variation once = {
      .merges = [&](const Meeting& m) { return meetings++ > 0 && m.should_merge(); }};
  const std::vector<Finding> found = diagnose(once, {tilting({{2, 2, 0, 0}})});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].id, "wrong-board");
  EXPECT_THAT(cause_of(found[0]), HasSubstr("This did not happen again"));
}

TEST(Diagnoser, GathersAllThatGoesWrongOnOtherSizesUnderOneName) {
  const std::vector<Finding> found = diagnose(
      fault_named("size-4-hard-coded"),
      {parse("{before: 2 2 0/0 0 0/0 0 0, side: w, score: 4}"),
       parse("{before: 2 2 0 2 2/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 2 2, side: w, score: 12}")});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].id, "size-4-hard-coded");
  EXPECT_EQ(found[0].step()->count, 2U);
}

TEST(Diagnoser, PutsWrongCasesLastAndBlamesNoCodeForThem) {
  const std::vector<Finding> found =
      diagnose(fault_named("never-merges"),
               {parse("{before: 0 2, side: w, score: 4}"), tilting({{2, 2, 0, 0}})});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[1].id, "wrong-case");
  EXPECT_THAT(cause_of(found[1]), HasSubstr("it is the expectation that is wrong"));
}

TEST(Explanation, ListsSidesAsProse) {
  const auto toward = [](const std::vector<Side>& sides) {
    EngineSubject wrong(make_wrong_engine(fault_named("never-merges")));
    return cause_of(Finding(WrongStep{{judge(tilting({{2, 2, 0, 0}}), wrong).failure}},
                            known_faults().data(), sides));
  };
  EXPECT_THAT(toward({Side::kEast}), HasSubstr("towards EAST."));
  EXPECT_THAT(toward({Side::kEast, Side::kWest}), HasSubstr("towards EAST and WEST."));
  EXPECT_THAT(toward({Side::kEast, Side::kSouth, Side::kWest}),
              HasSubstr("towards EAST, SOUTH and WEST."));
}

}  // namespace
}  // namespace tiltcheck::naming_test
