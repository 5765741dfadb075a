#pragma once

#include "harness/autoplay/autoplay.h"
#include "harness/autoplay/keyboard.h"
#include "harness/formats/recordings/game_builder.h"

namespace tiltcheck {

// Presses the keys that it is told to, and holds each answer to the rules.
class Referee {
 public:
  struct Moment {
    std::size_t moves = 0;
    Seconds time = 0;
  };

  // What it has seen, in all its games.
  struct Tally {
    Played played;
    NewTileTally tiles;
    std::optional<Moment> first_fault;
    std::size_t right_ends = 0;
    bool has_a_score = false;
    bool has_opened_idly = false;  // A game rightly answered a first key that moves nothing.
    bool has_given_up = false;
  };

  Referee(const Ignored& ignored, Keyboard& keyboard) : ignored_(ignored), keyboard_(keyboard) {}

  // From the board that the screen shows.
  void begin_game();
  bool is_in_play() const { return is_in_play_; }
  // These two require a game in play.
  const Board& board() const { return asserted(shown_.board); }
  void play_move(Side side);
  void finish_recording(std::optional<WrongMove> wrong = {});
  void give_up(const Message& problem, const std::string& screen_text);
  const Tally& tally() const { return tally_; }

 private:
  Screen& screen() { return keyboard_.screen(); }
  void go_on_from(const Picture& picture);
  SeenMove move_to(Side side, const Picture& after) const;
  bool ends_with_no_key(Side side);
  bool shows_an_end();
  void take_right_move(Side side, bool may_have_ended);
  void note_that_the_game_went_on();
  void take_board_with_no_move();
  bool take_sudden_end(Side side, const Picture& after);
  void take_key_with_no_effect(Side side, bool had_news);
  bool is_won(std::optional<Side> side);
  void take_early_end(SeenMove move, std::optional<Side> unanswered = {});
  bool take_crash(const SeenMove& move);
  void take_hang(const SeenMove& move);
  void take_breakdown(const SeenMove& move, const Message& cause, bool hangs);
  bool follows_another_result(Side side, const Picture& after) const;
  void take_unreadable_screen(Side side);
  void take_wrong_move(Side side, const Picture& after, const std::optional<Picture>& latest = {});
  void accuse(WrongMove wrong, bool may_be_named = true);

  Ignored ignored_;
  Keyboard& keyboard_;
  Tally tally_;
  std::shared_ptr<std::vector<SeenMove>> moves_ = std::make_shared<std::vector<SeenMove>>();
  std::size_t settled_moves_ = 0;  // Of those, how many came before the move to this board.
  std::size_t lost_pictures_ = 0;
  bool suspects_idle_keys_ = false;  // One has seemed to end a game.
  // The rest is of the game under way.
  bool is_in_play_ = false;
  std::size_t keys_of_this_game_ = 0;
  Picture shown_;
  SeenMove last_move_;
  std::optional<GameBuilder> recording_;
};

}  // namespace tiltcheck
