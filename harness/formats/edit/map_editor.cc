#include "harness/formats/edit/map_editor.h"

#include <fmt/format.h>

#include <optional>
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

// The blanks before `offset`, if nothing else is before it on its line. Only blanks are searched,
// so this is quick in a file of one line too.
std::optional<std::string_view> indentation_before(std::size_t offset, std::string_view text) {
  const std::size_t last = text.substr(0, offset).find_last_not_of(" \t");
  if (last == kNowhere) return text.substr(0, offset);
  if (text[last] != '\n') return {};
  return text.substr(last + 1, offset - last - 1);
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
  // The value is blank, so the entry ends at its colon. Inside {} even that may be left out.
  const std::size_t end = yaml::span_of(key, text_).end;
  const std::size_t colon = text_.find_first_not_of(" \t", end);
  return colon != kNowhere && text_[colon] == ':' ? colon + 1 : end;
}

const Node& MapEditor::neighbour_of(std::string_view key) const {
  TILTCHECK_ASSERT(map_.children.size() >= 2);
  // It is the nearest key that comes before in the canonical order, or else the map's last.
  const Node* neighbour = &map_.children[map_.children.size() - 2];
  for (const std::string_view earlier : step_keys()) {
    if (const Field* field = own_field(earlier)) neighbour = field->key;
    if (earlier == key) break;
  }
  return *neighbour;
}

std::string MapEditor::under_key(std::string_view lines, std::size_t key_offset) const {
  return replace_all(lines, "\n", "\n" + std::string(column_of(key_offset, text_), ' '));
}

void MapEditor::fill_blank(const Field& field, const ValueText& value) {
  const std::size_t end = end_of_entry(*field.key, *field.value);
  const yaml::Span null = yaml::span_of(*field.value, text_);
  const auto add_edit = [&](Edit edit) {
    edits_.insert(edits_.begin() + next_blank_edit_++, std::move(edit));
  };
  if (null.begin == null.end) {
    add_edit({end, end, (text_[end - 1] == ':' ? "" : ":") + value.head});
  } else {
    // It is spelt `~` or `null`, and has a space before it already.
    add_edit({null.begin, null.end, std::string(trim(value.head))});
  }
  // The lines go after any comment that ends the key's line.
  if (!value.lines.empty()) {
    const std::size_t below = line_end(text_, end);
    add_edit({below, below, under_key(value.lines, field.key->mark.offset)});
  }
}

void MapEditor::add(std::string_view key, const ValueText& value) {
  TILTCHECK_ASSERT(own_value(key) == nullptr);
  TILTCHECK_ASSERT(!map_.flow || value.lines.empty());
  if (const Field* blank = own_field(key)) {
    fill_blank(*blank, value);
    return;
  }
  has_new_key_ = true;
  const Node& neighbour = neighbour_of(key);
  const Node& neighbours_value = *(&neighbour + 1);  // A map's children are key, value, key, value.
  const std::size_t start = neighbour.mark.offset;
  const std::size_t end = end_of_entry(neighbour, neighbours_value);
  // The new key is quoted as its neighbour is, which keeps JSON valid.
  const std::string_view quote = opening_quote(text_.substr(start));
  const std::string entry = fmt::format("{0}{1}{0}:{2}{3}", quote, key, value.head, value.lines);
  if (!map_.flow) {
    insert(line_end(text_, end), under_key("\n" + entry, start));
  } else if (const auto indentation = indentation_before(start, text_);
             indentation && !yaml::is_pair_without_braces(map_, text_)) {
    insert(end,
           fmt::format(",\n{}{}", *indentation, entry));  // The author puts a key on each line.
  } else {
    insert(end, ", " + entry);
  }
}

void MapEditor::correct(const Node& scalar, std::string value) {
  TILTCHECK_ASSERT(!value.empty());
  yaml::Span span = yaml::span_of(scalar, text_);
  if (yaml::starts_with_quote(text_.substr(span.begin))) span = {span.begin + 1, span.end - 1};
  if (!is_digit(value[0])) value = boolean_like(value, scalar.value().text);
  edits_.push_back({span.begin, span.end, std::move(value)});
}

void MapEditor::finish() {
  if (!has_new_key_ || !yaml::is_pair_without_braces(map_, text_)) return;
  const Node& key = map_.children[0];
  insert(key.mark.offset, "{");
  insert(end_of_entry(key, map_.children[1]), "}");
}

}  // namespace tiltcheck
