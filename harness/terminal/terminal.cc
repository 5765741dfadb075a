#include "harness/terminal/terminal.h"

#include <fmt/format.h>
#include <poll.h>

#include <cerrno>

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr char kEscape = '\x1b';
constexpr char kEndOfInput = '\x04';

void restore(const std::optional<termios>& saved, bool own_screen) {
  if (own_screen) write_all(STDOUT_FILENO, "\x1b[0m\x1b[?25h\x1b[?1049l");
  if (saved) ::tcsetattr(STDIN_FILENO, TCSANOW, &*saved);
}

std::optional<char> read_byte() {
  char byte = 0;
  ssize_t count = 0;
  while ((count = ::read(STDIN_FILENO, &byte, 1)) < 0 && errno == EINTR) {
  }
  if (count != 1 || byte == kEndOfInput) return {};
  return byte;
}

// An arrow is ESC, `[` or `O`, any modifiers, and a letter from A to D.
Key read_escape_sequence() {
  constexpr int kPatienceMilliseconds = 100;  // Then it was the Escape key itself.
  pollfd input = {STDIN_FILENO, POLLIN, 0};
  if (::isatty(STDIN_FILENO) != 0 && ::poll(&input, 1, kPatienceMilliseconds) == 0) return {};
  char byte = read_byte().value_or('\0');
  if (byte != '[' && byte != 'O') return {.character = to_lower(byte)};
  do {
    byte = read_byte().value_or('\0');
  } while (is_digit(byte) || byte == ';');
  const std::size_t index = std::string_view("ACBD").find(byte);
  return index == kNowhere ? Key() : Key{kSides[index]};
}

}  // namespace

Terminal::Terminal() {
  termios settings{};
  if (::tcgetattr(STDIN_FILENO, &settings) != 0) return;
  saved_ = settings;
  interactive_ = output_.is_terminal();
  restore_on_interrupt_.emplace(
      [saved = saved_, own_screen = interactive_] { restore(saved, own_screen); });
  settings.c_lflag &= ~(ICANON | ECHO);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  settings.c_cc[VSUSP] = _POSIX_VDISABLE;  // Ctrl-Z would leave the shell on this screen.
  ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  if (interactive_) write_all(STDOUT_FILENO, "\x1b[?1049h\x1b[?25l");
}

Terminal::~Terminal() { restore(saved_, interactive_); }

std::optional<Key> Terminal::read_key() {
  const std::optional<char> byte = read_byte();
  if (!byte) return {};
  return *byte == kEscape ? read_escape_sequence() : Key{.character = to_lower(*byte)};
}

void Terminal::draw(std::string_view text) {
  output_.write(interactive_ ? fmt::format("\x1b[H{}\x1b[J", replace_all(text, "\n", "\x1b[K\n"))
                             : std::string(text));
  output_.flush();
}

}  // namespace tiltcheck
