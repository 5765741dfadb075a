#include "harness/formats/recordings/key_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/scenario/values.h"
#include "harness/words/words.h"

namespace tiltcheck {

namespace {

using Kind = KeyLogEvent::Kind;

// A real log has a key after a few tiles. This bounds the memory that a file of tiles alone takes.
constexpr std::size_t kMostEventsAhead = 100'000;
// From here on, one more digit could overflow an int.
constexpr int kTooManyDigits = 100'000'000;
constexpr int kTopRow = 3;  // Every edition's board is 4x4.

// A comment starts at a `#` that follows a blank.
std::string_view without_comment(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '#' && is_space(text[at - 1])) return trim(text.substr(0, at));
  }
  return text;
}

bool starts_with_in_any_case(std::string_view text, std::string_view start) {
  return std::ranges::equal(text.substr(0, start.size()), start, {}, to_lower, to_lower);
}

bool equal_in_any_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && starts_with_in_any_case(a, b);
}

KeyLogEvent parse_tile_line(std::string_view text) {
  std::array<int, 3> numbers{};
  std::size_t at = 0;
  for (int& number : numbers) {
    const std::size_t start = at;
    while (at < text.size() && is_space(text[at])) ++at;
    if (at == start || at == text.size() || !is_digit(text[at])) return {Kind::kDamaged};
    for (; at < text.size() && is_digit(text[at]) && number < kTooManyDigits; ++at) {
      number = 10 * number + (text[at] - '0');
    }
  }
  if (at != text.size() && !without_comment(text.substr(at)).empty()) return {Kind::kDamaged};
  return {.kind = Kind::kTile, .value = numbers[0], .square = {numbers[1], numbers[2]}};
}

KeyLogEvent parse_key_line(std::string_view name) {
  for (const Side side : kSides) {
    if (equal_in_any_case(name, kArrowKeyNames[static_cast<int>(side)])) {
      return {.kind = Kind::kMove, .side = side};
    }
  }
  if (equal_in_any_case(name, kNewGameKeyName)) return {Kind::kNewGame};
  if (equal_in_any_case(name, kQuitKeyName)) return {Kind::kQuit};
  if (const auto side = side_of_arrow(name)) return {.kind = Kind::kMove, .side = *side};
  if (const auto side = side_of_chinese_key(name)) {
    return {.kind = Kind::kMove, .chinese = true, .side = *side};
  }
  return {Kind::kOtherKey};
}

bool is_known_key(std::string_view name) { return parse_key_line(name).kind != Kind::kOtherKey; }

// Whether the text is a `T` or a `K` in either case, with no more letters in its first word.
bool starts_as_an_event(std::string_view text) {
  const char first = to_lower(text[0]);
  return (first == 't' || first == 'k') && (text.size() == 1 || !is_letter(text[1]));
}

// Whether the text is an event that has lost its `T` or `K`, or has another character for it.
bool is_the_rest_of_an_event(std::string_view text) {
  const bool has_wrong_letter = text.size() > 1 && !is_digit(text[0]) && is_space(text[1]);
  const std::string rest = " " + std::string(text.substr(has_wrong_letter ? 1 : 0));
  const KeyLogEvent tile = parse_tile_line(rest);
  if (tile.kind != Kind::kTile) return is_known_key(trim(rest));
  return (tile.value == 2 || tile.value == 4) &&
         std::max(tile.square.col, tile.square.row) <= kTopRow;
}

// Whether an event follows other text, as after a `print` that ends no line.
bool ends_with_an_event(std::string_view text) {
  const std::size_t tile = text.rfind("T ");
  if (tile != kNowhere && parse_tile_line(text.substr(tile + 1)).kind == Kind::kTile) return true;
  const std::size_t key = text.rfind('K');
  return key != kNowhere && is_known_key(trim(text.substr(key + 1)));
}

// Skipping a damaged event would make the game seem to break the rules, so that must not be done.
Kind damaged_or_stray(std::string_view text) {
  const bool is_damaged =
      starts_as_an_event(text) || is_the_rest_of_an_event(text) || ends_with_an_event(text);
  return is_damaged ? Kind::kDamaged : Kind::kStray;
}

// Whether a last line with no line end is the start of an event.
bool is_unfinished(std::string_view text, Kind kind) {
  if (kind == Kind::kDamaged) {
    return text[0] == 'T' && text.find_first_not_of("T 0123456789") == kNowhere;
  }
  if (kind != Kind::kOtherKey) return false;
  const std::string_view name = key_name_of(text);
  const auto begins = [&](std::string_view key) { return starts_with_in_any_case(key, name); };
  if (std::ranges::any_of(kArrowKeyNames, begins)) return true;
  if (begins(kNewGameKeyName) || begins(kQuitKeyName)) return true;
  // Each Chinese name of an arrow starts so, and a cut inside a character leaves bytes that are not
  // UTF-8.
  return name.starts_with("向") || find_invalid_utf8(name) != kNowhere;
}

std::string key_line(std::string_view name) { return fmt::format("K {}\n", name); }

}  // namespace

std::string_view key_name_of(std::string_view text) {
  TILTCHECK_ASSERT(text.starts_with('K'));
  return without_comment(trim(text.substr(1)));
}

KeyLogEvent parse_key_log_line(std::string_view text) {
  if (text.starts_with('T')) {
    const KeyLogEvent tile = parse_tile_line(text.substr(1));
    if (tile.kind == Kind::kTile) return tile;
  }
  if (text.starts_with('K')) {
    const KeyLogEvent key = parse_key_line(key_name_of(text));
    // Java's names of keys start with a capital, so `Key pressed` is not `K` and `ey pressed`.
    const bool is_a_word = text.size() > 1 && text[1] >= 'a' && text[1] <= 'z';
    if (key.kind != Kind::kOtherKey || !is_a_word) return key;
  }
  return {damaged_or_stray(text)};
}

KeyLogEvents::KeyLogEvents(Input& input) : input_(input) {
  do {
    ahead_.push_back(read());
  } while (ahead_.back().kind == Kind::kTile && ahead_.size() < kMostEventsAhead);
  has_tiles_ = ahead_.size() > 1 || !text_.starts_with('K');
  // That edition writes `KUp`, with no space.
  edition_2014_ = text_.size() > 1 && text_[0] == 'K' && !is_space(text_[1]);
}

KeyLogEvent KeyLogEvents::read() {
  for (std::string_view line = input_.next_line(); !line.empty(); line = input_.next_line()) {
    text_ = trim(line);
    if (text_.empty() || text_[0] == '#') continue;
    KeyLogEvent event = parse_key_log_line(text_);
    if (event.kind == Kind::kStray) {
      if (stray_count_++ == 0) {
        first_stray_ = fmt::format("{} (line {})", printable(cited(text_)), input_.line_number());
      }
      continue;
    }
    const bool has_line_end = line.back() == '\n' || line.back() == '\r';
    if (!has_line_end && is_unfinished(text_, event.kind)) event.kind = Kind::kCutOff;
    event.line = input_.line_number();
    return event;
  }
  text_ = {};
  return {.line = input_.line_number()};
}

KeyLogEvent KeyLogEvents::next() {
  KeyLogEvent event = ahead_.empty() ? read() : ahead_.front();
  if (!ahead_.empty()) ahead_.pop_front();
  // That edition gives the row first, and counts it from the top.
  if (edition_2014_) event.square = {event.square.row, kTopRow - event.square.col};
  return event;
}

void KeyLogEvents::look_ahead() {
  if (ahead_.empty()) ahead_.push_back(read());
}

std::optional<std::string> KeyLogEvents::take_note() {
  const std::size_t count = std::exchange(stray_count_, 0);
  if (count == 0) return {};
  return say(count == 1 ? "log.stray_line" : "log.stray_lines",
             {{"first", first_stray_}, {"others", count - 1}});
}

std::string_view KeyLogEvents::text_of(const KeyLogEvent& event) const {
  return event.line == input_.line_number() ? text_ : std::string_view();
}

std::string KeyLogWriter::closing_text() const { return started_ ? key_line(kQuitKeyName) : ""; }

std::string KeyLogWriter::game_text(const Scenario& scenario) {
  const auto require = [&](bool condition, std::string_view otherwise) {
    if (!condition) {
      throw BadInput(
          fmt::format("a key log cannot hold {}: {}", cited(scenario.title()), otherwise));
    }
  };
  const Start& start = scenario.start;
  require(start.board.as_4x4() != nullptr,
          fmt::format("its board is {}, not 4x4", size_text(start.board)));
  require(start.score == 0, "it starts with a score");
  require(start.max_score <= max_score_, "it starts with a max score that no game before it set");

  std::string text = started_ ? key_line(kNewGameKeyName) : "";
  Game game(Board(), 0, max_score_);
  int tiles_due = 2;
  const auto add_tile = [&](const Spawn& spawn) {
    require(!game.over(), "it goes on after 2048");
    require(tiles_due-- > 0, "it has more tiles than two at the start and one after each move");
    require(spawn.tile <= Tile(4), "it adds a tile other than a 2 or a 4");
    game.spawn(spawn);
    text += fmt::format("T {} {} {}\n", spawn.tile.value(), spawn.square.col, spawn.square.row);
  };
  constexpr std::string_view kTooFew =
      "it has fewer tiles than two at the start and one after each move";

  for (std::size_t i = 0; i < start.board.tiles().size(); ++i) {
    if (!start.board.tiles()[i].empty()) {
      add_tile({start.board.tiles()[i], start.board.square_at(i)});
    }
  }
  for (const Step& step : scenario.steps) {
    require(!step.new_game, "it starts a new game in the middle");
    if (step.side) {
      require(tiles_due == 0, kTooFew);
      require(!max_tile_exists(game.board()), "it goes on after 2048");
      if (game.tilt(*step.side) && !game.over()) tiles_due = 1;
      text += key_line(kArrowKeyNames[static_cast<int>(*step.side)]);
    }
    if (step.spawn) add_tile(*step.spawn);
  }
  require(tiles_due == 0, kTooFew);
  started_ = true;
  max_score_ = game.max_score();
  return text;
}

}  // namespace tiltcheck
