#include "harness/scenario/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

// Each list is clockwise from north, and may go round again.
constexpr std::array<std::string_view, 12> kSideNames = {
    "north", "east", "south", "west", "up", "right", "down", "left", "n", "e", "s", "w"};
constexpr std::array<std::string_view, 8> kChineseSides = {"上", "右", "下", "左",
                                                           "北", "东", "南", "西"};
constexpr std::array<std::string_view, 4> kArrows = {"↑", "→", "↓", "←"};
// In UTF-8, and then in GBK.
constexpr std::array<std::string_view, 8> kChineseKeys = {"向上箭头",
                                                          "向右箭头",
                                                          "向下箭头",
                                                          "向左箭头",
                                                          "\xCF\xF2\xC9\xCF\xBC\xFD\xCD\xB7",
                                                          "\xCF\xF2\xD3\xD2\xBC\xFD\xCD\xB7",
                                                          "\xCF\xF2\xCF\xC2\xBC\xFD\xCD\xB7",
                                                          "\xCF\xF2\xD7\xF3\xBC\xFD\xCD\xB7"};
constexpr std::array<std::string_view, 4> kGbkArrows = {"\xA1\xFC", "\xA1\xFA", "\xA1\xFD",
                                                        "\xA1\xFB"};

std::optional<Side> find_side(std::span<const std::string_view> names, std::string_view text) {
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) return {};
  return kSides[(found - names.begin()) % 4];
}

constexpr char kEscape = '\x1b';

struct Twins {
  std::u32string_view characters;
  char ascii;
};
constexpr std::array kTwins = {
    Twins{U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", ' '},
    Twins{U"│┃║┆┇┊┋╎╏▏▕¦∣丨", '|'},
    Twins{U"─━═┄┅┈┉╌╍‾¯‐–—―−", '-'},
    Twins{U"·•∙⋅・･。…□▢◻○", '.'},
    Twins{U"、", ','},
    Twins{U"【", '['},
    Twins{U"】", ']'},
    Twins{U"‘’", '\''},
    Twins{U"“”", '"'},
};

std::optional<char> ascii_twin(char32_t code) {
  // The full-width forms are in the order of ASCII.
  if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
  for (const Twins& twins : kTwins) {
    if (twins.characters.find(code) != kNowhere) return twins.ascii;
  }
  if (code >= U'─' && code <= U'╿') return '+';  // The rest of these are corners and crossings.
  return {};
}

// Removes the terminal's code that starts `text`. Returns whether it moves the cursor away.
bool skip_terminal_code(std::string_view& text) {
  // The longest prefix of `text`, after the two bytes that open a code, that `goes_on` accepts.
  const auto length_of_body = [&](const auto& goes_on) -> std::size_t {
    return std::find_if_not(text.begin() + 2, text.end(), goes_on) - text.begin();
  };
  std::size_t last = 1;  // The index of the code's last byte.
  const std::string_view opening = text.substr(1, 1);
  if (opening == "[" || opening == "(") {
    last = length_of_body([](char c) { return c >= ' ' && c <= '?'; });
  } else if (opening == "]") {  // It sets the window's title.
    last = length_of_body([](char c) { return static_cast<unsigned char>(c) >= ' '; });
  }
  const std::string_view command = text.substr(std::min(last, text.size()), 1);
  const bool is_cut_off = command.empty() || command == "\n" || command[0] == kEscape;
  text.remove_prefix(is_cut_off ? std::min(last, text.size()) : last + 1);
  // These place the cursor, clear the screen, go up, go to another line, or reset the terminal.
  // After `(`, a letter only names a character set.
  constexpr std::string_view kCommandsThatLeaveTheLine = "HfJAFEc";
  return !is_cut_off && opening != "(" && contains(kCommandsThatLeaveTheLine, command);
}

}  // namespace

std::int64_t parse_count(std::string_view text) {
  const std::string plain = plain_text(text);
  std::string_view digits = trim(plain);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  const std::size_t point = digits.find('.');
  if (point != kNowhere) {
    // A spreadsheet writes 4 as 4.0, but in much of the world 4.000 means four thousand.
    constexpr std::size_t kDigitsInAGroup = 3;
    const std::string_view fraction = digits.substr(point + 1);
    if (fraction.find_first_not_of('0') == kNowhere && fraction.size() != kDigitsInAGroup) {
      digits = digits.substr(0, point);
    }
  }
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
    throw BadInput(cited(text) + " is not a whole number from 0 up; write plain digits", text);
  }
  const std::optional<std::int64_t> value = parse_integer(digits);
  if (!value) throw BadInput(cited(text) + " is larger than the limit of 2^63 - 1", text);
  return *value;
}

bool parse_boolean(std::string_view text) {
  constexpr std::array<std::string_view, 6> kWords = {"true", "false", "yes", "no", "on", "off"};
  const auto* const found = std::ranges::find(kWords, lowercase(trim(text)));
  if (found == kWords.end()) {
    throw BadInput(cited(text) + " is not true or false" +
                   suggestion(text, std::span(kWords).first(2)));
  }
  return (found - kWords.begin()) % 2 == 0;
}

Tile tile_of(std::int64_t number, std::string_view written) {
  if (const std::optional<Tile> tile = Tile::from_value(number)) return *tile;
  // Many programs keep exponents, and a board of those nearly always has a 1.
  const std::string_view hint =
      number == 1 ? ". If these numbers are exponents, write the tiles: 2 for 1, 4 for 2, and so on"
                  : "";
  throw BadInput(
      fmt::format("{} is not a tile: a tile is a power of two from 2 to the limit of 2^40{}",
                  number, hint),
      written);
}

Tile parse_tile(std::string_view text) {
  // The usual square, first and quickly.
  if (text.size() == 1 && (text[0] == '0' || text[0] == '2' || text[0] == '4' || text[0] == '8')) {
    return Tile(text[0] - '0');
  }
  const std::string plain = plain_text(text);
  const std::string_view word = trim(plain);
  if (word.empty()) throw BadInput("a square has no value; write 0 for an empty square", text);
  if (is_digit(word[0]) || word[0] == '+') return tile_of(parse_count(text), text);
  if (word == "." || word.find_first_not_of('_') == kNowhere || is_word_for_nothing(word))
    return {};
  throw BadInput(
      cited(trim(text)) + " is not a tile; write a power of two, or 0 for an empty square", text);
}

bool is_word_for_nothing(std::string_view word) {
  constexpr std::array<std::string_view, 6> kWords = {"None", "none", "null",
                                                      "NULL", "nil",  "undefined"};
  return std::ranges::count(kWords, word) > 0;
}

Goal parse_goal(std::string_view text) {
  if (lowercase(trim(text)) == "none") return {};
  if (!trim(text).empty() && is_digit(trim(text)[0])) {
    if (const Tile tile = parse_tile(text); !tile.empty()) return tile;
  }
  throw BadInput(cited(text) + " is not a goal; write a tile, such as 2048, or `none`");
}

Side parse_side(std::string_view text) {
  std::string word = lowercase(trim(text));
  constexpr std::string_view kJavaPrefix = "side.";  // As in Side.NORTH.
  if (word.starts_with(kJavaPrefix)) word.erase(0, kJavaPrefix.size());
  if (const auto side = find_side(kSideNames, word)) return *side;
  if (const auto side = side_of_arrow(word)) return *side;
  if (const auto side = side_of_chinese_key(word)) return *side;
  for (const std::string_view towards : {"", "向", "往"}) {
    if (!word.starts_with(towards)) continue;
    if (const auto side = find_side(kChineseSides, word.substr(towards.size()))) return *side;
  }
  // The single letters are left out, as any short word is near to one of them.
  const std::string hint = suggestion(word, std::span(kSideNames).first(2 * kSides.size()));
  throw BadInput(cited(text) + " is not a side" +
                 (hint.empty() ? "; write north, east, south or west" : hint));
}

std::optional<Side> side_of_arrow(std::string_view text) {
  const std::optional<Side> side = find_side(kArrows, text);
  return side ? side : find_side(kGbkArrows, text);
}

std::optional<Side> side_of_chinese_key(std::string_view text) {
  return find_side(kChineseKeys, text);
}

std::string goal_text(Goal goal) { return goal ? std::to_string(goal->value()) : "none"; }

void check_size(std::size_t count, std::string_view part) {
  if (count > Board::kMaxSize) {
    throw BadInput("the board is larger than the limit of 64 squares per side", part);
  }
}

void BoardBuilder::end_row(std::string_view row) {
  const std::size_t length = tiles_.size() - width_ * height_;
  if (++height_ == 1) width_ = length;
  if (length == 0) throw BadInput("a row has no squares", row);
  if (length != width_) {
    throw BadInput(
        fmt::format("row {} is too {}: it has {}, and the first row has {}", height_,
                    length < width_ ? "short" : "long", counted(length, "square"), width_),
        row);
  }
  check_size(std::max(width_, height_), row);
}

Board BoardBuilder::build() const {
  if (height_ == 0) throw BadInput("the board has no rows");
  Board board(static_cast<int>(width_), static_cast<int>(height_));
  for (std::size_t row = 0; row < height_; ++row) {
    std::ranges::copy(std::span(tiles_).subspan(row * width_, width_),
                      board.tiles().subspan((height_ - 1 - row) * width_).begin());
  }
  return board;
}

std::string joined(const Board& board, const BoardLayout& layout) {
  std::string text;
  text.reserve(4 * board.tiles().size());  // Enough for most boards.
  for (int row = board.height() - 1; row >= 0; --row) {
    for (int col = 0; col < board.width(); ++col) {
      const Tile tile = board[{col, row}];
      if (col > 0) text += layout.between_squares;
      const fmt::format_int number(tile.value());
      text += tile.empty() ? layout.empty : std::string_view(number.data(), number.size());
    }
    if (row > 0) text += layout.between_rows;
  }
  return text;
}

std::string flow_text(const Board& board) {
  return fmt::format("[[{}]]", joined(board, {", ", "], ["}));
}

std::string size_text(const Board& board) {
  return fmt::format("{}x{}", board.width(), board.height());
}

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const char first = text.front();
    if (first == kEscape) {
      if (skip_terminal_code(text)) plain += '\n';
    } else if (is_ascii(first)) {
      plain += first == '\f' ? '\n' : first;
      text.remove_prefix(1);
    } else {
      const Utf8Char character = first_char(text);
      if (const std::optional<char> twin = ascii_twin(character.code)) {
        plain += *twin;
      } else {
        plain += text.substr(0, character.size);
      }
      text.remove_prefix(character.size);
    }
  }
  return plain;
}

}  // namespace tiltcheck
