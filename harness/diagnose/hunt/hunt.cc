#include "harness/diagnose/hunt/hunt.h"

#include <algorithm>
#include <utility>

#include "harness/base/lists.h"
#include "harness/diagnose/generate/generators.h"
#include "harness/judge/gaps.h"
#include "harness/judge/trial.h"

namespace tiltcheck {
namespace {

// Large enough to keep a child process busy, and small enough for the progress bar to move.
constexpr std::size_t kBatchChecks = 4096;
// Of each kind. Each is run again to be diagnosed.
constexpr std::size_t kFailuresKept = 256;

// A failed scenario counts its requests up to the one that failed, and any other counts all.
std::size_t checks_made(const Scenario& scenario, const Outcome& outcome) {
  if (!outcome.failure) return checks_in(scenario);
  const Request& last = outcome.failure->request;
  Requests requests({&scenario, 1});
  std::size_t count = 0;
  while (const std::optional<Request> request = requests.next()) {
    ++count;
    if (request->is_at_same_point(last)) break;
  }
  return count;
}

// Whether the subject skipped every scenario that has a tilt, and failed none. Such a hunt must not
// pass on the strength of the scenarios that only load a board.
bool declines_every_tilt(std::span<const Scenario> batch, std::span<const Outcome> outcomes) {
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const bool tilts = std::ranges::any_of(batch[i].steps, &Step::tilts);
    if (outcomes[i].failure || (tilts && outcomes[i].status == Status::kPassed)) return false;
  }
  return std::ranges::count(outcomes, Status::kSkipped, &Outcome::status) > 0;
}

// Drops steps from the end until the scenario makes no more than that many checks.
void cut_to(std::size_t most_checks, Scenario& scenario) {
  Requests requests({&scenario, 1});
  for (std::size_t i = 0; i < most_checks; ++i) {
    if (!requests.next()) return;
  }
  if (const std::optional<Request> one_too_many = requests.next())
    scenario.steps.resize(one_too_many->step_index);
}

// Error messages that vary without end must not fill memory with kinds.
constexpr std::size_t kMostKinds = 32;
// Thousands of failures may be kept, and only the end of their printing is ever shown.
constexpr std::size_t kKeptPrinting = 4096;

std::shared_ptr<const Failure> trimmed(const std::shared_ptr<const Failure>& failure) {
  if (failure->printed.size() <= kKeptPrinting) return failure;
  auto copy = std::make_shared<Failure>(*failure);
  copy->printed = failure->printed.substr(failure->printed.size() - kKeptPrinting);
  return copy;
}

}  // namespace

Hunted hunt(Subject& subject, const HuntOptions& options, const Scope& scope,
            const std::function<void(std::size_t checks)>& on_progress) {
  const auto wanted = static_cast<std::size_t>(options.checks);
  Hunted result = {Evidence(kFailuresKept)};
  ScenarioStream stream(options.seed, scope);
  GapCounter gaps;
  std::size_t spent = 0;
  while (spent < wanted && !subject.stop()) {
    const std::size_t before = spent;
    std::vector<Scenario> batch;
    for (std::size_t planned = 0; planned < std::min(kBatchChecks, wanted - before);) {
      Scenario& scenario = batch.emplace_back(stream.next());
      cut_to(wanted - before - planned, scenario);
      planned += checks_in(scenario);
    }
    const std::vector<Outcome> outcomes = judge(batch, subject, Standard::kRules);
    const bool declines_tilts = result.checks == 0 && declines_every_tilt(batch, outcomes);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (!declines_tilts && outcomes[i].status != Status::kSkipped) {
        result.checks += checks_made(batch[i], outcomes[i]);
        spent += checks_in(batch[i]);
      }
      result.passed.push_back(outcomes[i].status == Status::kPassed);
      result.evidence.add(outcomes[i].failure);
      // A scenario that was skipped because the subject had stopped needs no note of its own. The
      // stop is reported, and a hunt has no fixed list of scenarios that could be incomplete.
      if (outcomes[i].status != Status::kSkipped || !subject.stop()) gaps.add(outcomes[i]);
    }
    if (spent == before) break;  // It declines everything.
    on_progress(spent);
  }
  if (spent < wanted) result.stop = subject.stop();
  result.gaps = gaps.gaps();
  return result;
}

void for_each_unpassed(const HuntOptions& options, const Scope& scope,
                       const std::vector<bool>& passed, const ScenarioSink& sink) {
  ScenarioStream stream(options.seed, scope);
  for (std::size_t i = 0, made = 0; i < passed.size() || std::cmp_less(made, options.checks); ++i) {
    const Scenario scenario = stream.next();
    made += checks_in(scenario);
    if (i >= passed.size() || !passed[i]) sink(scenario);
  }
}

void FailureSample::add(const std::shared_ptr<const Failure>& failure) {
  if (count_++ % stride_ != 0) return;
  kept_.push_back(trimmed(failure));
  if (kept_.size() < capacity_) return;
  // It is full, so every other one is dropped, and from here on half as many are taken.
  for (std::size_t i = 1; 2 * i < kept_.size(); ++i) kept_[i] = std::move(kept_[2 * i]);
  kept_.resize((kept_.size() + 1) / 2);
  stride_ *= 2;
}

void Evidence::add(const std::shared_ptr<const Failure>& failure) {
  if (!failure) return;
  FailureKind kind(*failure);
  if (kind.symptom == Symptom::kNone) {
    if (++wrong_case_count_ <= most_kept_) wrong_cases_.push_back(trimmed(failure));
    return;
  }
  if (failures_.size() >= kMostKinds && !failures_.contains(kind)) kind.error.clear();
  failures_.try_emplace(kind, most_kept_).first->second.add(failure);
}

Failures Evidence::kept() const {
  Failures all;
  for (const auto& [kind, sample] : failures_) add_all(all, sample.kept());
  return all;
}

SubjectLimits limits_for_hunt(const SubjectLimits& limits, const HuntOptions& hunt) {
  // A longer hunt than the usual one gets as much more time.
  const double lengths =
      static_cast<double>(hunt.checks) / static_cast<double>(HuntOptions().checks);
  return limits.for_hunting().with_default_time_limit(SubjectLimits::kUsualTimeLimit *
                                                      std::max(1.0, lengths));
}

}  // namespace tiltcheck
