#include "harness/autoplay/screen_board.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr std::size_t kSmallestSide = 3;
constexpr std::array kSizesOfAGrid = {4, 5, 3, 6};  // The likeliest first.
// A label is no farther than this from its number.
constexpr std::size_t kReachOfALabel = 3;
// More lines or columns than this hold no board of those sizes and a score.
constexpr std::size_t kMostPlacesToTry = 14;

// Some games write an exponent as a lone capital: A for the tile 2, B for 4, and so on. On some
// keyboards the bar is hard to find, and a lone `l` is drawn in its place.
std::string text_of(const ScreenLines& lines, bool has_exponents) {
  constexpr char kLetterOf2048 = 'K';
  const std::string text = " " + join(lines, "\n") + " ";
  const auto is_in_a_word = [&](std::size_t at) {
    return is_letter(text[at]) || is_digit(text[at]);
  };
  std::string result;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    const bool is_lone = !is_in_a_word(i - 1) && !is_in_a_word(i + 1);
    if (is_lone && has_exponents && text[i] >= 'A' && text[i] <= kLetterOf2048) {
      result += std::to_string(text[i] - 'A' + 1);
    } else {
      const bool is_a_bar = is_lone && text[i] == 'l' && (text[i - 1] == ' ' || text[i + 1] == ' ');
      result += is_a_bar ? '|' : text[i];
    }
  }
  return result;
}

std::optional<Board> board_in_rows(const ScreenLines& lines, const LogLayout& layout) {
  std::vector<LogLine> read = log_lines(text_of(lines, layout.has_exponents), 0, layout.style);
  for (std::size_t i = 0; i < read.size(); ++i) read[i].number = static_cast<int>(i);
  // Boards that scroll by may have nothing between them, and the first may have lost its top.
  const bool has_scrolled = !lines.back().empty() || !lines[lines.size() - 2].empty();
  const std::size_t tries = has_scrolled ? std::min(2 * layout.drawn_rows, read.size()) : 1;
  std::optional<Board> before_stray_rows;
  for (std::size_t first = 0; first < tries; ++first) {
    BoardCollector collector(layout);
    for (const LogLine& line : std::span(read).subspan(first)) collector.add(line);
    Log log = collector.finish();
    if (log.boards.empty()) continue;
    // With more rows below it than its own, it is an old board, and the new one cannot be read.
    const auto has_rows = [&](const LogLine& line) { return collector.has_whole_rows(line); };
    const auto rows =
        std::ranges::count_if(std::span(read).subspan(log.printings.back().line), has_rows);
    if (std::cmp_greater(rows, layout.drawn_rows - layout.first_row + 1)) continue;
    if (!log.unread_at_end) return std::move(log.boards.back().board);
    if (first == 0 && log.unread_at_end->kind == Unread::Kind::kStrayRows)
      before_stray_rows = log.boards.back().board;
  }
  return before_stray_rows;
}

std::optional<Board> board_in_a_frame(const ScreenLines& lines, const FramedRows& layout) {
  const std::optional<Board> framed = board_in_rows(lines, layout.rows);
  if (!framed) return {};
  Rows rows = framed->rows();
  for (auto& row : rows) {
    if (row.front() != 0 || row.back() != 0) return {};
    row = {row.begin() + 1, row.end() - 1};
  }
  return Board::from_rows(rows);
}

// All but the zeros.
std::vector<PlacedNumber> numbers_on(const ScreenLines& lines) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<PlacedNumber> numbers;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    std::string line = lines[row];
    // A character takes one column, however many bytes it has.
    std::erase_if(line, [](char c) { return (c & 0xC0) == 0x80; });
    for (std::size_t start = line.find_first_of(kDigits); start != kNowhere;) {
      const std::size_t end = std::min(line.find_first_not_of(kDigits, start), line.size());
      const std::size_t from = start - std::min(start, kReachOfALabel);
      const bool is_lone =
          std::ranges::none_of(line.substr(from, end + kReachOfALabel - from), is_letter);
      const std::int64_t value = parse_integer(line.substr(start, end - start)).value_or(-1);
      if (value != 0)
        numbers.push_back(
            {static_cast<int>(row), static_cast<int>((start + end - 1) / 2), value, is_lone});
      start = line.find_first_of(kDigits, end);
    }
  }
  return numbers;
}

// No number inside the grid is passed over, as that would look like a lost tile.
std::optional<Board> board_in_grid(std::span<const PlacedNumber> tiles, const NumberGrid& grid) {
  const int last = grid.size - 1;
  Board board(grid.size, grid.size);
  for (const PlacedNumber& tile : tiles) {
    const int col = static_cast<int>(
        std::lround(1.0 * (tile.column - grid.left) * last / (grid.right - grid.left)));
    if (tile.line < grid.top || tile.line > grid.bottom || col < 0 || col > last) continue;
    const int lines_per_row = (grid.bottom - grid.top) / last;
    const Square square = {col, (grid.bottom - tile.line) / lines_per_row};
    const std::optional<Tile> value = Tile::from_value(tile.value);
    const bool is_between_squares = (tile.line - grid.top) % lines_per_row != 0;
    if (!value || is_between_squares || !board[square].empty()) return {};
    board[square] = *value;
  }
  return board.tile_count() == 0 ? std::nullopt : std::optional(board);
}

std::size_t count_tilts_in(const NumberGrid& grid,
                           std::span<const std::vector<PlacedNumber>> screens) {
  std::size_t count = 0;
  std::optional<Board> before;
  for (const std::vector<PlacedNumber>& tiles : screens) {
    std::optional<Board> after = board_in_grid(tiles, grid);
    const bool has_moved = before && after && !tiles_added(*before, *after);
    if (has_moved && adds_up(*before, *after) &&
        move_between(*before, *after, PrintedMoment::kAnyNewTiles))
      ++count;
    before = std::move(after);
  }
  return count;
}

// Each two places that so many equal steps lead between.
std::vector<std::pair<int, int>> spans_of(const std::set<int>& places, int steps) {
  std::vector<std::pair<int, int>> spans;
  for (auto first = places.begin(); first != places.end(); ++first) {
    for (auto last = std::next(first); last != places.end(); ++last) {
      if ((*last - *first) % steps == 0) spans.emplace_back(*first, *last);
    }
  }
  return spans;
}

}  // namespace

std::vector<PlacedNumber> lone_tiles_on(const ScreenLines& lines) {
  std::vector<PlacedNumber> numbers = numbers_on(lines);
  std::erase_if(numbers,
                [](const PlacedNumber& it) { return !it.is_lone || !Tile::from_value(it.value); });
  return numbers;
}

std::optional<Board> board_on(const ScreenLines& lines, const ScreenLayout& layout) {
  if (const auto* grid = std::get_if<NumberGrid>(&layout))
    return board_in_grid(numbers_on(lines), *grid);
  if (const auto* framed = std::get_if<FramedRows>(&layout))
    return board_in_a_frame(lines, *framed);
  return board_in_rows(lines, std::get<LogLayout>(layout));
}

std::vector<ScreenLayout> row_layouts_on(const ScreenLines& lines) {
  std::vector<ScreenLayout> layouts;
  for (const bool has_exponents : {false, true}) {
    for (LogLayout layout : possible_layouts(text_of(lines, has_exponents))) {
      if (std::min(layout.width, layout.height) < kSmallestSide) continue;
      layout.has_exponents = has_exponents;
      const std::optional<Board> board = board_in_rows(lines, layout);
      if (board && empty_space_exists(*board)) layouts.emplace_back(layout);
      if (layout.width == layout.height + 2 && board_in_a_frame(lines, {layout}))
        layouts.emplace_back(FramedRows{layout});
    }
  }
  return layouts;
}

std::optional<NumberGrid> find_number_grid(std::span<const ScreenLines> screens) {
  std::vector<std::vector<PlacedNumber>> tiles;
  std::set<int> lines;
  std::set<int> columns;
  for (const ScreenLines& screen : screens) {
    tiles.push_back(numbers_on(screen));
    for (const PlacedNumber& tile : lone_tiles_on(screen)) {
      // The middle of a longer number depends on how it is aligned.
      if (tile.value > 8) continue;
      lines.insert(tile.line);
      columns.insert(tile.column);
    }
  }
  if (std::max(lines.size(), columns.size()) > kMostPlacesToTry) return {};
  std::optional<NumberGrid> best;
  std::size_t most = screens.size() / 3;
  for (const int size : kSizesOfAGrid) {
    for (const auto& [top, bottom] : spans_of(lines, size - 1)) {
      for (const auto& [left, right] : spans_of(columns, size - 1)) {
        const NumberGrid grid = {top, bottom, left, right, size};
        const std::size_t count = count_tilts_in(grid, tiles);
        if (count > std::exchange(most, std::max(most, count))) best = grid;
      }
    }
  }
  return best;
}

}  // namespace tiltcheck
