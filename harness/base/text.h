#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "harness/base/lists.h"

namespace tiltcheck {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_one_of(char c, std::string_view characters) {
  return characters.find(c) != kNowhere;
}
// Any byte outside ASCII is taken for part of a word in another script.
constexpr bool is_part_of_a_word(char c) { return is_letter(c) || !is_ascii(c); }

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kNowhere;
}

// Removes and returns the text before the first `separator`, and removes that too.
constexpr std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(part.size() == text.size() ? part.size() : part.size() + 1);
  return part;
}

// The pieces that take_until() gives, so none follows a last `separator`.
std::vector<std::string_view> split(std::string_view text, char separator);

// Where the line that holds `offset` starts, and where its line end (CRLF or LF) does.
std::size_t line_start(std::string_view text, std::size_t offset);
std::size_t line_end(std::string_view text, std::size_t offset);

// Where `part` starts in `text`, if it is a piece of that very text.
std::optional<std::size_t> offset_of_part(std::string_view text, std::string_view part);

// ASCII letters only.
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
// Puts `prefix` before every line.
std::string indented(std::string_view text, std::string_view prefix);
// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

// An optional minus sign and decimal digits, and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view text);

// The candidate that `word` is most likely a slip for, or nothing if none is near.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);
// "; did you mean `NEAREST`?", or nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

// `_` for each run of ASCII characters other than letters and digits.
std::string identifier(std::string_view text);

// The parts, with `separator` between each two.
std::string join(std::span<const std::string> parts, std::string_view separator);

// As "a, b or c". Requires at least two.
std::string alternatives(std::span<const std::string> parts);

// Hands out names that differ, by adding `_2`, `_3` and so on.
class UniqueNames {
 public:
  std::string claim(const std::string& name);

 private:
  // Each name handed out, with the last number that was tried after it.
  std::map<std::string, int> taken_;
};

// Whether `typed` is `key` in any letter case, with `_`, `-` or neither.
bool is_spelling_of(std::string_view typed, std::string_view key);

// Whether all of `text` matches `pattern`, in which `*` is any text, `?` any character, `[a-c]` or
// `[!a-c]` a character in or not in a set, and `\` makes the next character an ordinary one.
bool matches_glob(std::string_view pattern, std::string_view text);

}  // namespace tiltcheck
