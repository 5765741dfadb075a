// Sorts failures into groups that share a cause, and names the cause where the evidence does.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "harness/faults/fault.h"
#include "harness/judge/symptom.h"
#include "harness/judge/trial.h"

namespace tiltcheck {

using Failures = std::vector<std::shared_ptr<const Failure>>;

struct Diagnosis {
  const Fault* fault = nullptr;  // Null if no known fault agrees.
  Failures failures;             // Never empty.

  // The fault's name, or else a short one for the rule that was broken.
  std::string name() const;
  // "Looks like: ..." and the hint, or else the rule that was broken. Whole lines.
  std::string explanation() const;
};

// Whether the wrong engine gives the same wrong answer as the implementation did.
bool agrees(const Fault& fault, const Failure& failure);

// An evenly spread sample of a stream, of bounded size.
template <typename Item>
class Sample {
 public:
  explicit Sample(std::size_t capacity) : capacity_(capacity) {}

  // `make` is called only for an item that is kept.
  template <typename Make>
  void offer(const Make& make) {
    if (seen_++ % weight_ != 0) return;
    items_.push_back(make());
    if (items_.size() < 2 * (capacity_ / 2)) return;
    for (std::size_t i = 1; 2 * i < items_.size(); ++i) items_[i] = std::move(items_[2 * i]);
    items_.resize(items_.size() / 2);
    weight_ *= 2;
  }

  const std::vector<Item>& items() const { return items_; }
  // How many of the stream each item stands for.
  std::size_t weight() const { return weight_; }

 private:
  std::size_t capacity_;
  std::size_t seen_ = 0;
  std::size_t weight_ = 1;
  std::vector<Item> items_;
};

// What one implementation got right and wrong, in bounded memory.
class Evidence {
 public:
  // At most `most_failures` of each kind are kept.
  Evidence(Standard standard, std::size_t most_failures)
      : standard_(standard), most_failures_(most_failures) {}

  void add(const Scenario& scenario, const Verdict& verdict);

  // Each kept failure is in one group, simplest first; wrong cases stay in their order.
  std::vector<Diagnosis> diagnose() const;

 private:
  bool is_supported(const Fault& fault, const Failures& agreeing, const Failures& others,
                    std::size_t weight) const;

  Standard standard_;
  std::size_t most_failures_;
  Sample<Scenario> passes_{2048};
  std::map<FailureKind, Sample<std::shared_ptr<const Failure>>> failures_;
  Failures wrong_cases_;
};

}  // namespace tiltcheck
