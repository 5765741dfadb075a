#include "harness/faults/diagnosis.h"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/text.h"
#include "harness/faults/naming.h"
#include "harness/generate/generators.h"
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
  Diagnosis diagnosis = {.count = 0};
  Failures partial;  // These come last, so that they are never the ones shown.
};

void sort_simplest_first(Failures& failures) {
  std::ranges::stable_sort(failures, {}, [](const auto& f) { return complexity_of(*f->scenario); });
}

Diagnosis diagnosis_of(Group group) {
  Failures& failures = group.diagnosis.failures;
  sort_simplest_first(failures);
  sort_simplest_first(group.partial);
  group.diagnosis.explained = failures.size();
  failures.insert(failures.end(), group.partial.begin(), group.partial.end());
  return std::move(group.diagnosis);
}

// Code that assumes 4x4 goes wrong on other sizes in many ways, all of them one fault. So if that
// fault is named, its group takes in each group that has no other name and no failure on 4x4.
void gather_other_sizes(std::vector<Group>& groups) {
  const auto is_about_size = [](const Group& group) {
    return group.diagnosis.fault != nullptr && group.diagnosis.fault->topic == Topic::kSize;
  };
  const auto named = std::ranges::find_if(groups, is_about_size);
  if (named == groups.end()) return;
  Group all = std::move(*named);
  groups.erase(named);
  std::erase_if(groups, [&](const Group& group) {
    const Failures& failures = group.diagnosis.failures;
    const bool has_own_name = group.diagnosis.fault != nullptr && !is_about_size(group);
    if (has_own_name || std::ranges::any_of(failures, [](const auto& f) { return is_on_4x4(*f); }))
      return false;
    all.partial.insert(all.partial.end(), failures.begin(), failures.end());
    all.partial.insert(all.partial.end(), group.partial.begin(), group.partial.end());
    all.diagnosis.count += group.diagnosis.count;
    all.diagnosis.count_is_exact &= group.diagnosis.count_is_exact;
    return true;
  });
  groups.push_back(std::move(all));
}

std::string sides_text(const std::vector<Side>& sides) {
  std::vector<std::string> names;
  names.reserve(sides.size());
  for (const Side side : sides) names.push_back(uppercase(name_of(side)));
  if (names.size() < 2) return join(names, "");
  const std::string last = names.back();
  names.pop_back();
  return join(names, ", ") + " and " + last;
}

// What happened to the tiles, as a line; or nothing.
std::string story_line(const Failure& failure, Coordinates coordinates) {
  const std::optional<std::string> story = tile_story(failure, coordinates);
  return story ? "What happened: " + *story + ".\n" : "";
}

}  // namespace

std::string Diagnosis::name() const {
  if (fault != nullptr) return std::string(fault->name);
  if (failures[0]->actual.is_out_of_memory()) return "out-of-memory";
  return std::string(name_of(symptom_of(*failures[0])));
}

std::string Diagnosis::explanation() const {
  const Failure& failure = *failures[0];
  if (fault != nullptr) {
    const std::string where =
        only_toward.empty() ? "" : ", but only towards " + sides_text(only_toward);
    const std::string advice =
        only_toward.empty() ? "" : " Look for what is different between the sides.";
    return "Looks like: " + std::string(fault->description) + where +
           ".\nHint: " + std::string(fault->hint) + advice + "\n";
  }
  if (symptom_of(failure) == Symptom::kNone) {
    return "The rules agree with \"Actual\" here, so it is the expectation that is wrong.\n";
  }
  std::string text =
      story_line(failure, coordinates) + "Rule broken: " + std::string(broken_rule(failure)) + "\n";
  if (repeats_alone) return text;
  if (failure.lacks_new_tile || failure.spawn_problem) {
    return text +
           "This did not happen again when the case was run alone, but the game's random "
           "tile can hide a fault.\n";
  }
  return text +
         "This did not happen again when the case was run alone, so it depends on earlier games or "
         "on chance.\nLook for a value that is kept from one game to the next, such as a static "
         "field, or for random numbers.\n";
}

Scope widened_for(const Evidence& evidence, Scope scope, const Traits& traits) {
  for (const auto& [kind, sample] : evidence.failures()) {
    for (const auto& failure : sample.kept()) {
      // These are the two other sizes that have probes. A game that states its sizes keeps them.
      if (!is_on_4x4(*failure) && !traits.sizes) scope.sizes.insert({3, 5});
      if (failure->before.board().highest() > kStandardGoal) scope.extended = true;
    }
  }
  return scope;
}

Scenario up_to_the_failure(const Failure& failure) {
  Scenario scenario{.start = failure.scenario->start};
  const Request& request = failure.request;
  if (request.kind == Request::Kind::kLoad) return scenario;
  for (const Step& step : std::span(failure.scenario->steps).first(request.step_index + 1)) {
    scenario.steps.push_back({step.new_game, step.side, {}, step.spawn});
  }
  if (request.kind != Request::Kind::kSpawn) scenario.steps.back().spawn.reset();
  if (request.kind == Request::Kind::kNewGame) scenario.steps.back().side.reset();
  return scenario;
}

bool is_on_4x4(const Failure& failure) { return failure.before.board().as_4x4() != nullptr; }

bool is_costly(const Failure& failure) {
  const Reply& reply = failure.actual;
  return reply.kind == Reply::Kind::kCrash || reply.kind == Reply::Kind::kTimeout ||
         reply.is_out_of_memory();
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
  subject_.begin_follow_up();
  Profile& known = profile();
  if (known.traces.empty()) return attributions;

  // A verdict keeps only the last reply, and a name must fit every step. So each is run again.
  std::vector<Scenario> scenarios;
  scenarios.reserve(failures.size());
  for (const auto& failure : failures) scenarios.push_back(up_to_the_failure(*failure));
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
  std::vector<const Fault*> faults;
  for (const Attribution& attribution : attribute(failures)) {
    faults.push_back(attribution.named != nullptr && !attribution.is_partial
                         ? attribution.named->fault
                         : nullptr);
  }
  return faults;
}

std::vector<Diagnosis> Diagnoser::diagnose_cases(const Evidence& evidence) {
  std::vector<Diagnosis> diagnoses = diagnose(evidence);
  // A random tile can hide a fault that is always there, so a pass would show nothing.
  if (subject_.traits().spawns) return diagnoses;
  for (Diagnosis& diagnosis : diagnoses) {
    const Failure& first = *diagnosis.failures[0];
    if (diagnosis.fault != nullptr || !traced_value(first)) continue;
    subject_.refresh();
    diagnosis.repeats_alone = judge(*first.scenario, subject_).status != Status::kPassed;
  }
  return diagnoses;
}

std::vector<Diagnosis> Diagnoser::diagnose(const Evidence& evidence) {
  std::vector<std::vector<Attribution>> attributions;  // By kind of failure, and then by failure.
  std::vector<Group> groups;
  const auto group_for = [&](const Fault* fault) {
    return std::ranges::find(groups, fault,
                             [](const Group& group) { return group.diagnosis.fault; });
  };
  // A fault gets a group only if it wholly explains a failure, which can then be shown for it.
  for (const auto& [kind, sample] : evidence.failures()) {
    for (const auto& [named, is_partial] : attributions.emplace_back(attribute(sample.kept()))) {
      if (named == nullptr || is_partial || group_for(named->fault) != groups.end()) continue;
      groups.push_back({{.fault = named->fault, .count = 0, .only_toward = named->only_toward}});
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
      Failures& failures = has_a_name && is_partial ? group.partial : group.diagnosis.failures;
      failures.push_back(kept[i]);
      ++kept_by_group[&group];
    }
    // Those that were not kept are shared out as the kept ones are.
    for (const auto& [group, kept_here] : kept_by_group) {
      group->diagnosis.count += sample.count() * kept_here / kept.size();
      group->diagnosis.count_is_exact &= kept_by_group.size() == 1 || sample.count() == kept.size();
    }
    if (groups.back().diagnosis.failures.empty()) groups.pop_back();
    ++attributions_of_kind;
  }
  gather_other_sizes(groups);

  std::vector<Diagnosis> diagnoses;
  diagnoses.reserve(groups.size());
  for (Group& group : groups) {
    group.diagnosis.coordinates = coordinates_of(subject_.edition());
    diagnoses.push_back(diagnosis_of(std::move(group)));
  }
  std::stable_partition(diagnoses.begin(), diagnoses.end(),
                        [](const Diagnosis& d) { return d.fault != nullptr; });
  if (const Failures& wrong = evidence.wrong_cases(); !wrong.empty()) {
    diagnoses.push_back(
        {.failures = wrong, .explained = wrong.size(), .count = evidence.wrong_case_count()});
  }
  return diagnoses;
}

}  // namespace tiltcheck
