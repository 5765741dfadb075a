#include "harness/base/input.h"

#include <utility>

#include "harness/base/error.h"
#include "harness/base/locator.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;

// How far the first byte of each UTF-16 unit is shifted, and the second.
std::pair<int, int> shifts_of(Input::Encoding encoding) {
  return encoding == Input::Encoding::kUtf16Big ? std::pair(8, 0) : std::pair(0, 8);
}

}  // namespace

Input Input::from_source(std::string name, std::unique_ptr<ByteSource> source) {
  Input input(std::move(name));
  input.source_ = std::move(source);
  input.detect_encoding();
  return input;
}

Input Input::from_text(std::string name, std::string_view bytes) {
  Input input(std::move(name));
  input.undecoded_ = bytes;
  input.bytes_read_ = bytes.size();
  input.detect_encoding();
  return input;
}

void Input::fail(Position position, std::string message, std::string_view source_line) const {
  throw BadFile(
      {name_, position, std::move(message), kept_part_of_line(source_line, position.column)});
}

std::string Input::read_bytes() {
  if (!source_) return "";
  std::string bytes(kChunkBytes, '\0');
  const std::size_t count = source_->read(bytes);
  if (count == 0) source_.reset();
  bytes.resize(count);
  bytes_read_ += count;
  if (bytes_read_ > kMaxBytes) fail({}, std::string(kTooLarge));
  return bytes;
}

void Input::detect_encoding() {
  while (source_ && undecoded_.size() < kBom.size()) undecoded_ += read_bytes();
  for (const Encoding with_bom :
       {Encoding::kUtf8WithBom, Encoding::kUtf16Little, Encoding::kUtf16Big}) {
    const std::string bom = encoded("", with_bom);
    if (!undecoded_.starts_with(bom)) continue;
    encoding_ = with_bom;
    undecoded_.erase(0, bom.size());
    return;
  }
}

std::string Input::decode() {
  if (encoding_ == Encoding::kPlain || encoding_ == Encoding::kUtf8WithBom) {
    return std::exchange(undecoded_, {});
  }
  const auto [first, second] = shifts_of(encoding_);
  for (std::size_t at = 0; at + 1 < undecoded_.size(); at += 2) {
    units_ += static_cast<char16_t>(static_cast<unsigned char>(undecoded_[at]) << first |
                                    static_cast<unsigned char>(undecoded_[at + 1]) << second);
  }
  undecoded_.erase(0, undecoded_.size() / 2 * 2);
  std::string text = take_as_utf8(units_);
  // The last unit may be half of a character whose other half has not arrived yet. Any other half
  // becomes a byte that is not UTF-8, for the reader to refuse or pass over.
  while (units_.size() > 1) {
    text += '\xFF';
    units_.erase(0, 1);
    text += take_as_utf8(units_);
  }
  return text;
}

bool Input::fill() {
  buffer_.erase(0, std::exchange(consumed_, 0));
  std::string text;
  // A read from a pipe may bring only half of a UTF-16 character, which decodes to nothing yet.
  do {
    undecoded_ += read_bytes();
    text = decode();
  } while (text.empty() && source_);
  if (text.empty() && !(undecoded_.empty() && units_.empty())) {
    fail({line_number_ + 1, 1}, "the file is cut off in the middle of a UTF-16 character");
  }
  buffer_ += text;
  if (text.find('\0') != kNowhere) {
    Position nul = Locator().position(buffer_, buffer_.find('\0'));
    nul.line += line_number_;
    fail(nul,
         "this file has a NUL byte, so it is a binary file, or UTF-16 with no BOM; save it as "
         "UTF-8 text");
  }
  return !text.empty();
}

std::string_view Input::peek() {
  while (buffer_.size() - consumed_ < kChunkBytes && fill()) {
  }
  return std::string_view(buffer_).substr(consumed_);
}

std::string_view Input::next_line() {
  std::size_t length = 0;
  // A line end is only taken with the next byte in view, as that may complete a CRLF.
  do {
    const char* const start = buffer_.data() + consumed_;
    const std::size_t available = buffer_.size() - consumed_;
    while (length < available && start[length] != '\n' && start[length] != '\r') ++length;
    if (length > kMaxLineBytes) {
      fail({line_number_ + 1, 1}, "this line is longer than the limit of 16 MiB");
    }
  } while (consumed_ + length + 1 >= buffer_.size() && fill());

  const std::string_view rest = std::string_view(buffer_).substr(consumed_);
  std::string_view line = rest.substr(0, length + (rest.substr(length, 2) == "\r\n" ? 2 : 1));
  consumed_ += line.size();
  if (!line.empty()) ++line_number_;
  // Files that were joined have a mark at the start of each.
  line_had_a_bom_ = line.starts_with(kBom);
  if (line_had_a_bom_) line.remove_prefix(kBom.size());
  return line;
}

std::string Input::read_rest() {
  std::string text;
  for (std::string_view line = next_line(); !line.empty(); line = next_line()) {
    text.append(line_had_a_bom_ ? kBom : "").append(line);
  }
  return text;
}

std::string encoded(std::string_view text, Input::Encoding encoding) {
  if (encoding == Input::Encoding::kPlain) return std::string(text);
  std::string marked = std::string(kBom).append(text);
  if (encoding == Input::Encoding::kUtf8WithBom) return marked;
  const auto [first, second] = shifts_of(encoding);
  std::string bytes;
  for (const char16_t unit : to_utf16(marked)) {
    bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> second)};
  }
  return bytes;
}

Diagnostic diagnostic_at(const std::string& file, std::string_view text, std::size_t offset,
                         std::string message) {
  return Locator().diagnostic(file, text, offset, std::move(message));
}

}  // namespace tiltcheck
