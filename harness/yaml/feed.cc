#include "harness/yaml/feed.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "harness/base/input.h"
#include "harness/base/text.h"
#include "harness/yaml/source.h"

namespace tiltcheck::yaml {
namespace {

constexpr std::string_view kWrapper = "x: ";
constexpr std::string_view kDocumentMarker = "---";

// In `[[2，2]，[0，4]]`, the comma between the rows must reach yaml-cpp as a plain one. The same
// characters may be in a text, though, and only the parser can tell. So the plain comma is padded
// to the same length with blanks that nobody types, and by those it is found again in a value.
constexpr std::string_view kFullWidthComma = "，";
constexpr std::string_view kCommaToFeed = " \t,";
static_assert(kCommaToFeed.size() == kFullWidthComma.size());

// The parser is taken to be buffering once it has read this much without an event. Ordinary cases
// are smaller, and so are spared the cost of the gauge.
constexpr std::size_t kStalledBytes = 4096;
// The gauge counts opening brackets in text too, so this is far past the real limit on nesting.
constexpr int kMostBufferedDepth = 10'000;

// JSON writes a character past U+FFFF as two escapes, each of which carries ten bits of it.
constexpr std::size_t kEscapeLength = 6;  // A backslash, `u` and four digits.
constexpr std::size_t kPairLength = 2 * kEscapeLength;
constexpr unsigned kHighSurrogate = 0xD800;
constexpr unsigned kLowSurrogate = 0xDC00;
constexpr unsigned kSurrogateBits = 10;
constexpr unsigned kFirstPairedCode = 0x10000;

// The bits of the escape that starts `text`, if it is a surrogate of the range that starts at
// `first`.
std::optional<unsigned> surrogate_bits(std::string_view text, unsigned first) {
  if (text.size() < kEscapeLength || !text.starts_with("\\u")) return {};
  unsigned unit = 0;
  std::from_chars(text.data() + 2, text.data() + kEscapeLength, unit, 16);
  if (unit < first || unit >= first + (1U << kSurrogateBits)) return {};
  return unit - first;
}

// What to feed for the escape that starts `text`. It has the length of what it replaces, so that
// offsets stay true.
//
// yaml-cpp refuses JSON's surrogate pairs. A pair becomes YAML's own escape for the character,
// padded with an escaped NUL that the tree builder drops.
std::string escape_to_feed(std::string_view text) {
  if (const std::optional<unsigned> high = surrogate_bits(text, kHighSurrogate)) {
    if (const auto low = surrogate_bits(text.substr(kEscapeLength), kLowSurrogate)) {
      return fmt::format("\\U{:08X}\\0", kFirstPairedCode + (*high << kSurrogateBits | *low));
    }
  }
  // The escaped character is taken too, as it may be a backslash that starts no escape itself.
  return std::string(text.substr(0, 2));
}

}  // namespace

Problem too_deep(Mark mark) { return {mark, fmt::format("this is {}", kNestedTooDeeply)}; }

Feed::Feed(Document& document) : document_(document), origin_(document.start()) {
  const std::string_view text = document.text();
  std::size_t content = text.starts_with(kDocumentMarker) ? kDocumentMarker.size() : 0;
  content += blank_length(text.substr(content));
  wrapped_ = content < text.size() && (text[content] == '[' || text[content] == '{');
  if (wrapped_) {
    // The wrapper is fed in place of the `---` and the comments before the first bracket.
    origin_.offset += content;
    origin_.line += static_cast<int>(std::ranges::count(text.substr(0, content), '\n'));
    setg(piece_.data(), piece_.data(), std::ranges::copy(kWrapper, piece_.data()).out);
  }
  next_offset_ = origin_.offset;
}

Mark Feed::mark(int offset, int line) const {
  // An error with no place has -1 for both, and a place in the wrapper is not in the file.
  const int prefix = wrapped_ ? kWrapper.size() : 0;
  return {origin_.offset + std::max(offset - prefix, 0), origin_.line + std::max(line, 0)};
}

void Feed::restore(std::string& value) const {
  if (wrapped_) std::erase(value, '\0');  // The padding of surrogate pairs.
  if (has_replaced_a_comma_) value = replace_all(value, kCommaToFeed, kFullWidthComma);
}

void Feed::throw_if_failed() const {
  if (failure_) std::rethrow_exception(failure_);
}

Feed::int_type Feed::underflow() {
  try {
    const std::size_t size = failure_ ? 0 : next_piece();
    setg(piece_.data(), piece_.data(), piece_.data() + size);
    if (size > 0) return traits_type::to_int_type(piece_[0]);
  } catch (...) {
    failure_ = std::current_exception();
  }
  return traits_type::eof();
}

std::size_t Feed::next_piece() {
  if (document_.from(next_offset_).empty()) document_.read_more();
  const std::string_view text = document_.from(next_offset_);
  // The piece keeps room for a whole pair, so that none is divided between two pieces.
  const std::size_t enough = std::min(text.size(), piece_.size() - kPairLength);
  std::size_t size = 0;
  while (size < enough) {
    if (text[size] == '\\' && wrapped_) {
      size += escape_to_feed(text.substr(size)).copy(&piece_[size], kPairLength);
    } else if (text[size] == kFullWidthComma[0] && is_comma_after_bracket(next_offset_ + size)) {
      size += kCommaToFeed.copy(&piece_[size], kCommaToFeed.size());
      has_replaced_a_comma_ = true;
    } else {
      piece_[size] = text[size];
      ++size;
    }
  }
  refuse_runaway_brackets(text.substr(0, size));
  next_offset_ += size;
  return size;
}

bool Feed::is_comma_after_bracket(std::size_t offset) const {
  if (!document_.from(offset).starts_with(kFullWidthComma)) return false;
  const std::string_view before = document_.text().substr(0, offset - document_.start().offset);
  const std::size_t last = before.find_last_not_of(' ');
  return last != kNowhere && (before[last] == ']' || before[last] == '}');
}

// `piece` starts at `next_offset_`.
void Feed::refuse_runaway_brackets(std::string_view piece) {
  const bool stalled = bytes_since_progress_ >= kStalledBytes;
  bytes_since_progress_ += piece.size();
  if (!stalled) {
    gauge_ = {};
    return;
  }
  for (std::size_t at = 0; at < piece.size(); ++at) {
    gauge_.add(piece[at]);
    const bool opens = piece[at] == '[' || piece[at] == '{';
    if (opens && gauge_.depth() > kMostBufferedDepth) {
      throw too_deep({next_offset_ + at, origin_.line});
    }
  }
}

}  // namespace tiltcheck::yaml
