#include "harness/autoplay/autoplay.h"

#include <algorithm>
#include <utility>

#include "engine/tilt.h"
#include "harness/autoplay/referee.h"
#include "harness/autoplay/steering.h"
#include "harness/base/lists.h"

namespace tiltcheck {
namespace {

// A slow game is played for the usual time, or on until it has shown so many moves, one end, and so
// many different boards with only one way on. A 4x4 board has 40.
constexpr Seconds kUsualTime = 6;
constexpr std::size_t kFewestMoves = 200;
constexpr std::size_t kFewestNarrowEscapes = 16;
constexpr Seconds kLongestTime = 90;
// After a fault, a few more moves may show which it is, or show another.
constexpr std::size_t kMovesAfterAFault = 400;
constexpr Seconds kTimeAfterAFault = 4;
// Of the starts that look for an opening with a key that moves nothing.
constexpr int kMostStartsForAnOpening = 20;
constexpr int kMostRepeatedOpenings = 3;
constexpr std::size_t kMostStartsWithNoMove = 3;
constexpr Seconds kTimeToNewTiles = 1;  // Many games seed their tiles with the second of the clock.

bool has_an_idle_key(const Picture& picture) {
  return picture.board && std::ranges::any_of(kSides, [&](Side side) {
           return !tilt(*picture.board, side).changed;
         });
}

// Decides how long to play, and when to start the game again.
class Player {
 public:
  Player(const GameSettings& settings, std::optional<std::int64_t> moves, std::int64_t seed)
      : settings_(settings), wanted_moves_(moves), steering_(seed) {}

  Played play(const std::function<void(std::size_t)>& on_progress) {
    do {
      keyboard_.start_game();
      begin_game();
      while (referee_.is_in_play() && wants_more()) {
        play_move();
        on_progress(seen_.played.moves);
      }
      referee_.finish_recording();
    } while (wants_more());
    if (!wanted_moves_) open_with_an_idle_key();
    return sum_up();
  }

 private:
  void play_move() {
    const int times_hasty = keyboard_.times_hasty();
    referee_.play_move(steering_.choose(referee_.board()));
    if (keyboard_.times_hasty() == times_hasty) return;
    // What was put down to our haste may have been a fault, so it gets a whole new chance to show.
    steering_.forget();
    trial_ = {seen_.played.moves, keyboard_.screen().now()};
  }

  bool wants_more() {
    if (seen_.has_given_up) return false;
    const Seconds now = keyboard_.screen().now();
    const std::size_t moves = seen_.played.moves;
    if (seen_.first_fault) {
      return moves < seen_.first_fault->moves + kMovesAfterAFault &&
             now < seen_.first_fault->time + kTimeAfterAFault;
    }
    if (wanted_moves_) return std::cmp_less(moves, *wanted_moves_) && games_ <= moves + 1;
    const std::size_t tried = moves - trial_.moves;
    const bool has_tested_the_end =
        seen_.right_ends > 0 && steering_.kinds_of_narrow_escape() >= kFewestNarrowEscapes;
    const bool has_seen_enough = tried >= kFewestMoves && steering_.has_tried_every_idle_key() &&
                                 (has_tested_the_end || settings_.ignored.end);
    return now - start_ < kLongestTime &&
           (!has_seen_enough || (tried < kUsualMovesToPlay && now - trial_.time < kUsualTime));
  }

  // A program may treat the first key of a game unlike any other. Only about one starting board in
  // four has a key that moves nothing, so this may take some more starts.
  void open_with_an_idle_key() {
    std::optional<Board> last_opening;
    int repeats = 0;
    for (int starts = 0; starts < kMostStartsForAnOpening; ++starts) {
      if (seen_.has_opened_idly || seen_.first_fault || seen_.has_given_up) return;
      if (repeats > 0) keyboard_.screen().watch(kTimeToNewTiles);
      keyboard_.start_game();
      const Picture opening = keyboard_.picture();
      if (std::exchange(last_opening, opening.board) == opening.board &&
          ++repeats == kMostRepeatedOpenings)
        return;
      if (!has_an_idle_key(opening)) continue;
      begin_game();
      if (referee_.is_in_play()) play_move();
      referee_.finish_recording();
    }
  }

  void begin_game() {
    steering_.begin_game();
    if (++games_ == 1) start_ = trial_.time = keyboard_.screen().now();
    referee_.begin_game();
    if (referee_.is_in_play() || seen_.played.moves > 0 || games_ < kMostStartsWithNoMove) return;
    // What was taken for its board is only a picture on its title screen.
    referee_.give_up({"play.no_board"}, keyboard_.screen().text());
  }

  Played sum_up() const {
    Played played = seen_.played;
    std::vector<Message>& notes = played.notes;
    notes.insert(notes.begin(), controls_.notes.begin(), controls_.notes.end());
    if (!seen_.has_a_score && !settings_.ignored.score) notes.push_back({"play.no_score"});
    add_all(notes, seen_.tiles.notes());
    notes.push_back(
        {"play.played", {{"moves", played.moves}, {"games", games_}, {"ends", seen_.right_ends}}});
    if (seen_.first_fault) {
      played.gaps.clear();  // A fault is a verdict by itself, whatever is left unchecked.
    } else if (seen_.right_ends == 0 && !settings_.ignored.end && played.gaps.empty()) {
      played.gaps.push_back({Gap::Kind::kNothingToJudge, {"play.no_end"}});
    }
    return played;
  }

  const GameSettings& settings_;
  std::optional<std::int64_t> wanted_moves_;
  Steering steering_;
  Controls controls_ = find_controls(settings_);
  Keyboard keyboard_{settings_, controls_};
  Referee referee_{settings_.ignored, keyboard_};
  const Referee::Tally& seen_ = referee_.tally();
  Seconds start_ = 0;
  Referee::Moment trial_;  // Since when no answer has been in doubt.
  std::size_t games_ = 0;
};

}  // namespace

Played autoplay(const GameSettings& settings, std::optional<std::int64_t> moves, std::int64_t seed,
                const std::function<void(std::size_t)>& on_progress) {
  return Player(settings, moves, seed).play(on_progress);
}

}  // namespace tiltcheck
