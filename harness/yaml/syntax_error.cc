#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/yaml/parse.h"
#include "harness/yaml/source.h"
#include "harness/yaml/unseen_blanks.h"

namespace tiltcheck::yaml {
namespace {

// Whether `line` is drawn across the page, as people do between two cases.
bool is_a_rule(std::string_view line) {
  for (const std::string_view start : {"--", "==", "__", "**", "~~", "—", "–"}) {
    if (line.starts_with(start)) return true;
  }
  return false;
}

// Whether the trimmed `line` is plain text, with no key, item or bracket for YAML to go by.
bool is_bare_text(std::string_view line) {
  if (line.starts_with("--- ") || line == "---" || line == "...") return false;
  if (is_a_rule(line)) return true;
  const bool has_key = contains(line, ": ") || contains(line, ":\t") || line.ends_with(':');
  return !has_key && !contains("-[]{}|>'\"&*!?%,", line.substr(0, 1));
}

// Each method looks for one kind of mistake, by a rough reading of the text around an error.
class CauseFinder {
 public:
  CauseFinder(const Document& document, Mark error)
      : start_(document.start()), text_(document.text()), error_(offset_in_view(document, error)) {}

  // A bracket or a quote that is left open is noticed only much later, or at the end of the text.
  std::optional<Problem> brackets_and_quotes() const {
    std::vector<std::size_t> open;
    char previous = '\n';  // The last character that was not a blank, or else a line end.
    // Past the error, the reading goes on only to learn whether the open brackets are closed.
    for (std::size_t at = 0; at < text_.size() && (at <= error_ || !open.empty()); ++at) {
      const char c = text_[at];
      // Elsewhere a quote or a bracket is a part of plain text, as in `it's`.
      const bool starts_value = is_one_of(previous, "\n:-[{,");
      const bool closes = c == ']' || c == '}';
      if (c == '#' && (at == 0 || is_space(text_[at - 1]))) {
        at = line_end(text_, at) - 1;
      } else if ((c == '"' || c == '\'') && starts_value) {
        const std::size_t length = quoted_length(text_.substr(at));
        if (length == kNowhere || runs_past_its_key(at, length)) return stray_quote(mark(at));
        at += length - 1;
      } else if ((c == '[' || c == '{') && (starts_value || !open.empty())) {
        open.push_back(at);
      } else if (closes && !open.empty()) {
        // A bracket of the other kind shows that the innermost one was left open.
        if (text_[open.back()] != (c == ']' ? '[' : '{')) break;
        open.pop_back();
      } else if (closes && at == error_) {
        return problem(at, fmt::format("this `{}` closes no bracket", c));
      }
      if (c == '\n' || !is_space(c)) previous = c;
    }
    // A bracket on a later line than the error cannot have caused it.
    if (open.empty() || line_start(text_, open.back()) > error_) return {};
    return problem(open.back(),
                   fmt::format("this bracket `{}` is never closed", text_[open.back()]));
  }

  std::optional<Problem> tab() const {
    for (const std::size_t start : {start_of_line_above(), line_start(text_, error_)}) {
      const std::size_t at = text_.find_first_not_of(' ', start);
      if (at != kNowhere && text_[at] == '\t') {
        return problem(at, "this line is indented with a tab; YAML needs spaces");
      }
    }
    return {};
  }

  // To YAML such a line is not indented at all. It goes on as text, which fails some lines later.
  std::optional<Problem> odd_space_in_indent() const {
    const std::size_t own_line = line_start(text_, error_);
    std::optional<std::size_t> first = odd_space_before_text(own_line);
    for (std::size_t line = own_line; line > 0;) {
      line = line_start(text_, line - 1);
      const std::optional<std::size_t> above = odd_space_before_text(line);
      if (!above) break;
      first = above;
    }
    if (!first) return {};
    return problem(*first, fmt::format("this line is indented with {}; YAML needs plain spaces",
                                       kOddSpaceNames));
  }

  // What comes along when text is copied from a page, or typed on a Chinese keyboard.
  std::optional<Problem> look_alike() const {
    const std::size_t line = line_start(text_, error_);
    if (text_.substr(line).starts_with("```")) {
      return problem(line,
                     "this line is a Markdown fence, which is not part of the data; remove it");
    }
    const std::size_t start = start_of_line_above();
    const std::string_view lines = text_.substr(start, line_end(text_, error_) - start);
    for (const std::string_view colon : {":\u00A0", ":\u3000", "："}) {
      if (!contains(lines, colon)) continue;
      return problem(start + lines.find(colon),
                     "a key needs a plain `:` and a plain space; this is a full-width colon or a "
                     "no-break space");
    }
    return {};
  }

  // `side:west` is plain text to YAML, which then fails at the key on the next line.
  std::optional<Problem> colon_without_space() const {
    const std::size_t start = start_of_line_above();
    const std::string_view above = text_.substr(start, line_start(text_, error_) - start);
    const bool has_key = contains(above, ": ") || trim(above).ends_with(':');
    // A colon in a comment is no mistake.
    if (!contains(above, ":") || has_key || contains(above, "#")) return {};
    return problem(start + above.find(':'), "a space is needed after this `:`");
  }

  // A title, or `----`, is plain text to YAML too. It fails at the next key, however far that is.
  std::optional<Problem> line_with_no_key() const {
    const std::size_t own_line = line_start(text_, error_);
    const std::size_t own_indent = indent_of(own_line);
    std::optional<std::size_t> first;
    if (is_a_rule(line_at(own_line)) && is_bare_text(line_at(own_line))) first = own_line;
    for (std::size_t start = own_line; start > 0;) {
      start = line_start(text_, start - 1);
      const std::string_view line = line_at(start);
      if (line.empty() || line.starts_with('#')) continue;
      // A line that is indented deeper belongs to the value of an earlier key.
      if (is_bare_text(line) && indent_of(start) <= own_indent) {
        first = start;
        continue;
      }
      // So do lines that are indented under a key. It is then the next key that is out of place.
      const std::size_t key_indent = text_.find_first_not_of(" -", start) - start;
      if (first && !is_a_rule(line_at(*first)) && key_indent < indent_of(*first)) return {};
      break;
    }
    if (!first) return {};
    return problem(*first + indent_of(*first),
                   is_a_rule(line_at(*first))
                       ? "a line between two cases is exactly `---`, three dashes with no indent"
                       : "this line has no `key: value`; start a title or a remark with `#`, and "
                         "indent the rows of a board under their key");
  }

  // Rewords yaml-cpp's own message, which speaks of its grammar rather than of the text.
  Problem by_message(std::string_view message) const {
    const std::size_t start = line_start(text_, error_);
    const std::string_view rest = text_.substr(error_, line_end(text_, error_) - error_);
    const std::string_view line = trim(text_.substr(start, error_ - start + rest.size()));
    if (rest.starts_with(',')) return problem(error_, "this is a stray comma; remove it");
    if (line.starts_with('|')) {
      return problem(
          error_, "a pasted board needs `|` after its key, and it must be indented below that key");
    }
    if (contains(message, "anchor") || contains(message, "alias")) {
      return problem(error_,
                     "this alias or anchor is not usable: an alias needs an earlier `&name` in the "
                     "same document, and text that starts with `*` or `&` needs quotes");
    }
    if (contains(message, "escape") || contains(message, "hex") || contains(message, "unicode")) {
      return problem(
          error_, "a backslash in double quotes starts an escape; double it, or use single quotes");
    }
    if (contains(message, "flow") && contains_odd_space(line)) {
      return problem(
          error_, fmt::format("this line holds {}, where YAML needs a plain one", kOddSpaceNames));
    }
    if (contains(message, "flow") && contains(line, "，")) {
      // An earlier one may be harmless, as it is between two squares.
      const std::size_t nearest = line.rfind("，", error_ - start);
      return problem(
          start + (nearest != kNowhere ? nearest : line.find("，")),
          "this is a full-width comma; between keys and between texts, type a plain `,`");
    }
    if (contains(message, "map value")) {
      return problem(
          error_,
          "unexpected `:`. Put quotes around text that contains a `:`, indent each key like the "
          "keys around it, and check that the key before this one has its `: `");
    }
    if (contains(message, "flow")) {
      return problem(error_, "a comma or a closing bracket is missing before this");
    }
    if (rest.starts_with('[') || rest.starts_with('{')) {
      return problem(error_, "a `---` or a `- ` may be missing before this");
    }
    return problem(error_,
                   fmt::format("{} is not allowed here; check its indentation and its quotes",
                               rest.empty() ? "the end of the line" : cited(rest)));
  }

 private:
  // An error that is out of view is placed at the nearest end of the view.
  static std::size_t offset_in_view(const Document& document, Mark error) {
    const std::size_t start = document.start().offset;
    return std::clamp(error.offset, start, start + document.text().size()) - start;
  }

  // yaml-cpp often notices a mistake only on the line after it. On the first line, this is 0.
  std::size_t start_of_line_above() const {
    const std::size_t line = line_start(text_, error_);
    return line == 0 ? 0 : line_start(text_, line - 1);
  }

  // These take the start of a line.
  std::string_view line_at(std::size_t start) const {
    return trim(text_.substr(start, line_end(text_, start) - start));
  }
  std::size_t indent_of(std::size_t start) const {
    return std::min(text_.find_first_not_of(' ', start), text_.size()) - start;
  }
  // The dash of a list's item counts as indentation.
  std::optional<std::size_t> odd_space_before_text(std::size_t start) const {
    const std::size_t at = text_.find_first_not_of(" -", start);
    if (at == kNowhere || !starts_with_odd_space(text_.substr(at))) return {};
    return at;
  }

  // Whether quoted text goes on to a line that is indented no deeper than the line where it starts.
  bool runs_past_its_key(std::size_t at, std::size_t length) const {
    // This comes first: seeking the line's start for each quote of one long line would be
    // quadratic.
    if (!contains(text_.substr(at, length), "\n")) return false;
    const std::size_t key_column = text_.substr(line_start(text_, at)).find_first_not_of(" -");
    const std::size_t last_line = line_start(text_, at + length);
    return text_.substr(last_line).find_first_not_of(' ') <= key_column;
  }

  Mark mark(std::size_t at) const { return {start_.offset + at, start_.line}; }
  Problem problem(std::size_t at, const std::string& message) const { return {mark(at), message}; }

  Mark start_;
  std::string_view text_;
  std::size_t error_;
};

}  // namespace

Problem explain_syntax_error(const Document& document, Mark mark,
                             std::string_view yaml_cpp_message) {
  const CauseFinder finder(document, mark);
  if (auto problem = finder.brackets_and_quotes()) return *problem;
  if (auto problem = finder.tab()) return *problem;
  if (auto problem = finder.odd_space_in_indent()) return *problem;
  if (auto problem = finder.look_alike()) return *problem;
  if (auto problem = finder.colon_without_space()) return *problem;
  // Inside brackets, a line needs no key.
  if (!contains(yaml_cpp_message, "flow")) {
    if (auto problem = finder.line_with_no_key()) return *problem;
  }
  return finder.by_message(yaml_cpp_message);
}

Problem stray_quote(Mark mark) {
  return {mark,
          "this quote is not closed on its line, so the lines after it would become part of the "
          "text; close it, or indent those lines deeper than the key"};
}

}  // namespace tiltcheck::yaml
