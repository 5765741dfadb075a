#include "harness/yaml/source.h"

#include <algorithm>
#include <functional>

#include "harness/base/error.h"
#include "harness/base/text.h"

namespace tiltcheck::yaml {
namespace {

std::size_t word_length(std::string_view text) {
  return std::min(text.find_first_of(" \t\r\n,[]{}"), text.size());
}

// Goes through a scalar's value and its source together, and gives how far into the source they
// agree. Blanks are passed over in both, since YAML drops indentation and folds line ends. Tells
// `on_fold` of each blank in the value that stands where the source has a line end.
std::size_t match_source(std::string_view value, std::string_view source,
                         const std::function<void(std::size_t)>& on_fold = nullptr) {
  std::size_t matched = 0;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (is_space(value[i])) continue;
    const std::size_t next = source.find_first_not_of(" \t\r\n", matched);
    // They differ from the first escape on.
    if (next == kNowhere || source[next] != value[i]) break;
    const bool on_new_line = contains(source.substr(matched, next - matched), "\n");
    if (on_fold && on_new_line && i > 0 && is_space(value[i - 1])) on_fold(i - 1);
    matched = next + 1;
  }
  return matched;
}

// Where the list or map that starts at `begin` ends.
std::size_t collection_end(const Node& node, std::size_t begin, std::string_view text) {
  std::size_t end = begin + 1;
  for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
    const Span span = span_of(*child, text);
    // A value that was left blank has no place, so the child before it is the last that is written.
    if (span.begin == span.end) continue;
    end = span.end;
    break;
  }
  if (!node.flow || is_pair_without_braces(node, text)) return end;
  // Before the closing bracket there may be a comma, a colon, and comments that hold brackets.
  while (end < text.size() && text[end] != ']' && text[end] != '}') {
    end += std::max<std::size_t>(1, blank_length(text.substr(end)));
  }
  return std::min(end + 1, text.size());
}

// 0 for a null that is only implied, as by a key with nothing after it.
std::size_t null_length(std::string_view source) {
  const std::string_view word = source.substr(0, word_length(source));
  return word == "~" || lowercase(word) == "null" ? word.size() : 0;
}

}  // namespace

std::size_t blank_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size() && (is_space(text[at]) || text[at] == '#')) {
    at = text[at] == '#' ? line_end(text, at) : at + 1;
  }
  return at;
}

std::size_t properties_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size() && (text[at] == '&' || text[at] == '!')) {
    at += word_length(text.substr(at));
    at += blank_length(text.substr(at));
  }
  return at;
}

std::size_t quoted_length(std::string_view text) {
  TILTCHECK_ASSERT(starts_with_quote(text));
  const char quote = text[0];
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool starts_escape = quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''";
    if (starts_escape) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return kNowhere;
}

std::size_t scalar_length(std::string_view value, std::string_view source) {
  if (starts_with_quote(source)) return quoted_length(source);
  const std::size_t header = starts_with_block_header(source) ? line_end(source, 0) : 0;
  return header + match_source(value, source.substr(header));
}

std::string unfolded(std::string_view value, std::string_view source) {
  if (source.starts_with('>')) source.remove_prefix(line_end(source, 0));
  if (starts_with_quote(source)) source.remove_prefix(1);
  std::string lines(value);
  match_source(value, source, [&](std::size_t blank) { lines[blank] = '\n'; });
  return lines;
}

bool is_pair_without_braces(const Node& node, std::string_view text) {
  if (node.kind != Node::Kind::kMap || !node.flow) return false;
  const std::string_view source = text.substr(node.mark.offset);
  return !source.substr(properties_length(source)).starts_with('{');
}

Span span_of(const Node& node, std::string_view text) {
  // A value that is left blank at the very end of the file is marked past that end.
  const std::size_t mark = std::min(node.mark.offset, text.size());
  const std::size_t begin = mark + properties_length(text.substr(mark));
  const std::string_view source = text.substr(begin);
  switch (node.kind) {
    case Node::Kind::kNull:
      return {begin, begin + null_length(source)};
    case Node::Kind::kScalar:
      return {begin, begin + scalar_length(node.text, source)};
    case Node::Kind::kList:
    case Node::Kind::kMap:
      return {begin, collection_end(node, begin, text)};
    case Node::Kind::kAnchor:
      return span_of(node.value(), text);
    case Node::Kind::kAlias:
      return {begin, begin + word_length(source)};
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace tiltcheck::yaml
