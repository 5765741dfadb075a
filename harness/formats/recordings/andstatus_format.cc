// Games shared from andstatus/game2048: a header object, then an object a ply.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "engine/tilt.h"
#include "harness/base/text.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/formats/recordings/json_text.h"
#include "harness/scenario/entry.h"
#include "harness/scenario/values.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// A position that the header states.
struct SavedPosition {
  Board board;
  Score score = 0;
  std::optional<std::int64_t> plies;  // A ply is a move, or the placing of a tile.
};

Tile tile_of(const Json& exponent) {
  return Tile::from_exponent(static_cast<int>(count_of(exponent, "piece", Tile::kMaxExponent)));
}

SavedPosition snapshot_of(const Json& json) {
  const Json& pieces = member(json, "pieces");
  const int size = static_cast<int>(std::sqrt(pieces.size()));
  if (!pieces.is_array() || size < 1 || size > Board::kMaxSize ||
      std::ssize(pieces) != std::ptrdiff_t{size} * size) {
    throw BadInput(
        "`pieces` must list the squares of a square board, up to the limit of 64 per side");
  }
  SavedPosition snapshot = {Board(size, size), count_member(json, "score", kAnyCount)};
  // The file lists the top row first.
  for (int i = 0; i < size * size; ++i) {
    snapshot.board[{i % size, size - 1 - i / size}] = tile_of(pieces[i]);
  }
  // The key's name depends on the version of the app.
  for (const char* key : {"plyNumber", "moveNumber"}) {
    if (json.contains(key)) snapshot.plies = count_member(json, key, kAnyCount);
  }
  return snapshot;
}

class AndstatusReader {
 public:
  explicit AndstatusReader(Input& input)
      : file_(input.name()), json_(input), at_(json_.skip_blanks(0)) {}

  Entry read() {
    const std::size_t start = at_;
    const Position header_position = json_.position(start);
    read_header();
    GameBuilder game(
        file_, header_position.line, "game 1",
        {.board = Board(final_.board.width(), final_.board.height()), .goal = std::nullopt});
    std::optional<Diagnostic> flaw;
    try {
      read_plies(game);
      check_the_end(game, start);
    } catch (const BadFile& thrown) {
      flaw = thrown.diagnostic();
    }
    Entry recording = game.finish(flaw);
    if (halved_) {
      recording.notes.push_back(say("log.half_the_score"));
    }
    if (score_at_update_) {
      recording.notes.push_back(say("log.half_the_first_points", {{"points", *score_at_update_}}));
    }
    return recording;
  }

 private:
  // The `[` of the list of plies that version 1 may hold in its header, which ends at `header_end`.
  std::optional<std::size_t> find_plies_in_header(std::size_t header_end) const {
    constexpr std::string_view kKey = "\"playersMoves\"";
    const std::string_view text = json_.text();
    const std::size_t key = text.substr(0, header_end).find(kKey);
    if (key == kNowhere) return {};
    const std::size_t value = text.find_first_not_of(" \t\r\n:", key + kKey.size());
    if (value == kNowhere || text[value] != '[') return {};
    return value;
  }

  // Leaves `at_` at the first ply. Plies in the header are read where they stand, like any others,
  // so that each has its place and a cut-off list is played as far as it goes.
  Json take_header() {
    const std::size_t start = at_;
    const std::size_t end = json_.end_of_object(start);
    const std::optional<std::size_t> list = find_plies_in_header(end);
    if (!list) return json_.take_object(at_);

    cut_in_header_ = end == kNowhere;
    Json header;
    if (cut_in_header_) {
      // What comes before the list is whole, and closing it makes it an object.
      header = json_.parse(std::string(json_.text().substr(start, *list - start)) + "[]}", start);
      after_header_ = json_.text().size();
    } else {
      header = json_.take_object(at_);
      after_header_ = at_;
    }
    at_ = json_.skip_blanks(*list + 1);
    return header;
  }

  void read_header() {
    const std::size_t start = at_;
    const Json header = take_header();
    try {
      final_ = snapshot_of(member(header, "finalBoard"));
      for (const Json& bookmark : header.value("bookmarks", Json::array())) {
        const SavedPosition snapshot = snapshot_of(bookmark);
        if (!snapshot.board.same_size_as(final_.board)) {
          throw BadInput("a bookmark's board differs in size from the final one");
        }
        if (snapshot.plies) bookmarks_.emplace(*snapshot.plies, snapshot);
      }
    } catch (const BadInput& error) {
      json_.fail(Diagnostic::Kind::kUnreadable, start, error.what());
    }
  }

  void read_plies(GameBuilder& game) {
    const std::string_view text = json_.text();
    const std::size_t bookmarks_key = text.find("bookmarks");
    while (at_ < text.size()) {
      if (after_header_ && text[at_] == ']') {
        // The header's list has ended, but more plies may follow the header.
        at_ = *after_header_;
        after_header_.reset();
        continue;
      }
      const std::size_t start = at_;
      try {
        play_ply(game, json_.take_object(at_), json_.position(start));
      } catch (const BadInput& error) {
        json_.fail(Diagnostic::Kind::kUnreadable, start, error.what());
      }
      if (const auto found = bookmarks_.find(++plies_); found != bookmarks_.end()) {
        expect(game, found->second, bookmarks_key);
      }
      if (after_header_ && at_ < text.size() && text[at_] == ',') at_ = json_.skip_blanks(at_ + 1);
    }
  }

  Square square_of(const Json& json) const {
    const int most = Board::kMaxSize;
    return {static_cast<int>(count_member(json, "x", most)),
            final_.board.height() - 1 - static_cast<int>(count_member(json, "y", most))};
  }

  Spawn piece_of(const Json& json) const {
    return {tile_of(member(json, "piece")), square_of(member(json, "square"))};
  }

  void play_ply(GameBuilder& game, const Json& ply, Position position) {
    // The key's name depends on the version of the app, and a ply without one places a tile.
    const Json name = ply.value("ply", ply.value("moveEnum", Json("place")));
    const Json moves = ply.value("moves", Json::array());
    if (!name.is_string() || !moves.is_array()) {
      throw BadInput("a ply has a direction as text, and a list of `moves`");
    }
    if (name == "place") {
      if (moves.empty()) throw BadInput("this ply has neither a direction nor a tile");
      for (const Json& move : moves) game.add_tile(piece_of(member(move, "first")), position);
      return;
    }
    const Side side = parse_side(name.get<std::string>());
    const Board before = game.game().board();
    game.move(side, position);
    scores_.push_back(game.game().score());
    const TracedTilt traced = traced_tilt(before, side);
    for (const Json& move : moves) {
      if (!is_true_of(move, before, traced)) {
        game.fail(Diagnostic::Kind::kBreaksRules, position,
                  say("log.wrong_ply", {{"side", name_of(side)}}));
      }
    }
  }

  // Whether a ply's account of one slide or merge is what happened.
  bool is_true_of(const Json& move, const Board& before, const TracedTilt& traced) const {
    const bool merged = move.contains("merged");
    // An entry of any other kind makes no claim about where a tile went.
    if (!merged && !move.contains("destination")) return true;
    const Square to = merged ? piece_of(move["merged"]).square : square_of(move["destination"]);
    for (const char* key : {"first", "second"}) {
      if (!move.contains(key)) continue;
      const Spawn piece = piece_of(move[key]);
      if (std::ranges::count(traced.moves, TileMove{piece.square, to, merged}) == 0 ||
          before[piece.square] != piece.tile) {
        return false;
      }
    }
    const Board& after = traced.result.board;
    return !merged || (after.contains(to) && after[to] == piece_of(move["merged"]).tile);
  }

  // Older versions of the app score a merge by one of its two tiles. If the app was updated in the
  // midst of a game, what the stated score lacks is half of the score at that moment.
  bool is_explained_by_old_scoring(Score stated, Score standard) {
    if (stated >= standard || stated < standard / 2) return false;
    if (stated == standard / 2) {
      halved_ = true;
      return true;
    }
    const Score at_update = 2 * (standard - stated);
    // There was one such moment, so every snapshot after it lacks the same points.
    if (!score_at_update_ && std::ranges::binary_search(scores_, at_update)) {
      score_at_update_ = at_update;
    }
    return score_at_update_ == at_update;
  }

  // `key` is the offset of the header's key that states the snapshot, where a mismatch is shown.
  void expect(GameBuilder& game, const SavedPosition& snapshot, std::size_t key) {
    const Score score = game.game().score();
    const bool is_explained = is_explained_by_old_scoring(snapshot.score, score);
    game.expect({snapshot.board, is_explained ? score : snapshot.score},
                json_.position(std::min(key, at_)));
  }

  void check_the_end(GameBuilder& game, std::size_t header) {
    // A header may leave the count out, and then any count agrees with it.
    const std::int64_t stated = final_.plies ? *final_.plies : plies_;
    // With too few plies but the right final board, it is the count that is wrong.
    if (cut_in_header_ || (plies_ < stated && game.game().board() != final_.board)) {
      json_.fail(Diagnostic::Kind::kUnreadable, json_.text().size(),
                 fmt::format("the file is cut off: it has {} of the {} plies that it states",
                             plies_, stated));
    }
    expect(game, final_, json_.text().find("finalBoard"));
    if (plies_ != stated) {
      json_.fail(Diagnostic::Kind::kBreaksRules, header,
                 say("log.wrong_ply_count", {{"stated", stated}, {"count", plies_}}));
    }
  }

  std::string file_;
  JsonText json_;
  std::size_t at_;                           // The offset of what is to be read next.
  std::optional<std::size_t> after_header_;  // Set while reading plies inside the header.
  bool cut_in_header_ = false;
  SavedPosition final_;
  std::map<std::int64_t, SavedPosition> bookmarks_;
  std::int64_t plies_ = 0;
  std::vector<Score> scores_;  // The standard score after each move.
  bool halved_ = false;
  std::optional<Score> score_at_update_;
};

bool looks_like_andstatus_game(std::string_view start) {
  return is_json_with_key(start, "finalBoard") || is_json_with_key(start, "pieces");
}

void read_andstatus_game(Input& input, const ReadOptions& /*options*/, const EntrySink& sink) {
  sink(AndstatusReader(input).read());
}

}  // namespace

extern const Format kAndstatusFormat = {"andstatus games", true, looks_like_andstatus_game,
                                        read_andstatus_game};

}  // namespace tiltcheck
