#pragma once

#include <cstdint>
#include <string>

#include "harness/base/output.h"
#include "harness/judge/verdict.h"

namespace tiltcheck {

enum class ColorChoice : std::uint8_t { kAuto, kAlways, kNever };

// kAuto is colour on a terminal, unless NO_COLOR is set.
bool wants_color(ColorChoice choice, const Output& output);

struct TextStyle {
  bool color = false;
  bool side_by_side = false;
};

// "FILE:LINE: NAME", then the step and the orientation where there is a choice of them.
std::string failure_headline(const Failure& failure);

// The three boards in the original's text, the differences, and what the implementation printed.
std::string failure_body(const Failure& failure, TextStyle style = {});

// "FAIL", the headline and the body.
std::string failure_text(const Failure& failure, TextStyle style = {});

}  // namespace tiltcheck
