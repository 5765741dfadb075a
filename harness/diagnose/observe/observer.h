// Runs failing cases again on the observed copy of a solution. It never changes a verdict.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/diagnose/observe/coverage.h"
#include "harness/diagnose/observe/wrong_run.h"
#include "harness/subject/connection.h"

namespace tiltcheck {

class Observer {
 public:
  // `launch` starts the observed copy, whose sites those are. `timeout` is for each reply.
  Observer(Launcher launch, const SiteTable& sites, Seconds timeout)
      : launch_(std::move(launch)), sites_(sites), timeout_(timeout) {}

  // Starts the copy, so that observe() need not wait for that. Throws StartError.
  void start();

  // If the run cannot be made, or differs from the untouched code's, the result says only that.
  Observation observe(const WrongRun& wrong);

 private:
  struct Recorded {
    std::string events;
    std::string coverage;
  };

  // The next reply's text. Throws StartError if none comes.
  std::string next_reply();
  // Runs the script once, and records its last request. Nothing if the reply to that is not the
  // untouched code's.
  std::optional<Recorded> watch(const WrongRun& wrong);
  // Watches in ever more costly ways, until one gives the untouched code's reply. Nothing if none
  // does.
  std::optional<Recorded> repeat(const WrongRun& wrong);
  // Throws StartError if the copy stops, or if too many of the cases never end.
  void add_similar_cases(const WrongRun& wrong, Coverage& coverage);

  Launcher launch_;
  const SiteTable& sites_;
  Seconds timeout_;
  std::unique_ptr<Connection> program_;  // Null when it must be started again.
  bool is_fresh_ = false;                // It has run no case yet.
};

// What is said in place of the facts when the observed copy cannot be built or run.
Observation unobserved(Message cause);

}  // namespace tiltcheck
