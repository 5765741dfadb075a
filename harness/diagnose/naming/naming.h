// Decides which known faults an implementation has, from its traces of the probes.
//
// A wrong name sends a beginner away from the bug, so a fault is named only if all of this holds:
//  1. Its wrong engine agrees with the implementation at every step of many probes.
//  2. The implementation bears out what the description claims; see Claim.
//  3. No rival explains the same probes and others too, which no fault that can be named explains.
//     Such a rival shows that the bug is wider than the description says.
//  4. No fault that is known to mimic it accounts for those probes; see Fault::mimics.
#pragma once

#include <span>
#include <vector>

#include "harness/diagnose/faults/fault.h"
#include "harness/diagnose/naming/trace.h"

namespace tiltcheck {

struct NamedFault {
  const Fault* fault;
  Symptom value;  // Where it shows.
  std::vector<const Variation*> forms;
  // The sides toward which it shows, if the implementation is right toward the others. Else empty.
  std::vector<Side> only_toward;

  // Whether it explains the first thing that is wrong with `value` in the trace.
  bool explains(const Trace& trace) const;
  // Whether its engine goes wrong at that step too, even if in another way.
  bool is_involved_in(const Trace& trace) const;
};

// The faults that explain most come first.
std::vector<NamedFault> name_faults(std::span<const Trace> probes, Symptom value);

}  // namespace tiltcheck
