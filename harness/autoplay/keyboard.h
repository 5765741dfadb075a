// Presses one key at a time, and decides when the game has finished its answer.
#pragma once

#include <deque>
#include <set>

#include "harness/autoplay/controls.h"

namespace tiltcheck {

// What a screen shows of the game.
struct Picture {
  std::optional<Board> board;
  std::optional<Score> score;
  bool score_may_be_a_gain = false;

  // Whether its score can be taken for what one move earned, and not for the whole.
  bool shows_the_gain(Score points) const { return score_may_be_a_gain && score == points; }
};

// What is on a screen, and never was while the game went on. In any language, that is how a game
// says that it is over.
struct News {
  bool is_any = false;
  bool has_words = false;  // Otherwise it may be only a new part of the board's frame.
  Said said;
};

// Time is what this spends and saves. An answer that is right is taken at once, and any other only
// when the screen has been still for longer than this game has ever needed.
class Keyboard {
 public:
  Keyboard(const GameSettings& settings, const Controls& controls)
      : settings_(settings), controls_(controls) {}

  // Throws StartError.
  void start_game();
  Screen& screen() { return *screen_; }
  Picture picture() const;
  News news() const;

  // Returns whether what the screen then shows follows from `before`, which must have a board.
  bool press(Side side, const Picture& before);
  // Whether the last key lay unread for longer than this game takes to answer one.
  bool found_the_game_busy() const;
  // Waits for much longer than this game takes to answer a key.
  void await_stillness() { screen_->watch(patience()); }
  // For a screen that shows no board. Returns whether that key brings one back.
  bool press_for_a_board(Side side);
  // The last key was answered as in a game that goes on, so what was on the screen before is no
  // news.
  void note_that_the_game_went_on();
  // For what may be drawn a moment after the board. If news `is_due`, it is waited for longer.
  void await_news(bool is_due);

  // Whether a right answer may have been taken while it was still being drawn. This is admitted
  // only a few times, and each makes every later wait longer.
  bool admit_to_haste();
  int times_hasty() const { return times_hasty_; }
  // Later wrong answers get less patience than the first.
  void note_a_fault() { has_a_fault_ = true; }

  bool follows(const Picture& before, Side side, const Picture& after) const;

 private:
  void find_the_places_of_the_score();
  Seconds usual_answer_time() const;
  Seconds time_to_answer() const;  // With room to spare, and until its picture has settled.
  Seconds patience() const;
  void note_a_step(Seconds length);
  void settle_for_at_least(Seconds time);

  const GameSettings& settings_;
  const Controls& controls_;
  std::unique_ptr<Screen> screen_;
  ScreenLines before_the_key_;
  std::vector<std::size_t> places_of_the_score_;  // Among those on the screen, from the last.
  std::set<std::string> usual_lines_;             // Without their digits and spaces.
  std::deque<Seconds> answer_times_;              // Of the last few right moves.
  Seconds settling_time_ = 0;                     // How long a right answer must stay.
  bool draws_in_steps_ = false;
  int times_hasty_ = 0;
  bool has_a_fault_ = false;
  bool has_missed_an_end_ = false;  // Although it had all the time there is.
};

}  // namespace tiltcheck
