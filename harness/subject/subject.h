#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "harness/scenario/scenario.h"

namespace tiltcheck {

// One thing that an implementation is asked to do.
struct Request {
  enum class Kind : std::uint8_t { kLoad, kNewGame, kTilt, kSpawn };

  Kind kind = Kind::kLoad;
  const Scenario* scenario = nullptr;
  std::size_t step_index = 0;

  // Requires a kind other than kLoad.
  const Step& step() const { return scenario->steps[step_index]; }
  Side side() const { return step().side.value_or(Side::kNorth); }
  Spawn spawn() const { return step().spawn.value_or(Spawn{}); }
};

// The requests that play some scenarios, in order.
class Requests {
 public:
  explicit Requests(std::span<const Scenario> scenarios) : scenarios_(scenarios) {}

  std::optional<Request> next();

 private:
  std::span<const Scenario> scenarios_;
  std::size_t place_ = 0;  // 0 is the load, and then each step has three.
};

struct Reply {
  enum class Kind : std::uint8_t {
    kState,
    kUnsupported,  // It declined, or was not asked.
    kError,        // It reported an error.
    kMalformed,    // Its answer breaks the protocol, or its board is not a board.
    kCrash,
    kTimeout,
  };

  Kind kind = Kind::kState;
  State state;
  std::string cause;  // For every kind but kState.
  Rows odd_board;     // A board that `state` cannot hold.
};

// One case's exchange with an implementation.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  virtual std::span<const Scenario> scenarios() const = 0;
  // Forgets all that was heard.
  virtual void restart() = 0;
  // Takes the replies in order. Once it has returned false it ignores the rest.
  virtual bool hear(const Request& request, const Reply& reply) = 0;
  // Takes what the implementation printed for itself.
  virtual void overhear(std::string_view printed) = 0;
  virtual bool passed() const = 0;
};

// An implementation of the game.
class Subject {
 public:
  virtual ~Subject() = default;

  // Holds each dialogue to its end. Throws Error if the implementation cannot be started.
  virtual void hold(std::span<Dialogue* const> dialogues) = 0;
  // Discards whatever the implementation may remember.
  virtual void refresh() {}
  // The course edition that it is written for, if known.
  virtual std::string edition() const { return ""; }
  // What the user should know that is in no verdict.
  virtual std::vector<std::string> notes() const { return {}; }
};

}  // namespace tiltcheck
