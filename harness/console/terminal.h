#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/side.h"
#include "harness/console/console.h"
#include "harness/os/output.h"
#include "harness/os/terminal.h"

namespace tiltcheck {

// An arrow key, or a character in lower case. A key that means nothing here has neither.
struct Key {
  std::optional<Side> arrow;
  char character = '\0';
};

// The key whose escape sequence `next_byte` gives the rest of, after the escape character itself.
Key decode_escape_sequence(const std::function<std::optional<char>()>& next_byte);

// The keyboard and the screen. On a terminal, drawing is on a screen of its own, which is left on
// destruction or an interrupt. Keys may also be piped in.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // Whether a person is watching.
  bool is_interactive() const { return keyboard_.is_terminal() && output_.is_terminal(); }
  bool shows_color(ColorChoice choice) const { return wants_color(choice, output_.is_terminal()); }

  // Nothing at the end of input.
  std::optional<Key> read_key() const;
  // Replaces the screen, or where there is none, prints.
  void draw(std::string_view text);

 private:
  os::Keyboard keyboard_;
  os::Output output_;
  std::optional<os::OnInterrupt> leave_screen_on_interrupt_;
};

}  // namespace tiltcheck
