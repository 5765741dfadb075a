// Users' text, made safe for each place that it is shown. Every result is valid UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace tiltcheck {

// One line that cannot drive a terminal: controls and stray bytes are spelt out, as `\x1b`.
std::string printable(std::string_view text);
// As printable(), but keeps line ends and tabs.
std::string printable_lines(std::string_view text);

// `text` in backquotes, cut short if it is long. For messages.
std::string cited(std::string_view text);

// A double-quoted string that JSON and YAML read alike.
std::string double_quoted(std::string_view text);
// For an XML element or attribute.
std::string xml_escaped(std::string_view text);
// A CSV cell that no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);
// ASCII that is safe after `//` in Java, where even comments expand `\u`.
std::string java_comment(std::string_view text);

}  // namespace tiltcheck
