// Reads javac's messages, and says what the first error means.
#pragma once

#include <set>
#include <span>

#include "harness/java/solution.h"

namespace tiltcheck {

// The lines of `file` at which javac reports an error.
std::set<int> error_lines(std::string_view messages, const std::string& file);

struct CompileError {
  std::string quoted;            // As javac gives it, in whole lines.
  std::vector<Message> meaning;  // Sentences.
};

// `messages` must name each of the `sources` by its own path. If they have no error in any of
// those, all of them are quoted.
CompileError first_error_in(std::string_view messages, std::span<const JavaSource> sources);

}  // namespace tiltcheck
