#include <algorithm>
#include <optional>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/cases/case_reader.h"
#include "harness/scenario/values.h"
#include "harness/yaml/source.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;

// Where byte `offset` of a scalar's `value` is in its `source`. The source has indentation that the
// value lacks, so each line is sought in turn. Nothing if one is written otherwise, as with
// escapes.
std::optional<std::size_t> offset_in_source(std::string_view value, std::size_t offset,
                                            std::string_view source) {
  std::size_t search_from = yaml::properties_length(source);
  const std::string_view scalar = source.substr(search_from);
  // Beyond the scalar, a search would find another case's text, or read the whole file in vain.
  source =
      source.substr(0, search_from + std::min(yaml::scalar_length(value, scalar), scalar.size()));
  if (yaml::starts_with_block_header(scalar)) search_from = line_end(source, search_from);

  for (std::size_t start = 0; start <= offset;) {
    const std::size_t end = line_end(value, start);
    // The scalar's length leaves out the blanks that end it.
    const std::string_view line = trim(value.substr(start, end - start));
    const std::size_t found = source.find(line, search_from);
    if (found == kNowhere) return {};
    if (offset <= end) return found + offset - (line.data() - value.data());
    search_from = found + line.size();
    start = end + 1;
  }
  return {};
}

// Points at the faulty part of `text`, the value of `node`, or else at the start of the node.
Problem problem_in(const Node& node, std::string_view text, const BadInput& error,
                   const yaml::Document& document) {
  yaml::Mark mark = node.mark;
  if (const std::optional<std::size_t> in_text = offset_of_part(text, error.part)) {
    const auto in_source = offset_in_source(text, *in_text, document.from(mark.offset));
    if (in_source) mark.offset += *in_source;
  }
  return {mark, error.what()};
}

// A key that is indented as deeply as the rows above it is a part of their text to YAML. The reader
// of boards would pass over it as a remark, and the case would lose its tilt or an expectation.
// Only a key's usual spelling counts, so that a program's own `Score: 4` is still a remark.
void refuse_swallowed_key(std::string_view text) {
  text = trim(text);
  const std::size_t start = line_start(text, text.size());
  const std::string_view last_line = trim(text.substr(start));
  const std::size_t colon = last_line.find(':');
  if (start == 0 || colon == kNowhere) return;
  const std::string_view key = last_line.substr(0, colon);
  if (std::ranges::count(case_keys(), key) == 0) return;
  throw BadInput("this line is part of the board above it; indent " + cited(key) +
                     " like the other keys, or remove the line",
                 last_line);
}

bool is_one_square(const Node& node) {
  return node.is(Node::Kind::kScalar) && std::ranges::all_of(node.value().text, [](char c) {
           return is_digit(c) || c == '.' || c == '_';
         });
}

void read_row(const Node& row, BoardBuilder& builder, const yaml::Document& document) {
  const std::vector<Node>& items = row.value().children;
  if (row.is(Node::Kind::kMap))
    throw Problem(row, "a row is a list of squares, such as [2, 0, 0, 0]");
  // Squares as text, with or without brackets around them.
  const Node& text = items.size() == 1 && items[0].is(Node::Kind::kScalar) ? items[0] : row;
  if (text.is(Node::Kind::kScalar) && contains(trim(board_text_of(text)), "\n")) {
    throw Problem(text,
                  "this row continues on the next line; a `- ` or a comma may be missing there");
  }
  const Node* at_fault = &text;  // Follows the reading, so that an error is put at the right node.
  try {
    if (text.is(Node::Kind::kScalar)) {
      for (const std::string_view square : split_row(text.value().text)) {
        builder.add(parse_tile(square));
      }
    } else {
      for (const Node& square : items) {
        at_fault = &square;
        if (!square.value().children.empty()) throw BadInput("a square is one number");
        builder.add(parse_tile(square.value().text));
      }
    }
    at_fault = &row;
    builder.end_row();
  } catch (const BadInput& error) {
    throw problem_in(*at_fault, at_fault->value().text, error, document);
  }
}

}  // namespace

const std::string& board_text_of(const Node& scalar) {
  const Node& value = scalar.value();
  // Where `/` separates the rows, a line end is only a place where a long line was wrapped.
  const bool one_line_form =
      contains(value.text, "/") && notation_of(value.text) == Notation::kRows;
  return value.other && !one_line_form ? value.other->text : value.text;
}

Board read_board(const Node& node, const yaml::Document& document) {
  if (node.is(Node::Kind::kMap)) {
    throw Problem(node,
                  "a board is a list of rows, such as [[2, 0], [0, 0]]; a Java literal goes in a "
                  "text block, on the lines after `|`");
  }
  const std::vector<Node>& rows = node.value().children;
  // Text has no children. Nor has `[]`, which is then refused as a board with no rows.
  if (rows.empty()) {
    const std::string& text = board_text_of(node);
    try {
      refuse_swallowed_key(text);
      return parse_board(text);
    } catch (const BadInput& error) {
      throw problem_in(node.value(), text, error, document);
    }
  }
  // `[2, 2, 0, 0]` could be a column of four rows, but its author more likely means one row.
  if (std::ranges::all_of(rows, is_one_square)) {
    throw Problem(node,
                  "a board is a list of rows; for one row, write [[...]], as in [[2, 2, 0, 0]]");
  }
  BoardBuilder builder;
  for (const Node& row : rows) read_row(row, builder, document);
  return builder.build();
}

}  // namespace tiltcheck
