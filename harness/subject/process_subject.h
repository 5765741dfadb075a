#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>

#include "harness/subject/connection.h"
#include "harness/subject/subject.h"
#include "harness/subject/traits.h"

namespace tiltcheck {

struct ProcessOptions {
  SubjectLimits limits;
  Traits traits;               // From the user's flags. They outrank what `hello` says.
  bool checks_adapter = true;  // Not needed for an adapter that is our own.
  std::vector<Message> notes;  // On how it was built.
  // Only a course solution has these.
  std::function<RewrittenCopy(Rewriting)> build_copy;
  std::function<std::set<Task>(const Edition&)> written_tasks;
};

// A program that speaks the line protocol.
//
// For speed, cases are run together: requests are sent ahead of the replies. That cannot show which
// case made a program crash, hang, or send a reply too many or too few. So after any of those, each
// case in doubt is run alone, a request at a time. If no case then repeats the trouble, no case
// fails for it, but it is still reported.
class ProcessSubject : public Subject {
 public:
  // Starts the program. Throws StartError if it does not answer `hello`, or its adapter is wrong.
  ProcessSubject(Launcher launch, ProcessOptions options);
  ProcessSubject(const ProcessSubject&) = delete;
  ProcessSubject& operator=(const ProcessSubject&) = delete;
  ~ProcessSubject() override;

  void run(std::span<Dialogue* const> dialogues) override;
  const Traits& traits() const override { return traits_; }
  std::optional<Stop> stop() const override;
  std::optional<Message> unrepeated_breakdown() const override { return unrepeated_breakdown_; }
  std::set<std::string> unknown_keys() const override { return unknown_keys_; }
  std::vector<Message> notes() const override;
  RewrittenCopy build_copy(Rewriting kind) const override { return options_.build_copy(kind); }
  void begin_explaining() override;
  void refresh() override;
  void focus_on(const Focus& tasks) override;

 private:
  // How far a run of several cases together got.
  struct Progress {
    std::size_t finished = 0;  // Dialogues.
    // A reply may have been missing or extra, so a case may have failed on another case's reply.
    bool lost_step = false;
    // For each finished dialogue, how many replies it took.
    std::vector<std::size_t> replies_taken;
  };

  enum class Attempt : std::uint8_t {
    kJudged,
    kDisturbed,  // What went wrong may be an earlier case's doing.
  };

  // The running program, which is started if there is none. Null if no more cases are to be run.
  Connection* connection();
  // The reply to `request`, which has been sent. `previous` is the kind of the one before it.
  Reply await_reply(Connection& program, Request::Kind previous, const Request& request);
  Progress run_together(Connection& program, std::span<Dialogue* const> dialogues);
  // Runs alone each case that did not finish, and each that may have failed on another's reply.
  void run_doubtful_cases_alone(std::span<Dialogue* const> dialogues, const Progress& progress);
  void run_alone(Dialogue& dialogue);
  Attempt attempt_alone(Dialogue& dialogue);
  void fetch_own_printing(std::span<Dialogue* const> dialogues, const Progress& progress);
  // Whether the reply seems to belong to another request.
  bool is_out_of_step(const Request& request, const Reply& reply) const;
  void report_unexplained(const Reply& trouble);

  Launcher launch_;
  ProcessOptions options_;
  SubjectLimits limits_;
  Traits traits_;

  Focus focus_;
  std::unique_ptr<Connection> connection_;  // Null when the program must be started again.
  bool has_run_a_case_ = false;             // Since it was last started.
  bool echoes_loads_ = true;                // It answers a `load` with the board loaded.
  bool has_a_game_ = false;                 // Every reply since the last `load` was a state.
  bool is_explaining_ = false;
  std::optional<StartError> restart_error_;

  // These count the breakdowns that a case was blamed for, and stop() holds them to the limits.
  int timeouts_ = 0;
  int crashes_ = 0;
  int times_out_of_memory_ = 0;
  Seconds now_ = 0;  // As of the last reply.
  Seconds deadline_ = 0;

  std::optional<Reply> unexplained_;  // Trouble that no case has yet repeated alone.
  int unexplained_timeouts_ = 0;
  std::optional<Message> unrepeated_breakdown_;
  std::set<std::string> unknown_keys_;
};

}  // namespace tiltcheck
