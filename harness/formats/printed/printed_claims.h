// Which of a log's keys and scores goes with which of its boards.
#pragma once

#include "harness/formats/printed/printed_log.h"

namespace tiltcheck {

// One program prints its score above its board and another below it, and a list of steps may give
// each board with the key that led to it or with the next. So each way is tried on the start of the
// log, and an unusual one is taken only if it fits nearly all of that.
class Claims {
 public:
  // `log` must outlive it. `is_data` if it is JSON or a table, whose boards may be stored turned.
  Claims(const Log& log, PrintedMoment moment, const Ignored& ignored, bool is_data);

  // These take the index of a printing, which for a key must be at least 1.
  std::optional<Side> key_that_led_to(std::size_t printing) const;
  int line_of_key(std::size_t printing) const;
  std::optional<Score> score_of(std::size_t printing) const;
  int line_of_score(std::size_t printing) const;
  SeenMove move_to(std::size_t printing) const;

  // Whether keys stand between the boards, and have been seen to move them.
  bool echoes_its_keys() const { return key_shift_ == 0 && confirmed_keys_ > 0; }
  // What was not checked, although it was not ignored.
  std::vector<Message> unchecked() const;

 private:
  // How many of the first moves bear a way out, and how many do not.
  struct Fit {
    std::size_t matches = 0;
    std::size_t mismatches = 0;
    std::size_t falls = 0;  // Of a score.

    bool is_better_than_the_usual(const Fit& usual) const;
  };

  Fit fit_of_keys() const;
  Fit fit_of_scores(bool as_gains) const;
  void choose_way_of_keys(bool is_data);
  void choose_way_of_scores(bool is_data);

  const Log& log_;
  PrintedMoment moment_;
  Ignored ignored_;
  std::size_t sample_size_;
  int key_shift_ = 0;  // From the text just before a board to the text that has its key.
  int key_orientation_ = 0;
  std::size_t confirmed_keys_ = 0;
  bool scores_follow_ = false;  // Each is printed after its board.
  bool are_no_scores_ = false;  // They are each move's own points, or something else altogether.
  bool has_scores_ = false;
};

}  // namespace tiltcheck
