#include "harness/edit/map_editor.h"

#include <fmt/format.h>

#include <utility>

#include "harness/base/text.h"
#include "harness/yaml/source.h"

namespace tiltcheck {
namespace {

using yaml::Node;

// "true" or "false" in the manner of the word `old`: Yes for No, OFF for ON.
std::string boolean_like(const std::string& value, std::string_view old) {
  std::string word = value;
  const std::string kind = lowercase(old);
  if (kind == "yes" || kind == "no") word = value == "true" ? "yes" : "no";
  if (kind == "on" || kind == "off") word = value == "true" ? "on" : "off";
  if (old == uppercase(old)) return uppercase(word);
  if (old != kind) word[0] = uppercase(word)[0];
  return word;
}

}  // namespace

const Field* MapEditor::own_field(std::string_view key) const {
  const Field* field = fields_.find(key);
  return field != nullptr && !field->merged ? field : nullptr;
}

const Node* MapEditor::own_value(std::string_view key) const {
  const Field* field = own_field(key);
  return field != nullptr && !field->value->is(Node::Kind::kNull) ? field->value : nullptr;
}

std::size_t MapEditor::end_of_entry(const Node& key, const Node& value) const {
  const yaml::Span span = yaml::span_of(value, text_);
  if (span.begin != span.end) return span.end;
  const std::size_t end = yaml::span_of(key, text_).end;
  const std::size_t colon = text_.find_first_not_of(" \t", end);
  return colon != kNowhere && text_[colon] == ':' ? colon + 1 : end;
}

void MapEditor::add(std::string_view key, const ValueText& value) {
  // It goes after the nearest key that comes before it in the canonical order, or else the last.
  const Node* neighbour = &map_.children[map_.children.size() - 2];
  for (const std::string_view earlier : step_keys()) {
    if (const Field* field = own_field(earlier)) neighbour = field->key;
    if (earlier == key) break;
  }
  const Node& neighbours_value = *(neighbour + 1);
  const std::size_t end = end_of_entry(*neighbour, neighbours_value);
  const std::size_t start = neighbour->mark.offset;
  const std::string new_line = "\n" + std::string(column_of(start, text_), ' ');
  const std::string lines = replace_all(value.lines, "\n", new_line);

  if (own_field(key) != nullptr) {  // The author left it blank.
    const yaml::Span null = yaml::span_of(neighbours_value, text_);
    if (null.begin == null.end) {
      insert(end, (text_[end - 1] == ':' ? "" : ":") + value.head);
    } else {
      edits_.push_back({null.begin, null.end, std::string(trim(value.head))});
    }
    insert(line_end(text_, end), lines);
    return;
  }
  const std::string_view quote =
      text_.substr(start, text_[start] == '"' || text_[start] == '\'' ? 1 : 0);
  const std::string entry = fmt::format("{0}{1}{0}:{2}{3}", quote, key, value.head, lines);
  if (!map_.flow) {
    insert(line_end(text_, end), new_line + entry);
    return;
  }
  const std::string_view indent = text_.substr(line_start(text_, start), column_of(start, text_));
  insert(end, fmt::format(",{}{}", trim(indent).empty() ? "\n" + std::string(indent) : " ", entry));
}

void MapEditor::correct(const Node& scalar, std::string value) {
  yaml::Span span = yaml::span_of(scalar, text_);
  if (text_[span.begin] == '"' || text_[span.begin] == '\'') span = {span.begin + 1, span.end - 1};
  if (!is_digit(value[0])) value = boolean_like(value, scalar.value().text);
  edits_.push_back({span.begin, span.end, std::move(value)});
}

}  // namespace tiltcheck
