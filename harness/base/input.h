#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "harness/base/error.h"

namespace tiltcheck {

// Limits that several readers share. docs/limits.md lists them all.

// No real file comes near this depth, and it keeps the recursive readers far from the stack's end.
inline constexpr int kMaxNesting = 32;
inline constexpr std::string_view kNestedTooDeeply = "nested deeper than the limit of 32 levels";

// Where an Input gets its bytes.
class ByteSource {
 public:
  virtual ~ByteSource() = default;

  // Fills the start of `buffer`, and returns how much of it. 0 is the end. Throws BadFile.
  virtual std::size_t read(std::span<char> buffer) = 0;
};

// A file or a text, read in bounded memory. UTF-16 with a BOM arrives as UTF-8, and a leading BOM
// is dropped; other bytes arrive as they are. Every call may throw BadFile: for a file that
// cannot be read, is binary, or passes a limit.
class Input {
 public:
  static constexpr std::size_t kMaxBytes = std::size_t{1} << 30;
  static constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;

  enum class Encoding : std::uint8_t { kPlain, kUtf8WithBom, kUtf16Little, kUtf16Big };

  static constexpr std::string_view kTooLarge = "the file is larger than the limit of 1 GiB";

  static Input from_source(std::string name, std::unique_ptr<ByteSource> source);
  static Input from_text(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  Encoding encoding() const { return encoding_; }
  // As stored, before any decoding.
  std::size_t bytes_read() const { return bytes_read_; }

  // The next 64 KiB or more, or all that is left, without consuming it.
  std::string_view peek();
  // The next line with its line end (LF, CRLF or CR), valid until the next call. Empty at the end.
  // A BOM that starts it is dropped.
  std::string_view next_line();
  bool line_had_a_bom() const { return line_had_a_bom_; }
  // The number of the line last given.
  int line_number() const { return line_number_; }
  std::string read_rest();

  // `source_line` is the text from the start of the line at fault.
  [[noreturn]] void fail(Position position, std::string message,
                         std::string_view source_line = {}) const;

 private:
  explicit Input(std::string name) : name_(std::move(name)) {}

  std::string read_bytes();
  // Adds to the buffer. False at the end.
  bool fill();
  void detect_encoding();
  // Takes the whole characters that have been read.
  std::string decode();

  std::string name_;
  std::unique_ptr<ByteSource> source_;  // Null once it has no more bytes.
  std::string undecoded_;
  std::u16string units_;  // Of UTF-16, not yet converted.
  std::string buffer_;
  std::size_t consumed_ = 0;  // Of the buffer.
  std::size_t bytes_read_ = 0;
  int line_number_ = 0;
  bool line_had_a_bom_ = false;
  Encoding encoding_ = Encoding::kPlain;
};

// The bytes that Input would decode to `text`.
std::string encoded(std::string_view text, Input::Encoding encoding);

// The place of byte `offset` in a whole file's `text`, with its line. It reads the text up to
// there, so a reader that may find many problems keeps a Locator instead.
Diagnostic diagnostic_at(const std::string& file, std::string_view text, std::size_t offset,
                         std::string message);

}  // namespace tiltcheck
