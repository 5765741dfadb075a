#include "harness/autoplay/referee.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "engine/tilt.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr std::size_t kFewLostPictures = 3;
constexpr std::size_t kMovesPerLostPicture = 10;

// Long enough for a picture to be finished.
constexpr Seconds kMoment = 0.1;
// No wrong move turns a board with so large a tile into one that looks new.
constexpr Tile kTileOfAGameUnderWay(16);

}  // namespace

void Referee::begin_game() {
  keys_of_this_game_ = 0;
  go_on_from(keyboard_.picture());
}

void Referee::give_up(const Message& problem, const std::string& screen_text) {
  tally_.played.gaps.push_back(
      {Gap::Kind::kNothingToJudge, problem, indented(screen_text + "\n", "  ")});
  tally_.has_given_up = true;
}

// From a board that no right move has led to.
void Referee::go_on_from(const Picture& picture) {
  finish_recording();
  settled_moves_ = moves_->size();
  is_in_play_ = picture.board && at_least_one_move_exists(*picture.board);
  if (!is_in_play_) return;
  shown_ = picture;
  last_move_ = {board(), {}, board()};
  recording_.emplace("", 0, fmt::format("game {}", tally_.played.games.size() + 1),
                     Start{.board = board(), .goal = std::nullopt});
}

void Referee::finish_recording(std::optional<WrongMove> wrong) {
  if (!recording_) return;
  Entry& game = tally_.played.games.emplace_back(recording_->finish());
  recording_.reset();
  if (!wrong) return;
  game.problem = Diagnostic{.kind = Diagnostic::Kind::kBreaksRules};
  game.wrong_move = std::move(wrong);
}

SeenMove Referee::move_to(Side side, const Picture& after) const {
  SeenMove move = {board(), side, after.board.value_or(board())};
  if (shown_.score && after.score && !after.shows_the_gain(tilt(board(), side).points)) {
    move.score_before = shown_.score;
    move.score_after = after.score;
  }
  return move;
}

// The end of a game that pauses may come just after a key by chance. So once a key that moves
// nothing has seemed to end a game, each such key is held back for a while.
bool Referee::ends_with_no_key(Side side) {
  if (!suspects_idle_keys_ || empty_space_exists(board()) || tilt(board(), side).changed)
    return false;
  keyboard_.await_stillness();
  return shows_an_end();
}

bool Referee::shows_an_end() {
  // "No moves" may be said of one key.
  const Said::End end = keyboard_.news().said.end;
  return screen().ending() || end == Said::End::kOver || end == Said::End::kLost;
}

void Referee::play_move(Side side) {
  if (ends_with_no_key(side)) {
    if (!take_crash(last_move_)) take_early_end(last_move_);
    return;
  }
  ++keys_of_this_game_;
  const bool had_news = keyboard_.news().has_words;
  const bool is_right = keyboard_.press(side, shown_);
  // It has had all its time by now. A key that it answered is not what stopped it.
  const bool is_stuck = screen().is_stuck();
  if (is_stuck && (!is_right || !tilt(board(), side).changed)) return take_hang(last_move_);
  if (is_right) return take_right_move(side, had_news || keyboard_.found_the_game_busy());
  if (take_crash(move_to(side, shown_))) return;
  const Picture after = keyboard_.picture();
  if (after.board == board()) return take_key_with_no_effect(side, had_news);
  if (!take_sudden_end(side, after)) take_wrong_move(side, after);
}

// `may_have_ended` is about the moment before the key.
void Referee::take_right_move(Side side, bool may_have_ended) {
  const Picture after = keyboard_.picture();
  const Tilt tilted = tilt(board(), side);
  const SeenMove move = move_to(side, after);
  // If the game then turns out to have ended, a key that moves nothing is not what ended it.
  if (tilted.changed || !may_have_ended) last_move_ = move;
  tally_.has_a_score |= move.score_after.has_value();
  asserted(recording_).tilt(side, {});
  const std::optional<std::vector<Spawn>> added = tiles_added(tilted.board, move.after);
  for (const Spawn& tile : asserted(added)) {
    tally_.tiles.add(asserted(recording_).game().board(), tile);
    asserted(recording_).add_tile(tile, {});
  }
  shown_ = after;
  ++tally_.played.moves;
  tally_.has_opened_idly |= keys_of_this_game_ == 1 && !tilted.changed;
  if (tilted.changed) note_that_the_game_went_on();
  if (!at_least_one_move_exists(board())) return take_board_with_no_move();
  // The next key could end this game, so an end that has come already must be seen first.
  if (board().tile_count() + 1 >= std::ssize(board().tiles())) keyboard_.await_news(false);
  if (take_crash(last_move_)) return;
  if (shows_an_end()) return take_early_end(last_move_);
  moves_->push_back(move);
}

// Only a later move shows that a game was not over. It may pause before it says so, or say so in a
// language that we do not know.
void Referee::note_that_the_game_went_on() {
  keyboard_.note_that_the_game_went_on();
  for (SeenMove& move : std::span(*moves_).subspan(settled_moves_)) move.is_over = false;
  settled_moves_ = moves_->size();
}

void Referee::take_board_with_no_move() {
  is_in_play_ = false;
  const auto has_ended = [&](bool is_due) {
    keyboard_.await_news(is_due);
    screen().watch(kMoment);
    return keyboard_.news().is_any || screen().ending() || keyboard_.picture().board != board();
  };
  last_move_.is_over = has_ended(!ignored_.end);
  if (take_crash(last_move_) || ignored_.end) return;
  if (last_move_.is_over == true) {
    ++tally_.right_ends;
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
bool Referee::take_sudden_end(Side side, const Picture& after) {
  const bool starts_again =
      after.board && could_start_a_game(*after.board) && board().highest() >= kTileOfAGameUnderWay;
  const News news = keyboard_.news();
  if (!starts_again && !news.is_any && !screen().ending()) return false;
  if (may_end_the_game(board(), side)) {
    ++tally_.right_ends;
    is_in_play_ = false;
    return true;
  }
  const bool lacks_the_result = !after.board || after.board == tilt(board(), side).board;
  const bool has_ended = screen().ending() || news.said.end != Said::End::kNone ||
                         (!after.board && news.has_words && !empty_space_exists(board()));
  if (!starts_again && !(lacks_the_result && (has_ended || news.said.wins || is_won(side))))
    return false;
  take_early_end({board(), {}, board()}, side);
  return true;
}

void Referee::take_key_with_no_effect(Side side, bool had_news) {
  const Picture unchanged = keyboard_.picture();
  if (!tilt(board(), side).changed) return take_wrong_move(side, unchanged);  // Its score changed.
  const bool has_news = keyboard_.news().is_any;
  if (!had_news && (has_news || screen().ending()) && may_end_the_game(board(), side)) {
    ++tally_.right_ends;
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
    if (screen().is_stuck()) return take_hang(move_to(side, shown_));
    const Picture after = keyboard_.picture();
    if (screen().ending() || !after.board ||
        could_start_a_game(*after.board) > could_start_a_game(board()))
      break;
    if (after.board == board()) continue;
    return next == side ? go_on_from(after) : take_wrong_move(side, unchanged, after);
  }
  // A game may drop its keys while it pauses before the end.
  const bool is_silent = !has_answered && has_another;
  if (is_silent) keyboard_.await_news(/*is_due=*/true);
  if (has_news || screen().ending() || (is_silent && keyboard_.news().is_any))
    return take_early_end(ending, side);
  if (is_silent) return take_hang(move_to(side, shown_));
  take_wrong_move(side, unchanged, Picture());
}

// Whether the game has been won, or is by that key.
bool Referee::is_won(std::optional<Side> side) {
  const bool is_small = board().tiles().size() < Board().tiles().size();  // It needs a lower goal.
  return (side ? tilt(board(), *side).board : board()).highest() >= kStandardGoal ||
         (is_small && keyboard_.news().said.wins);
}

void Referee::take_early_end(SeenMove move, std::optional<Side> unanswered) {
  is_in_play_ = false;
  if (ignored_.end || is_won(unanswered)) return;
  move.is_over = true;
  // A key that moves nothing may be what ended it, if the game was waiting for a key.
  if (unanswered && !tilt(board(), *unanswered).changed && !keyboard_.found_the_game_busy())
    move = {board(), unanswered, board(), {}, {}, true};
  suspects_idle_keys_ |= move.is_of_an_idle_key();
  // An end that shows only after two keys may be the work of either, or of the board.
  accuse({move, move.is_of_an_idle_key() ? move.side : std::nullopt, move.after},
         /*may_be_named=*/!unanswered || !last_move_.is_of_an_idle_key());
}

bool Referee::take_crash(const SeenMove& move) {
  const std::optional<Ending> ending = screen().ending();
  const bool has_a_trace = keyboard_.news().said.crashes;
  if (!has_a_trace && (!ending || ending->kind == Ending::Kind::kExited)) return false;
  if (has_a_trace) screen().watch(kMoment);  // For the rest of it.
  take_breakdown(move, ending && !has_a_trace ? ending_text(*ending) : Message{"play.crashed"},
                 false);
  return true;
}

void Referee::take_hang(const SeenMove& move) {
  take_breakdown(move, {"play.hangs"}, true);
  tally_.has_given_up = true;  // Each further one would cost as long a wait.
}

void Referee::take_breakdown(const SeenMove& move, const Message& cause, bool hangs) {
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
bool Referee::follows_another_result(Side side, const Picture& after) const {
  if (!last_move_.side) return true;
  const Board tilted = tilt(last_move_.before, *last_move_.side).board;
  return std::ranges::any_of(possible_new_tiles(tilted), [&](const Spawn& tile) {
    return keyboard_.follows({with_tile(tilted, tile)}, side, after);
  });
}

// A game that flushes its terminal before each key can lose a picture of its own.
void Referee::take_unreadable_screen(Side side) {
  const std::string text = screen().text();
  const bool is_rare =
      ++lost_pictures_ <= kFewLostPictures + tally_.played.moves / kMovesPerLostPicture;
  if (is_rare && keyboard_.press_for_a_board(side)) return go_on_from(keyboard_.picture());
  give_up({"play.unreadable"}, text);
}

// `latest` is what the screen shows by now, if more keys were pressed.
void Referee::take_wrong_move(Side side, const Picture& after,
                              const std::optional<Picture>& latest) {
  if (!after.board) return take_unreadable_screen(side);
  const bool board_is_right = keyboard_.follows({board()}, side, after);
  const bool may_be_our_haste = !board_is_right && !latest && follows_another_result(side, after);
  if (!may_be_our_haste || !keyboard_.admit_to_haste()) {
    const NearestResult nearest =
        nearest_result(board(), *after.board, PrintedMoment::kAfterNewTile, side);
    asserted(recording_).tilt(side, {});
    ++tally_.played.moves;
    keyboard_.note_that_the_game_went_on();
    accuse({move_to(side, after), side, board_is_right ? *after.board : nearest.board,
            !board_is_right && nearest.lacks_new_tile});
  }
  const bool has_stopped = screen().ending() || keyboard_.news().said.end != Said::End::kNone;
  go_on_from(has_stopped ? Picture() : latest.value_or(after));
}

void Referee::accuse(WrongMove wrong, bool may_be_named) {
  if (!tally_.first_fault) tally_.first_fault = {tally_.played.moves, screen().now()};
  keyboard_.note_a_fault();
  if (!wrong.breakdown && may_be_named) moves_->push_back(wrong.seen);
  if (wrong.nearest == wrong.seen.after && !wrong.lacks_new_tile && !wrong.breakdown) {
    add_once(tally_.played.notes, {wrong.seen.is_over ? "play.own_end" : "play.own_score"});
    if (wrong.seen.is_over) wrong.printed = screen().text();
  }
  wrong.others = may_be_named ? moves_ : std::make_shared<std::vector<SeenMove>>();
  finish_recording(std::move(wrong));
}

}  // namespace tiltcheck
