#include "harness/yaml/depth_gauge.h"

#include <algorithm>

#include "harness/base/error.h"
#include "harness/base/text.h"

namespace tiltcheck::yaml {
namespace {

using Context = DepthGauge::Context;

// What one character does to a reading.
struct Transition {
  Context next;
  int depth_change = 0;
};

// For the contexts in which brackets and commas are syntax. Any other character leads to
// `otherwise`.
Transition unless_punctuation(char c, Context otherwise) {
  if (c == '[' || c == '{') return {Context::kBetweenValues, +1};
  if (c == ']' || c == '}') return {Context::kBetweenValues, -1};
  return {c == ',' ? Context::kBetweenValues : otherwise};
}

Transition between_values(char c) {
  if (c == '\'') return {Context::kSingleQuotes};
  if (c == '"') return {Context::kDoubleQuotes};
  if (c == '#') return {Context::kComment};
  if (c == '&' || c == '!') return {Context::kAnchorOrTag};
  if (is_space(c) || c == ':' || c == '?') return {Context::kBetweenValues};
  return unless_punctuation(c, Context::kPlain);
}

// A quote in the midst of plain text, as in `it's`, opens nothing.
Transition in_plain_text(char c) {
  if (is_space(c)) return {Context::kPlainAfterBlank};
  if (c == ':') return {Context::kPlainAfterColon};
  return unless_punctuation(c, Context::kPlain);
}

Transition transition(Context context, char c) {
  switch (context) {
    case Context::kBetweenValues:
      return between_values(c);
    case Context::kPlain:
      return in_plain_text(c);
    case Context::kPlainAfterBlank:
      return c == '#' ? Transition{Context::kComment} : in_plain_text(c);
    case Context::kPlainAfterColon:
      return is_space(c) ? Transition{Context::kBetweenValues} : in_plain_text(c);
    case Context::kSingleQuotes:
      // The escape `''` reads as a quote that closes and one that opens, which comes to the same.
      return {c == '\'' ? Context::kBetweenValues : context};
    case Context::kDoubleQuotes:
      if (c == '\\') return {Context::kEscape};
      return {c == '"' ? Context::kBetweenValues : context};
    case Context::kEscape:
      return {Context::kDoubleQuotes};
    case Context::kComment:
      return {c == '\n' ? Context::kBetweenValues : context};
    case Context::kAnchorOrTag:
      if (c == '<') return {Context::kVerbatimTag};
      return unless_punctuation(c, is_space(c) ? Context::kBetweenValues : context);
    case Context::kVerbatimTag:
      return {c == '>' || is_space(c) ? Context::kBetweenValues : context};
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace

void DepthGauge::add(char c) {
  // Starting from zeros drops the closing brackets of what was opened before the piece began.
  decltype(depths_) next{};
  for (std::size_t context = 0; context < depths_.size(); ++context) {
    const Transition step = transition(static_cast<Context>(context), c);
    int& deepest = next[static_cast<std::size_t>(step.next)];
    deepest = std::max(deepest, depths_[context] + step.depth_change);
  }
  depths_ = next;
}

int DepthGauge::depth() const { return std::ranges::max(depths_); }

}  // namespace tiltcheck::yaml
