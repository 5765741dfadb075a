#pragma once

#include "harness/judge/outcome.h"
#include "harness/scenario/seen.h"

namespace tiltcheck {

// Something that was not checked.
struct Gap {
  enum class Kind : std::uint8_t {
    kLeftOut,              // Values, cases or methods. What remains is still judged in full.
    kStopped,              // The subject was given up on before the end, as it hung or crashed.
    kOutOfTime,            // The same, as it was too slow.
    kAllSkipped,           // It declined every case.
    kDeclinedTheOrdinary,  // No game may do that, so what remains proves too little.
    kNothingToJudge,       // No case was chosen, or a submission is not there.
    kCannotStart,          // It could not be built or started.
  };

  Kind kind = Kind::kLeftOut;
  Message what;
  std::string details;  // Whole lines, such as the compiler's messages.

  static Gap of(const StartError& error) {
    return {Kind::kCannotStart, verbatim(error.cause()), error.details()};
  }
};

// Sums up what many outcomes left unjudged: values that were not reported, skipped cases, and the
// chances of new tiles.
class GapCounter {
 public:
  void add(const Outcome& outcome);
  std::vector<Gap> gaps() const;

 private:
  std::set<std::string_view> omitted_;
  NewTileTally own_tiles_;
  bool has_declined_the_ordinary_ = false;
  std::vector<std::pair<Message, std::size_t>> skipped_;  // How many cases, by reason.
};

// For the keys of a subject's replies that mean nothing to us. Requires at least one.
Gap gap_of_unknown_keys(const std::set<std::string>& keys);

}  // namespace tiltcheck
