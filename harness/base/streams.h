#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "harness/base/error.h"

namespace tiltcheck {

using Seconds = double;

// How a program ended.
struct Ending {
  enum class Kind : std::uint8_t { kExited, kKilled, kCrashed };

  Kind kind = Kind::kExited;
  std::string code;  // The exit status, the signal, or the code that Windows has for the crash.

  bool operator==(const Ending&) const = default;
};

// The three standard streams of a running program. Destroying the channel ends the program.
// harness/os has the real one; tests script their own.
class Channel {
 public:
  // What one call of exchange() brought. The texts are valid until the next call.
  struct Received {
    bool anything_happened = false;  // Bytes moved in either direction, or a stream was closed.
    std::string_view output;
    std::string_view errors;
  };

  virtual ~Channel() = default;

  // Queues bytes for the program's standard input. It never waits.
  virtual void send(std::string_view bytes) = 0;
  // On a terminal, these include the ones that the program has not read yet.
  virtual std::size_t unsent_bytes() const = 0;
  virtual void close_input() = 0;

  // Waits up to `wait` for any stream to be ready, then writes and reads what it can. It does both
  // at once, so neither side can block the other.
  virtual Received exchange(Seconds wait) = 0;
  virtual bool output_is_open() const = 0;

  virtual bool is_a_terminal() const { return false; }
  // A program can have its terminal give it each key at once.
  virtual bool holds_keys_until_enter() const { return true; }

  // How the program ended, if it has or does within `wait`.
  virtual std::optional<Ending> await_end(Seconds wait) = 0;

  // The time on a clock that the channels of one thread share. It may leave out the time in which
  // the machine was too busy to run the program. A scripted channel keeps its own, so that a test
  // of a time-out need not wait for it.
  virtual Seconds now() const = 0;
};

// Where text is written: a file, a terminal or a string. Calls may throw SystemError.
class Sink {
 public:
  virtual ~Sink() = default;

  virtual void write(std::string_view text) = 0;
  // Hands on what is buffered, so that it comes before whatever goes to another sink next.
  virtual void flush() {}
};

class StringSink final : public Sink {
 public:
  void write(std::string_view text) override { text_ += text; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// A file built into the binary by the `embedded_files` Bazel macro.
struct EmbeddedFile {
  std::string_view path;  // From the project's root.
  std::string_view text;
};

// Requires that one of the files has that name, in whatever folder.
inline std::string_view embedded_text(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.path.substr(file.path.rfind('/') + 1) == name) return file.text;
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace tiltcheck
