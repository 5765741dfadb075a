#include "harness/yaml/source.h"

#include <algorithm>
#include <functional>

#include "harness/base/text.h"

namespace tiltcheck::yaml {
namespace {

std::size_t word_length(std::string_view text) {
  return std::min(text.find_first_of(" \t\r\n,[]{}"), text.size());
}

// Walks a scalar's value and its source together, and gives how far into the source they agree.
// Tells `on_break` of each blank in the value that stands where the source has a line end.
std::size_t walk(std::string_view value, std::string_view source,
                 const std::function<void(std::size_t)>& on_break = nullptr) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (is_space(value[i])) continue;
    const std::size_t next = source.find_first_not_of(" \t\r\n", at);
    if (next == kNowhere || source[next] != value[i]) break;
    const bool broken = contains(source.substr(at, next - at), "\n");
    if (on_break && broken && i > 0 && is_space(value[i - 1])) on_break(i - 1);
    at = next + 1;
  }
  return at;
}

std::size_t scalar_length(const Node& node, std::string_view source) {
  if (source.find_first_of("'\"") == 0) return quoted_length(source);
  const std::size_t header = source.find_first_of("|>") == 0 ? line_end(source, 0) : 0;
  return header + walk(node.text, source.substr(header));
}

std::size_t collection_end(const Node& node, std::size_t begin, std::string_view text) {
  std::size_t end = begin + 1;
  for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
    const Span span = span_of(*child, text);
    if (span.begin == span.end) continue;
    end = span.end;
    break;
  }
  if (!node.flow) return end;
  while (end < text.size() && text[end] != ']' && text[end] != '}') {
    end += std::max<std::size_t>(1, blank_length(text.substr(end)));
  }
  return std::min(end + 1, text.size());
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
  const char quote = text[0];
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return kNowhere;
}

std::string unfolded(std::string_view value, std::string_view source) {
  if (source.starts_with('>')) source.remove_prefix(line_end(source, 0));
  if (source.starts_with('"') || source.starts_with('\'')) source.remove_prefix(1);
  std::string lines(value);
  walk(value, source, [&](std::size_t blank) { lines[blank] = '\n'; });
  return lines;
}

Span span_of(const Node& node, std::string_view text) {
  const std::size_t mark = std::min(node.mark.offset, text.size());
  const std::size_t begin = mark + properties_length(text.substr(mark));
  const std::string_view source = text.substr(begin);
  const std::string_view word = source.substr(0, word_length(source));
  if (node.kind == Node::Kind::kAlias) return {begin, begin + word.size()};
  if (node.is(Node::Kind::kScalar)) return {begin, begin + scalar_length(node.value(), source)};
  if (!node.is(Node::Kind::kNull)) return {begin, collection_end(node.value(), begin, text)};
  return {begin, begin + (word == "~" || lowercase(word) == "null" ? word.size() : 0)};
}

}  // namespace tiltcheck::yaml
