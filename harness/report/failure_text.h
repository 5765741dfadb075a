#pragma once

#include <string>

#include "harness/findings/finding.h"
#include "harness/judge/outcome.h"
#include "harness/replay/replayed.h"

namespace tiltcheck {

struct TextStyle {
  bool color = false;
  bool side_by_side = false;
};

// "FILE:LINE: NAME", then the step and the orientation where there is a choice of them.
std::string failure_headline(const Failure& failure);

// The three boards in the original's text, the differences, and what the implementation printed.
std::string failure_body(const Failure& failure, TextStyle style = {});

// A whole line of "FAIL" and `what`, which is made safe for a terminal.
std::string fail_line(std::string_view what, TextStyle style = {});

// "FAIL", the headline and the body.
std::string failure_text(const Failure& failure, TextStyle style = {});
std::string failure_text(std::string_view headline, const Failure& failure, TextStyle style);

// `name`, then the step and the orientation where there is a choice of them.
std::string with_its_step(const std::string& name, const Failure& failure);

// `Model.toString` of any rows, from its `[`. With a `color`, squares that differ from `other` are
// painted.
std::string model_text(const Rows& rows, std::string_view footer, const Rows& other = {},
                       std::string_view color = "");

// What follows the boards of a finding's failure: the cause, and what a solution's own lines did.
std::string cause_text(const Finding& finding);
// The same for a reader who has seen all of its failures: it first names the simplest.
std::string cause_of_its_cases_text(const Finding& finding);
// How many of its failures there are after the first `shown`, and the names of a few.
std::string others_text(const WrongStep& step, std::size_t shown,
                        std::string (*name_of_failure)(const Failure&));
// "FAIL" and what is wrong, for a finding that is no case's.
std::string caseless_text(const Finding& finding, TextStyle style = {});

// "FAIL", the move at which a game went wrong, and its boards. Requires a game that failed.
std::string failed_game_text(const Replayed& game, TextStyle style = {});
// Where a game stopped and why, or nothing if it held to its end.
std::string why_it_stopped(const Replayed& game);

std::string in_red(std::string_view text);

}  // namespace tiltcheck
