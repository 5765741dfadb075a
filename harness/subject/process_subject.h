#pragma once

#include <cstdint>
#include <limits>
#include <memory>

#include "harness/subject/connection.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

struct Patience {
  Seconds timeout{5};  // For each reply.
  int most_timeouts = 5;
  int most_crashes = std::numeric_limits<int>::max();
};

// A program that speaks the line protocol.
//
// Requests are sent ahead of replies. That is only trusted while all goes smoothly: after a crash,
// a time-out or a sign of a missing or extra reply, each case in doubt is run again by itself, a
// request at a time, and only that verdict counts.
class ProcessSubject : public Subject {
 public:
  // Starts the program. Throws Error if it does not answer `hello`.
  ProcessSubject(Command command, Patience patience);
  ProcessSubject(const ProcessSubject&) = delete;
  ProcessSubject& operator=(const ProcessSubject&) = delete;
  ~ProcessSubject() override;

  void hold(std::span<Dialogue* const> dialogues) override;
  void refresh() override;
  std::string edition() const override { return edition_; }
  std::vector<std::string> notes() const override { return notes_; }

 private:
  Connection& connection();
  // Returns how many of the dialogues were heard to the end.
  std::size_t hold_together(std::span<Dialogue* const> dialogues);
  void hold_alone(Dialogue& dialogue);
  // False if an earlier case may have disturbed this one.
  bool try_alone(Dialogue& dialogue);
  bool is_out_of_step(const Request& request, const Reply& reply) const;
  // Why no more cases are run, or nothing.
  std::string reason_to_stop() const;

  Command command_;
  Patience patience_;
  std::unique_ptr<Connection> connection_;  // Null when the program must be started again.
  bool fresh_ = true;                       // It has run no case.
  bool echoes_loads_ = true;                // It answers a `load` with the board loaded.
  int timeouts_ = 0;
  int crashes_ = 0;
  std::string edition_;
  std::string unblamed_;  // The cause of a breakdown that no case has failed for.
  std::vector<std::string> notes_;
};

}  // namespace tiltcheck
