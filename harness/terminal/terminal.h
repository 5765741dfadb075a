#pragma once

#include <termios.h>

#include <optional>
#include <string_view>

#include "engine/side.h"
#include "harness/base/interrupt.h"
#include "harness/base/output.h"

namespace tiltcheck {

// An arrow key, or a character in lower case.
struct Key {
  std::optional<Side> arrow;
  char character = '\0';
};

// The keyboard and the screen. On a terminal, keys arrive at once and unechoed and drawing is on a
// screen of its own; all that is undone on destruction or an interrupt. Keys may also be piped in.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // Whether a person is watching.
  bool interactive() const { return interactive_; }

  // Nothing at the end of input.
  static std::optional<Key> read_key();
  // Replaces the screen, or where there is none, prints.
  void draw(std::string_view text);

 private:
  Output output_;
  std::optional<termios> saved_;
  bool interactive_ = false;
  std::optional<OnInterrupt> restore_on_interrupt_;
};

}  // namespace tiltcheck
