#pragma once

#include "harness/findings/examination.h"

namespace tiltcheck {

// For a subject that is not a Java solution, it does nothing. Whatever goes wrong in it is only
// said in the observation.
std::unique_ptr<LineFinder> make_line_finder(const Subject& subject);

}  // namespace tiltcheck
