#include "harness/base/escape.h"

#include <fmt/format.h>

#include <cstdint>

#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

// Controls, Unicode's line breaks and direction overrides, and non-characters.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

// Replaces each character for which `escape(character, its bytes)` gives some text.
template <typename Escape>
std::string escaped(std::string_view text, const Escape& escape) {
  std::string result;
  while (!text.empty()) {
    const Utf8Char next = first_char(text);
    const std::string_view bytes = text.substr(0, next.size);
    const std::string replacement = escape(next, bytes);
    result += replacement.empty() ? bytes : replacement;
    text.remove_prefix(next.size);
  }
  return result;
}

std::string unicode_escape(char32_t code) {
  return fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
}

// The escape for a character that is unsafe to print, or an empty text for a safe one.
std::string spelt_out(Utf8Char c, std::string_view bytes) {
  if (c.valid && !is_control(c.code)) return "";
  if (c.code == '\n') return "\\n";
  if (c.size > 1) return unicode_escape(c.code);
  return fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
}

}  // namespace

std::string printable(std::string_view text) { return escaped(text, spelt_out); }

std::string printable_lines(std::string_view text) {
  return escaped(replace_all(text, "\r\n", "\n"), [](Utf8Char c, std::string_view bytes) {
    return c.code == '\n' || c.code == '\t' ? "" : spelt_out(c, bytes);
  });
}

std::string cited(std::string_view text) {
  constexpr std::size_t kLongest = 60;  // In bytes. Enough to recognise the text by.
  const std::string_view start = first_chars(text, kLongest);
  return fmt::format("`{}{}`", start, start.size() < text.size() ? "..." : "");
}

std::string double_quoted(std::string_view text) {
  return fmt::format("\"{}\"", escaped(text, [](Utf8Char c, std::string_view bytes) -> std::string {
                       if (c.code == '"' || c.code == '\\') return fmt::format("\\{}", bytes);
                       if (c.code == '\n') return "\\n";
                       return !c.valid || is_control(c.code) ? unicode_escape(c.code) : "";
                     }));
}

std::string xml_escaped(std::string_view text) {
  return escaped(printable_lines(text), [](Utf8Char c, std::string_view) -> std::string {
    if (c.code == '<') return "&lt;";
    if (c.code == '>') return "&gt;";
    if (c.code == '&') return "&amp;";
    if (c.code == '"') return "&quot;";
    return c.code == '\n' ? "&#10;" : "";
  });
}

std::string csv_cell(std::string_view text) {
  std::string cell = printable(text);
  // A spreadsheet takes a cell that starts with one of these for a formula, unless a `'` is first.
  if (trim(cell).find_first_of("=+-@") == 0) cell.insert(0, 1, '\'');
  // Where the comma is the decimal mark, spreadsheets split cells at a semicolon.
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return fmt::format("\"{}\"", replace_all(cell, "\"", "\"\""));
}

std::string java_comment(std::string_view text) {
  // The text's own backslashes become slashes, so that none can start an escape. Java's escapes
  // stand for UTF-16 units.
  std::string comment;
  for (const char16_t unit : to_utf16(replace_all(printable(text), "\\", "/"))) {
    comment += unit < 0x80 ? std::string(1, static_cast<char>(unit)) : unicode_escape(unit);
  }
  return comment;
}

}  // namespace tiltcheck
