#include "harness/base/error.h"

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "harness/base/escape.h"
#include "harness/base/locator.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

// The part of a line around `column`, and a caret under that column. `line` is the part that a
// Diagnostic keeps.
std::string excerpt(std::string_view line, int column) {
  const int first_column = first_kept_column(column);
  std::string shown = first_column > 1 ? "..." : "";
  std::size_t indent = shown.size();
  for (int at = first_column; !line.empty(); ++at) {
    if (at > column + kContextColumns) {
      shown += "...";
      break;
    }
    const Utf8Char next = first_char(line);
    // A tab's width depends on the terminal, which would put the caret out of place.
    const std::string text = next.code == '\t' ? " " : printable(line.substr(0, next.size));
    shown += text;
    if (at < column) indent += display_width(text);
    line.remove_prefix(next.size);
  }
  return fmt::format("{}\n{}^\n", shown, std::string(indent, ' '));
}

}  // namespace

std::string place(const std::string& file, Position position) {
  if (position.line == 0) return file;
  if (position.column == 0) return fmt::format("{}:{}", file, position.line);
  return fmt::format("{}:{}:{}", file, position.line, position.column);
}

std::string to_string(const Diagnostic& diagnostic) {
  std::string text =
      printable(place(diagnostic.file, diagnostic.position) + ": error: " + diagnostic.message);
  text += '\n';
  if (!diagnostic.source_line.empty()) {
    text += excerpt(diagnostic.source_line, diagnostic.position.column);
  }
  return text;
}

void fail_assertion(const char* condition, const char* file, int line) {
  throw std::logic_error(std::string("this is a bug in tiltcheck: `") + condition +
                         "` does not hold at " + file + ":" + std::to_string(line));
}

}  // namespace tiltcheck
