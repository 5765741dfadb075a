#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/scenario/scenario.h"

namespace tiltcheck {

struct PlayOptions {
  Start start;  // An empty board gets its two starting tiles.
  std::int64_t seed = 0;
  double two_probability = 0;
  std::optional<std::string> record;
  bool overwrite = false;
  bool color = false;
};

// Plays until the user quits or the keys run out, and then prints the board. Throws Error.
void play(const PlayOptions& options);

}  // namespace tiltcheck
