// The ways in which a command can be stopped. Each type is one cause, so that a handler for one
// cannot swallow another.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "harness/base/utf8.h"

namespace tiltcheck {

// The base of the types below. Its message is for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Something that the user gave cannot be used: a flag, or a value whose place is not known here.
// A reader that knows the place catches this, and throws a BadFile instead.
class BadInput : public Error {
 public:
  explicit BadInput(const std::string& message, std::string_view at_fault = {})
      : Error(message), part(at_fault) {}

  // The piece of the text that is at fault, if the text has several. It points into that text.
  std::string_view part;
};

// A place in a file, from 1. Columns count characters; 0 is unknown.
struct Position {
  int line = 0;
  int column = 0;

  bool operator==(const Position&) const = default;
};

// "FILE:LINE:COL", without the parts that are unknown.
std::string place(const std::string& file, Position position);

// What is wrong with a file, and where.
struct Diagnostic {
  enum class Kind : std::uint8_t {
    kUnreadable,   // The file is cut off, or is not in its format.
    kBreaksRules,  // It can be read, but it records something that the rules forbid.
  };

  std::string file;
  Position position;
  std::string message;
  std::string source_line;  // Only the part near the column: fill it in through locator.h.
  Kind kind = Kind::kUnreadable;
};

// "FILE:LINE:COL: error: MESSAGE", then the source line and a caret. Safe for a terminal.
std::string to_string(const Diagnostic& diagnostic);

// Bad input at a known place.
class BadFile : public Error {
 public:
  explicit BadFile(Diagnostic diagnostic)
      : Error(diagnostic.message), diagnostic_(std::move(diagnostic)) {}

  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

// The computer failed us: a full disk, say. It says nothing of the input or the implementation.
class SystemError : public Error {
 public:
  using Error::Error;
};

// The implementation could not be built or started.
class StartError : public Error {
 public:
  // `details` is whole lines, such as the compiler's messages.
  explicit StartError(const std::string& cause, const std::string& details = "")
      : Error(details.empty() ? cause : introducing(cause, details)),
        cause_(cause),
        details_(details) {}

  const std::string& cause() const { return cause_; }
  const std::string& details() const { return details_; }

 private:
  std::string cause_;
  std::string details_;
};

// Checks of tiltcheck's own preconditions. They stay on in optimised builds, because a broken
// precondition that goes unnoticed could become a wrong verdict.
// This throws std::logic_error, which the user sees as an internal error, unless `condition` holds.
#define TILTCHECK_ASSERT(condition) \
  ((condition) ? void() : ::tiltcheck::fail_assertion(#condition, __FILE__, __LINE__))

// Follows a switch that has a case for every value of its enum.
#define TILTCHECK_UNREACHABLE() ::tiltcheck::fail_assertion("unreachable", __FILE__, __LINE__)

[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

// The value of an optional that the caller knows to be set.
template <typename Value>
const Value& asserted(const std::optional<Value>& optional, const char* file = __builtin_FILE(),
                      int line = __builtin_LINE()) {
  if (!optional) fail_assertion("the optional has a value", file, line);
  return *optional;
}

template <typename Value>
Value& asserted(std::optional<Value>& optional, const char* file = __builtin_FILE(),
                int line = __builtin_LINE()) {
  if (!optional) fail_assertion("the optional has a value", file, line);
  return *optional;
}

}  // namespace tiltcheck
