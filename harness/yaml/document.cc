#include "harness/yaml/document.h"

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck::yaml {
namespace {

// How much is read at a time. Any ordinary case fits, so it is complete and can go to a thread.
constexpr std::size_t kWindowBytes = std::size_t{256} << 10;
// How far before a mark the start of its line is sought. Searching no further keeps a file of very
// long lines from taking quadratic time.
constexpr std::size_t kLookBackBytes = 1024;

bool starts_document(std::string_view line) {
  return line.starts_with("---") && (line.size() == 3 || is_space(line[3]));
}

}  // namespace

std::string_view Document::from(std::size_t offset) const {
  if (offset < start_.offset || offset > start_.offset + text_.size()) return {};
  return text().substr(offset - start_.offset);
}

bool Document::read_more() {
  const std::size_t before = text_.size();
  if (rest_ != nullptr && !rest_->append(text_, kWindowBytes)) rest_ = nullptr;
  return text_.size() > before;
}

void Document::release_before(Mark mark) {
  if (complete() || mark.offset < start_.offset + kWindowBytes) return;
  const std::size_t search_from = mark.offset - start_.offset - kLookBackBytes;
  const std::size_t found = line_start(text().substr(search_from), kLookBackBytes);
  if (found == 0) return;  // The view must start at a line's start, for columns to be right.
  const std::size_t released = search_from + found;
  text_.erase(0, released);
  start_ = {start_.offset + released, mark.line};
  locator_ = {};
}

Diagnostic Document::diagnostic(const std::string& file, const Problem& problem) const {
  // An alias can lead to a value that has gone out of view. Only its line is known then.
  if (problem.mark.offset < start_.offset) return {file, {problem.mark.line, 1}, problem.what()};
  Diagnostic result =
      locator_.diagnostic(file, text_, problem.mark.offset - start_.offset, problem.what());
  result.position.line += start_.line - 1;
  return result;
}

std::optional<Document> Splitter::next() {
  if (!std::exchange(started_, true)) read_line();
  for (std::string skipped; in_document_; skipped.clear()) append(skipped, kWindowBytes);
  if (line_.empty()) return {};

  Document document;
  document.start_ = {offset_, input_.line_number()};
  document.text_ = line_;
  read_line();
  if (append(document.text_, kWindowBytes)) document.rest_ = this;
  return document;
}

bool Splitter::append(std::string& text, std::size_t bytes) {
  const std::size_t enough = text.size() + bytes;
  while (true) {
    in_document_ = !line_.empty() && !starts_document(line_);
    if (!in_document_ || text.size() >= enough) return in_document_;
    text += line_;
    read_line();
  }
}

void Splitter::read_line() {
  offset_ += line_.size();
  const std::string_view line = input_.next_line();
  if (const std::size_t bad = find_invalid_utf8(line); bad != kNowhere) {
    input_.fail({input_.line_number(), count_chars(line.substr(0, bad)) + 1},
                "the file is not UTF-8 (it may be GBK or Latin-1); save it as UTF-8", line);
  }
  // yaml-cpp takes some controls for the end of the text.
  const auto* const control =
      std::ranges::find_if(line, [](char c) { return c > 0 && c < ' ' && !is_space(c); });
  if (control != line.end()) {
    input_.fail({input_.line_number(), count_chars({line.begin(), control}) + 1},
                "YAML cannot hold this control character; in double quotes, write it as \\x..",
                line);
  }
  // It also takes any such line for a directive, and drops it.
  if (line.starts_with('%') && !line.starts_with("%YAML ") && !line.starts_with("%TAG ")) {
    input_.fail({input_.line_number(), 1},
                "a line cannot start with `%`; a comment starts with `#`", line);
  }
  line_ = line;
  if (line_.ends_with('\r')) line_.back() = '\n';
  blanks_.clean(line_);
}

}  // namespace tiltcheck::yaml
