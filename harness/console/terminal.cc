#include "harness/console/terminal.h"

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr char kEscape = '\x1b';
constexpr char kControlD = '\x04';
// The rest of a key's sequence comes at once. After this long, it was the Escape key itself.
constexpr Seconds kTimeForASequence = 0.1;

// Switch to the terminal's second screen and hide the cursor; and undo both.
constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?25l";
constexpr std::string_view kLeaveScreen = "\x1b[0m\x1b[?25h\x1b[?1049l";

void leave_screen() noexcept {
  try {
    os::File::standard(os::Stream::kOutput).write(kLeaveScreen);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the terminal has gone.
  }
}

std::optional<char> read_byte() {
  const std::optional<char> byte = os::Keyboard::read_byte();
  return byte == kControlD ? std::nullopt : byte;
}

}  // namespace

// An arrow is ESC, `[` or `O`, any modifiers, and a letter from A to D.
Key decode_escape_sequence(const std::function<std::optional<char>()>& next_byte) {
  constexpr std::string_view kLettersClockwiseFromNorth = "ACBD";
  std::optional<char> byte = next_byte();
  if (!byte) return {};
  if (*byte != '[' && *byte != 'O') return {.character = to_lower(*byte)};
  do {
    byte = next_byte();
    if (!byte) return {};
  } while (is_digit(*byte) || *byte == ';');
  const std::size_t index = kLettersClockwiseFromNorth.find(*byte);
  return index == kNowhere ? Key() : Key{kSides[index]};
}

Terminal::Terminal() {
  if (!is_interactive()) return;
  leave_screen_on_interrupt_.emplace(leave_screen);
  output_.write(kEnterScreen);
}

Terminal::~Terminal() {
  if (is_interactive()) leave_screen();
}

std::optional<Key> Terminal::read_key() const {
  const std::optional<char> byte = read_byte();
  if (!byte) return {};
  if (*byte != kEscape) return Key{.character = to_lower(*byte)};
  if (keyboard_.is_terminal() && !os::Keyboard::has_byte_within(kTimeForASequence)) return Key();
  return decode_escape_sequence(read_byte);
}

void Terminal::draw(std::string_view text) {
  if (is_interactive()) {
    // Drawing over the old text, and clearing only what is left of it, avoids flicker.
    output_.write("\x1b[H" + replace_all(text, "\n", "\x1b[K\n") + "\x1b[J");
  } else {
    output_.write(text);
  }
  output_.flush();
}

}  // namespace tiltcheck
