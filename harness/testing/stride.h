#pragma once

#include <cstdlib>

namespace tiltcheck {

// The step of a test's loop over many inputs. Under a sanitizer or Wine, where code runs up to 30
// times as slowly, it takes only some of them. The usual build takes them all.
inline int stride() { return std::getenv("TILTCHECK_SLOW_BUILD") != nullptr ? 5 : 1; }

}  // namespace tiltcheck
