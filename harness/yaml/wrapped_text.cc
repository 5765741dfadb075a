#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/yaml/parse.h"

namespace tiltcheck::yaml {
namespace {

// PyYAML and libyaml end a line at the first space that is past this column.
constexpr int kWrapColumn = 80;
// They indent a wrapped scalar by this much for each open bracket, and once more.
constexpr std::size_t kLeastIndentStep = 2;

// `part` is the piece of a scalar that ends a line, and it starts at `column`.
bool ends_at_first_space_past_the_limit(int column, std::string_view part) {
  if (column + count_chars(part) <= kWrapColumn) return false;
  const std::size_t space = part.rfind(' ');
  return space == kNowhere || column + count_chars(part.substr(0, space)) <= kWrapColumn;
}

// A stray quote swallows such a line, and so hides a case.
bool looks_like_an_item(std::string_view part) {
  return part.starts_with('{') || part.starts_with("- ");
}

}  // namespace

bool is_wrapped_by_a_program(std::string_view before, std::string_view source, int depth) {
  if (depth == 0 || !contains(source, "\n")) return false;
  const bool has_escapes = source.starts_with('"');
  const int first_column = count_chars(before);
  int column = first_column;
  std::string_view part = trim(take_until(source, '\n'));
  bool follows_empty_line = false;
  while (!source.empty()) {
    const std::string_view line = take_until(source, '\n');
    if (trim(line).empty()) {
      follows_empty_line = true;
      continue;
    }
    // An empty line is how a line end of the text itself is written. After a comma, though, it is
    // more likely to stand between two keys.
    const bool is_own_line_end = follows_empty_line && !part.ends_with(',');
    const bool is_escaped = has_escapes && part.ends_with('\\');
    const bool is_wrap = ends_at_first_space_past_the_limit(column, part);
    if (!is_own_line_end && !is_escaped && !is_wrap) return false;

    const std::size_t indent = line.find_first_not_of(' ');
    column = static_cast<int>(indent);
    part = trim(line);
    follows_empty_line = false;
    // A person puts the rows of a board under the first one.
    const bool is_lined_up = column >= first_column;
    if (indent < kLeastIndentStep * (depth + 1) || is_lined_up || looks_like_an_item(part)) {
      return false;
    }
  }
  return true;
}

}  // namespace tiltcheck::yaml
