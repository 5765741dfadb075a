#include "harness/formats/junit/java_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

bool is_word_char(char c) { return is_part_of_a_word(c) || is_digit(c) || c == '_' || c == '$'; }

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t found = text.find(end, from);
  return found == kNowhere ? text.size() : found + end.size();
}

std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) return line_end(text, 0);
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with(R"(""")")) return length_through(text, R"(""")", 3);
  if (text[0] == '"' || text[0] == '\'') {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
      at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
  }
  if (is_word_char(text[0])) return std::ranges::find_if_not(text, is_word_char) - text.begin();
  const std::string_view two = text.substr(0, 2);
  return two == "++" || two == "--" || (two.ends_with('=') && two.find_first_of("+-*/=!<>|&") == 0)
             ? two.size()
             : 1;
}

// Each letter, after a backslash, stands for the character at the same place in the second list.
constexpr std::string_view kEscapeLetters = "btnfr\"\\'s";
constexpr std::string_view kEscapedChars = "\b\t\n\f\r\"\\' ";

constexpr std::size_t kHexDigits = 4;
constexpr std::size_t kMostOctalDigits = 3;
constexpr unsigned kLargestOctal = 0377;

// One UTF-16 code unit, as it is written inside a literal.
std::string literal_of_unit(unsigned unit) {
  if (unit > '~') return fmt::format("\\u{:04x}", unit);
  const char c = static_cast<char>(unit);
  if (c >= ' ' && c != '"' && c != '\\') return {c};
  const std::size_t known = kEscapedChars.find(c);
  if (known != kNowhere) return {'\\', kEscapeLetters[known]};
  return fmt::format("\\{:03o}", unit);
}

// Takes what follows a backslash from `text`, and returns its UTF-16 code unit.
unsigned take_escape(std::string_view& text) {
  const std::size_t known = text.empty() ? kNowhere : kEscapeLetters.find(text[0]);
  if (known != kNowhere) {
    text.remove_prefix(1);
    return kEscapedChars[known];
  }
  const bool is_hex = text.starts_with('u');
  while (text.starts_with('u')) text.remove_prefix(1);  // Java allows any number of them.
  const std::string_view digits = text.substr(0, is_hex ? kHexDigits : kMostOctalDigits);
  unsigned unit = 0;
  std::size_t used =
      std::from_chars(digits.data(), digits.data() + digits.size(), unit, is_hex ? 16 : 8).ptr -
      digits.data();
  if (used == 0 || (is_hex && used < kHexDigits)) throw BadInput("a string has a bad escape");
  if (!is_hex && unit > kLargestOctal) {
    // The third digit is then a character of its own.
    unit /= 8;
    --used;
  }
  text.remove_prefix(used);
  return unit;
}

}  // namespace

bool is_java_word(std::string_view token) {
  return !token.empty() && is_word_char(token[0]) && !is_digit(token[0]);
}

std::vector<std::string_view> java_tokens(std::string_view source) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, token_length(source));
    if (!is_space(token[0]) && !token.starts_with("//") && !token.starts_with("/*")) {
      tokens.push_back(token);
    }
    source.remove_prefix(token.size());
  }
  return tokens;
}

std::string_view TokenCursor::take() {
  const std::string_view token = peek();
  if (!done()) tokens_ = tokens_.subspan(1);
  return token;
}

bool TokenCursor::accept(std::string_view token) { return peek() == token && !take().empty(); }

void TokenCursor::expect(std::string_view token) {
  if (!accept(token)) {
    throw BadInput(done() ? "it ends where " + cited(token) + " was expected"
                          : "it uses " + cited(peek()));
  }
}

JavaTokens group_at(JavaTokens tokens, std::size_t at) {
  TILTCHECK_ASSERT(tokens[at] == "(" || tokens[at] == "{");
  const std::string_view close = tokens[at] == "(" ? ")" : "}";
  std::size_t end = at + 1;
  for (int depth = 1; end < tokens.size(); ++end) {
    if (tokens[end] == tokens[at]) ++depth;
    if (tokens[end] == close && --depth == 0) break;
  }
  return tokens.subspan(at + 1, end - at - 1);
}

JavaTokens TokenCursor::take_group(std::string_view open) {
  const JavaTokens start = tokens_;
  expect(open);
  const JavaTokens group = group_at(start, 0);
  tokens_ = tokens_.subspan(group.size());
  if (take().empty()) throw BadInput(cited(open) + " is never closed");
  return group;
}

std::string java_string(std::string_view text) {
  std::string literal = "\"";
  for (const char16_t unit : to_utf16(text)) literal += literal_of_unit(unit);
  return literal + "\"";
}

std::string text_of_java_string(std::string_view literal) {
  if (literal.size() < 2 || !literal.starts_with('"') || !literal.ends_with('"') ||
      literal.starts_with(R"(""")")) {
    throw BadInput("it has " + cited(literal) + " where a plain string was expected");
  }
  std::string_view rest = literal.substr(1, literal.size() - 2);
  std::u16string units;
  while (!rest.empty()) {
    const std::size_t plain = std::min(rest.find('\\'), rest.size());
    units += to_utf16(rest.substr(0, plain));
    if (plain == rest.size()) break;
    rest.remove_prefix(plain + 1);
    units += static_cast<char16_t>(take_escape(rest));
  }
  std::string text = take_as_utf8(units);
  if (!units.empty()) throw BadInput("a string has half of a character");
  return text;
}

}  // namespace tiltcheck
