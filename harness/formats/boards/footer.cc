#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// Removes `words` from the start of `text`, with the blanks after them, if they are there.
bool take_words(std::string_view& text, std::string_view words) {
  if (!text.starts_with(words)) return false;
  text = trim(text.substr(words.size()));
  return true;
}

std::optional<Score> take_score(std::string_view& text) {
  if (text.empty() || !is_digit(text[0])) return {};
  const std::string_view number = text.substr(0, text.find_first_of(" \t()"));
  take_words(text, number);
  return parse_count(number);
}

}  // namespace

std::string_view footer_line(std::string_view text) {
  const std::size_t last_row = text.rfind('|');
  if (last_row == kNowhere) return {};
  text = trim(text.substr(line_end(text, last_row)));
  return text.starts_with(']') ? trim(take_until(text, '\n')) : std::string_view();
}

State read_footer(std::string_view text) {
  if (!contains(text, "\n")) return {};  // Most boards, quickly.
  const std::string line = lowercase(footer_line(plain_text(text)));
  if (line.empty()) return {};
  std::string_view rest = line;
  take_words(rest, "]");
  State state = {.score = take_score(rest)};
  if (take_words(rest, "(max:")) {
    state.max_score = take_score(rest);
    take_words(rest, ")");
  }
  if (take_words(rest, "(game is over)")) state.game_over = true;
  if (take_words(rest, "(game is not over)")) state.game_over = false;
  // Other words are a remark, as is our own list of what was not reported. But a value must never
  // be dropped.
  if (!rest.starts_with("(not reported") &&
      (std::ranges::any_of(rest, is_digit) || contains(rest, "over"))) {
    throw BadInput(
        "the board's last line cannot be read from " + cited(rest) +
        " on; write it as `] 4 (max: 0) (game is not over)`, or leave out any of those parts");
  }
  return state;
}

std::string footer_text(const State& state) {
  std::string text = "] ";
  if (state.score) text += fmt::format("{} ", *state.score);
  if (state.max_score) text += fmt::format("(max: {}) ", *state.max_score);
  if (state.game_over) text += *state.game_over ? "(game is over) " : "(game is not over) ";
  return text;
}

}  // namespace tiltcheck
