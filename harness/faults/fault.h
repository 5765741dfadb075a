// The known wrong engines. They explain failures, and measure what a corpus would miss.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "harness/faults/variation.h"

namespace tiltcheck {

// How much agreement it takes to name a fault.
enum class Proof : std::uint8_t {
  kPattern,    // The implementation goes wrong in this way most times that the wrong engine does.
  kOneAnswer,  // One matching answer shows all that the description says.
};

struct Fault {
  std::string_view name;         // Stable, for reports.
  std::string_view description;  // Completes "Looks like: ".
  std::string_view hint;         // One sentence that names the rule. Never code.
  Variation variation;
  Proof proof = Proof::kPattern;
  bool about_size = false;  // It shows only on boards other than 4x4.
};

// Where several explain as much, the earlier is preferred.
std::span<const Fault> known_faults();

// The parts of that table.
std::vector<Fault> tilt_faults();
std::vector<Fault> bookkeeping_faults();
std::vector<Fault> ending_faults();

}  // namespace tiltcheck
