#include "harness/base/utf8.h"

#include <utf8proc.h>

#include <algorithm>
#include <locale>

#include "harness/base/error.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

using Utf16Codec = std::codecvt<char16_t, char8_t, std::mbstate_t>;

const Utf16Codec& utf16_codec() { return std::use_facet<Utf16Codec>(std::locale::classic()); }

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

Utf8Char first_char(std::string_view text) {
  TILTCHECK_ASSERT(!text.empty());
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(bytes, std::ssize(text), &code);
  if (size < 0) return {0xFFFD, 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    // Nearly all text is ASCII, which needs no decoding.
    if (is_ascii(text[at])) {
      ++at;
      continue;
    }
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
    const Utf8Char next = first_char(text);
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code));
    text.remove_prefix(next.size);
  }
  return width;
}

std::string_view first_chars(std::string_view text, std::size_t bytes) {
  std::size_t end = 0;
  while (end < text.size() && end < bytes) end += first_char(text.substr(end)).size;
  return text.substr(0, end);
}

std::string_view last_char(std::string_view text) {
  // Every byte of a character but its first starts with the bits 10.
  std::size_t start = text.size() - 1;
  while (start > 0 && text.size() - start < kLongestUtf8Char && is_continuation(text[start]))
    --start;
  return text.substr(start);
}

std::string introducing(std::string_view heading, std::string_view lines) {
  const bool needs_a_wide_colon = !heading.empty() && is_wide(last_char(heading));
  return std::string(heading).append(needs_a_wide_colon ? "：\n" : ":\n").append(lines);
}

std::string with_replacements(std::string_view bytes) {
  std::string text;
  for (std::size_t bad = 0; (bad = find_invalid_utf8(bytes)) != std::string_view::npos;) {
    text.append(bytes.substr(0, bad)).append(kReplacement);
    bytes.remove_prefix(bad + 1);
  }
  return text.append(bytes);
}

std::u16string to_utf16(std::string_view text) {
  const std::string valid = with_replacements(text);
  const auto* from = reinterpret_cast<const char8_t*>(valid.data());
  std::u16string units(valid.size(), u'\0');
  char16_t* to = units.data();
  std::mbstate_t state{};
  utf16_codec().in(state, from, from + valid.size(), from, to, to + units.size(), to);
  units.resize(to - units.data());
  return units;
}

std::string take_as_utf8(std::u16string& units) {
  const char16_t* from = units.data();
  std::string text(kLongestUtf8Char * units.size(), '\0');
  auto* const start = reinterpret_cast<char8_t*>(text.data());
  char8_t* to = start;
  std::mbstate_t state{};
  utf16_codec().out(state, from, from + units.size(), from, to, to + text.size(), to);
  units.erase(0, from - units.data());
  text.resize(to - start);
  return text;
}

}  // namespace tiltcheck
