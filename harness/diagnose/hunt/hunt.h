#pragma once

#include <map>
#include <memory>

#include "harness/judge/gaps.h"
#include "harness/judge/symptom.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// The failures of one kind: how many there were, and an evenly spread sample of them.
class FailureSample {
 public:
  explicit FailureSample(std::size_t capacity) : capacity_(capacity) {}

  void add(const std::shared_ptr<const Failure>& failure);

  const Failures& kept() const { return kept_; }
  std::size_t count() const { return count_; }

 private:
  std::size_t capacity_;
  std::size_t count_ = 0;
  std::size_t stride_ = 1;  // One failure in so many is kept.
  Failures kept_;
};

// What one implementation got wrong, in bounded memory.
class Evidence {
 public:
  // At most `most_kept` failures of each kind are kept.
  explicit Evidence(std::size_t most_kept) : most_kept_(most_kept) {}

  // Null is ignored.
  void add(const std::shared_ptr<const Failure>& failure);
  // Of every kind.
  Failures kept() const;

  const std::map<FailureKind, FailureSample>& failures() const { return failures_; }
  // The first cases that themselves disagree with the rules, and how many there were in all.
  const Failures& wrong_cases() const { return wrong_cases_; }
  std::size_t wrong_case_count() const { return wrong_case_count_; }

 private:
  std::size_t most_kept_;
  std::map<FailureKind, FailureSample> failures_;
  Failures wrong_cases_;
  std::size_t wrong_case_count_ = 0;
};

struct HuntOptions {
  std::int64_t checks = 100'000;
  std::int64_t seed = 1;
};

struct Hunted {
  Evidence evidence;
  std::size_t checks = 0;  // Replies compared with the rules.
  std::vector<Gap> gaps;
  std::optional<Stop> stop;  // Why it ended early.
  std::vector<bool> passed;  // For each scenario, in order.
};

// Compares `subject` with the rules on generated scenarios, until it has made the checks or the
// subject is stopped. What a failure leaves unchecked counts as made, so that right and wrong code
// get the same scenarios.
Hunted hunt(Subject& subject, const HuntOptions& options, const Scope& scope,
            const std::function<void(std::size_t checks)>& on_progress);

using ScenarioSink = std::function<void(const Scenario&)>;

// Makes the scenarios of that hunt again, and gives `sink` each one that did not pass or was never
// reached.
void for_each_unpassed(const HuntOptions& options, const Scope& scope,
                       const std::vector<bool>& passed, const ScenarioSink& sink);

// The limits for a hunt of that length.
SubjectLimits limits_for_hunt(const SubjectLimits& limits, const HuntOptions& hunt);

}  // namespace tiltcheck
