#include "harness/yaml/syntax_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/yaml/source.h"

namespace tiltcheck::yaml {
namespace {

// A rough reading of the text before an error.
class Scan {
 public:
  Scan(const Document& document, Mark error)
      : start_(document.start()),
        text_(document.text()),
        error_(std::min(error.offset - std::min(error.offset, start_.offset), text_.size())) {}

  std::optional<Problem> brackets_and_quotes() const {
    std::vector<std::size_t> open;
    char previous = '\n';  // The last character that was not a blank.
    for (std::size_t at = 0; at < text_.size() && (at <= error_ || !open.empty()); ++at) {
      const char c = text_[at];
      const bool starts_value = contains("\n:-[{,", {&previous, 1});
      if (c == '#' && (at == 0 || is_space(text_[at - 1]))) {
        at = line_end(text_, at) - 1;
      } else if ((c == '"' || c == '\'') && starts_value) {
        const std::size_t length = quoted_length(text_.substr(at));
        if (length == kNowhere || leaves_its_key(at, length)) {
          return stray_quote(mark(at));
        }
        at += length - 1;
      } else if ((c == '[' || c == '{') && (starts_value || !open.empty())) {
        open.push_back(at);
      } else if ((c == ']' || c == '}') && !open.empty()) {
        if (text_[open.back()] != (c == ']' ? '[' : '{')) break;
        open.pop_back();
      } else if ((c == ']' || c == '}') && at == error_) {
        return problem(at, fmt::format("this `{}` closes no bracket", c));
      }
      if (c == '\n' || !is_space(c)) previous = c;
    }
    if (open.empty() || line_start(text_, open.back()) > error_) return {};
    return problem(open.back(),
                   fmt::format("this bracket `{}` is never closed", text_[open.back()]));
  }

  std::optional<Problem> tab() const {
    const std::size_t line = line_start(text_, error_);
    for (const std::size_t start : {line_start(text_, line == 0 ? 0 : line - 1), line}) {
      const std::size_t at = text_.find_first_not_of(' ', start);
      if (at != kNowhere && text_[at] == '\t') {
        return problem(at, "this line is indented with a tab; YAML needs spaces");
      }
    }
    return {};
  }

  // What comes along when text is copied from a page, or typed on a Chinese keyboard.
  std::optional<Problem> look_alike() const {
    const std::size_t line = line_start(text_, error_);
    if (text_.substr(line).starts_with("```"))
      return problem(line, "this line is a Markdown fence; remove it");
    const std::size_t start = line_start(text_, line == 0 ? 0 : line - 1);
    const std::string_view lines = text_.substr(start, line_end(text_, error_) - start);
    for (const std::string_view colon : {":\u00A0", "："}) {
      if (!contains(lines, colon)) continue;
      return problem(start + lines.find(colon),
                     "a key needs a plain `:` and a plain space; this is a full-width colon or a "
                     "no-break space");
    }
    const std::string_view above = text_.substr(start, line - start);
    if (contains(above, ":") && !contains(above, ": ") && !trim(above).ends_with(':') &&
        !contains(above, "#")) {
      return problem(start + above.find(':'), "a space is needed after this `:`");
    }
    return {};
  }

  Problem by_message(std::string_view message) const {
    const std::size_t start = line_start(text_, error_);
    const std::string_view rest = text_.substr(error_, line_end(text_, error_) - error_);
    const std::string_view line = trim(text_.substr(start, error_ - start + rest.size()));
    if (rest.starts_with(',')) return problem(error_, "stray comma; remove it");
    if (line.starts_with('|'))
      return problem(error_, "a pasted board needs `|` after its key, and to be indented below it");
    if (contains(message, "anchor") || contains(message, "alias")) {
      return problem(error_,
                     "this alias or anchor is not usable: an alias needs an earlier `&name` in the "
                     "same document, and text that starts with `*` or `&` needs quotes");
    }
    if (contains(message, "escape") || contains(message, "hex") || contains(message, "unicode")) {
      return problem(
          error_, "a backslash in double quotes starts an escape; double it, or use single quotes");
    }
    if (contains(message, "map value")) {
      return problem(error_,
                     "unexpected `:`; put text that holds one in quotes, line each key up with its "
                     "neighbours, and check that the key before has its `: `");
    }
    if (contains(message, "flow"))
      return problem(error_, "a comma or a closing bracket is missing before this");
    if (rest.find_first_of("[{") == 0)
      return problem(error_, "a `---` or a `- ` may be missing before this");
    return problem(error_, fmt::format("{} cannot stand here; check its indentation and its quotes",
                                       rest.empty() ? "the end of the line" : cited(rest)));
  }

 private:
  // Whether quoted text goes on to a line that is indented no deeper than the line where it starts.
  bool leaves_its_key(std::size_t at, std::size_t length) const {
    const std::size_t key = text_.substr(line_start(text_, at)).find_first_not_of(" -");
    const std::size_t last_line = line_start(text_, at + length);
    return last_line > at && text_.substr(last_line).find_first_not_of(' ') <= key;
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
  const Scan scan(document, mark);
  if (auto problem = scan.brackets_and_quotes()) return *problem;
  if (auto problem = scan.tab()) return *problem;
  if (auto problem = scan.look_alike()) return *problem;
  return scan.by_message(yaml_cpp_message);
}

Problem stray_quote(Mark mark) {
  return {mark,
          "this quote is not closed on its line, and would swallow what follows; close it, or "
          "indent the text's later lines deeper than its key"};
}

}  // namespace tiltcheck::yaml
