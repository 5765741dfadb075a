#include "harness/formats/printed/printed_log.h"

#include <algorithm>
#include <string>
#include <utility>

#include "harness/base/text.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

using LineKind = LogLine::Kind;

// Up to two moves are tried on a board, and neither may pass the limit of a tile.
constexpr int kLargestExponent = Tile::kMaxExponent - 2;

LineKind kind_without_rows(std::string_view line) {
  if (trim(line).empty()) return LineKind::kBlank;
  return is_grid_line(line) ? LineKind::kGrid : LineKind::kText;
}

std::optional<Tile> tile_meant_by(std::int64_t number, bool is_exponent) {
  if (!is_exponent) return Tile::from_value(number);
  if (number > Tile::kMaxExponent) return {};
  return Tile::from_exponent(static_cast<int>(number));
}

bool has_a_number(const WrittenRow& row) {
  return std::ranges::any_of(row, [](const WrittenSquare& square) { return square.number != 0; });
}

// Rows of blanks, dots or dashes may be a part of the grid.
bool has_a_digit(const WrittenRow& row) {
  return has_a_number(row) || row.front().empty_mark == '0';
}

// Whether one of the lines is only digits, as the cut-off end of a number is.
bool has_lone_number(std::string_view lines) {
  while (!lines.empty()) {
    if (parse_integer(trim(take_until(lines, '\n')))) return true;
  }
  return false;
}

}  // namespace

std::vector<LogLine> log_lines(std::string_view plain, int number, const RowStyle& style) {
  std::vector<LogLine> lines;
  while (!plain.empty()) {
    std::string_view text = take_until(plain, '\n');
    if (text.ends_with('\r')) text.remove_suffix(1);
    std::vector<WrittenRow> rows = rows_on_line(text, style);
    const LineKind kind = rows.empty() ? kind_without_rows(text) : LineKind::kRows;
    lines.push_back({number, kind, std::move(rows)});
  }
  return lines;
}

std::size_t count_adding_up(std::span<const LoggedBoard> boards) {
  std::size_t count = 0;
  for (std::size_t i = 1; i < boards.size(); ++i) {
    if (adds_up(boards[i - 1].board, boards[i].board)) ++count;
  }
  return count;
}

void BoardCollector::add(const LogLine& line) {
  if (line.kind == LineKind::kText || (line.kind == LineKind::kBlank && !layout_.has_blank_lines)) {
    end_group();
  }
  const std::size_t width = layout_.width + (layout_.has_row_labels ? 1 : 0);
  for (const WrittenRow& row : line.rows) {
    if (row.size() == squares_per_row()) {
      for (std::size_t start = 0; start < row.size(); start += width) {
        const auto squares = std::span(row).subspan(start, width);
        add_row({squares.begin(), squares.end()}, line.number);
      }
    } else if (has_a_number(row)) {  // Otherwise it is a line of the grid, such as `- - - - - -`.
      end_group();
    }
  }
}

// A program whose output goes to a file holds that output back, but the `clear` command that it
// runs does not. So a code that moves the cursor can land anywhere, even inside a number.
void BoardCollector::add_text(std::string_view text, int number) {
  std::string plain = plain_text(text);
  for (std::string_view rest = plain; !rest.empty();)
    log_.said.back().hear(take_until(rest, '\n'), number);
  std::vector<LogLine> pieces = log_lines(plain, number, layout_.style);
  const auto is_whole = [&](const LogLine& piece) { return has_whole_rows(piece); };
  if (pieces.size() > 1 && (std::ranges::none_of(pieces, is_whole) || has_lone_number(plain))) {
    std::erase(plain, '\n');
    std::vector<LogLine> joined = log_lines(plain, number, layout_.style);
    if (std::ranges::any_of(joined, is_whole)) pieces = std::move(joined);
  }
  for (const LogLine& piece : pieces) {
    // The blank piece that a code leaves must not end the board under way, as a blank line would.
    const bool is_only_a_code = pieces.size() > 1 && piece.kind == LineKind::kBlank;
    if (!is_only_a_code || rows_.empty()) add(piece);
  }
}

std::size_t BoardCollector::squares_per_row() const {
  if (layout_.has_row_labels) return layout_.width + 1;
  return layout_.is_one_list ? layout_.width * layout_.height : layout_.width;
}

bool BoardCollector::has_whole_rows(const LogLine& line) const {
  return std::ranges::count(line.rows, squares_per_row(), &WrittenRow::size) > 0;
}

void BoardCollector::add_row(WrittenRow row, int line) {
  if (layout_.has_row_labels) {
    // Labels count up or down from 0 or 1, so any larger number is a tile.
    if (std::cmp_greater(row.front().number, layout_.height)) return end_group();
    row.erase(row.begin());
  }
  rows_.push_back(std::move(row));
  row_lines_.push_back(line);
  if (rows_.size() < layout_.drawn_rows) return;
  end_board();
  rows_.clear();
  row_lines_.clear();
}

void BoardCollector::end_board() {
  Board board(static_cast<int>(layout_.width), static_cast<int>(layout_.height));
  EmptyMarks marks;
  for (int row = 0; row < board.height(); ++row) {
    const std::size_t drawn = layout_.first_row + row * layout_.row_step;
    if (!marks.agree_with(rows_[drawn]))
      return note_unread({row_lines_[drawn], Unread::Kind::kMostOfABoard});
    for (int col = 0; col < board.width(); ++col) {
      const std::int64_t number = rows_[drawn][col].number;
      const std::optional<Tile> tile = tile_meant_by(number, layout_.has_exponents);
      if (!tile || tile->exponent() > kLargestExponent) {
        note_unread({row_lines_[drawn], Unread::Kind::kOddNumber, number});
        return;
      }
      board[{col, board.height() - 1 - row}] = *tile;
    }
  }
  const int line = row_lines_[layout_.first_row];
  if (board.tile_count() == 0) {
    if (!log_.boards.empty()) note_unread({line, Unread::Kind::kEmptyBoard});
    return;
  }
  if (log_.boards.empty() || log_.boards.back().board != board) {
    log_.boards.push_back({std::move(board), line, std::exchange(log_.unread_at_end, {})});
  } else if (log_.unread_at_end && log_.unread_at_end->kind == Unread::Kind::kStrayRows) {
    // The game is where it was, so what was not understood since then was no move.
    log_.unread_at_end.reset();
  }
  log_.printings.push_back({log_.boards.size() - 1, line});
  log_.said.emplace_back();
}

void BoardCollector::end_group() {
  const bool is_most_of_a_board =
      2 * static_cast<std::size_t>(std::ranges::count_if(rows_, has_a_digit)) >= layout_.height;
  if (is_most_of_a_board || std::ranges::any_of(rows_, has_a_number)) {
    // Rows are left over, so any board of this group may have been cut at the wrong row.
    const Unread unread = {row_lines_.front()};
    for (LoggedBoard& board : std::span(log_.boards).subspan(boards_before_group_)) {
      if (!board.unread) board.unread = unread;
    }
    note_unread(is_most_of_a_board ? Unread{unread.line, Unread::Kind::kMostOfABoard} : unread);
  }
  rows_.clear();
  row_lines_.clear();
  boards_before_group_ = log_.boards.size();
}

void BoardCollector::note_unread(Unread unread) {
  std::optional<Unread>& noted = log_.unread_at_end;
  if (!noted || (noted->kind == Unread::Kind::kStrayRows && unread.kind != noted->kind))
    noted = unread;
}

Log BoardCollector::finish() {
  end_group();
  // What is said around most boards is help, such as "r to restart", and no news.
  const auto forget_if_usual = [&]<typename Part>(Part Said::* part) {
    const auto has_it = [&](const Said& said) { return said.*part != Part(); };
    const std::size_t count = std::ranges::count_if(log_.said, has_it);
    if (count < 2 || 2 * count <= log_.said.size()) return;
    for (Said& said : log_.said) said.*part = Part();
  };
  forget_if_usual(&Said::end);
  forget_if_usual(&Said::wins);
  forget_if_usual(&Said::restarts);
  const std::optional<Side> first_key = log_.said.size() > 1 ? log_.said[1].key() : std::nullopt;
  if (std::ranges::all_of(log_.said,
                          [&](const Said& said) { return !said.key() || said.key() == first_key; }))
    forget_if_usual(&Said::key_count);
  return std::move(log_);
}

}  // namespace tiltcheck
