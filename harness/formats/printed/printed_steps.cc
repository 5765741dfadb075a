// Lists of JSON steps and tables with a board in each row, rewritten as a program might print them.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <nlohmann/json.hpp>

#include "harness/base/text.h"
#include "harness/formats/printed/printed_log.h"

namespace tiltcheck {
namespace {

// A longer text is a remark, and neither a key nor a score.
constexpr std::size_t kLongestValue = 16;
constexpr std::size_t kLongestName = 64;
constexpr std::size_t kSmallestFlatSide = 3;
constexpr std::size_t kLargestFlatSide = 8;

// The side of a square board that has so many squares, or 0.
std::size_t side_of_flat_board(std::size_t squares) {
  for (std::size_t side = kSmallestFlatSide; side <= kLargestFlatSide; ++side) {
    if (side * side == squares) return side;
  }
  return 0;
}

// `side` is the length of a whole row. The last may be shorter.
void give_board(std::span<const std::string> squares, std::size_t side, int line,
                const LineSink& sink) {
  for (std::size_t at = 0; at < squares.size(); at += side)
    sink(join(squares.subspan(at, std::min(side, squares.size() - at)), " "), line);
  sink("", line);
}

void give_value(std::string_view name, std::string_view value, int line, const LineSink& sink) {
  if (value.size() <= kLongestValue) sink(fmt::format("{}: {}", name, value), line);
}

// The characters of an Input, for the JSON parser. The one with no input is the end.
class Characters {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the standard library asks for these names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  Characters() = default;
  // `rest` is what is left of the input's current line. Copies share it.
  Characters(Input& input, std::string_view& rest) : input_(&input), rest_(&rest) {}

  char operator*() const { return rest_->front(); }
  Characters& operator++() {
    rest_->remove_prefix(1);
    return *this;
  }
  bool operator==(const Characters& other) const {
    return is_at_the_end() == other.is_at_the_end();
  }

 private:
  bool is_at_the_end() const {
    if (input_ != nullptr && rest_->empty()) *rest_ = input_->next_line();
    return input_ == nullptr || rest_->empty();
  }

  Input* input_ = nullptr;
  std::string_view* rest_ = nullptr;
};

// A board is any grid of numbers, or any list of as many as a square board has.
class JsonSteps final : public nlohmann::json_sax<nlohmann::json> {
 public:
  JsonSteps(const Input& input, WhichBoards which, const LineSink& sink)
      : input_(input), which_(which), sink_(sink) {}

  bool null() override { return take("0", is_in_a_list()); }
  bool boolean(bool value) override { return take(value ? "true" : "false", false); }
  bool number_integer(std::int64_t value) override { return take(std::to_string(value), true); }
  bool number_unsigned(std::uint64_t value) override { return take(std::to_string(value), true); }
  bool number_float(double /*value*/, const std::string& text) override { return take(text, true); }
  bool string(std::string& value) override {
    return take(value, is_in_a_list() && parse_integer(value));
  }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(std::string& name) override {
    name_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override {
    levels_.pop_back();
    if (!levels_.empty()) levels_.back().has_only_numbers = false;
    return true;
  }
  bool end_array() override {
    const Level list = std::move(levels_.back());
    levels_.pop_back();
    if (!list.has_only_numbers) return true;
    const bool is_a_board = list.rows.size() >= 2 || side_of_flat_board(list.numbers.size()) != 0;
    if (is_a_board && !first_path_) first_path_ = list.path;
    if (is_a_board && which_ == WhichBoards::kNamedAsTheFirst && list.path != first_path_)
      return true;
    if (list.rows.size() >= 2) {
      for (const std::string& row : list.rows) sink_(row, list.line);
      sink_("", list.line);
    } else if (const std::size_t side = side_of_flat_board(list.numbers.size())) {
      give_board(list.numbers, side, list.line, sink_);
    } else if (is_in_a_list() && levels_.back().rows.size() <= Board::kMaxSize) {
      levels_.back().rows.push_back(join(list.numbers, " "));
    }
    return true;
  }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  struct Level {
    bool is_a_list;
    int line;
    std::string path;  // The names that lead to it.
    bool has_only_numbers = true;
    std::vector<std::string> numbers;
    std::vector<std::string> rows;
  };

  bool is_in_a_list() const { return !levels_.empty() && levels_.back().is_a_list; }

  bool open(bool is_a_list) {
    std::string path = levels_.empty() ? "" : levels_.back().path;
    if (!levels_.empty() && !is_in_a_list()) path += "/" + name_.substr(0, kLongestName);
    levels_.push_back({is_a_list, input_.line_number(), std::move(path)});
    return levels_.size() <= kMaxNesting;
  }

  bool take(const std::string& value, bool is_a_number) {
    if (levels_.empty()) return false;  // A lone value is no step.
    Level& level = levels_.back();
    if (!level.is_a_list) {
      if (is_a_number || value != "0") give_value(name_, value, input_.line_number(), sink_);
    } else if (is_a_number && level.numbers.size() <= Board::kMaxSize) {
      level.numbers.push_back(value);
    } else {
      level.has_only_numbers = false;
    }
    return true;
  }

  const Input& input_;
  WhichBoards which_;
  const LineSink& sink_;
  std::optional<std::string> first_path_;
  std::vector<Level> levels_;
  std::string name_;
};

bool read_json_steps(Input& input, WhichBoards which, const LineSink& sink) {
  JsonSteps steps(input, which, sink);
  std::string_view rest;
  Characters next(input, rest);
  while (true) {
    while (next != Characters() && is_space(*next)) ++next;
    if (next == Characters()) return true;
    if (!nlohmann::json::sax_parse(next, Characters(), &steps, nlohmann::json::input_format_t::json,
                                   /*strict=*/false, /*ignore_comments=*/true))
      return false;
  }
}

std::vector<std::string> cells_of(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char c : line) {
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (c == separator && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += c;
    }
  }
  for (std::string& cell : cells) cell = std::string(trim(cell));
  return cells;
}

// The columns of a board have headings that differ only in their numbers, as `c0` and `c1` do, or
// in those and a lone letter, as `a1` and `b1` do. Nothing for a heading with no number.
std::optional<std::string> stem_of(std::string heading) {
  if (std::ranges::none_of(heading, is_digit)) return {};
  std::erase_if(heading, [](char c) { return !is_letter(c); });
  return heading.size() == 1 ? "" : heading;
}

struct Heading {
  char separator = ',';
  std::vector<std::string> names;
  std::vector<std::size_t> board_sides;  // Of a board that starts at that column, or else 0.
};

// Nothing if the line is not the heading of a table with a board.
std::optional<Heading> heading_in(std::string_view line) {
  const char separator = std::ranges::max(
      std::array{',', ';', '\t'}, {}, [&](char mark) { return std::ranges::count(line, mark); });
  const std::vector<std::string> names = cells_of(line, separator);
  std::vector<std::size_t> board_sides(names.size());
  for (std::size_t start = 0, end = 0; start < names.size(); start = end) {
    const std::optional<std::string> stem = stem_of(names[start]);
    for (++end; stem && end < names.size() && stem_of(names[end]) == stem;) ++end;
    board_sides[start] = side_of_flat_board(end - start);
  }
  const auto is_a_number = [](const std::string& cell) { return parse_integer(cell).has_value(); };
  if (std::ranges::max(board_sides) == 0 || std::ranges::all_of(names, is_a_number)) return {};
  return Heading{separator, names, board_sides};
}

bool read_table_steps(Input& input, const LineSink& sink) {
  constexpr int kMostLinesOfATitle = 8;
  std::optional<Heading> heading;
  for (int i = 0; !heading && i <= kMostLinesOfATitle; ++i) heading = heading_in(input.next_line());
  if (!heading) return false;
  const auto& [separator, headings, board_sides] = *heading;
  for (std::string_view text = input.next_line(); !text.empty(); text = input.next_line()) {
    std::vector<std::string> cells = cells_of(text, separator);
    // Two tables may have been joined.
    if (cells == headings || std::ranges::all_of(cells, &std::string::empty)) continue;
    if (cells.size() != headings.size()) return false;
    for (std::size_t i = 0; i < cells.size();) {
      const std::size_t side = board_sides[i];
      if (side == 0) {
        give_value(headings[i], cells[i], input.line_number(), sink);
        ++i;
        continue;
      }
      const std::span squares = std::span(cells).subspan(i, side * side);
      std::ranges::replace(squares, "", "0");
      give_board(squares, side, input.line_number(), sink);
      i += squares.size();
    }
  }
  return true;
}

}  // namespace

bool read_steps(Input& input, WhichBoards which, const LineSink& sink) {
  const std::string_view start = trim(input.peek());
  const bool is_json = start.starts_with('{') || start.starts_with('[') || start.starts_with("//");
  return is_json ? read_json_steps(input, which, sink) : read_table_steps(input, sink);
}

}  // namespace tiltcheck
