#pragma once

#include <future>
#include <thread>

#include "harness/diagnose/observe/wrong_run.h"
#include "harness/findings/examination.h"

namespace tiltcheck {

// Gives each finding about a Java solution its observation: what the student's own lines did. For
// any other subject it does nothing. Whatever goes wrong here is only said in the observation.
class LineFinder {
 public:
  explicit LineFinder(const Subject& subject);
  ~LineFinder();

  // Builds and starts the observed copy on another thread. Call it as soon as a failure is known.
  void prepare();
  void add_lines(Examination& examination);

 private:
  struct Copy;

  Observation observation_of(const WrongRun& wrong);

  const Subject& subject_;
  std::future<std::unique_ptr<Copy>> building_;
  std::unique_ptr<Copy> copy_;  // Null until it is built, and if it cannot be.
  Message why_no_copy_ = {"unobserved.no_copy"};
  std::promise<void> is_finished_;
  std::thread builder_;
};

}  // namespace tiltcheck
