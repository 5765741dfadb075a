#pragma once

#include <string_view>

namespace tiltcheck {

// Gives `bytes` to the reader called `target`. A refusal is fine. Any other exception, or a broken
// invariant, escapes as a std::exception.
void exercise(std::string_view target, std::string_view bytes);

}  // namespace tiltcheck
