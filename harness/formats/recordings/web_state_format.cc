// The web game's `localStorage.gameState`: a position, with no moves.
#include <fmt/format.h>

#include <utility>

#include "harness/base/text.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/formats/recordings/json_text.h"
#include "harness/scenario/entry.h"
#include "harness/scenario/values.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

std::optional<bool> flag_of(const Json& state, const std::string& key) {
  if (!state.contains(key)) return {};
  const Json& value = state[key];
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_string()) return parse_boolean(value.get<std::string>());
  throw BadInput(fmt::format("`{}` must be true or false", key));
}

// Sets `misplaced` if a tile says that it is elsewhere than it is.
Board board_of(const Json& grid, std::string& misplaced) {
  const int size = static_cast<int>(count_member(grid, "size", Board::kMaxSize));
  const auto check_length = [&](const Json& list) {
    if (size > 0 && list.is_array() && std::ssize(list) == size) return;
    throw BadInput(fmt::format("`cells` must be {0} columns of {0}, as `size` says", size));
  };
  const Json& columns = member(grid, "cells");
  check_length(columns);
  Board board(size, size);
  for (int x = 0; x < size; ++x) {
    check_length(columns[x]);
    for (int y = 0; y < size; ++y) {
      const Json& cell = columns[x][y];
      if (cell.is_null()) continue;
      board[{x, size - 1 - y}] = parse_tile(std::to_string(count_member(cell, "value", kAnyCount)));
      const Json& position = member(cell, "position");
      if (count_member(position, "x", kAnyCount) != x ||
          count_member(position, "y", kAnyCount) != y) {
        misplaced = fmt::format("the tile in cells[{}][{}] has a different `position`", x, y);
      }
    }
  }
  return board;
}

Entry recording_of(const Json& state, const std::string& file, Position position) {
  std::string problem;
  const Board board = board_of(member(state, "grid"), problem);
  const bool keep_playing = flag_of(state, "keepPlaying").value_or(false);
  const bool reached_2048 = board.highest() >= Tile(2048);
  const std::optional<bool> won = flag_of(state, "won");
  if (won && *won != reached_2048) {
    problem = reached_2048 ? say("log.win_not_stated") : say("log.win_without_a_tile");
  }
  GameBuilder game(
      file, position.line, "game 1",
      {board, count_member(state, "score", kAnyCount), 0, keep_playing ? Goal() : kStandardGoal});
  // That game's `over` means only that no move is left.
  if (const std::optional<bool> over = flag_of(state, "over")) {
    game.expect({.at_least_one_move_exists = !*over}, position);
  }
  if (problem.empty()) return game.finish();
  return game.finish(Diagnostic{file, position, problem, "", Diagnostic::Kind::kBreaksRules});
}

bool is_quote(char c) { return c == '\'' || c == '"' || c == '`'; }

// The state is a string, and a browser's console shows it as one: in quotes, and perhaps with a
// backslash before each quote inside. Spaces take the place of those, so every column stays true.
std::string without_console_quotes(std::string_view shown) {
  std::string text(shown);
  const std::string_view start = trim(shown);
  if (start.size() < 2 || !is_quote(start[0]) || start[1] != '{') return text;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}') --depth;
    if (depth == 0 && is_quote(text[at])) text[at] = ' ';
    if (text.compare(at, 2, "\\\"") != 0) continue;
    // The space goes outside the string that this quote opens or closes.
    text.replace(at, 2, in_string ? "\" " : " \"");
    in_string = !in_string;
  }
  return text;
}

bool looks_like_web_state(std::string_view start) {
  const std::string text = without_console_quotes(start);
  return is_json_with_key(text, "grid") || is_json_with_key(text, "cells");
}

void read_web_state(Input& input, const ReadOptions& /*options*/, const EntrySink& sink) {
  Input unquoted = Input::from_text(input.name(), without_console_quotes(input.read_rest()));
  JsonText json(unquoted);
  for (std::size_t at = json.skip_blanks(0); at < json.text().size();) {
    const std::size_t start = at;
    Entry recording;
    try {
      recording = recording_of(json.take_object(at), input.name(), json.position(start));
    } catch (const BadInput& error) {
      json.fail(Diagnostic::Kind::kUnreadable, start, error.what());
    }
    sink(std::move(recording));
  }
}

}  // namespace

extern const Format kWebStateFormat = {"the web game's saved state", true, looks_like_web_state,
                                       read_web_state};

}  // namespace tiltcheck
