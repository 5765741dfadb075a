// What the text around a program's boards plainly says. Whatever would be a guess is left unheard,
// since nothing may be accused because of one.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/game.h"

namespace tiltcheck {

// Of some lines, such as those between two boards.
struct Said {
  // Each says more than those before it. A program may say the first two if its player gives up.
  enum class End : std::uint8_t { kNone, kOver, kLost, kNoMoves };

  // Takes one more line of plain_text().
  void hear(std::string_view plain, int line);

  // Nothing if there are several, as in a list of the keys.
  std::optional<Side> key() const { return key_count == 1 ? last_key : std::nullopt; }

  // This is never one that comes after an end, such as that of a list of the best players.
  std::optional<Score> first_score;
  std::optional<Score> last_score;
  bool score_may_be_a_gain = false;  // Its label would also do for the points of one move.
  std::optional<Side> last_key;
  int key_count = 0;
  bool key_is_a_reminder = false;  // As in "Last move: up".
  End end = End::kNone;
  bool asks = false;      // For a key, or it tells of giving up; and that comes before any end.
  bool gives_up = false;  // A line ends with a word for that, as the echo of `q` does.
  bool wins = false;
  bool restarts = false;
  bool crashes = false;
  bool was_stopped = false;  // By Ctrl-C or the end of its input, which is then the crash's cause.
  int score_line = 0;
  int key_line = 0;
  int end_line = 0;
  int crash_line = 0;
};

}  // namespace tiltcheck
