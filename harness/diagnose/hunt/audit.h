#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "harness/course/edition.h"
#include "harness/diagnose/faults/fault.h"
#include "harness/diagnose/faults/variation.h"
#include "harness/subject/engine_subject.h"

namespace tiltcheck {

// Finds the known faults that a corpus would let through.
class Audit {
 public:
  // With an edition, a case catches a fault only by the values that the edition has.
  explicit Audit(const Edition* edition = nullptr);

  // Requires a case that the rules pass.
  void add(const Scenario& scenario);

  // Those that no case so far has caught.
  std::vector<const Fault*> missed() const;

 private:
  struct WrongSubject {
    const Fault* fault;
    EngineSubject engine;
  };

  std::vector<WrongSubject> uncaught_;
};

// The smallest case found that catches `fault`, within the course's limits if it can be.
Scenario smallest_case_for(const Fault& fault);
// The same, within what `edition` demands. Nothing if the fault does not show there.
std::optional<Scenario> smallest_case_for(const Fault& fault, const Edition& edition);

// A wrong engine, as it would look if it were a solution of one edition of the course.

// Its states hold only what a test of `edition` can ask for. `edition` must outlive it.
std::unique_ptr<Engine> make_wrong_engine_of(const Edition& edition, const Variation& variation);

}  // namespace tiltcheck
