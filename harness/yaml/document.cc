#include "harness/yaml/document.h"

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck::yaml {
namespace {

constexpr std::size_t kWindowBytes = std::size_t{256} << 10;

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
  // Searching no further back keeps a file of very long lines from taking quadratic time.
  const std::size_t near = mark.offset - start_.offset - 1024;
  const std::size_t start = line_start(text().substr(near), 1024);
  if (start == 0) return;
  text_.erase(0, near + start);
  start_ = {start_.offset + near + start, mark.line};
}

Diagnostic Document::diagnostic(const std::string& file, const Problem& problem) const {
  if (problem.mark.offset < start_.offset) return {file, {problem.mark.line, 1}, problem.what()};
  Diagnostic result =
      diagnostic_at(file, text_, problem.mark.offset - start_.offset, problem.what());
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
  while ((in_document_ = !line_.empty() && !starts_document(line_)) && text.size() < enough) {
    text += line_;
    read_line();
  }
  return in_document_;
}

void Splitter::read_line() {
  offset_ += line_.size();
  std::string_view line = input_.next_line();
  if (line.starts_with(kBom)) line.remove_prefix(kBom.size());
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
}

}  // namespace tiltcheck::yaml
