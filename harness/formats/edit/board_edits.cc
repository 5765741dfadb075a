#include "harness/formats/edit/board_edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "engine/board_text.h"
#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/cases/case_reader.h"
#include "harness/scenario/values.h"
#include "harness/yaml/source.h"

namespace tiltcheck {
namespace {

using yaml::Node;

// Of a board's rows under their key, where the author's own choice cannot be seen.
constexpr std::size_t kUsualIndent = 2;

// What stands between two pieces of one text.
std::string_view between(std::string_view left, std::string_view right) {
  return {left.data() + left.size(), right.data()};
}

// The texts of a row's squares, as pieces of its nodes.
SquareTexts squares_of(const Node& row) {
  if (row.is(Node::Kind::kScalar)) return split_row(row.value().text);
  return transformed(row.value().children,
                     [](const Node& square) -> std::string_view { return square.value().text; });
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

// What the author puts between squares. Several spaces only line up one board's numbers.
std::string_view separator_of(const SquareTexts& row) {
  const std::string_view separator = row.size() > 1 ? between(row[0], row[1]) : " ";
  return separator.find_first_not_of(' ') == kNowhere ? " " : separator;
}

// `lines` in the form of ValueText::lines.
std::string below(const std::string& lines, std::size_t indent = kUsualIndent) {
  std::string text = "\n" + indented(lines, std::string(indent, ' '));
  text.pop_back();
  return text;
}

ValueText like_list(const Board& board, const Field& model, std::string_view text, bool one_line) {
  const Node& list = model.value->value();
  const std::vector<SquareTexts> rows = transformed(list.children, squares_of);
  const std::string_view empty = empty_symbol(rows);
  if (one_line || list.flow) return {fmt::format(" [[{}]]", joined(board, {", ", "], [", empty}))};

  const std::size_t dash = column_of(yaml::span_of(list, text).begin, text);
  const std::size_t key = column_of(model.key->mark.offset, text);
  // The rows of an alias stand under another key, so their column says nothing of this one.
  const bool rows_are_elsewhere = model.value->kind == Node::Kind::kAlias || dash < key;
  const std::size_t indent = rows_are_elsewhere ? kUsualIndent : dash - key;
  if (list.children[0].is(Node::Kind::kScalar)) {
    return {"", below("- " + joined(board, {separator_of(rows[0]), "\n- ", empty}), indent)};
  }
  return {"", below(fmt::format("- [{}]", joined(board, {", ", "]\n- [", empty})), indent)};
}

ValueText like_text(const Board& board, const Node& model, std::string_view text, bool one_line) {
  const std::string& value = board_text_of(model);
  if (!is_in_a_notation(value)) return {" " + flow_text(board)};
  const std::vector<SquareTexts> rows = split_board(value);
  const Notation notation = notation_of(value);
  const std::string_view source = text.substr(yaml::span_of(model.value(), text).begin);
  const std::string_view quote = opening_quote(source);
  BoardLayout layout = {separator_of(rows[0]), "\n", empty_symbol(rows)};

  if (notation == Notation::kRows && !contains(trim(value), "\n")) {
    layout.between_rows = rows.size() > 1 ? between(rows[0].back(), rows[1].front()) : "/";
    return {fmt::format(" {0}{1}{0}", quote, joined(board, layout))};
  }
  if (one_line) return {" " + flow_text(board)};
  switch (notation) {
    case Notation::kRows:
      return {" |", below(joined(board, layout))};
    case Notation::kBrackets:
      return {" |", below(fmt::format("{{\n  {{{}}},\n}}", joined(board, {", ", "},\n  {"})))};
    case Notation::kPasted: {
      // Only the rows are wanted, without the `[` that the original prints above them.
      const std::string pasted = to_string(board);
      return {" |", below(pasted.substr(pasted.find('|')))};
    }
  }
  TILTCHECK_UNREACHABLE();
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
    // These escapes separate rows and squares. Each becomes two bytes again, so offsets stay true.
    if (style == '"') source_ = replace_all(replace_all(source_, "\\n", " \n"), "\\t", " \t");
  }

  std::string_view source() const { return source_; }

  void correct(const SquareTexts& squares, std::span<const std::int64_t> values,
               std::string_view empty, std::vector<Edit>& edits) const {
    const bool pasted = notation_of(source_) == Notation::kPasted;
    // With other escapes the source may split unlike its value. Reading the result back finds that.
    for (std::size_t i = 0; i < std::min(squares.size(), values.size()); ++i) {
      // A pasted board leaves an empty square blank.
      const Tile written = trim(squares[i]).empty() ? Tile() : parse_tile(squares[i]);
      if (written.value() == values[i]) continue;

      const std::string plain = values[i] == 0 ? std::string(empty) : std::to_string(values[i]);
      replace_piece(squares[i], pasted ? square_text(values[i]) : plain, edits);
    }
  }

  void replace_piece(std::string_view piece, std::string replacement,
                     std::vector<Edit>& edits) const {
    const std::size_t begin = begin_ + (piece.data() - source_.data());
    edits.push_back({begin, begin + piece.size(), std::move(replacement)});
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
  if (node.kind == Node::Kind::kAlias) {
    // Others use the value that it names, so it is the alias that gives way.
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
    // A lone item is the text of the whole row, as in `[2 0 0 2]`.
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

std::string_view opening_quote(std::string_view source) {
  return source.substr(0, yaml::starts_with_quote(source) ? 1 : 0);
}

ValueText board_like(const Board& board, const Field& model, std::string_view text, bool one_line) {
  return model.value->is(Node::Kind::kList) ? like_list(board, model, text, one_line)
                                            : like_text(board, *model.value, text, one_line);
}

void correct_board(const Node& node, const Board& board, std::string_view text,
                   std::vector<Edit>& edits) {
  const Rows values = board.rows();
  const bool is_drawn_freely =
      node.is(Node::Kind::kScalar) && !is_in_a_notation(board_text_of(node));
  if (node.kind == Node::Kind::kAlias || is_drawn_freely) {
    replace(node, flow_text(board), text, edits);
  } else if (node.is(Node::Kind::kList)) {
    const std::vector<Node>& rows = node.value().children;
    TILTCHECK_ASSERT(rows.size() == values.size());
    const std::vector<SquareTexts> squares = transformed(rows, squares_of);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      correct_squares(rows[i], values[i], empty_symbol(squares), text, edits);
    }
  } else {
    const TextCorrector corrector(node, text);
    const std::vector<SquareTexts> rows = split_board(corrector.source());
    for (std::size_t i = 0; i < std::min(rows.size(), values.size()); ++i) {
      corrector.correct(rows[i], values[i], empty_symbol(rows), edits);
    }
  }
}

void correct_footer(const Node& node, const State& old, const State& corrected,
                    std::string_view text, std::vector<Edit>& edits) {
  if (node.kind == Node::Kind::kAlias) return;  // Others use the board that it names.
  const TextCorrector corrector(node, text);
  const std::string_view line = footer_line(corrector.source());
  const std::string written(trim(footer_text(old)));
  if (!line.starts_with(written)) return;
  corrector.replace_piece(line.substr(0, written.size()), std::string(trim(footer_text(corrected))),
                          edits);
}

}  // namespace tiltcheck
