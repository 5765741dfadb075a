// Turns a log into games, and holds all that it shows to the rules.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "engine/tilt.h"
#include "harness/course/edition.h"
#include "harness/formats/printed/printed_claims.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/scenario/values.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

constexpr int kUsualStartingTiles = 2;
// How many of a log's moves are kept, to name its faults.
constexpr std::size_t kMovesKept = 2000;

class GameFinder {
 public:
  GameFinder(const LogSettings& settings, const Log& log, const EntrySink& sink)
      : settings_(settings),
        log_(log),
        moment_(moment_of(settings)),
        claims_(log, moment_, settings.ignored, settings.is_data),
        sink_(sink),
        notes_(first_notes()) {}

  void run() {
    begin_game();
    if (!refuse_lost_board(current().unread)) {
      for (printing_ = 1; printing_ < log_.printings.size() && !has_stopped_; ++printing_)
        take_printing();
    }
    if (!has_stopped_) take_the_last_lines();
    if (builder_) finish_game();
    for (const Message& note : tiles_.notes()) asserted(finished_).notes.push_back(say(note));
    sink_(std::move(asserted(finished_)));
  }

 private:
  static PrintedMoment moment_of(const LogSettings& settings) {
    if (settings.layout.moment == PrintedMoment::kBeforeNewTile) return settings.layout.moment;
    return settings.ignored.new_tiles ? PrintedMoment::kAnyNewTiles : PrintedMoment::kAfterNewTile;
  }

  std::size_t index() const { return log_.printings[printing_].board; }
  const LoggedBoard& previous() const { return log_.boards[log_.printings[printing_ - 1].board]; }
  const LoggedBoard& current() const { return log_.boards[index()]; }
  Position here() const { return {log_.printings[printing_].line}; }
  // The text that comes just before the current printing, or after the last.
  const Said& said() const { return log_.said[printing_]; }
  GameBuilder& builder() { return asserted(builder_); }

  std::vector<std::string> first_notes() const {
    std::vector<std::string> notes;
    if (const std::vector<Message> parts = claims_.unchecked(); !parts.empty())
      notes.push_back(say("log.not_shown", {{"parts", listed(parts, "list.or")}}));
    if (!could_start_a_game(log_.boards.front().board)) notes.push_back(say("log.unusual_start"));
    if (settings_.layout.has_exponents) notes.push_back(say("log.exponents"));
    if (moment_ == PrintedMoment::kBeforeNewTile) notes.push_back(say("log.tiles_show_late"));
    return notes;
  }

  void begin_game() {
    if (builder_) finish_game();
    // Many programs play on after 2048, and no board says whether this one does.
    builder_.emplace(settings_.file, here().line, fmt::format("game {}", ++games_),
                     Start{.board = current().board, .goal = std::nullopt});
    game_ = {.first_board = index()};
    check_score();
  }

  void take_printing() {
    const bool is_a_repeat = &current() == &previous();
    game_.highest_score = std::max(game_.highest_score, said().first_score.value_or(0));
    game_.has_a_sign_of_its_end |= said().end != Said::End::kNone || said().restarts;
    if (builder_) check_words();
    if (has_stopped_) return;
    if (!is_a_repeat && starts_a_new_game()) return begin_game();
    if (!is_a_repeat) game_.has_a_sign_of_its_end = said().end != Said::End::kNone;
    if (!builder_) return;  // The game has failed, and only the next one is looked for.
    if (is_a_repeat) {
      check_idle_key();
    } else if (!refuse_lost_board(current().unread) && !take_new_tile() && !take_move()) {
      stop_at_unexplained_board();
    }
    if (builder_ && !game_.tile_is_due) check_score();
  }

  void take_the_last_lines() {
    if (!builder_) return;
    check_words();
    if (!builder_) return;
    if (const std::optional<Unread>& unread = log_.unread_at_end) {
      // A program may wipe its board once the game is over.
      const bool is_harmless = unread->kind == Unread::Kind::kEmptyBoard && has_ended();
      if (!is_harmless && refuse_lost_board(unread)) return;
      if (!is_harmless)
        notes_.push_back(say("log.rows_left_out", {{"cause", unread_text(*unread)}}));
    }
    // A program that prints its board before the tile and again after it may have been stopped in
    // between, and the course's game adds no tile after a win.
    if (!game_.tile_is_due || prints_twice_ || previous().board.highest() >= kStandardGoal) return;
    if (moves_in_log_ > 1) return stop_at_missing_tile({"log.no_new_tile_at_the_end"});
    stop_in_doubt(previous().line, {"log.no_tile_to_go_by"});
  }

  bool refuse_lost_board(const std::optional<Unread>& unread) {
    if (!unread || unread->kind == Unread::Kind::kStrayRows) return false;
    stop_in_doubt(unread->line, {"log.board_left_out", {{"cause", unread_text(*unread)}}});
    return true;
  }

  bool take_new_tile() {
    // A program may print the board after each of its starting tiles.
    const bool is_dealing = game_.moves == 0 && could_start_a_game(current().board) &&
                            current().board.tile_count() <= kUsualStartingTiles;
    if (!game_.tile_is_due && !is_dealing) return false;
    const std::optional<Spawn> tile = tile_added(previous().board, current().board);
    if (!tile) return false;
    add_tile(*tile);
    prints_twice_ |= game_.tile_is_due;
    game_.tile_is_due = false;
    game_.last_move.after = current().board;
    return true;
  }

  void add_tile(const Spawn& tile) {
    if (game_.moves > 0) tiles_.add(builder().game().board(), tile);
    builder().add_tile(tile, here());
  }

  bool take_move() {
    if (game_.tile_is_due) return false;
    const std::optional<Side> key = claims_.key_that_led_to(printing_);
    const std::optional<PrintedMove> move =
        move_between(previous().board, current().board, moment_, key);
    if (!move) {
      const auto other = move_between(previous().board, current().board, moment_);
      if (other) {
        stop_at_wrong_move(key, {"log.wrong_key",
                                 {{"line", claims_.line_of_key(printing_)},
                                  {"key", constant_of(asserted(key))},
                                  {"side", constant_of(other->side)}}});
      }
      return other.has_value();
    }
    if (move->unseen_tile) add_tile(*move->unseen_tile);
    game_.last_move = {builder().game().board(), move->side, current().board};
    builder().tilt(move->side, here());
    ++game_.moves;
    ++moves_in_log_;
    for (const Spawn& tile : move->new_tiles) add_tile(tile);
    game_.tile_is_due = moment_ == PrintedMoment::kAfterNewTile && move->new_tiles.empty();
    game_.points_unshown += move->points;
    return true;
  }

  // Whether the board has as many small tiles as this program's games start with.
  bool looks_like_a_new_game() const {
    const int tiles = current().board.tile_count();
    const int at_first = log_.boards.front().board.tile_count();
    const bool was_read = !current().unread || current().unread->kind == Unread::Kind::kEmptyBoard;
    // One tile is enough, unless the log has shown that this program deals two at once.
    return could_start_a_game(current().board) && was_read &&
           (tiles == at_first || tiles == kUsualStartingTiles ||
            (tiles == 1 && at_first != kUsualStartingTiles));
  }

  bool has_ended() const {
    return game_.has_a_sign_of_its_end || said().end != Said::End::kNone ||
           Game(previous().board).over() || previous().board.highest() > kStandardGoal;
  }

  bool starts_a_new_game() const {
    if (!looks_like_a_new_game()) return false;
    const bool follows = move_between(previous().board, current().board, moment_) ||
                         tile_added(previous().board, current().board);
    const bool score_is_reset =
        game_.highest_score > 0 &&
        (said().last_score == 0 || log_.said[printing_ + 1].first_score == 0);
    return !follows && (settings_.ignored.restarts || has_ended() || score_is_reset);
  }

  // The board is printed again. That is wrong if a key was used up that should have moved it.
  void check_idle_key() {
    const std::optional<Side> key = claims_.key_that_led_to(printing_);
    if (!key || !claims_.echoes_its_keys() || !log_.said[printing_ + 1].key() ||
        moment_ == PrintedMoment::kBeforeNewTile || game_.tile_is_due || has_ended() ||
        !tilt(current().board, *key).changed)
      return;
    stop_at_wrong_move(key,
                       {"log.key_moves_nothing",
                        {{"line", claims_.line_of_key(printing_)}, {"key", constant_of(*key)}}});
  }

  // A score may start from any number, so what the moves add to it is compared.
  void check_score() {
    const std::optional<Score> shown = claims_.score_of(printing_);
    if (!shown) return;
    const std::optional<Score> last_shown = std::exchange(game_.score, shown);
    const Score due = std::exchange(game_.points_unshown, 0);
    if (!last_shown || *shown - *last_shown == due) return;
    SeenMove seen = game_.last_move;
    if (&current() == &previous() || !seen.side) seen = {current().board, {}, current().board};
    seen.score_before = *last_shown + due - (seen.side ? tilt(seen.before, *seen.side).points : 0);
    seen.score_after = shown;
    stop_at(claims_.line_of_score(printing_),
            {"log.wrong_score", {{"before", *last_shown}, {"after", *shown}, {"points", due}}},
            WrongMove{seen, seen.side, seen.after});
  }

  // Of the text after the previous printing.
  void check_words() {
    if (said().crashes && !said().was_stopped) return stop_at(said().crash_line, {"log.crash"}, {});
    const Game& game = builder().game();
    // After a board that was left out, the game is not where it seems to be.
    const std::optional<Unread>& unread =
        printing_ < log_.printings.size() ? current().unread : log_.unread_at_end;
    const bool is_lost =
        unread && unread->kind != Unread::Kind::kStrayRows && unread->line < said().end_line;
    if (settings_.ignored.end || game_.has_said_its_end || is_lost) return;
    const bool key_comes_first =
        said().end == Said::End::kNone || said().key_line < said().end_line;
    const bool takes_a_key =
        said().key() && !said().key_is_a_reminder && key_comes_first && claims_.echoes_its_keys();
    if (game.over() && takes_a_key && game_.late_key_line == 0)
      game_.late_key_line = said().key_line;
    if (said().end == Said::End::kNone) return;
    game_.has_said_its_end = game.over();
    if (game_.late_key_line != 0)
      return stop_at_wrong_end(game_.late_key_line, false,
                               {"log.late_end", {{"line", said().end_line}}});
    take_end(takes_a_key);
  }

  void take_end(bool takes_a_key) {
    const std::size_t next = log_.printings[printing_ - 1].board + 1;
    const int line = said().end_line;
    switch (judge_end(
        {.said = said(),
         .board = builder().game().board(),
         .lacks_a_tile = game_.tile_is_due || moment_ == PrintedMoment::kBeforeNewTile,
         .next_board_is_over = printing_ < log_.printings.size() && Game(current().board).over(),
         .goes_on = next < log_.boards.size() &&
                    move_between(previous().board, log_.boards[next].board, moment_),
         .echoes_its_keys = claims_.echoes_its_keys(),
         .takes_a_key = takes_a_key})) {
      case EndIs::kPossible:
        return;
      case EndIs::kTooEarly:
        return stop_at_wrong_end(line, true, {"log.early_end"});
      case EndIs::kDoubtful:
        return stop_in_doubt(line, {"log.doubtful_end"});
      case EndIs::kFollowedByAMove:
        return stop_in_doubt(line, {"log.goes_on_after_its_end"});
      case EndIs::kGivingUp:
        return notes_.push_back(say("log.taken_as_giving_up", {{"line", line}}));
    }
  }

  void stop_at_wrong_end(int line, bool is_over, const Message& message) {
    const Board& board = builder().game().board();
    SeenMove seen = game_.last_move.side ? game_.last_move : SeenMove{board, {}, board};
    seen.is_over = is_over;
    stop_at(line, message, WrongMove{seen, {}, seen.after});
  }

  void stop_at_unexplained_board() {
    const Unexplained unexplained = {
        log_.boards, index(),           game_.first_board,      moves_in_log_,
        moment_,     game_.tile_is_due, looks_like_a_new_game()};
    // A game that goes on from a board with no new tile was not just in the middle of a move.
    const std::optional<Side> key = claims_.key_that_led_to(printing_);
    const bool plainly_lacks_a_tile =
        game_.tile_is_due && (key || settings_.layout.moment == PrintedMoment::kNoNewTiles) &&
        move_between(previous().board, current().board, moment_, key);
    const std::optional<Message> doubt =
        plainly_lacks_a_tile ? std::nullopt : reason_to_doubt(unexplained);
    if (doubt) {
      stop_in_doubt(here().line,
                    {"log.cannot_tell", {{"line", previous().line}, {"doubt", *doubt}}});
    } else if (game_.tile_is_due) {
      stop_at_missing_tile(
          {"log.no_new_tile", {{"line", here().line}, {"board", flow_text(current().board)}}});
    } else {
      stop_at_impossible_board();
    }
  }

  void stop_at_missing_tile(const Message& message) {
    const SeenMove& seen = game_.last_move;
    stop_at(previous().line, message, WrongMove{seen, seen.side, seen.after, true});
  }

  void stop_at_impossible_board() {
    const auto nearest_toward = [&](std::optional<Side> side) {
      return nearest_result(previous().board, current().board, moment_, side);
    };
    // A key is trusted if others like it were seen to be right, or if it fits as well as any.
    std::optional<Side> key = claims_.key_that_led_to(printing_);
    if (!claims_.echoes_its_keys() &&
        nearest_toward(key).differing_squares > nearest_toward({}).differing_squares)
      key.reset();
    const NearestResult nearest = nearest_toward(key);
    Message move = {"log.a_tilt", {{"side", constant_of(nearest.side)}}};
    if (nearest.new_tile)
      move = {"log.a_tilt_and_a_tile",
              {{"side", constant_of(nearest.side)}, {"tile", nearest.new_tile->value()}}};
    const Message right = {key ? "log.move_of_the_key" : "log.most_similar_move", {{"move", move}}};
    const bool only_adds_a_tile = tile_added(previous().board, current().board).has_value();
    stop_at_wrong_move(key, {only_adds_a_tile ? "log.tile_with_no_move" : "log.no_such_move",
                             {{"line", previous().line}, {"right", right}}});
  }

  void stop_at_wrong_move(std::optional<Side> key, const Message& message) {
    const NearestResult nearest = nearest_result(previous().board, current().board, moment_, key);
    if (nearest.unseen_tile) builder().add_tile(*nearest.unseen_tile, here());
    const SeenMove seen = {builder().game().board(), key, current().board};
    builder().tilt(nearest.side, here());
    stop_at(here().line, message,
            WrongMove{seen, nearest.side, nearest.board, nearest.lacks_new_tile});
  }

  // The moves around the first wrong one.
  std::shared_ptr<const std::vector<SeenMove>> moves_nearby() {
    if (moves_nearby_) return moves_nearby_;
    std::vector<SeenMove> moves;
    const std::size_t first = printing_ - std::min(printing_ - 1, kMovesKept / 2);
    for (std::size_t i = first; i < std::min(log_.printings.size(), first + kMovesKept); ++i) {
      SeenMove move = claims_.move_to(i);
      // A new game is no move, and a new tile alone may be the second half of one.
      const bool is_new_game = could_start_a_game(move.after) && gain(move.before, move.after) < 0;
      if (!is_new_game && !tile_added(move.before, move.after)) moves.push_back(std::move(move));
    }
    return moves_nearby_ = std::make_shared<const std::vector<SeenMove>>(std::move(moves));
  }

  void stop_at(int line, const Message& message, std::optional<WrongMove> wrong) {
    if (wrong) wrong->others = moves_nearby();
    finish_game(Diagnostic{.file = settings_.file,
                           .position = {line},
                           .message = say(message),
                           .kind = Diagnostic::Kind::kBreaksRules});
    asserted(finished_).wrong_move = std::move(wrong);
  }

  void stop_in_doubt(int line, Message message) {
    if (settings_.is_redrawn) message = {"log.is_redrawn", {{"problem", message}}};
    finish_game(Diagnostic{settings_.file, {line}, say(message)});
    has_stopped_ = true;
  }

  // The last game is held back, as the notes on the whole log go with it.
  void finish_game(std::optional<Diagnostic> flaw = {}) {
    if (finished_) sink_(std::move(*finished_));
    finished_ = builder().finish(std::move(flaw));
    finished_->notes = std::exchange(notes_, {});
    builder_.reset();
  }

  // Of the game under way.
  struct Progress {
    std::size_t first_board = 0;
    std::size_t moves = 0;
    SeenMove last_move;
    bool tile_is_due = false;            // The last board showed a tilt without its new tile.
    std::optional<Score> score;          // As it was last shown.
    Score points_unshown = 0;            // Of the moves since then.
    Score highest_score = 0;             // That any of its text has shown.
    bool has_a_sign_of_its_end = false;  // In the text since its board last changed.
    bool has_said_its_end = false;       // And rightly.
    int late_key_line = 0;               // Of the first key that it took with no move left.
  };

  const LogSettings& settings_;
  const Log& log_;
  PrintedMoment moment_;
  Claims claims_;
  const EntrySink& sink_;
  std::vector<std::string> notes_;  // For the game under way.
  std::size_t printing_ = 0;        // The index of the one that is being explained.
  std::size_t games_ = 0;
  std::size_t moves_in_log_ = 0;
  bool prints_twice_ = false;  // Before a new tile, and after it.
  bool has_stopped_ = false;
  Progress game_;
  std::optional<GameBuilder> builder_;  // Unset once the game has failed.
  std::optional<Entry> finished_;
  NewTileTally tiles_;
  std::shared_ptr<const std::vector<SeenMove>> moves_nearby_;
};

}  // namespace

void find_games(const LogSettings& settings, const Log& log, const EntrySink& sink) {
  GameFinder(settings, log, sink).run();
}

}  // namespace tiltcheck
