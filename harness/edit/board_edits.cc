#include "harness/edit/board_edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "engine/board_text.h"
#include "harness/base/text.h"
#include "harness/scenario/board_node.h"
#include "harness/scenario/board_notation.h"
#include "harness/scenario/values.h"
#include "harness/yaml/source.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using Kind = Node::Kind;

std::string_view between(std::string_view left, std::string_view right) {
  return {left.data() + left.size(), right.data()};
}

// The texts of a row's squares, as pieces of its nodes.
SquareTexts squares_of(const Node& row) {
  if (row.is(Kind::kScalar)) return split_row(row.value().text);
  SquareTexts squares;
  for (const Node& square : row.value().children) squares.emplace_back(square.value().text);
  return squares;
}

std::vector<SquareTexts> rows_of(const Node& list) {
  std::vector<SquareTexts> rows(list.children.size());
  std::ranges::transform(list.children, rows.begin(), squares_of);
  return rows;
}

// How the author writes an empty square.
std::string_view empty_symbol(const std::vector<SquareTexts>& rows) {
  for (const SquareTexts& row : rows) {
    for (const std::string_view square : row) {
      if (square == "." || square == "_") return square;
    }
  }
  return "0";
}

std::string_view separator_of(const SquareTexts& row) {
  const std::string_view separator = row.size() > 1 ? between(row[0], row[1]) : " ";
  return separator.find_first_not_of(' ') == kNowhere ? " " : separator;
}

std::string below(const std::string& lines, std::size_t indent) {
  std::string text = "\n" + indented(lines, std::string(indent, ' '));
  text.pop_back();
  return text;
}

ValueText like_list(const Board& board, const Field& model, std::string_view text, bool one_line) {
  const Node& list = model.value->value();
  const std::vector<SquareTexts> rows = rows_of(list);
  const std::string_view empty = empty_symbol(rows);
  if (one_line || list.flow) return {fmt::format(" [[{}]]", joined(board, {", ", "], [", empty}))};

  const std::size_t dash = column_of(yaml::span_of(list, text).begin, text);
  const std::size_t key = column_of(model.key->mark.offset, text);
  const std::size_t indent = model.value->kind == Kind::kAlias || dash < key ? 2 : dash - key;
  if (list.children[0].is(Kind::kScalar))
    return {"", below("- " + joined(board, {separator_of(rows[0]), "\n- ", empty}), indent)};
  return {"", below(fmt::format("- [{}]", joined(board, {", ", "]\n- [", empty})), indent)};
}

ValueText like_text(const Board& board, const Node& model, std::string_view text, bool one_line) {
  const std::string& value = board_text_of(model);
  const std::vector<SquareTexts> rows = split_board(value);
  const Notation notation = notation_of(value);
  const std::string_view source = text.substr(yaml::span_of(model.value(), text).begin);
  const std::string_view quote = source.substr(0, source.find_first_of("'\"") == 0 ? 1 : 0);
  BoardLayout layout = {separator_of(rows[0]), "\n", empty_symbol(rows)};

  if (notation == Notation::kRows && !contains(trim(value), "\n")) {
    layout.between_rows = rows.size() > 1 ? between(rows[0].back(), rows[1].front()) : "/";
    return {fmt::format(" {0}{1}{0}", quote, joined(board, layout))};
  }
  if (one_line) return {" " + flow_text(board)};
  if (notation == Notation::kRows) return {" |", below(joined(board, layout), 2)};
  if (notation == Notation::kBrackets)
    return {" |", below(fmt::format("{{\n  {{{}}},\n}}", joined(board, {", ", "},\n  {"})), 2)};
  const std::string pasted = to_string(board);
  return {" |", below(pasted.substr(pasted.find('|')), 2)};
}

// Corrects squares that are pieces of a scalar's source.
class TextCorrector {
 public:
  TextCorrector(const Node& scalar, std::string_view text) {
    const yaml::Span span = yaml::span_of(scalar, text);
    begin_ = span.begin;
    std::size_t end = span.end;
    const char style = text[begin_];
    if (style == '|' || style == '>') begin_ = line_end(text, begin_);
    if (style == '"' || style == '\'') {
      ++begin_;
      --end;
    }
    source_ = text.substr(begin_, end - begin_);
    if (style == '"') source_ = replace_all(replace_all(source_, "\\n", " \n"), "\\t", " \t");
  }

  std::string_view source() const { return source_; }

  void correct(const SquareTexts& squares, std::span<const std::int64_t> values,
               std::string_view empty, std::vector<Edit>& edits) const {
    const bool pasted = notation_of(source_) == Notation::kPasted;
    for (std::size_t i = 0; i < std::min(squares.size(), values.size()); ++i) {
      if ((trim(squares[i]).empty() ? 0 : parse_tile(squares[i]).value()) == values[i]) continue;
      const std::size_t begin = begin_ + (squares[i].data() - source_.data());
      const std::string plain = values[i] == 0 ? std::string(empty) : std::to_string(values[i]);
      edits.push_back({begin, begin + squares[i].size(), pasted ? square_text(values[i]) : plain});
    }
  }

 private:
  std::size_t begin_;
  std::string source_;
};

void replace(const Node& node, std::string replacement, std::string_view text,
             std::vector<Edit>& edits) {
  const yaml::Span span = yaml::span_of(node, text);
  edits.push_back({span.begin, span.end, std::move(replacement)});
}

// `node` is a row, or a part of one.
void correct_squares(const Node& node, std::span<const std::int64_t> values, std::string_view empty,
                     std::string_view text, std::vector<Edit>& edits) {
  const std::vector<Node>& items = node.value().children;
  if (node.kind == Kind::kAlias) {
    const auto is_value = [](std::string_view square, std::int64_t value) {
      return square == std::to_string(value);
    };
    if (std::ranges::equal(squares_of(node), values, is_value)) return;
    const std::string list = fmt::format("{}", fmt::join(values, ", "));
    replace(node, items.empty() && values.size() == 1 ? list : "[" + list + "]", text, edits);
  } else if (items.empty()) {
    const TextCorrector corrector(node, text);
    corrector.correct(split_row(corrector.source()), values, empty, edits);
  } else {
    for (std::size_t i = 0; i < items.size(); ++i) {
      correct_squares(items[i], items.size() == 1 ? values : values.subspan(i, 1), empty, text,
                      edits);
    }
  }
}

}  // namespace

std::size_t column_of(std::size_t offset, std::string_view text) {
  return offset - line_start(text, offset);
}

ValueText board_like(const Board& board, const Field& model, std::string_view text, bool one_line) {
  return model.value->is(Kind::kList) ? like_list(board, model, text, one_line)
                                      : like_text(board, *model.value, text, one_line);
}

void correct_board(const Node& node, const Board& board, std::string_view text,
                   std::vector<Edit>& edits) {
  const Rows values = board.rows();
  if (node.kind == Kind::kAlias) {
    replace(node, flow_text(board), text, edits);
  } else if (node.is(Kind::kList)) {
    const std::vector<Node>& rows = node.value().children;
    const std::vector<SquareTexts> squares = rows_of(node.value());
    for (std::size_t i = 0; i < rows.size(); ++i)
      correct_squares(rows[i], values[i], empty_symbol(squares), text, edits);
  } else {
    const TextCorrector corrector(node, text);
    const std::vector<SquareTexts> rows = split_board(corrector.source());
    for (std::size_t i = 0; i < std::min(rows.size(), values.size()); ++i)
      corrector.correct(rows[i], values[i], empty_symbol(rows), edits);
  }
}

}  // namespace tiltcheck
