#include "harness/diagnose/naming/diagnoser.h"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/diagnose/generate/generators.h"
#include "harness/diagnose/hunt/shrink.h"
#include "harness/diagnose/naming/naming.h"
#include "harness/judge/own_rules.h"
#include "harness/judge/trial.h"

namespace tiltcheck {

// How the subject answers the probes, and the faults that this shows in each value.
struct Diagnoser::Profile {
  std::vector<Scenario> probes;
  std::vector<Trace> traces;  // Empty if the subject was stopped before it had answered them all.
  std::map<Symptom, std::vector<NamedFault>> named;

  const std::vector<NamedFault>& faults_in(Symptom value) {
    if (!named.contains(value)) named[value] = name_faults(traces, value);
    return named[value];
  }
};

// What a failure is put down to.
struct Diagnoser::Attribution {
  const NamedFault* named = nullptr;
  // The named fault is at work in it, but does not explain all of it. Another may be at work too.
  bool is_partial = false;
};

namespace {

// The value to look at in the trace of a failure. Nothing if no known fault could explain it, or if
// it costs too much to run again. A trace counts an error as a wrong board.
std::optional<Symptom> traced_value(const Failure& failure) {
  if (is_costly(failure)) return {};
  const Symptom symptom = symptom_of(failure);
  if (symptom == Symptom::kError) return Symptom::kBoard;
  if (std::ranges::count(kWrongValues, symptom) == 0) return {};
  return symptom;
}

// Whether a tilt moved nothing, just after the implementation had wrongly said that no move exists.
// Many solutions ask that first.
bool was_stopped_by_a_wrong_answer(const Trace& trace) {
  const std::optional<std::size_t> tilt = trace.first_wrong(Symptom::kBoard);
  if (!tilt || *tilt == 0 || trace.first_wrong(Symptom::kMoveExists) != *tilt - 1) return false;
  const State& before = trace.reply(*tilt - 1).state;
  return before.at_least_one_move_exists == false && trace.reply(*tilt).state.board == before.board;
}

// A random tile can fall just where it makes a wrong board look right. So a wrong board that its
// trace does not show is given a few more chances.
void retrace_hidden(const Failures& failures, std::vector<Trace>& traces, Subject& subject) {
  constexpr int kMostTries = 8;
  for (std::size_t i = 0; i < failures.size(); ++i) {
    if (!failures[i]->lacks_new_tile) continue;
    for (int tries = 0; tries < kMostTries && !traces[i].first_wrong(Symptom::kBoard); ++tries) {
      traces[i] = std::move(trace({&traces[i].scenario(), 1}, subject).front());
    }
  }
}

// The failures of one group, while they are being sorted.
struct Group {
  const Fault* fault = nullptr;
  std::vector<Side> only_toward;
  WrongStep step = {.count = 0};
  Failures partial;  // These come last, so that they are never the ones shown.
};

void sort_simplest_first(Failures& failures) {
  std::ranges::stable_sort(failures, {}, [](const auto& f) { return complexity_of(*f->scenario); });
}

Finding finding_of(Group group) {
  Failures& failures = group.step.failures;
  sort_simplest_first(failures);
  sort_simplest_first(group.partial);
  group.step.explained = failures.size();
  add_all(failures, group.partial);
  return Finding(std::move(group.step), group.fault, group.only_toward);
}

// Code that assumes 4x4 goes wrong on other sizes in many ways, all of them one fault. So if that
// fault is named, its group takes in each group that has no other name and no failure on 4x4.
void gather_other_sizes(std::vector<Group>& groups) {
  const auto is_about_size = [](const Group& group) {
    return group.fault != nullptr && group.fault->topic == Topic::kSize;
  };
  const auto named = std::ranges::find_if(groups, is_about_size);
  if (named == groups.end()) return;
  Group all = std::move(*named);
  groups.erase(named);
  std::erase_if(groups, [&](const Group& group) {
    const Failures& failures = group.step.failures;
    const bool has_own_name = group.fault != nullptr && !is_about_size(group);
    if (has_own_name || std::ranges::any_of(failures, [](const auto& f) { return is_on_4x4(*f); }))
      return false;
    add_all(all.partial, failures);
    add_all(all.partial, group.partial);
    all.step.count += group.step.count;
    all.step.count_is_exact &= group.step.count_is_exact;
    return true;
  });
  groups.push_back(std::move(all));
}

}  // namespace

Scope widened_for(const Evidence& evidence, Scope scope, const Traits& traits) {
  for (const auto& failure : evidence.kept()) {
    // These are the two other sizes that have probes. A game that states its sizes keeps them.
    if (!is_on_4x4(*failure) && !traits.sizes) scope.sizes.insert({3, 5});
    if (failure->before.board().highest() > kStandardGoal) scope.extended = true;
  }
  return scope;
}

Diagnoser::Diagnoser(Subject& subject, Scope scope) : subject_(subject), scope_(std::move(scope)) {}

Diagnoser::~Diagnoser() = default;

Diagnoser::Profile& Diagnoser::profile() {
  if (profile_) return *profile_;
  profile_ = std::make_unique<Profile>();
  profile_->probes = ScenarioStream::probes(scope_);
  if (const std::optional<Goal>& goal = subject_.traits().goal) {
    for (Scenario& probe : profile_->probes) probe = with_goal(std::move(probe), *goal);
  }
  subject_.refresh();
  profile_->traces = trace(profile_->probes, subject_);
  if (subject_.stop()) profile_->traces.clear();
  return *profile_;
}

std::vector<Diagnoser::Attribution> Diagnoser::attribute(const Failures& failures) {
  std::vector<Attribution> attributions(failures.size());
  if (std::ranges::none_of(failures, [](const auto& f) { return traced_value(*f).has_value(); }))
    return attributions;

  Profile& known = profile();
  if (known.traces.empty()) return attributions;

  // A verdict keeps only the last reply, and a name must fit every step. So each is run again.
  const auto scenarios = transformed(failures, [](const auto& f) { return up_to_the_failure(*f); });
  std::vector<Trace> traces = trace(scenarios, subject_);
  if (subject_.traits().spawns) retrace_hidden(failures, traces, subject_);

  for (std::size_t i = 0; i < failures.size(); ++i) {
    const std::optional<Symptom> value = traced_value(*failures[i]);
    if (!value) continue;
    const Trace& trace = traces[i];
    const auto first_that = [&](Symptom in,
                                bool (NamedFault::*fits)(const Trace&) const) -> const NamedFault* {
      for (const NamedFault& named : known.faults_in(in)) {
        if ((named.*fits)(trace)) return &named;
      }
      return nullptr;
    };
    const Symptom root = trace.root_of(*value);
    attributions[i] = {first_that(root, &NamedFault::explains)};
    if (attributions[i].named != nullptr) continue;
    // No fault explains all of it, so it goes to one that has a part in it, if any has.
    const bool was_stopped = root == Symptom::kBoard && was_stopped_by_a_wrong_answer(trace);
    attributions[i] = {was_stopped ? first_that(Symptom::kMoveExists, &NamedFault::explains)
                                   : first_that(root, &NamedFault::is_involved_in),
                       /*is_partial=*/true};
  }
  return attributions;
}

std::vector<const Fault*> Diagnoser::faults_behind(const Failures& failures) {
  return transformed(attribute(failures), [](const Attribution& it) {
    return it.named != nullptr && !it.is_partial ? it.named->fault : nullptr;
  });
}

std::vector<Finding> Diagnoser::diagnose_cases(const Evidence& evidence) {
  std::vector<Finding> findings = diagnose(evidence);
  // A random tile can hide a fault that is always there, so a pass would show nothing.
  if (subject_.traits().spawns) return findings;
  for (Finding& finding : findings) {
    auto& step = std::get<WrongStep>(finding.what);
    if (finding.known != nullptr || !traced_value(step.first())) continue;
    subject_.refresh();
    step.repeats_alone = judge(*step.first().scenario, subject_).status != Status::kPassed;
  }
  return findings;
}

std::vector<Finding> Diagnoser::diagnose(const Evidence& evidence) {
  std::vector<std::vector<Attribution>> attributions;  // By kind of failure, and then by failure.
  std::vector<Group> groups;
  const auto group_for = [&](const Fault* fault) {
    return std::ranges::find(groups, fault, &Group::fault);
  };
  // A fault gets a group only if it wholly explains a failure, which can then be shown for it.
  for (const auto& [kind, sample] : evidence.failures()) {
    for (const auto& [named, is_partial] : attributions.emplace_back(attribute(sample.kept()))) {
      if (named == nullptr || is_partial || group_for(named->fault) != groups.end()) continue;
      groups.push_back({named->fault, named->only_toward});
    }
  }

  auto attributions_of_kind = attributions.begin();
  for (const auto& [kind, sample] : evidence.failures()) {
    const Failures& kept = sample.kept();
    groups.emplace_back();  // For those of this kind that have no name.
    std::map<Group*, std::size_t> kept_by_group;
    for (std::size_t i = 0; i < kept.size(); ++i) {
      const auto [named, is_partial] = (*attributions_of_kind)[i];
      const auto found = named == nullptr ? groups.end() : group_for(named->fault);
      const bool has_a_name = found != groups.end();
      Group& group = has_a_name ? *found : groups.back();
      Failures& failures = has_a_name && is_partial ? group.partial : group.step.failures;
      failures.push_back(kept[i]);
      ++kept_by_group[&group];
    }
    // Those that were not kept are shared out as the kept ones are.
    for (const auto& [group, kept_here] : kept_by_group) {
      group->step.count += sample.count() * kept_here / kept.size();
      group->step.count_is_exact &= kept_by_group.size() == 1 || sample.count() == kept.size();
    }
    if (groups.back().step.failures.empty()) groups.pop_back();
    ++attributions_of_kind;
  }
  gather_other_sizes(groups);

  std::vector<Finding> findings = transformed(groups, finding_of);
  std::stable_partition(findings.begin(), findings.end(),
                        [](const Finding& finding) { return finding.known != nullptr; });
  if (const Failures& wrong = evidence.wrong_cases(); !wrong.empty()) {
    findings.emplace_back(WrongStep{
        .failures = wrong, .explained = wrong.size(), .count = evidence.wrong_case_count()});
  }
  return findings;
}

Finding Diagnoser::minimal_finding(const Finding& group) {
  // Each try costs a new process.
  constexpr std::size_t kTriesToConfirm = 3;
  const SameFault has_its_name = [&](const Failures& failures) {
    return transformed(faults_behind(failures), [&](const Fault* it) { return it == group.known; });
  };
  const WrongStep& all = *group.step();
  Confirmation confirmation;
  for (std::size_t i = 0; !confirmation.failure && i < std::min(kTriesToConfirm, all.explained);
       ++i) {
    const auto& failure = all.failures[i];
    confirmation = shrink_and_confirm(
        failure, subject_, scope_, group.known != nullptr ? has_its_name : same_kind_as(*failure));
  }
  // A wrong answer that was seen is a finding, whether or not it can be made to happen again.
  const auto shown = confirmation.failure ? confirmation.failure
                                          : with_scenario(all.first(), case_for(all.first()));
  return Finding(WrongStep{.failures = {shown}, .repeats_alone = !confirmation.passed},
                 confirmation.passed ? nullptr : group.known, group.only_toward);
}

bool Diagnoser::is_a_repeat(const Finding& finding, const std::vector<Finding>& earlier) {
  if (finding.known != nullptr || earlier.empty()) return false;
  const WrongStep& step = *finding.step();
  const Scenario& scenario = *step.first().scenario;
  // Shrinking often shows that a tangle of failures was a known fault after all.
  const Fault* behind = step.repeats_alone ? faults_behind(step.failures)[0] : nullptr;
  return std::ranges::any_of(earlier, [&](const Finding& other) {
    const Scenario& others = *other.step()->first().scenario;
    return (behind != nullptr && behind == other.known) ||
           (others.start == scenario.start && others.steps == scenario.steps);
  });
}

std::vector<Finding> Diagnoser::minimal_findings(const Evidence& evidence) {
  std::vector<Finding> findings;
  for (const Finding& group : diagnose(evidence)) {
    Finding finding = minimal_finding(group);
    if (is_a_repeat(finding, findings)) continue;
    // A student's code often has several bugs at once, which keep any wrong engine from fitting.
    const WrongStep& step = *finding.step();
    if (finding.known == nullptr && step.repeats_alone && subject_.traits().edition != nullptr) {
      const Failure& shown = step.first();
      const bool is_one_tilt =
          shown.request.kind == Request::Kind::kTilt && !shown.request.step().new_game;
      finding =
          Finding(step, fault_shown_by({shown.before.board(), asserted(shown.rules.board),
                                        shown.actual, is_one_tilt ? shown.side : std::nullopt}));
      if (finding.known != nullptr && std::ranges::count(findings, finding.id, &Finding::id) > 0)
        continue;
    }
    findings.push_back(std::move(finding));
  }
  return findings;
}

}  // namespace tiltcheck
