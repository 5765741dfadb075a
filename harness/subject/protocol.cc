#include "harness/subject/protocol.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// A 64x64 board of the largest tiles takes 57 KB.
constexpr std::size_t kLongestReply = std::size_t{1} << 20;

// Room for an exception and a few frames. Thousands of failures may be kept.
constexpr std::size_t kLongestError = 2000;

// Unlike a scenario, a reply may hold a negative number: it is wrong, but it can be shown.
std::int64_t parse_number(std::string_view text) {
  const std::optional<std::int64_t> value = parse_integer(text);
  return value ? *value : parse_count(text);
}

// Reads a board such as `2,0/0,4`. It calls `on_value` with each number, and `on_row_end` after
// each row. Throws BadInput for what is not a number.
template <typename OnValue, typename OnRowEnd>
void split_reply_board(std::string_view text, const OnValue& on_value, const OnRowEnd& on_row_end) {
  constexpr std::size_t kSafeDigits = 18;  // They cannot overflow.
  for (std::size_t at = 0; at <= text.size(); ++at) {
    // Nearly every square is a few digits, which are read on the way to its end.
    const std::size_t start = at;
    std::int64_t value = 0;
    for (; at < text.size() && at - start < kSafeDigits && is_digit(text[at]); ++at) {
      value = 10 * value + (text[at] - '0');
    }
    if (at == start || (at < text.size() && text[at] != ',' && text[at] != '/')) {
      at = std::min(text.find_first_of(",/", at), text.size());
      value = parse_number(text.substr(start, at - start));
    }
    on_value(value);
    if (at == text.size() || text[at] == '/') on_row_end();
  }
}

void read_board(std::string_view text, Reply& reply) {
  try {
    BoardBuilder builder;
    const auto add = [&](std::int64_t value) {
      const std::optional<Tile> tile = Tile::from_value(value);
      if (!tile) throw BadInput(fmt::format("{} is not a tile", value));
      builder.add(*tile);
    };
    split_reply_board(text, add, [&] { builder.end_row(); });
    reply.state.board = builder.build();
  } catch (const BadInput& error) {
    // The numbers are read again as they are, so that the failure can show them.
    Rows rows(1);
    split_reply_board(
        text, [&](std::int64_t value) { rows.back().push_back(value); },
        [&] { rows.emplace_back(); });
    rows.pop_back();
    // Thousands of failures may be kept, so a board that is far too large to show is dropped.
    if (text.size() < Printing::kKeptBytes) reply.odd_board = std::move(rows);
    reply.kind = Reply::Kind::kMalformed;
    reply.cause = {"reply.bad_board", {{"cause", error.what()}}};
  }
}

// Returns whether `key` is a known one, in its usual spelling.
bool read_pair(std::string_view key, std::string_view value, Reply& reply) {
  if (key == "board") {
    read_board(value, reply);
    return true;
  }
  return read_fact(
      reply.state, key, [&] { return parse_number(value); },
      // The two usual spellings come first, as a hunt reads half a million of them.
      [&] { return value == "true" || (value != "false" && parse_boolean(value)); });
}

std::vector<std::string_view> reply_keys() {
  std::vector<std::string_view> keys = {"board"};
  for_each_fact([&](std::string_view name, auto /*fact*/) { keys.push_back(name); });
  return keys;
}

void note_unknown(std::string_view key, std::set<std::string>* unknown_keys) {
  constexpr std::size_t kMostKeys = 8;  // A program could make up a new one for every reply.
  if (unknown_keys != nullptr && unknown_keys->size() < kMostKeys) unknown_keys->emplace(key);
}

void read_pair_in_any_spelling(std::string_view key, std::string_view value, Reply& reply,
                               std::set<std::string>* unknown_keys) {
  if (key.empty() || read_pair(key, value, reply)) return;
  if (key == "helper_returned") {
    reply.returned = parse_number(value);
    return;
  }
  for (const std::string_view known : reply_keys()) {
    if (is_spelling_of(key, known) && read_pair(known, value, reply)) return;
  }
  note_unknown(key, unknown_keys);
}

// From "public+int+maxScore()".
MissingMethod missing_method_in(std::string_view signature) {
  const std::string_view head = signature.substr(0, signature.find('('));
  return {std::string(head.substr(head.rfind('+') + 1)), replace_all(signature, "+", " ")};
}

}  // namespace

std::string_view likely_key_for(std::string_view unknown) {
  const std::string word = lowercase(unknown);
  if (word == "moved") return "changed";
  if (word == "over" || word == "lost") return "game_over";
  if (word == "won") return "max_tile_exists";
  if (word == "points") return "score";
  return nearest_word(unknown, reply_keys());
}

Traits parse_greeting(std::string_view pairs, std::set<std::string>* unknown_keys) {
  Traits greeting;
  while (!pairs.empty()) {
    std::string_view value = take_until(pairs, ' ');
    if (!contains(value, "=")) continue;  // A program may introduce itself in its own words.
    const std::string key = lowercase(take_until(value, '='));
    try {
      if (key == "edition") {
        greeting.edition = find_edition(value);
      } else if (key == "sizes") {
        greeting.sizes = parse_sizes(value);
      } else if (key == "goal") {
        greeting.goal.emplace(parse_goal(value));
      } else if (key == "spawns") {
        greeting.spawns = parse_boolean(value);
      } else if (key == "helper_method") {
        greeting.helpers.emplace(value);
      } else if (key == "missing_method") {
        greeting.missing_methods.push_back(missing_method_in(value));
      } else {
        note_unknown(key, unknown_keys);
      }
    } catch (const BadInput& error) {
      throw BadInput("its `" + key + "` in the reply to `hello` cannot be read: " + error.what());
    }
  }
  return greeting;
}

std::string load_line(const Start& start, const Focus& focus) {
  std::string only;
  for (const Task task : focus) only.append(only.empty() ? " only=" : ",").append(id_of(task));
  return fmt::format(FMT_COMPILE("load board={} score={} max_score={} goal={}{}\n"),
                     joined(start.board, {",", "/"}), start.score, start.max_score,
                     goal_text(start.goal), only);
}

std::string request_line(const Request& request) {
  switch (request.kind) {
    case Request::Kind::kLoad:
      return load_line(request.scenario->start);
    case Request::Kind::kNewGame:
      return "new_game\n";
    case Request::Kind::kTilt:
      return fmt::format(FMT_COMPILE("tilt {}\n"), name_of(request.side()));
    case Request::Kind::kSpawn: {
      const auto [tile, square] = request.spawn();
      return fmt::format(FMT_COMPILE("spawn {} {} {}\n"), tile.value(), square.col, square.row);
    }
  }
  TILTCHECK_UNREACHABLE();
}

Reply parse_reply(std::string_view text, std::set<std::string>* unknown_keys) {
  text = trim(text);
  std::string_view rest = text;
  const std::string_view first = take_until(rest, ' ');
  if (first == "unsupported") return Reply::unsupported(rest);
  if (first == "error") return Reply::error(rest.substr(0, kLongestError));

  Reply reply;
  try {
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find(' ', start), text.size());
      const std::string_view pair = text.substr(start, end - start);
      start = end + 1;
      if (pair.empty()) continue;  // Several spaces may separate two pairs.
      const std::size_t equals = pair.find('=');
      if (equals == kNowhere) throw BadInput(cited(pair) + " is not key=value");
      read_pair_in_any_spelling(pair.substr(0, equals), pair.substr(equals + 1), reply,
                                unknown_keys);
    }
    if (reply.kind == Reply::Kind::kState && !reply.state.board)
      throw BadInput("it has no `board`");
  } catch (const BadInput& error) {
    return {.kind = Reply::Kind::kMalformed,
            .cause = {"reply.unreadable", {{"reply", cited(text)}, {"cause", error.what()}}}};
  }
  return reply;
}

void Printing::append(std::string_view text) {
  if (text.empty()) return;
  text_ += text;
  // Letting it grow to twice the limit makes trimming rare.
  if (text_.size() > 2 * kKeptBytes) text_.erase(0, text_.size() - kKeptBytes);
}

std::string Printing::take() {
  if (text_.size() > kKeptBytes) text_.erase(0, text_.size() - kKeptBytes);
  return std::exchange(text_, {});
}

void ReplySplitter::append(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

std::optional<std::string_view> ReplySplitter::next(Printing& printed) {
  const auto skip = [&](std::size_t count) {
    printed.append(rest().substr(0, count));
    consumed_ += count;
  };
  const std::size_t marker = rest().find(kReplyMarker);
  if (marker == kNowhere) {
    // The last few bytes are kept if they could be the start of a marker whose rest is on its way.
    const std::size_t last_at = rest().rfind('@');
    const bool may_be_marker = last_at != kNowhere && rest().size() - last_at < kReplyMarker.size();
    skip(may_be_marker ? last_at : rest().size());
    return {};
  }
  skip(marker);
  std::size_t end = rest().find('\n');
  if (end == kNowhere && rest().size() <= kLongestReply) return {};
  end = std::min(end, rest().size() - 1);  // An endless line is cut here, and cannot be read.

  // The program's own printing may hold the marker too, so the last on the line counts. Only an
  // error's text is free enough to hold it again.
  std::string_view line = rest().substr(0, end);
  std::size_t start = 0;
  if (line.find('@', 1) != kNowhere) {
    const std::size_t error = line.find("@2048 error ");
    start = error != kNowhere ? error : line.rfind(kReplyMarker);
  }
  printed.append(line.substr(0, start));
  consumed_ += end + 1;
  return line.substr(start + kReplyMarker.size());
}

RequestWriter::RequestWriter(bool game_spawns, Focus focus)
    : game_spawns_(game_spawns), focus_(std::move(focus)) {
  // The requests that are special to a focus do not keep `game_` and `previous_` up to date.
  TILTCHECK_ASSERT(!game_spawns || focus_.empty());
}

std::string RequestWriter::lines_for(const Dialogue& dialogue, const Request& request) {
  if (std::optional<std::string> line = dialogue.own_line(request)) return *line;
  if (!focus_.empty() && request.kind == Request::Kind::kLoad) {
    return load_line(request.scenario->start, focus_);
  }
  if (!game_spawns_) return request_line(request);
  const std::string reload =
      needs_reload(game_spawns_, previous_, request) ? load_line(Start::of(game_)) : "";
  previous_ = request.kind;
  play_request(game_, request);
  return reload + request_line(request);
}

}  // namespace tiltcheck
