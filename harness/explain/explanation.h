// What to say of one finding. Every screen, page and report lays out these same parts.
#pragma once

#include "harness/findings/finding.h"

namespace tiltcheck {

// The call that went wrong.
struct ShownCall {
  std::optional<Message>
      name;  // Such as "tilt(Side.NORTH)". Unset if the board was only looked at.
  State before;
  State expected;
  Reply actual;
};

struct Explanation {
  Message summary;                 // What is wrong, in a sentence or two.
  std::optional<State> start;      // The game's first board, if `lead_in` lists every call since.
  std::optional<Message> lead_in;  // What was called earlier.
  std::optional<ShownCall> call;
  std::optional<Message> aside;  // What the boards cannot show.
  std::string printed;           // By the code.
  std::vector<Message> cause;    // Paragraphs: the fault and its hint, or the rule that was broken.
};

// `edition` is null unless the finding is about a course solution.
Explanation explain(const Finding& finding, const Edition* edition);

// Each completes "Looks like: " or "Hint: ".
Message description_of(const Fault& fault);
Message hint_of(const Fault& fault);

// A name for a case that was made to show the fault, or the finding.
Message name_for_a_case(const Fault& fault);
Message name_for_a_case(const Finding& finding);

}  // namespace tiltcheck
