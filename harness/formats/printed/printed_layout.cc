#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "harness/base/text.h"
#include "harness/formats/printed/printed_log.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

using Lines = std::vector<LogLine>;

// Enough to tell the layouts apart, even if some moves are wrong.
constexpr std::size_t kBoardsToTry = 40;
constexpr std::size_t kTallestSquare = 5;  // In lines.
// Where nothing shows the end of a board that is not square, heights up to this are tried.
constexpr std::size_t kTallestGuess = 8;
constexpr std::size_t kSmallestLabelledSide = 3;
// A wrong move can look like a right one that is printed at an unusual moment, so an unusual moment
// must explain this many more boards.
constexpr std::size_t kLeadOfUnusualMoment = 3;

// The two commonest of some lengths, or as many as there are.
std::vector<std::size_t> commonest(const std::map<std::size_t, std::size_t>& counts) {
  std::vector<std::pair<std::size_t, std::size_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, [](auto a, auto b) { return a.second > b.second; });
  std::vector<std::size_t> lengths;
  for (const auto& [length, count] : sorted) {
    if (lengths.size() < 2) lengths.push_back(length);
  }
  return lengths;
}

std::vector<std::size_t> common_widths(const Lines& lines) {
  std::map<std::size_t, std::size_t> counts;
  for (const LogLine& line : lines) {
    for (const WrittenRow& row : line.rows) ++counts[row.size()];
  }
  return commonest(counts);
}

// How many rows of that width usually follow each other.
std::vector<std::size_t> common_group_sizes(const Lines& lines, std::size_t width,
                                            bool has_blank_lines) {
  std::map<std::size_t, std::size_t> counts;
  std::size_t size = 0;
  const auto end_group = [&] {
    if (size > 0) ++counts[std::exchange(size, 0)];
  };
  for (const LogLine& line : lines) {
    const bool is_blank = line.kind == LogLine::Kind::kBlank;
    if (line.kind == LogLine::Kind::kText || (is_blank && !has_blank_lines)) end_group();
    size += std::ranges::count(line.rows, width, &WrittenRow::size);
  }
  end_group();
  return commonest(counts);
}

// Adds the ways to cut groups of `group_size` rows into boards, the likeliest first.
void add_heights(LogLayout layout, std::size_t group_size, std::vector<LogLayout>& layouts) {
  const std::size_t width = layout.width;
  const auto add = [&](std::size_t height, std::size_t drawn_rows) {
    layout.height = height;
    layout.drawn_rows = drawn_rows;
    if (height >= 2 && height <= Board::kMaxSize) layouts.push_back(layout);
  };
  if (group_size % width == 0) add(width, width);
  if (group_size != width) add(group_size, group_size);
  if (group_size > kTallestGuess) {
    for (std::size_t height = 2; height <= kTallestGuess; ++height) add(height, height);
  }
  for (std::size_t step = 1; step <= kTallestSquare && group_size > width; ++step) {
    // Besides the squares, a row above them and a row below them may be drawn.
    if (group_size > width * step + 2) continue;
    layout.row_step = step;
    for (std::size_t first = 0; first + (width - 1) * step < group_size; ++first) {
      layout.first_row = first;
      add(width, group_size);
    }
  }
}

std::vector<LogLayout> layouts_to_try(const Lines& lines, const RowStyle& style) {
  std::vector<LogLayout> layouts;
  for (const std::size_t width : common_widths(lines)) {
    // A long row may be a whole board. A row of four is not taken for a 2x2 one.
    for (std::size_t side = 3; side <= kTallestGuess; ++side) {
      if (side * side != width) continue;
      layouts.push_back(
          {.style = style, .width = side, .height = side, .is_one_list = true, .drawn_rows = side});
    }
    if (width > Board::kMaxSize) continue;
    for (const bool has_blank_lines : {false, true}) {
      for (const std::size_t group_size : common_group_sizes(lines, width, has_blank_lines)) {
        add_heights({.style = style, .width = width, .has_blank_lines = has_blank_lines},
                    group_size, layouts);
        if (group_size + 1 != width || group_size < kSmallestLabelledSide) continue;
        layouts.push_back({.style = style,
                           .width = group_size,
                           .height = group_size,
                           .has_blank_lines = has_blank_lines,
                           .drawn_rows = group_size,
                           .has_row_labels = true});
      }
    }
  }
  return layouts;
}

std::vector<LoggedBoard> first_boards(const Lines& lines, const LogLayout& layout) {
  BoardCollector collector(layout);
  for (const LogLine& line : lines) {
    if (collector.board_count() >= kBoardsToTry) break;
    collector.add(line);
  }
  return collector.finish().boards;
}

// How many boards follow from the one before them.
std::size_t count_explained(std::span<const LoggedBoard> boards, PrintedMoment moment) {
  std::size_t count = 0;
  for (std::size_t i = 1; i < boards.size(); ++i) {
    const std::optional<PrintedMove> move =
        move_between(boards[i - 1].board, boards[i].board, moment);
    if (!move) continue;
    if (moment != PrintedMoment::kAfterNewTile || !move->new_tiles.empty() ||
        i + 1 == boards.size()) {
      ++count;
    } else if (tile_added(boards[i].board, boards[i + 1].board)) {
      count += 2;  // A tilt with no new tile counts only if the next board adds one. Both then do.
    }
  }
  return count;
}

// How much sense a layout makes of the log. More is better, and each member only breaks a tie in
// those before it.
struct Fit {
  std::size_t explained = 0;
  bool is_square = false;
  std::size_t adding_up = 0;

  auto operator<=>(const Fit&) const = default;
};

// Also sets the layout's moment. Nothing if the layout gives no game at all.
std::optional<Fit> fit_of(LogLayout& layout, const Lines& lines) {
  const std::vector<LoggedBoard> boards = first_boards(lines, layout);
  if (boards.size() < 2) return {};
  Fit fit = {count_explained(boards, PrintedMoment::kAfterNewTile), layout.width == layout.height};
  for (const PrintedMoment moment : {PrintedMoment::kNoNewTiles, PrintedMoment::kBeforeNewTile}) {
    const std::size_t explained = count_explained(boards, moment);
    if (explained < fit.explained + kLeadOfUnusualMoment) continue;
    fit.explained = explained;
    layout.moment = moment;
  }
  const auto left_out =
      std::ranges::count_if(boards, [](const LoggedBoard& it) { return it.unread.has_value(); });
  layout.share_explained =
      static_cast<double>(fit.explained) / static_cast<double>(std::ssize(boards) + left_out);
  fit.adding_up = count_adding_up(boards);
  // Any small numbers can be read as exponents, and any part of a board as a smaller board.
  if (fit.explained == 0 && (layout.has_exponents || layout.has_row_labels)) return {};
  if (fit.explained == 0 && fit.adding_up == 0 && layout.drawn_rows != layout.height) return {};
  return fit;
}

}  // namespace

std::vector<LogLayout> possible_layouts(std::string_view plain) {
  std::vector<LogLayout> layouts;
  for (const RowStyle& style : possible_styles(plain))
    add_all(layouts, layouts_to_try(log_lines(plain, 0, style), style));
  return layouts;
}

std::optional<LogLayout> find_layout(std::string_view start) {
  // A lone CR ends a line here, as it will when the whole log is read line by line.
  const std::string plain = plain_text(replace_all(replace_all(start, "\r\n", "\n"), "\r", "\n"));
  std::optional<LogLayout> best;
  Fit best_fit;
  for (const RowStyle& style : possible_styles(plain)) {
    const Lines lines = log_lines(plain, 0, style);
    for (LogLayout layout : layouts_to_try(lines, style)) {
      for (const bool has_exponents : {false, true}) {
        layout.has_exponents = has_exponents;
        layout.moment = PrintedMoment::kAfterNewTile;
        const std::optional<Fit> fit = fit_of(layout, lines);
        if (!fit || (best && *fit <= best_fit)) continue;
        best = layout;
        best_fit = *fit;
        if (fit->explained + 1 >= kBoardsToTry) return best;  // No layout can do better.
      }
    }
  }
  return best;
}

}  // namespace tiltcheck
