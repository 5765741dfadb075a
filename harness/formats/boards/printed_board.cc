#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/boards/row_style.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

using StyleKind = RowStyle::Kind;

// Far more than the largest board needs. Every style is tried, so longer text would take long.
constexpr std::size_t kLongestText = std::size_t{256} << 10;

// The whole text, read in one style.
struct Reading {
  std::vector<WrittenRow> rows;
  std::vector<int> lines_between;  // For each row but the first: the grid or blank lines above it.
  bool has_remarks = false;
};

// Whether the text's brackets are those of one board: closed, and with no second list of lists.
bool has_brackets_of_one_board(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  bool has_ended = false;
  for (const char c : text) {
    if (c == '[' || c == '{') {
      if (has_ended) return false;
      deepest = std::max(deepest, ++depth);
    } else if (c == ']' || c == '}') {
      if (--depth < 0) return false;
      has_ended = depth == 0 && deepest > 1;
    }
  }
  return depth == 0;
}

// "Score: 4" is a remark, but "0 two 0 0" is a mistyped row.
bool is_remark_line(std::string_view line) {
  // This was meant as a YAML comment, but it is indented so far that it became part of the board.
  if (trim(line).starts_with('#')) return false;
  const bool is_mostly_a_row = std::ranges::count_if(line, is_digit) > 1 &&
                               (is_digit(trim(line).front()) || trim(line).starts_with('|'));
  return is_remark(line) && !is_mostly_a_row && rows_on_line(line, {StyleKind::kAnyGaps}).empty();
}

// Nothing if some line is neither rows, nor part of the grid, nor a remark above or below it.
std::optional<Reading> read_in_style(std::string_view text, const RowStyle& style) {
  Reading reading;
  int lines_since_row = 0;
  bool has_ended = false;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    std::vector<WrittenRow> rows = rows_on_line(line, style);
    if (rows.empty()) {
      ++lines_since_row;
      if (trim(line).empty()) continue;
      // A short row of empty squares has no digit either, but it draws no line.
      if (is_grid_line(line) && !contains(line, ".")) continue;
      if (!is_remark_line(line)) return {};
      reading.has_remarks = true;
      has_ended = !reading.rows.empty();
    } else if (has_ended) {
      return {};
    }
    for (WrittenRow& row : rows) {
      if (!reading.rows.empty()) reading.lines_between.push_back(lines_since_row);
      reading.rows.push_back(std::move(row));
      lines_since_row = 0;
    }
  }
  if (reading.rows.empty()) return {};
  return reading;
}

bool is_square(std::span<const WrittenRow> rows) {
  return std::ranges::all_of(rows,
                             [&](const WrittenRow& row) { return row.size() == rows.size(); });
}

bool has_empty_mark(const Reading& reading, std::string_view marks) {
  return std::ranges::any_of(reading.rows, [&](const WrittenRow& row) {
    return std::ranges::any_of(row, [&](const WrittenSquare& square) {
      return marks.find(square.empty_mark) != kNowhere;
    });
  });
}

// Two boards that follow each other have a wider gap between them than their rows have.
bool is_evenly_spaced(const Reading& reading) {
  const std::vector<int>& gaps = reading.lines_between;
  if (gaps.empty()) return true;
  // Markdown has one line, below the first row.
  const auto first = gaps.begin() + (gaps.front() == 1 ? 1 : 0);
  return std::adjacent_find(first, gaps.end(), std::not_equal_to()) == gaps.end();
}

// Whether the reading is sure enough to stand for a board of any shape.
bool needs_no_guess(const Reading& reading, const RowStyle& style) {
  // Any of these could be a separator or a part of the grid, rather than an empty square.
  constexpr std::string_view kDoubtfulMarks = "-*#~xX";
  if (reading.has_remarks || !is_evenly_spaced(reading) ||
      has_empty_mark(reading, kDoubtfulMarks)) {
    return false;
  }
  if (style.kind != StyleKind::kSeparatorMark) return true;
  if (style.is_doubled || style.starts_with_square != style.ends_with_square) return false;
  // With no mark around the row, a blank at its edge may be no square at all.
  return style.starts_with_square ? !has_empty_mark(reading, " ") : style.separator == '|';
}

// The square board whose squares are several lines high, if `rows` are that.
std::optional<Rows> board_of_tall_squares(const std::vector<WrittenRow>& rows) {
  const std::size_t size = rows.front().size();
  const std::size_t lines_per_row = rows.size() / size;
  // One line more may close the grid at the top.
  if (lines_per_row < 2 || rows.size() % size > 1) return {};
  std::set<std::size_t> lines_with_numbers;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != size) return {};
    for (const WrittenSquare& square : rows[i]) {
      if (square.number != 0) lines_with_numbers.insert(i % lines_per_row);
      // The lines that only add height are blank, or drawn with `_`.
      if (square.number == 0 && square.empty_mark != ' ' && square.empty_mark != '_') return {};
    }
  }
  // Where that one more line is, above or below, would be a guess if numbers are on the first line.
  if (lines_with_numbers.size() != 1) return {};
  const std::size_t first = *lines_with_numbers.begin();
  if (first == 0 && rows.size() % size == 1) return {};
  std::vector<WrittenRow> kept;
  kept.reserve(size);
  for (std::size_t row = 0; row < size; ++row) kept.push_back(rows[first + row * lines_per_row]);
  return numbers_of(kept);
}

// Between tabs or commas, a blank may be an empty square, a doubled mark or a forgotten number.
bool has_doubtful_blank(const Reading& reading, const RowStyle& style) {
  return style.kind == StyleKind::kSeparatorMark && is_one_of(style.separator, "\t,;") &&
         (style.is_doubled || has_empty_mark(reading, " "));
}

void add_boards(const Reading& reading, const RowStyle& style, std::set<Rows>& boards) {
  if (has_doubtful_blank(reading, style)) return;
  const std::optional<Rows> numbers = numbers_of(reading.rows);
  if (numbers && (is_square(reading.rows) || needs_no_guess(reading, style))) {
    boards.insert(*numbers);
  }
  if (std::optional<Rows> tall = board_of_tall_squares(reading.rows)) boards.insert(*tall);
}

}  // namespace

std::optional<Rows> read_printed_board(std::string_view text) {
  if (text.size() > kLongestText) return {};
  const std::string plain = plain_text(text);
  if (!has_brackets_of_one_board(plain)) return {};
  std::set<Rows> boards;
  for (const RowStyle& style : possible_styles(plain)) {
    // This style would pass over a forgotten number, which only the next move could show.
    if (style.kind == StyleKind::kAnyGaps) continue;
    if (const auto reading = read_in_style(plain, style)) add_boards(*reading, style, boards);
  }
  if (boards.size() > 1) {
    const Rows& one = *boards.begin();
    const Rows& other = *boards.rbegin();
    throw BadInput(fmt::format(
        "this text can be read as a {}x{} board and as a {}x{} one, because a blank may be an "
        "empty square or only a gap; write 0 in each empty square",
        one.front().size(), one.size(), other.front().size(), other.size()));
  }
  if (boards.empty()) return {};
  return *boards.begin();
}

}  // namespace tiltcheck
