#include "harness/base/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tiltcheck {
namespace {

constexpr char32_t kHighSurrogate = 0xD800;
constexpr char32_t kLowSurrogate = 0xDC00;
constexpr char32_t kFirstAstral = 0x10000;
// The smallest code that takes 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> kFirstOfSize = {0, 0x80, 0x800, kFirstAstral};

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }
bool is_surrogate(char32_t code, char32_t kind) { return (code & ~0x3FFU) == kind; }

}  // namespace

Utf8Char first_char(std::string_view text) {
  constexpr Utf8Char kInvalid = {0xFFFD, 1, false};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const std::size_t size = std::countl_one(lead);
  if (size < 2 || size > 4 || size > text.size()) return kInvalid;
  char32_t code = lead & (0x7F >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return kInvalid;
    code = code << 6 | (byte & 0x3F);
  }
  const bool surrogate = is_surrogate(code, kHighSurrogate) || is_surrogate(code, kLowSurrogate);
  if (code < kFirstOfSize[size - 1] || code > 0x10FFFF || surrogate) return kInvalid;
  return {code, size, true};
}

void append_utf8(std::string& text, char32_t code) {
  const auto extra = std::ranges::upper_bound(kFirstOfSize, code) - kFirstOfSize.begin() - 1;
  text += static_cast<char>(extra == 0 ? code : (0xFF80 >> extra) | (code >> (6 * extra)));
  for (auto i = extra - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    while (at + 1 < text.size() && static_cast<unsigned char>(text[at]) < 0x80) ++at;
    const Utf8Char next = first_char(text.substr(at));
    if (!next.valid) return at;
    at += next.size;
  }
  return std::string_view::npos;
}

int count_chars(std::string_view text) {
  return static_cast<int>(text.size() - std::ranges::count_if(text, is_continuation));
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code, size, valid] = first_char(text);
    const bool wide =
        (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) || code >= 0x1F300;
    width += wide ? 2 : 1;
    text.remove_prefix(size);
  }
  return width;
}

std::string latin1_to_utf8(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
  return text;
}

std::string utf8_to_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto append = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  while (!text.empty()) {
    const Utf8Char next = first_char(text);
    if (next.code >= kFirstAstral) append(kHighSurrogate | (next.code - kFirstAstral) >> 10);
    append(next.code >= kFirstAstral ? kLowSurrogate | (next.code & 0x3FF) : next.code);
    text.remove_prefix(next.size);
  }
  return bytes;
}

std::string take_utf16(std::string& bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (is_surrogate(code, kHighSurrogate)) {
      if (at + 4 > bytes.size()) break;
      if (is_surrogate(unit(at + 2), kLowSurrogate)) {
        at += 2;
        code = kFirstAstral + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
      }
    }
    append_utf8(text, code);
  }
  bytes.erase(0, at);
  return text;
}

}  // namespace tiltcheck
