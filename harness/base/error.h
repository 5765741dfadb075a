#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace tiltcheck {

// A process's exit status. A higher one outranks a lower.
enum class Exit : std::uint8_t { kOk = 0, kFailed = 1, kBadInput = 2, kNoSubject = 3 };

// A request that cannot be carried out. The message is for the user.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, Exit status = Exit::kBadInput)
      : std::runtime_error(message), status_(status) {}

  Exit status() const { return status_; }

 private:
  Exit status_;
};

// "WHAT: the text of errno".
Error os_error(const std::string& what, Exit status = Exit::kBadInput);

// A place in a file, from 1. Columns count characters; 0 is unknown.
struct Position {
  int line = 0;
  int column = 0;

  bool operator==(const Position&) const = default;
};

// "FILE:LINE:COL", less what is unknown.
std::string place(const std::string& file, Position position);

// What is wrong with an input, and where.
struct Diagnostic {
  std::string file;
  Position position;
  std::string message;
  std::string source_line;
};

// "FILE:LINE:COL: error: MESSAGE", then the source line and a caret. Safe for a terminal.
std::string to_string(const Diagnostic& diagnostic);

class InputError : public Error {
 public:
  explicit InputError(Diagnostic diagnostic)
      : Error(diagnostic.message), diagnostic_(std::move(diagnostic)) {}

  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

}  // namespace tiltcheck
