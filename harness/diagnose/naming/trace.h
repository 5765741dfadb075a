// A trace is every reply of an implementation to one scenario. Unlike a verdict, it goes on past a
// wrong value, so that one wrong method does not hide what the others do.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "harness/diagnose/faults/variation.h"
#include "harness/judge/symptom.h"

namespace tiltcheck {

class Trace {
 public:
  // `scenario` must outlive it.
  explicit Trace(const Scenario& scenario) : scenario_(&scenario) {}

  const Scenario& scenario() const { return *scenario_; }
  const Reply& reply(std::size_t index) const { return moments_[index].reply; }

  // Takes the replies in order. Returns false once the tiles are wrong, after which nothing more
  // can be compared with the rules.
  bool add(const Request& request, Reply reply, bool game_spawns);

  // The index of the first reply in which `value` is wrong by its own fault, rather than because of
  // another. For Symptom::kBoard, an error counts too.
  std::optional<std::size_t> first_wrong(Symptom value) const;
  // The value whose going wrong, at any step, made `value` wrong; or else `value` itself.
  Symptom root_of(Symptom value) const;

  // How a wrong engine compares with the step at which this trace goes wrong, best first.
  enum class Fit : std::uint8_t {
    kAgrees,   // It goes wrong there too, in the same way.
    kPartly,   // The same, but the trace has only some of the engine's wrong lines.
    kDiffers,  // It goes wrong there in another way.
    kSilent,   // It is right there, or the trace never goes wrong, or nothing can be told.
  };
  struct Comparison {
    Fit fit = Fit::kSilent;
    std::optional<Side> side;  // Of that step, if it is a tilt.
    // The side, or none, of each step at which the engine went wrong and the trace did not.
    std::vector<std::optional<Side>> disproofs;
  };
  // Compares one value, at every step.
  Comparison compare_with(const Variation& variation, Symptom value) const;

 private:
  struct Moment {
    Request request;
    Reply reply;
    State rules;
    bool has_own_tile = false;  // The reply's board may have a random tile besides its wrong ones.
  };

  bool is_wrong(std::size_t index, Symptom value) const;
  // How many of the first replies show `value` unspoilt by another.
  std::size_t visible_length(Symptom value) const;
  Fit fit_of_tiles(const Variation& variation, std::size_t index, const Reply& engines_reply) const;

  const Scenario* scenario_;
  Game game_;
  std::vector<Moment> moments_;
};

// Runs the scenarios, which must already have the subject's own goal.
std::vector<Trace> trace(std::span<const Scenario> scenarios, Subject& subject);

}  // namespace tiltcheck
