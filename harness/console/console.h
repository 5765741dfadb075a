// Standard output, standard error and the exit status. Nothing below this package touches them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "harness/base/message.h"
#include "harness/base/streams.h"
#include "harness/os/output.h"

namespace tiltcheck {

// A higher one outranks a lower. docs/commands.md promises these numbers.
enum class ExitStatus : std::uint8_t { kOk = 0, kFailed = 1, kError = 2, kNoSubject = 3 };

enum class ColorChoice : std::uint8_t { kAuto, kAlways, kNever };

// kAuto is colour on a terminal, unless NO_COLOR is set.
bool wants_color(ColorChoice choice, bool is_terminal);

// In place of the one that run_program() takes from the user's settings. Throws BadInput.
void choose_language(const std::string& code);

// It never throws, as it has nowhere to report its own failure.
Sink& standard_error();
void print_note(const std::string& note);

// Replaces a file with `text`, or with "-" prints it. Throws SystemError, or BadInput if the permit
// does not cover the file.
void write_file(const std::string& path, std::string_view text, const os::Permit& permit);
// Commits the output, and prints any note that this gives.
void commit(os::Output& output);

// To standard output.
void print_text(std::string_view text);

// Returns false, and does nothing, if standard output is no terminal.
bool clear_the_terminal();

// Prepares the process and runs `command`. Whatever that throws is printed, and decides the status.
ExitStatus run_program(const std::function<ExitStatus()>& command);

// A progress bar on standard error, if that is a terminal. It is wiped on destruction.
class ProgressBar {
 public:
  ProgressBar(const Message& unit, std::size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(std::size_t done) const;

 private:
  std::string unit_;
  std::size_t total_;
  bool visible_;
};

}  // namespace tiltcheck
