// Reads a CS61B key log by playing it as the original's controller would.
#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/random.h"
#include "harness/base/escape.h"
#include "harness/base/locator.h"
#include "harness/base/text.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/formats/recordings/key_log.h"
#include "harness/scenario/entry.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

using Kind = KeyLogEvent::Kind;

// Java writes a file that is never flushed in blocks of this size, and loses the rest.
constexpr std::size_t kJavaBufferBytes = 8192;
// How many other lines may come before a log's first event. A build tool prints some dozens.
constexpr int kMostStrayLines = 200;
// After no more lines than this, one event is enough to show that a file is a log.
constexpr int kFewStrayLines = 2;

// The keys of one game that had no effect on it. A misspelt move must not vanish without a word.
class IgnoredKeys {
 public:
  void add_unknown(std::string_view name, int line) {
    const std::string shown = printable(cited(name));
    const auto known = std::ranges::find(unknown_, shown, &Unknown::name);
    if (known != unknown_.end()) {
      ++known->count;
    } else if (unknown_.size() < kMostNames) {
      unknown_.push_back({shown, line});
    } else {
      ++unnamed_count_;
    }
  }

  void add_move_after_the_end(int line) {
    if (late_count_++ == 0) first_late_line_ = line;
  }

  // A log in which no key is known shows nothing of a game.
  std::optional<Diagnostic> problem_if_there_was_no_other(const std::string& file) const {
    if (unknown_.empty()) return {};
    return Diagnostic{file, {unknown_.front().first_line}, say("log.no_known_key")};
  }

  std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    if (!unknown_.empty()) notes.push_back(say("log.other_keys", {{"keys", names()}}));
    if (late_count_ > 0) {
      notes.push_back(
          say("log.keys_after_the_end", {{"line", first_late_line_}, {"count", late_count_}}));
    }
    return notes;
  }

 private:
  // Enough for every misspelt arrow and a few stray keys, while the note stays readable.
  static constexpr std::size_t kMostNames = 8;

  struct Unknown {
    std::string name;
    int first_line;
    std::size_t count = 1;
  };

  std::string names() const {
    std::vector<std::string> parts;
    for (const Unknown& key : unknown_) {
      const std::string times = key.count > 1 ? fmt::format("{} times, from ", key.count) : "";
      parts.push_back(fmt::format("{} ({}line {})", key.name, times, key.first_line));
    }
    if (unnamed_count_ > 0) parts.push_back(fmt::format("and {} more", unnamed_count_));
    return join(parts, ", ");
  }

  std::vector<Unknown> unknown_;
  std::size_t unnamed_count_ = 0;
  std::size_t late_count_ = 0;
  int first_late_line_ = 0;
};

class KeyLogReader {
 public:
  KeyLogReader(Input& input, const ReadOptions& options)
      : input_(input), options_(options), events_(input) {
    if (!events_.has_tiles() && !options.seed) {
      input.fail({1, 1}, fmt::format("this log has keys but no tiles. If the game was started with "
                                     "a --seed, give the same --seed here. {}",
                                     kHowToSaveALog));
    }
  }

  void read(const EntrySink& sink) {
    start_program();
    advance();
    for (int number = 1; true; ++number) {
      Entry entry = read_game(number);
      const bool stopped_early = entry.problem.has_value();
      sink(std::move(entry));
      if (stopped_early) {
        // The rest of that game drew tiles that we did not, so the seed predicts no later ones.
        if (!events_.has_tiles()) return;
        seeded_.reset();
      }
      while (!ends_game(event_.kind)) advance();
      const Kind ending = event_.kind;
      advance();
      if (ending == Kind::kNewGame) continue;
      if (event_.kind == Kind::kEnd) return;
      start_program();  // Another log follows.
    }
  }

 private:
  static bool ends_game(Kind kind) {
    return kind == Kind::kNewGame || kind == Kind::kQuit || kind == Kind::kEnd;
  }

  Entry read_game(int number) {
    GameBuilder game(input_.name(), event_.line, fmt::format("game {}", number),
                     {.max_score = max_score_});
    IgnoredKeys ignored;
    std::optional<Diagnostic> flaw;
    try {
      play(game, ignored);
      // What is printed after the last game must be named with it, as no other game follows.
      if (event_.kind == Kind::kQuit) events_.look_ahead();
    } catch (const BadFile& thrown) {
      flaw = thrown.diagnostic();
    }
    max_score_ = game.game().max_score();
    Entry entry = game.finish(std::move(flaw));
    has_a_move_ |= !asserted(entry.scenario).steps.empty();
    if (!entry.problem && !has_a_move_ && event_.kind != Kind::kNewGame)
      entry.problem = ignored.problem_if_there_was_no_other(input_.name());
    entry.notes = ignored.notes();
    if (auto note = events_.take_note()) entry.notes.push_back(std::move(*note));
    return entry;
  }

  void start_program() {
    max_score_ = 0;
    if (options_.seed) seeded_.emplace(*options_.seed, RandomTiles::kOriginalTwoProbability);
  }

  void advance() { event_ = events_.next(); }

  [[noreturn]] void fail(Diagnostic::Kind kind, std::string message) const {
    const std::string line = kept_part_of_line(events_.text_of(event_), 1);
    throw BadFile({input_.name(), {event_.line, 1}, std::move(message), line, kind});
  }

  void check_readable() const {
    if (event_.kind == Kind::kDamaged) {
      fail(Diagnostic::Kind::kUnreadable,
           "this line is neither `T value col row` nor `K name`, but it looks like one of them; "
           "correct it, or start it with `#`");
    }
    // A log of keys alone is the unflushed file, which may be cut just at the end of a line.
    const bool fills_buffers = !events_.has_tiles() && input_.bytes_read() % kJavaBufferBytes == 0;
    if (event_.kind == Kind::kCutOff || (event_.kind == Kind::kEnd && fills_buffers)) {
      const std::string advice = events_.has_tiles() ? "" : fmt::format(": {}", kHowToSaveALog);
      fail(Diagnostic::Kind::kUnreadable, "the log is cut off" + advice);
    }
  }

  // Stops at the event that ends the game.
  void play(GameBuilder& game, IgnoredKeys& ignored) {
    take_tile(game, nullptr);
    take_tile(game, nullptr);
    while (true) {
      check_readable();
      if (ends_game(event_.kind)) return;
      if (event_.kind == Kind::kTile) {
        fail(Diagnostic::Kind::kBreaksRules, why_no_tile_is_due(game));
      }
      const KeyLogEvent key = event_;
      if (key.kind == Kind::kOtherKey) {
        ignored.add_unknown(key_name_of(events_.text_of(key)), key.line);
      }
      advance();
      last_key_moved_nothing_ = false;
      if (key.kind == Kind::kOtherKey) continue;
      if (game.game().over()) {
        ignored.add_move_after_the_end(key.line);
        continue;
      }
      last_key_moved_nothing_ = !game.tilt(key.side, {key.line, 1});
      // The original adds no tile after the move that wins.
      if (!last_key_moved_nothing_ && !game.game().over()) take_tile(game, &key);
    }
  }

  std::string why_no_tile_is_due(const GameBuilder& game) const {
    if (game.game().over()) return say("log.tile_after_the_end");
    if (!last_key_moved_nothing_) {
      return say("log.tile_for_a_key");
    }
    return say("log.tile_after_no_move");
  }

  static std::string why_a_tile_is_missing(const KeyLogEvent* move) {
    if (move == nullptr) return say("log.key_for_a_starting_tile");
    if (move->chinese) {
      return say("log.chinese_key");
    }
    return say("log.key_for_a_tile", {{"line", move->line}});
  }

  // `move` is the key that earned the tile, or null at the start.
  void take_tile(GameBuilder& game, const KeyLogEvent* move) {
    last_key_moved_nothing_ = false;
    const Board& board = game.game().board();
    if (seeded_ && !events_.has_tiles()) {
      game.add_tile(seeded_->next(board), {event_.line, 1});
      return;
    }
    // The original logs every tile that it draws, and draws again while the square is taken.
    for (bool placed = false; !placed; advance()) {
      check_readable();
      if (event_.kind == Kind::kEnd) {
        fail(Diagnostic::Kind::kUnreadable, "the log is cut off: a new tile should come next");
      }
      if (event_.kind != Kind::kTile) {
        fail(Diagnostic::Kind::kBreaksRules, why_a_tile_is_missing(move));
      }
      if (event_.value != 2 && event_.value != 4) {
        fail(Diagnostic::Kind::kBreaksRules, say("log.odd_tile", {{"tile", event_.value}}));
      }
      if (!board.contains(event_.square)) {
        fail(Diagnostic::Kind::kBreaksRules, say("log.tile_off_the_board"));
      }
      const Spawn spawn = {Tile(event_.value), event_.square};
      if (seeded_ && seeded_->propose(board) != spawn) {
        fail(Diagnostic::Kind::kBreaksRules, say("log.not_the_seeds_tile"));
      }
      placed = board[spawn.square].empty();
      if (placed) game.add_tile(spawn, {event_.line, 1});
    }
  }

  Input& input_;
  const ReadOptions& options_;
  KeyLogEvents events_;
  KeyLogEvent event_;  // The next to be dealt with.
  std::optional<RandomTiles> seeded_;
  Score max_score_ = 0;
  bool has_a_move_ = false;
  bool last_key_moved_nothing_ = false;
};

bool is_an_event(std::string_view line) {
  const Kind kind = parse_key_log_line(line).kind;
  // Any word in capitals that starts with K would pass for an unknown key in the form of 2014.
  if (kind == Kind::kOtherKey) return line.starts_with("K ");
  return kind != Kind::kDamaged && kind != Kind::kStray;
}

// An IDE, a build tool or the game itself may print other lines first.
bool looks_like_key_log(std::string_view start) {
  int strays = 0;
  int tiles = 0;
  bool may_be_another_format = false;
  while (!start.empty() && strays <= kMostStrayLines) {
    const std::string_view written = start.substr(0, line_end(start, 0));
    start.remove_prefix(std::min(start.size(), written.size() + 1));
    const std::string_view line = trim(written);
    if (line.empty() || line[0] == '#') continue;
    if (!is_an_event(line)) {
      // YAML, JSON and Java have these characters, but so does a command line.
      may_be_another_format |= ++strays > kFewStrayLines || line.find_first_of(":{[") != kNowhere;
      continue;
    }
    if (!may_be_another_format) return true;
    // It then takes the two tiles that start a game. A log that is quoted in a case is indented.
    if (written.starts_with('T') && ++tiles == 2) return true;
  }
  return false;
}

void read_key_log(Input& input, const ReadOptions& options, const EntrySink& sink) {
  KeyLogReader(input, options).read(sink);
}

}  // namespace

extern const Format kKeyLogFormat = {"CS61B key logs", true, looks_like_key_log, read_key_log};

}  // namespace tiltcheck
