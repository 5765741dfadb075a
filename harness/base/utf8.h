#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tiltcheck {

inline constexpr std::string_view kBom = "\xEF\xBB\xBF";
inline constexpr std::string_view kReplacement = "\xEF\xBF\xBD";  // U+FFFD.
inline constexpr std::size_t kLongestUtf8Char = 4;                // In bytes.

struct Utf8Char {
  char32_t code;     // U+FFFD if not valid.
  std::size_t size;  // 1 if not valid.
  bool valid;
};

// Requires text that is not empty.
Utf8Char first_char(std::string_view text);

// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);
int count_chars(std::string_view text);
// Terminal columns: two for East Asian scripts and emoji, and none for a combining mark.
std::size_t display_width(std::string_view text);
// Whether that one character takes two columns.
inline bool is_wide(std::string_view character) { return display_width(character) == 2; }
// The shortest start of `text` that has `bytes` bytes and cuts no character, or else all of it.
std::string_view first_chars(std::string_view text, std::size_t bytes);
// Requires text that is not empty.
std::string_view last_char(std::string_view text);
// `heading` and a colon that suits its script, with `lines` below them.
std::string introducing(std::string_view heading, std::string_view lines);

// The bytes, with U+FFFD for each that is not UTF-8.
std::string with_replacements(std::string_view bytes);

// Each byte that is not UTF-8 becomes U+FFFD.
std::u16string to_utf16(std::string_view text);
// Converts as much of the start of `units` as it can, and removes that. What is left starts with
// half of a character.
std::string take_as_utf8(std::u16string& units);

}  // namespace tiltcheck
