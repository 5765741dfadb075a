#include "harness/formats/boards/row_style.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

using StyleKind = RowStyle::Kind;
using Pieces = std::vector<std::string_view>;

constexpr std::string_view kSeparatorCharacters = "|\t,;*#:+!";
constexpr std::string_view kOpeningBrackets = "[{(<";
constexpr std::string_view kClosingBrackets = "]})>";
constexpr std::string_view kEndsOfAPrompt = ":>=?";
constexpr std::size_t kShortestRow = 2;
constexpr std::size_t kLongestSeparator = 4;

std::string_view without_around(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

// Takes 4, 0004 and 4.0; also ___4 and ...4, which are padded with the mark of an empty square.
std::optional<std::int64_t> number_in(std::string_view word) {
  if (word.ends_with(".0")) word.remove_suffix(2);
  if (word.starts_with("..")) word = without_around(word, ".");
  word = without_around(word, "_ ");
  word = word.substr(0, word.find_last_not_of('.') + 1);
  return !word.empty() && is_digit(word[0]) ? parse_integer(word) : std::nullopt;
}

std::optional<WrittenSquare> square_in(std::string_view piece) {
  const std::string_view word = without_around(piece, " \t\r'\"");
  if (word.empty()) return WrittenSquare{0, ' '};
  if (const std::optional<std::int64_t> number = number_in(word)) {
    return WrittenSquare{*number, *number == 0 ? '0' : '\0'};
  }
  const bool repeats_one_mark = word.find_first_not_of(word[0]) == kNowhere;
  if (repeats_one_mark && is_one_of(word[0], "._-*#~xX")) return WrittenSquare{0, word[0]};
  // Words such as `None` and `null` all count as one kind of mark.
  if (is_word_for_nothing(word)) return WrittenSquare{0, 'n'};
  return {};
}

std::optional<WrittenRow> row_of(std::span<const std::string_view> pieces) {
  if (pieces.size() < kShortestRow) return {};
  WrittenRow row;
  row.reserve(pieces.size());
  for (const std::string_view piece : pieces) {
    const std::optional<WrittenSquare> square = square_in(piece);
    if (!square) return {};
    row.push_back(*square);
  }
  return row;
}

std::vector<WrittenRow> alone(std::optional<WrittenRow> row) {
  std::vector<WrittenRow> rows;
  if (row) rows.push_back(std::move(*row));
  return rows;
}

Pieces split_at(std::string_view text, std::string_view separator) {
  Pieces pieces;
  for (std::size_t at = text.find(separator); at != kNowhere; at = text.find(separator)) {
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  pieces.push_back(text);
  return pieces;
}

Pieces words_of(std::string_view text, std::string_view gaps) {
  Pieces words;
  for (text = without_around(text, gaps); !text.empty(); text = without_around(text, gaps)) {
    words.push_back(text.substr(0, text.find_first_of(gaps)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

bool may_stand_beside_rows(std::string_view text) { return trim(text).empty() || is_remark(text); }

// The longest run of words that are squares.
std::optional<WrittenRow> row_among_words(std::string_view line, std::string_view gaps) {
  line = without_around(line, " \t\r|");
  const Pieces words = words_of(line, gaps);
  std::span<const std::string_view> longest;
  for (std::size_t start = 0, end = 0; end < words.size(); ++end) {
    if (!square_in(words[end])) start = end + 1;
    if (end + 1 - start > longest.size())
      longest = std::span(words).subspan(start, end + 1 - start);
  }
  if (longest.empty()) return {};
  const std::size_t begin = longest.front().data() - line.data();
  const std::size_t end = longest.back().data() + longest.back().size() - line.data();
  if (!may_stand_beside_rows(line.substr(0, begin)) || !may_stand_beside_rows(line.substr(end))) {
    return {};
  }
  return row_of(longest);
}

std::vector<WrittenRow> rows_between_slashes(std::string_view line) {
  std::vector<WrittenRow> rows;
  for (const std::string_view piece : split_at(line, "/")) {
    std::optional<WrittenRow> row = row_among_words(piece, " \t,");
    if (!row) return {};
    rows.push_back(std::move(*row));
  }
  return rows;
}

// Removes and returns what is inside the brackets that start `text`.
std::optional<std::string_view> take_bracketed(std::string_view& text) {
  const std::size_t kind = text.empty() ? kNowhere : kOpeningBrackets.find(text[0]);
  if (kind == kNowhere) return {};
  const std::array<char, 2> pair = {kOpeningBrackets[kind], kClosingBrackets[kind]};
  const std::size_t end = text.find_first_of({pair.data(), pair.size()}, 1);
  if (end == kNowhere || text[end] != pair[1]) return {};
  const std::string_view inside = text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  return inside;
}

// What is inside each of a series of brackets, which is the first series whose insides `fits`
// accepts. Nothing if the text around the series may be more of the board.
Pieces bracketed_series(std::string_view line, bool (*fits)(std::string_view)) {
  const auto take_fitting = [&](std::string_view& text) -> std::optional<std::string_view> {
    std::string_view rest = text;
    const std::optional<std::string_view> inside = take_bracketed(rest);
    if (!inside || !fits(*inside)) return {};
    text = rest;
    return inside;
  };
  for (std::size_t at = line.find_first_of(kOpeningBrackets); at != kNowhere;
       at = line.find_first_of(kOpeningBrackets, at + 1)) {
    Pieces series;
    std::string_view rest = line.substr(at);
    while (const std::optional<std::string_view> inside = take_fitting(rest)) {
      series.push_back(*inside);
      rest = without_around(rest, " \t\r,;");
    }
    if (series.empty()) continue;
    // A comma before the series, or its own kind of bracket after it, shows a mistyped neighbour.
    const std::string_view before = without_around(line.substr(0, at), " \t-|[{(");
    const bool goes_on = rest.starts_with(line[at]);
    const bool is_whole = may_stand_beside_rows(before) && !before.ends_with("],") &&
                          !before.ends_with("},") && !goes_on &&
                          may_stand_beside_rows(without_around(rest, " ,;|]})"));
    return is_whole ? series : Pieces();
  }
  return {};
}

std::optional<WrittenRow> row_in_list(std::string_view inside) {
  if (!contains(inside, ",")) return row_of(words_of(inside, " \t"));
  Pieces items = split_at(inside, ",");
  if (trim(items.back()).empty()) items.pop_back();
  const auto is_missing = [](std::string_view item) { return trim(item).empty(); };
  return std::ranges::any_of(items, is_missing) ? std::nullopt : row_of(items);
}

std::vector<WrittenRow> rows_in_lists(std::string_view line) {
  const auto is_row = [](std::string_view inside) { return row_in_list(inside).has_value(); };
  return transformed(bracketed_series(line, is_row),
                     [](std::string_view inside) { return asserted(row_in_list(inside)); });
}

std::optional<WrittenRow> row_of_boxes(std::string_view line) {
  const auto is_square = [](std::string_view inside) { return square_in(inside).has_value(); };
  return row_of(bracketed_series(line, is_square));
}

// What is typed is not in a log, so the next board often starts on the line of the prompt.
std::string_view without_prompt(std::string_view text) {
  const std::size_t end = text.find_last_of(kEndsOfAPrompt);
  return end == kNowhere ? text : text.substr(end + 1);
}

// `|----|----|`, or Markdown's `|:-:|:-:|`.
bool is_drawn_across(std::string_view line) {
  return is_grid_line(line) && (contains(line, "--") || contains(line, ":-"));
}

std::optional<WrittenRow> row_between_marks(std::string_view line, const RowStyle& style) {
  if (!is_one_of(style.separator, line)) return {};
  const bool draws_a_grid = !is_one_of(style.separator, "\t,;");
  if (draws_a_grid && is_drawn_across(line)) return {};
  Pieces all = split_at(line, std::string(style.separator_length, style.separator));
  if (style.starts_with_square) all.front() = without_prompt(all.front());
  if (!style.starts_with_square && !may_stand_beside_rows(all.front())) return {};
  if (!style.ends_with_square && !may_stand_beside_rows(all.back())) return {};

  Pieces squares;
  const std::size_t first = style.starts_with_square ? 0 : 1;
  const std::size_t end = style.ends_with_square ? all.size() : all.size() - 1;
  for (std::size_t i = first; i < end; ++i) {
    if (style.is_doubled && (i - first) % 2 == 1) {
      if (!trim(all[i]).empty()) return {};
      continue;
    }
    // A square of a grid has some width. The last may have lost it with the line's last spaces.
    if (draws_a_grid && all[i].empty() && i + 1 < all.size()) return {};
    squares.push_back(all[i]);
  }
  return row_of(squares);
}

// Adds `style` with and without a mark at each end of the row.
void add_frames(RowStyle style, std::vector<RowStyle>& styles) {
  for (const bool starts_with_square : {false, true}) {
    for (const bool ends_with_square : {false, true}) {
      style.starts_with_square = starts_with_square;
      style.ends_with_square = ends_with_square;
      styles.push_back(style);
    }
  }
}

}  // namespace

std::vector<RowStyle> possible_styles(std::string_view text) {
  std::vector<RowStyle> styles;
  styles.push_back({StyleKind::kSpaces});
  if (text.find_first_of(kOpeningBrackets) != kNowhere) {
    styles.push_back({StyleKind::kLists});
    styles.push_back({StyleKind::kSquareBoxes});
  }
  if (contains(text, "/")) styles.push_back({StyleKind::kSlashes});
  for (const char separator : kSeparatorCharacters) {
    if (!is_one_of(separator, text)) continue;
    add_frames({StyleKind::kSeparatorMark, separator}, styles);
    add_frames({.kind = StyleKind::kSeparatorMark, .separator = separator, .is_doubled = true},
               styles);
    for (std::size_t length = 2; length <= kLongestSeparator; ++length) {
      if (!contains(text, ' ' + std::string(length, separator) + ' ')) continue;
      add_frames({StyleKind::kSeparatorMark, separator, length}, styles);
    }
  }
  styles.push_back({StyleKind::kAnyGaps});
  return styles;
}

std::vector<WrittenRow> rows_on_line(std::string_view line, const RowStyle& style) {
  switch (style.kind) {
    case StyleKind::kSpaces:
      return alone(row_among_words(line, " "));
    case StyleKind::kAnyGaps:
      return alone(row_among_words(line, " \t,;|"));
    case StyleKind::kSlashes:
      return rows_between_slashes(line);
    case StyleKind::kLists:
      return rows_in_lists(line);
    case StyleKind::kSquareBoxes:
      return alone(row_of_boxes(line));
    case StyleKind::kSeparatorMark:
      return alone(row_between_marks(line, style));
  }
  TILTCHECK_UNREACHABLE();
}

bool is_grid_line(std::string_view line) {
  return !trim(line).empty() &&
         std::ranges::none_of(line, [](char c) { return is_digit(c) || is_part_of_a_word(c); });
}

bool is_remark(std::string_view text) {
  constexpr int kLettersInAWord = 3;
  int letters = 0;
  for (const char c : text) {
    letters = is_part_of_a_word(c) ? letters + 1 : 0;
    if (letters == kLettersInAWord) return true;
  }
  // A prompt or a short label, such as `>` or `b =`.
  return !trim(text).empty() && is_one_of(trim(text).back(), kEndsOfAPrompt);
}

bool EmptyMarks::agree_with(const WrittenRow& row) {
  for (const WrittenSquare& square : row) {
    if (mark_ == '\0') mark_ = square.empty_mark;
  }
  return std::ranges::all_of(row, [&](const WrittenSquare& square) {
    return square.number != 0 || square.empty_mark == mark_;
  });
}

std::optional<Rows> numbers_of(std::span<const WrittenRow> rows) {
  Rows numbers;
  numbers.reserve(rows.size());
  EmptyMarks marks;
  for (const WrittenRow& row : rows) {
    if (!marks.agree_with(row)) return {};
    numbers.push_back(transformed(row, &WrittenSquare::number));
  }
  return numbers;
}

}  // namespace tiltcheck
