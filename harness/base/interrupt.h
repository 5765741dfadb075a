#pragma once

#include <functional>
#include <list>

namespace tiltcheck {

// While this lives, its clean-up runs if SIGINT, SIGTERM, SIGHUP or SIGQUIT ends the process. The
// newest runs first, on another thread, so a clean-up should own all that it touches.
class OnInterrupt {
 public:
  explicit OnInterrupt(std::function<void()> clean_up);
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;
  ~OnInterrupt();

 private:
  std::list<std::function<void()>>::iterator entry_;
};

// Ends the process as `signal` does by default, so that a shell sees the cause.
[[noreturn]] void die_of(int signal);

}  // namespace tiltcheck
