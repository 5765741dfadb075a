// A running program, as a person at its terminal would see it.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/base/streams.h"

struct VTerm;

namespace tiltcheck {

// From the top, as plain_text(), with no blanks at their ends.
using ScreenLines = std::vector<std::string>;

class Screen {
 public:
  static constexpr int kRows = 60;
  // With more than the usual, some games draw their digits as pictures. A few others need more.
  static constexpr int kUsualColumns = 80;
  static constexpr int kMostColumns = 160;
  // What the program is told that its terminal is. Every system knows this one.
  static constexpr std::string_view kKind = "screen-256color";
  // What type() takes for the arrow keys, in the order up, left, down, right.
  static constexpr std::array<std::string_view, 4> kArrows = {"\x1b[A", "\x1b[D", "\x1b[B",
                                                              "\x1b[C"};

  // No wait lasts longer than `timeout`.
  Screen(std::unique_ptr<Channel> program, int columns, Seconds timeout);

  void type(std::string_view key, bool with_enter);

  // Takes what the program draws, until `is_enough` says so of a new picture; and then returns
  // true. It returns false once the program has ended, or has read all that was typed and drawn
  // nothing for `stillness`.
  bool watch(Seconds stillness, const std::function<bool()>& is_enough = nullptr);

  const ScreenLines& lines() const { return lines_; }
  // Its last lines that are not blank, for a message.
  std::string text() const;
  // The letters and digits that stand alone among its words, as in "Press L for left". Each is
  // given once, in lower case.
  std::string offered_keys() const;
  bool has_drawn() const { return has_drawn_; }  // Since it started, or since the last key.
  // Whether it draws in the middle of the screen, rather than line after line.
  bool is_full_screen() const { return is_full_screen_; }
  // Whether it does that, or goes back to the top for each picture.
  bool draws_in_place() const { return is_full_screen_ || goes_to_the_top_; }
  bool has_unread_keys() const { return program_->unsent_bytes() > 0; }
  // For how long it was seen to leave the last key unread.
  Seconds time_unread() const { return time_unread_; }
  // Whether it still runs, and has not taken what was typed.
  bool is_stuck() { return has_unread_keys() && !ending(); }
  bool wants_enter() const { return program_->holds_keys_until_enter(); }
  // The longest pause between two pictures since the last key.
  Seconds longest_pause() const { return longest_pause_; }
  std::optional<Ending> ending() { return program_->await_end(0); }
  Seconds now() const { return program_->now(); }

 private:
  // Returns whether there was any, after waiting up to `wait` for it.
  bool take_output(Seconds wait);
  void show(std::string_view bytes);
  void send_what_the_terminal_says();
  void read_lines();

  std::unique_ptr<Channel> program_;
  int columns_;
  Seconds timeout_;
  std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
  ScreenLines lines_;
  bool has_drawn_ = false;
  bool is_full_screen_ = false;
  bool goes_to_the_top_ = false;
  bool draws_while_it_waits_ = false;
  std::optional<Seconds> last_picture_;
  Seconds longest_pause_ = 0;
  Seconds time_of_the_key_ = 0;
  Seconds time_unread_ = 0;
};

}  // namespace tiltcheck
