#pragma once

#include <string>

#include "harness/scenario/scenario.h"

namespace tiltcheck {

// Orientation 0 is a scenario as written, 1 to 3 its quarter turns clockwise, and 4 to 7 the same
// for its mirror image.
inline constexpr int kOrientations = 8;

// "mirrored and turned 90 degrees clockwise", say.
std::string orientation_name(int orientation);

// The scenario with its boards, sides and spawns in that orientation, and no other.
Scenario oriented(Scenario scenario, int orientation);

}  // namespace tiltcheck
