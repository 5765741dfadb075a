#pragma once

#include <functional>
#include <optional>

#include "harness/base/streams.h"
#include "harness/os/interrupt.h"

namespace tiltcheck::os {

// Standard input as a keyboard. If it is a terminal, keys arrive at once and are not echoed, until
// this is destroyed or the process is interrupted. Arrow keys arrive as ANSI escape sequences.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  bool is_terminal() const { return restore_ != nullptr; }

  // Waits for a byte. Nothing at the end of the input.
  static std::optional<char> read_byte();
  // Whether a byte, or the end of the input, arrives within `wait`.
  static bool has_byte_within(Seconds wait);

 private:
  std::function<void()> restore_;
  std::optional<OnInterrupt> restore_on_interrupt_;
};

}  // namespace tiltcheck::os
