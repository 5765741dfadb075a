
#include <optional>

#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

char32_t take_char(std::string_view& text) {
  const Utf8Char next = first_char(text);
  text.remove_prefix(next.size);
  return next.code;
}

// Takes one character of a pattern, or the one after a backslash.
char32_t take_literal(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern[0] == '\\') pattern.remove_prefix(1);
  return take_char(pattern);
}

// Whether `c` is in a POSIX class, such as the `digit` of `[[:digit:]]`.
bool is_in_class(std::string_view name, char32_t c) {
  if (c >= 0x80) return false;
  const auto ascii = static_cast<char>(c);
  if (name == "digit") return is_digit(ascii);
  if (name == "alpha") return is_letter(ascii);
  if (name == "alnum") return is_letter(ascii) || is_digit(ascii);
  if (name == "lower") return is_letter(ascii) && to_lower(ascii) == ascii;
  if (name == "upper") return is_letter(ascii) && to_lower(ascii) != ascii;
  if (name == "space") return is_space(ascii);
  if (name == "blank") return ascii == ' ' || ascii == '\t';
  if (name == "xdigit") {
    return is_digit(ascii) || (to_lower(ascii) >= 'a' && to_lower(ascii) <= 'f');
  }
  const bool is_visible = ascii > ' ' && ascii <= '~';
  if (name == "punct") return is_visible && !is_letter(ascii) && !is_digit(ascii);
  if (name == "graph") return is_visible;
  if (name == "print") return is_visible || ascii == ' ';
  return name == "cntrl" && !is_visible && ascii != ' ';
}

// Takes the set that starts `pattern`, and says whether it admits `c`. If the set is never closed,
// this takes nothing and gives no answer, as its `[` is then an ordinary character.
std::optional<bool> take_set(std::string_view& pattern, char32_t c) {
  std::string_view rest = pattern.substr(1);
  const bool negated = rest.starts_with('!') || rest.starts_with('^');
  if (negated) rest.remove_prefix(1);
  bool found = false;
  // A `]` that comes first is a member of the set, not its end.
  for (bool first = true; !rest.empty() && (first || rest[0] != ']'); first = false) {
    if (rest.starts_with("[:") && contains(rest.substr(2), ":]")) {
      const std::size_t end = rest.find(":]", 2);
      found |= is_in_class(rest.substr(2, end - 2), c);
      rest.remove_prefix(end + 2);
      continue;
    }
    const char32_t low = take_literal(rest);
    char32_t high = low;
    if (rest.size() > 1 && rest[0] == '-' && rest[1] != ']') {
      rest.remove_prefix(1);
      high = take_literal(rest);
    }
    found |= low <= c && c <= high;
  }
  if (rest.empty()) return {};
  pattern = rest.substr(1);
  return found != negated;
}

// Takes the first element of `pattern`, which is not a `*`, and says whether `c` matches it.
bool take_element(std::string_view& pattern, char32_t c) {
  if (pattern[0] == '?') {
    pattern.remove_prefix(1);
    return true;
  }
  if (pattern[0] == '[') {
    if (const std::optional<bool> admitted = take_set(pattern, c)) return *admitted;
  }
  return take_literal(pattern) == c;
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view text) {
  // Where to try again after a mismatch: just past the latest `*`, which then takes one more
  // character. An earlier `*` never needs to take more.
  std::optional<std::string_view> pattern_after_star;
  std::string_view text_after_star;
  while (!text.empty()) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      pattern_after_star = pattern;
      text_after_star = text;
    } else if (pattern.empty() || !take_element(pattern, take_char(text))) {
      if (!pattern_after_star) return false;
      take_char(text_after_star);
      pattern = *pattern_after_star;
      text = text_after_star;
    }
  }
  return pattern.find_first_not_of('*') == kNowhere;
}

}  // namespace tiltcheck
