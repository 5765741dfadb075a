#include "harness/formats/boards/board_notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// Word processors, web pages and Chinese keyboards add the kinds after the first.
constexpr std::array<std::string_view, 4> kSpaces = {" ", "\r", "\u00A0", "\u3000"};
constexpr std::array<std::string_view, 5> kSeparators = {",", ";", "\t", "，", "；"};

bool skip_one_of(std::string_view& text, std::span<const std::string_view> options) {
  const auto found = std::ranges::find_if(
      options, [&](std::string_view option) { return text.starts_with(option); });
  if (found != options.end()) text.remove_prefix(found->size());
  return found != options.end();
}

void skip_spaces(std::string_view& text) {
  while (skip_one_of(text, kSpaces)) {
  }
}

bool starts_with_break(std::string_view text) {
  return text.empty() || skip_one_of(text, kSpaces) || skip_one_of(text, kSeparators);
}

bool is_blank(std::string_view line) {
  skip_spaces(line);
  return line.empty();
}

std::vector<SquareTexts> split_rows(std::string_view text) {
  std::vector<SquareTexts> rows;
  const bool slashes = contains(text, "/");
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (is_blank(line)) continue;
    // Otherwise a tab after the last `/` would be taken for one more row.
    if (slashes) line = trim(line);
    if (trim(line).starts_with("- [") && trim(line).ends_with(']')) {  // A row as YAML has it.
      line = trim(line).substr(3, trim(line).size() - 4);
    }
    while (!line.empty()) {
      const std::string_view row = take_until(line, '/');
      if (is_blank(row)) throw BadInput("a row has no squares", row);
      rows.push_back(split_row(row));
      check_size(rows.size(), row);
    }
  }
  return rows;
}

std::vector<SquareTexts> split_pasted(std::string_view text) {
  std::vector<SquareTexts> rows;
  bool ended = false;
  while (!text.empty()) {
    std::string_view line = trim(take_until(text, '\n'));
    // A test prints a heading, such as `Expected:`, and a `[` above the rows.
    if (line.empty() || (rows.empty() && (line == "[" || line.ends_with(':')))) continue;
    if (ended) throw BadInput("there is more after the board's last line", line);
    ended = line.starts_with(']');
    if (ended) continue;
    if (line.size() < 2 || !line.starts_with('|') || !line.ends_with('|')) {
      throw BadInput("each row of a pasted board starts and ends with `|`", line);
    }
    line.remove_prefix(1);
    SquareTexts& row = rows.emplace_back();
    while (!line.empty()) {
      row.push_back(take_until(line, '|'));
      check_size(std::max(rows.size(), row.size()), row.back());
    }
  }
  return rows;
}

void skip_java_blanks(std::string_view& text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (!text.starts_with("//")) return;
    take_until(text, '\n');
  }
}

std::vector<SquareTexts> split_brackets(std::string_view text) {
  const bool java = contains(text, "{");
  const char open = java ? '{' : '[';
  const char close = java ? '}' : ']';
  const auto accept = [&](char c) {
    skip_java_blanks(text);
    const bool found = text.starts_with(c);
    if (found) text.remove_prefix(1);
    return found;
  };
  text.remove_prefix(text.find(open) + 1);
  std::vector<SquareTexts> rows;
  while (!accept(close)) {
    if (text.empty()) throw BadInput(fmt::format("the board's `{}` is never closed", open));
    if (!accept(open)) {
      throw BadInput(fmt::format("a board is a list of rows, such as {0}{0}2, 0{1}, {0}0, 0{1}{1}",
                                 open, close),
                     text);
    }
    SquareTexts& row = rows.emplace_back();
    while (!accept(close)) {
      row.push_back(text.substr(0, text.find_first_of(" \t\r\n,/]}")));
      // This refuses an empty piece too, on which the loop would never advance.
      parse_tile(row.back());
      check_size(std::max(rows.size(), row.size()), row.back());
      text.remove_prefix(row.back().size());
      accept(',');
    }
    accept(',');
  }
  if (is_one_of(open, text) || is_one_of(close, text)) {
    throw BadInput("there is more after the board's last bracket", text);
  }
  return rows;
}

Board parse_in_its_notation(std::string_view text) {
  const bool pasted = notation_of(text) == Notation::kPasted;
  BoardBuilder builder;
  for (const SquareTexts& row : split_board(text)) {
    for (std::string_view square : row) {
      if (pasted) skip_spaces(square);
      builder.add(pasted && square.empty() ? Tile() : parse_tile(square));
    }
    builder.end_row(row.empty() ? std::string_view() : row.front());
  }
  return builder.build();
}

// For a text that has no other reading, such as one column, in which `*` or `x` can only mark an
// empty square.
std::optional<Board> board_with_marks(std::string_view text) {
  if (contains(text, ".")) return {};  // A program marks all its empty squares in one way.
  for (const std::string_view mark : {"*", "x", "X"}) {
    const std::string dotted = replace_all(text, mark, ".");
    if (is_in_a_notation(dotted)) return parse_in_its_notation(dotted);
  }
  return {};
}

Board board_of(const Rows& rows) {
  BoardBuilder builder;
  for (const std::vector<std::int64_t>& row : rows) {
    for (const std::int64_t number : row) builder.add(tile_of(number));
    builder.end_row();
  }
  return builder.build();
}

}  // namespace

Notation notation_of(std::string_view text) {
  if (contains(text, "|")) return Notation::kPasted;
  return text.find_first_of("{[") == kNowhere || trim(text).starts_with("- [")
             ? Notation::kRows
             : Notation::kBrackets;
}

SquareTexts split_row(std::string_view text) {
  SquareTexts squares;
  skip_spaces(text);
  while (true) {
    std::size_t length = 0;
    while (!starts_with_break(text.substr(length))) ++length;
    squares.push_back(text.substr(0, length));
    check_size(squares.size(), text);
    text.remove_prefix(length);
    skip_spaces(text);
    if (text.empty()) return squares;
    skip_one_of(text, kSeparators);
    skip_spaces(text);
  }
}

std::vector<SquareTexts> split_board(std::string_view text) {
  switch (notation_of(text)) {
    case Notation::kRows:
      return split_rows(text);
    case Notation::kPasted:
      return split_pasted(text);
    case Notation::kBrackets:
      return split_brackets(text);
  }
  TILTCHECK_UNREACHABLE();
}

Board parse_board(std::string_view text) {
  try {
    return parse_in_its_notation(text);
  } catch (const BadInput& error) {
    const std::optional<Rows> rows = read_printed_board(text);
    if (!rows) {
      if (const std::optional<Board> marked = board_with_marks(text)) return *marked;
      throw;
    }
    try {
      return board_of(*rows);
    } catch (const BadInput& other) {
      // If both readers see the same mistake, the first can also point at it.
      if (std::string_view(error.what()) == other.what()) throw BadInput(error);
      throw;
    }
  }
}

bool is_in_a_notation(std::string_view text) {
  try {
    parse_in_its_notation(text);
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace tiltcheck
