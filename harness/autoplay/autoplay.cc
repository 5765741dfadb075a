#include "harness/autoplay/autoplay.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/tilt.h"
#include "harness/autoplay/keyboard.h"
#include "harness/autoplay/steering.h"
#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// A slow game is played for the usual time, or on until so many moves and one end have been seen.
constexpr Seconds kUsualTime = 6;
constexpr std::size_t kFewestMoves = 200;
constexpr Seconds kLongestTime = 90;
// After a fault, a few more moves may show which it is, or show another.
constexpr std::size_t kMovesAfterAFault = 400;
constexpr Seconds kTimeAfterAFault = 4;
// Of the starts that look for an opening with a key that moves nothing.
constexpr int kMostStartsForAnOpening = 20;
constexpr int kMostRepeatedOpenings = 3;
constexpr std::size_t kMostStartsWithNoMove = 3;
constexpr Seconds kTimeToNewTiles = 1;  // Many games seed their tiles with the second of the clock.
constexpr std::size_t kFewLostPictures = 3;
constexpr std::size_t kMovesPerLostPicture = 10;

// Long enough for a picture to be finished.
constexpr Seconds kMoment = 0.1;
// No wrong move turns a board with so large a tile into one that looks new.
constexpr Tile kTileOfAGameUnderWay(16);

bool has_an_idle_key(const Picture& picture) {
  return picture.board && std::ranges::any_of(kSides, [&](Side side) {
           return !tilt(*picture.board, side).changed;
         });
}

class Player {
 public:
  Player(const GameSettings& settings, std::optional<std::int64_t> moves, std::int64_t seed)
      : settings_(settings),
        wanted_moves_(moves),
        controls_(find_controls(settings)),
        keyboard_(settings, controls_),
        steering_(seed) {}

  Played play(const std::function<void(std::size_t)>& on_progress) {
    do {
      keyboard_.start_game();
      begin_game();
      while (is_in_play_ && wants_more()) {
        play_move();
        on_progress(played_.moves);
      }
      finish_recording();
    } while (wants_more());
    if (!wanted_moves_) open_with_an_idle_key();
    sum_up();
    return std::move(played_);
  }

 private:
  const Board& board() const { return asserted(shown_.board); }
  Screen& screen() { return keyboard_.screen(); }

  bool wants_more() {
    if (has_given_up_) return false;
    const Seconds now = screen().now();
    if (first_fault_) {
      return played_.moves < first_fault_->first + kMovesAfterAFault &&
             now < first_fault_->second + kTimeAfterAFault;
    }
    if (wanted_moves_)
      return std::cmp_less(played_.moves, *wanted_moves_) && games_ <= played_.moves + 1;
    const Seconds spent = now - asserted(start_);
    const bool has_seen_enough =
        played_.moves >= kFewestMoves && (ends_ > 0 || settings_.ignored.end);
    return spent < kLongestTime &&
           (!has_seen_enough || (played_.moves < kUsualMovesToPlay && spent < kUsualTime));
  }

  // A program may treat the first key of a game unlike any other. Only about one starting board in
  // four has a key that moves nothing, so this may take some more starts.
  void open_with_an_idle_key() {
    std::optional<Board> last_opening;
    int repeats = 0;
    for (int starts = 0; starts < kMostStartsForAnOpening; ++starts) {
      if (has_opened_idly_ || first_fault_ || has_given_up_) return;
      if (repeats > 0) screen().watch(kTimeToNewTiles);
      keyboard_.start_game();
      const Picture opening = keyboard_.picture();
      if (std::exchange(last_opening, opening.board) == opening.board &&
          ++repeats == kMostRepeatedOpenings)
        return;
      if (!has_an_idle_key(opening)) continue;
      begin_game();
      if (is_in_play_) play_move();
      finish_recording();
    }
  }

  void begin_game() {
    keys_of_this_game_ = 0;
    steering_.begin_game();
    if (!start_) start_ = screen().now();
    ++games_;
    go_on_from(keyboard_.picture());
    if (is_in_play_ || played_.moves > 0 || games_ < kMostStartsWithNoMove) return;
    // What was taken for its board is only a picture on its title screen.
    give_up({"play.no_board"}, screen().text());
  }

  void give_up(const Message& problem, const std::string& screen_text) {
    played_.gaps.push_back(
        {Gap::Kind::kNothingToJudge, problem, indented(screen_text + "\n", "  ")});
    has_given_up_ = true;
  }

  // From a board that no right move has led to.
  void go_on_from(const Picture& picture) {
    finish_recording();
    is_in_play_ = picture.board && at_least_one_move_exists(*picture.board);
    if (!is_in_play_) return;
    shown_ = picture;
    last_move_ = {board(), {}, board()};
    recording_.emplace("", 0, fmt::format("game {}", played_.games.size() + 1),
                       Start{.board = board(), .goal = std::nullopt});
  }

  void finish_recording(std::optional<WrongMove> wrong = {}) {
    if (!recording_) return;
    Entry& game = played_.games.emplace_back(recording_->finish());
    recording_.reset();
    if (!wrong) return;
    game.problem = Diagnostic{.kind = Diagnostic::Kind::kBreaksRules};
    game.wrong_move = std::move(wrong);
  }

  SeenMove move_to(Side side, const Picture& after) const {
    SeenMove move = {board(), side, after.board.value_or(board())};
    if (shown_.score && after.score && !after.shows_the_gain(tilt(board(), side).points)) {
      move.score_before = shown_.score;
      move.score_after = after.score;
    }
    return move;
  }

  void play_move() {
    const Side side = steering_.choose(board());
    ++keys_of_this_game_;
    const bool had_news = keyboard_.news().has_words;
    const bool is_right = keyboard_.press(side, shown_);
    // It has had all its time by now. A key that it answered is not what stopped it.
    const bool is_stuck = screen().has_unread_keys() && !screen().ending();
    if (is_stuck && (!is_right || !tilt(board(), side).changed)) return take_hang(last_move_);
    if (is_right) {
      const SeenMove earlier = last_move_;
      const bool is_idle = !tilt(board(), side).changed;
      take_right_move(side);
      // If the game turns out to have ended, it was not this key that ended it.
      if (is_idle && had_news) last_move_ = earlier;
      return;
    }
    if (take_crash(move_to(side, shown_))) return;
    const Picture after = keyboard_.picture();
    if (after.board == board()) return take_key_with_no_effect(side, had_news);
    if (!take_sudden_end(side, after)) take_wrong_move(side, after);
  }

  void take_right_move(Side side) {
    const Picture after = keyboard_.picture();
    const Tilt tilted = tilt(board(), side);
    last_move_ = move_to(side, after);
    has_a_score_ |= last_move_.score_after.has_value();
    asserted(recording_).tilt(side, {});
    const std::optional<std::vector<Spawn>> added = tiles_added(tilted.board, last_move_.after);
    for (const Spawn& tile : asserted(added)) {
      tiles_.add(asserted(recording_).game().board(), tile);
      asserted(recording_).add_tile(tile, {});
    }
    shown_ = after;
    ++played_.moves;
    has_opened_idly_ |= keys_of_this_game_ == 1 && !tilted.changed;
    if (tilted.changed) keyboard_.note_that_the_game_went_on();
    if (!at_least_one_move_exists(board())) return take_board_with_no_move();
    // The next key could end this game, so an end that has come already must be seen first.
    if (board().tile_count() + 1 >= std::ssize(board().tiles())) keyboard_.await_news(false);
    if (take_crash(last_move_)) return;
    // "No moves" may be said of one key.
    const Said::End end = keyboard_.news().said.end;
    if (screen().ending() || end == Said::End::kOver || end == Said::End::kLost)
      return take_early_end(last_move_);
    last_move_.is_over = false;
    moves_->push_back(last_move_);
  }

  void take_board_with_no_move() {
    is_in_play_ = false;
    const auto has_ended = [&](bool is_due) {
      keyboard_.await_news(is_due);
      screen().watch(kMoment);
      return keyboard_.news().is_any || screen().ending() || keyboard_.picture().board != board();
    };
    last_move_.is_over = has_ended(!settings_.ignored.end);
    if (take_crash(last_move_) || settings_.ignored.end) return;
    if (last_move_.is_over == true) {
      ++ends_;
      return moves_->push_back(last_move_);
    }
    for (const Side side : kSides) {
      keyboard_.press(side, shown_);
      if (take_crash(move_to(side, shown_))) return;
      if (!has_ended(false)) continue;
      moves_->push_back({.before = board(), .side = side, .after = board(), .is_over = true});
      break;
    }
    accuse({last_move_, {}, board()});
  }

  // The board that ends a game is often not drawn, or is wiped at once.
  bool take_sudden_end(Side side, const Picture& after) {
    const bool starts_again = after.board && could_start_a_game(*after.board) &&
                              board().highest() >= kTileOfAGameUnderWay;
    const News news = keyboard_.news();
    if (!starts_again && !news.is_any && !screen().ending()) return false;
    if (may_end_the_game(board(), side)) {
      ++ends_;
      is_in_play_ = false;
      return true;
    }
    const bool lacks_the_result = !after.board || after.board == tilt(board(), side).board;
    const bool shows_an_end = screen().ending() || news.said.end != Said::End::kNone ||
                              (!after.board && news.has_words && !empty_space_exists(board()));
    if (!starts_again && !(lacks_the_result && (shows_an_end || news.said.wins || is_won(side))))
      return false;
    take_early_end({board(), {}, board()}, side);
    return true;
  }

  void take_key_with_no_effect(Side side, bool had_news) {
    const Picture unchanged = keyboard_.picture();
    if (!tilt(board(), side).changed)
      return take_wrong_move(side, unchanged);  // Its score changed.
    const bool has_news = keyboard_.news().is_any;
    if (!had_news && (has_news || screen().ending()) && may_end_the_game(board(), side)) {
      ++ends_;
      is_in_play_ = false;
      return;
    }
    const SeenMove ending = had_news ? last_move_ : SeenMove{board(), {}, board()};
    if (screen().ending()) return take_early_end(ending, side);
    // The key may have been lost. If not, another shows whether the game still goes on.
    const bool has_answered = screen().has_drawn();
    std::vector<Side> keys = {side};
    std::ranges::copy_if(kSides, std::back_inserter(keys),
                         [&](Side it) { return it != side && tilt(board(), it).changed; });
    const bool has_another = keys.size() > 1;
    if (!has_another) keys.push_back(side);
    for (const Side next : keys) {
      keyboard_.press(next, shown_);
      if (screen().has_unread_keys() && !screen().ending()) return take_hang(move_to(side, shown_));
      const Picture after = keyboard_.picture();
      if (screen().ending() || !after.board ||
          could_start_a_game(*after.board) > could_start_a_game(board()))
        break;
      if (after.board == board()) continue;
      return next == side ? go_on_from(after) : take_wrong_move(side, unchanged, after);
    }
    if (has_news || screen().ending()) return take_early_end(ending, side);
    if (!has_answered && has_another) return take_hang(move_to(side, shown_));
    take_wrong_move(side, unchanged, Picture());
  }

  // Whether the game has been won, or is by that key.
  bool is_won(std::optional<Side> side) {
    const bool is_small =
        board().tiles().size() < Board().tiles().size();  // It needs a lower goal.
    return (side ? tilt(board(), *side).board : board()).highest() >= kStandardGoal ||
           (is_small && keyboard_.news().said.wins);
  }

  void take_early_end(SeenMove move, std::optional<Side> unanswered = {}) {
    is_in_play_ = false;
    if (settings_.ignored.end || is_won(unanswered)) return;
    move.is_over = true;
    // A key that moves nothing may be what ended it.
    if (unanswered && !tilt(board(), *unanswered).changed)
      move = {board(), unanswered, board(), {}, {}, true};
    accuse({move, move.before == move.after ? move.side : std::nullopt, move.after});
  }

  bool take_crash(const SeenMove& move) {
    const std::optional<Ending> ending = screen().ending();
    const bool has_a_trace = keyboard_.news().said.crashes;
    if (!has_a_trace && (!ending || ending->kind == Ending::Kind::kExited)) return false;
    if (has_a_trace) screen().watch(kMoment);  // For the rest of it.
    take_breakdown(move, ending && !has_a_trace ? ending_text(*ending) : Message{"play.crashed"},
                   false);
    return true;
  }

  void take_hang(const SeenMove& move) {
    take_breakdown(move, {"play.hangs"}, true);
    has_given_up_ = true;  // Each further one would cost as long a wait.
  }

  void take_breakdown(const SeenMove& move, const Message& cause, bool hangs) {
    is_in_play_ = false;
    const Board result = move.side ? tilt(move.before, *move.side).board : move.before;
    accuse({.seen = move,
            .side = move.side,
            .nearest = result,
            .breakdown = cause,
            .hangs = hangs,
            .printed = screen().text()});
  }

  // Whether the move is right if the one before it went on to put its new tile somewhere else.
  bool follows_another_result(Side side, const Picture& after) const {
    if (!last_move_.side) return true;
    const Board tilted = tilt(last_move_.before, *last_move_.side).board;
    return std::ranges::any_of(possible_new_tiles(tilted), [&](const Spawn& tile) {
      return keyboard_.follows({with_tile(tilted, tile)}, side, after);
    });
  }

  // A game that flushes its terminal before each key can lose a picture of its own.
  void take_unreadable_screen(Side side) {
    const std::string text = screen().text();
    const bool is_rare =
        ++lost_pictures_ <= kFewLostPictures + played_.moves / kMovesPerLostPicture;
    if (is_rare && keyboard_.press_for_a_board(side)) return go_on_from(keyboard_.picture());
    give_up({"play.unreadable"}, text);
  }

  // `latest` is what the screen shows by now, if more keys were pressed.
  void take_wrong_move(Side side, const Picture& after, const std::optional<Picture>& latest = {}) {
    if (!after.board) return take_unreadable_screen(side);
    const bool board_is_right = keyboard_.follows({board()}, side, after);
    const bool may_be_our_haste = !board_is_right && !latest && follows_another_result(side, after);
    if (!may_be_our_haste || !keyboard_.admit_to_haste()) {
      const NearestResult nearest =
          nearest_result(board(), *after.board, PrintedMoment::kAfterNewTile, side);
      asserted(recording_).tilt(side, {});
      ++played_.moves;
      keyboard_.note_that_the_game_went_on();
      accuse({move_to(side, after), side, board_is_right ? *after.board : nearest.board,
              !board_is_right && nearest.lacks_new_tile});
    }
    const bool has_stopped = screen().ending() || keyboard_.news().said.end != Said::End::kNone;
    go_on_from(has_stopped ? Picture() : latest.value_or(after));
  }

  void accuse(WrongMove wrong) {
    if (!first_fault_) first_fault_ = {played_.moves, screen().now()};
    keyboard_.note_a_fault();
    if (!wrong.breakdown) moves_->push_back(wrong.seen);
    if (wrong.nearest == wrong.seen.after && !wrong.lacks_new_tile && !wrong.breakdown) {
      add_once(played_.notes, {wrong.seen.is_over ? "play.own_end" : "play.own_score"});
      if (wrong.seen.is_over) wrong.printed = screen().text();
    }
    wrong.others = moves_;
    finish_recording(std::move(wrong));
  }

  void sum_up() {
    std::vector<Message>& notes = played_.notes;
    notes.insert(notes.begin(), controls_.notes.begin(), controls_.notes.end());
    if (!has_a_score_ && !settings_.ignored.score) notes.push_back({"play.no_score"});
    std::ranges::copy(tiles_.notes(), std::back_inserter(notes));
    notes.push_back(
        {"play.played", {{"moves", played_.moves}, {"games", games_}, {"ends", ends_}}});
    // A fault is a verdict by itself, whatever is left unchecked.
    if (first_fault_) return played_.gaps.clear();
    if (ends_ == 0 && !settings_.ignored.end && played_.gaps.empty())
      played_.gaps.push_back({Gap::Kind::kNothingToJudge, {"play.no_end"}});
  }

  const GameSettings& settings_;
  std::optional<std::int64_t> wanted_moves_;
  Controls controls_;
  Keyboard keyboard_;
  Steering steering_;
  Played played_;
  std::shared_ptr<std::vector<SeenMove>> moves_ = std::make_shared<std::vector<SeenMove>>();
  NewTileTally tiles_;
  std::optional<Seconds> start_;
  std::optional<std::pair<std::size_t, Seconds>> first_fault_;  // After how many moves, and when.
  std::size_t games_ = 0;
  std::size_t ends_ = 0;  // That were right.
  std::size_t lost_pictures_ = 0;
  bool has_a_score_ = false;
  bool has_opened_idly_ = false;  // A game was seen to answer such a first key rightly.
  bool has_given_up_ = false;
  // The rest is of the game under way.
  bool is_in_play_ = false;
  std::size_t keys_of_this_game_ = 0;
  Picture shown_;
  SeenMove last_move_;
  std::optional<GameBuilder> recording_;
};

}  // namespace

Played autoplay(const GameSettings& settings, std::optional<std::int64_t> moves, std::int64_t seed,
                const std::function<void(std::size_t)>& on_progress) {
  return Player(settings, moves, seed).play(on_progress);
}

}  // namespace tiltcheck
