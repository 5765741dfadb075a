#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/judge/outcome.h"
#include "harness/scenario/scenario.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {

// What replies are held to.
enum class Standard : std::uint8_t {
  kStated,  // The scenario's expectations.
  kRules,   // All that the rules say, after every request.
};

// Judges one case. Requires a scenario that the rules can play.
class Trial final : public Dialogue {
 public:
  Trial(const Scenario& scenario, Standard standard, const Traits& traits);

  std::span<const Scenario> scenarios() const override;
  void restart() override { progress_ = {}; }
  bool take_reply(const Request& request, const Reply& reply) override;
  void take_printed(std::string_view printed) override { progress_.printed.append(printed); }
  void replace_printed(const std::string& printed) override;
  bool failed() const override { return progress_.outcome.status == Status::kFailed; }

  Outcome outcome() const;

 private:
  struct Progress {
    Game before;  // Before the step under way, or before its spawn.
    Game game;    // By the rules.
    std::optional<bool> changed;
    bool compared = false;  // Some expected value has been reported.
    // For a game that adds its own tile: the rules' state with that tile, after a tilt that added
    // one.
    std::optional<State> with_own_tile;
    std::optional<Message> spawn_problem;
    bool lacks_new_tile = false;
    Printing printed;
    Outcome outcome;
  };

  bool passed() const { return progress_.outcome.status == Status::kPassed; }
  // Whether every game that is what this one says it is can carry out the request.
  bool must_be_taken(const Request& request) const;
  // Does to the rules' game what the request asks.
  void follow(const Request& request);
  void follow_own_spawn(const Board& reported);
  State rules_state() const;
  void check_state(const Request& request, const Reply& reply);
  void check_stated(const Request& request, const Reply& reply);
  void compare(const Request& request, const Reply& reply, std::size_t step, const State& expected);
  void fail(const Request& request, const Reply& reply, std::size_t step, const State& expected);

  const Scenario* scenario_;
  // What is run, if not the scenario as it is: its orientations, or itself with the game's own
  // goal.
  std::vector<Scenario> variants_;
  Standard standard_;
  bool game_spawns_;
  const Edition* edition_;
  bool claims_the_size_;
  bool has_own_goal_;
  Progress progress_;
};

// A verdict for each scenario. One of a size that the subject says it does not play is skipped.
std::vector<Outcome> judge(std::span<const Scenario> scenarios, Subject& subject,
                           Standard standard = Standard::kStated);
Outcome judge(const Scenario& scenario, Subject& subject, Standard standard = Standard::kStated);

}  // namespace tiltcheck
