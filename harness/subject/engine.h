// The interface through which `scenario_test` tests a C++ engine of your own.
#pragma once

#if __cplusplus < 202002L
#error "tiltcheck's headers need C++20: give your cc_library `copts = [\"-std=c++20\"]`"
#endif

#include <memory>
#include <stdexcept>

#include "engine/tilt.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// Each call returns the state after it. Parts left unset are not compared. Throwing Unsupported
// skips the case, and any other std::exception fails it.
class Engine {
 public:
  virtual ~Engine() = default;

  // Starts afresh.
  virtual State load(const Start& start) = 0;
  virtual State tilt(Side side) = 0;
  virtual State spawn(const Spawn& spawn) = 0;
  // Clears the board and the score.
  virtual State new_game() = 0;
};

class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The library that is a scenario_test's `subject` defines this.
std::unique_ptr<Engine> make_engine();

}  // namespace tiltcheck
