#include "harness/faults/fault.h"

#include <utility>

namespace tiltcheck {

std::span<const Fault> known_faults() {
  static const std::vector<Fault> faults = [] {
    std::vector<Fault> all;
    for (const auto part : {tilt_faults, bookkeeping_faults, ending_faults}) {
      for (Fault& fault : part()) all.push_back(std::move(fault));
    }
    return all;
  }();
  return faults;
}

}  // namespace tiltcheck
