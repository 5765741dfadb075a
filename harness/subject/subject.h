// A subject is an implementation of the game that is under test. It is sent requests, and each gets
// one reply.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/base/error.h"
#include "harness/course/task.h"
#include "harness/scenario/scenario.h"
#include "harness/subject/thrown.h"
#include "harness/subject/traits.h"

namespace tiltcheck {

// One thing that an implementation is asked to do.
struct Request {
  // In the order in which a step makes them, after the scenario's one load.
  enum class Kind : std::uint8_t { kLoad, kNewGame, kTilt, kSpawn };

  Kind kind = Kind::kLoad;
  const Scenario* scenario = nullptr;
  std::size_t step_index = 0;

  const Step& step() const {
    TILTCHECK_ASSERT(kind != Kind::kLoad);
    return scenario->steps[step_index];
  }
  // These require a step that has one.
  Side side() const { return asserted(step().side); }
  Spawn spawn() const { return asserted(step().spawn); }

  // Whether both are at the same point of their scenarios, which may be copies of each other.
  bool is_at_same_point(const Request& other) const {
    return kind == other.kind && step_index == other.step_index;
  }
};

// Does to `game` what the request asks, by the rules. For a tilt, returns whether the board
// changed.
std::optional<bool> play_request(Game& game, const Request& request);

// The requests that play some scenarios, in order.
class Requests {
 public:
  explicit Requests(std::span<const Scenario> scenarios) : scenarios_(scenarios) {}

  std::optional<Request> next();

 private:
  // Moves on to the next request that the scenarios could make, whether or not they do.
  void advance();

  std::span<const Scenario> scenarios_;  // The first is under way.
  std::size_t step_index_ = 0;
  Request::Kind kind_ = Request::Kind::kLoad;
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
  Message cause;                         // For every kind but kState.
  std::shared_ptr<const Thrown> thrown;  // For kError.
  Rows odd_board;                        // A board that `state` cannot hold.
  std::optional<std::int64_t> returned;  // By a course solution's helper method.

  // An `error` or an `unsupported` reply with that text.
  static Reply unsupported(std::string_view said);
  static Reply error(std::string_view said);
  bool threw(Thrown::Kind what) const { return thrown && thrown->kind == what; }
  // A game in play never has an empty board, and many a right one would call that over, as no tilt
  // changes it. This takes those answers out. Only the course's own editions are held to them.
  void forgive_an_empty_board();
  // Such replies are slow, so few are waited for.
  bool is_out_of_memory() const { return threw(Thrown::Kind::kOutOfMemory); }
};

// One case's requests, and whoever takes the replies to them.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  virtual std::span<const Scenario> scenarios() const = 0;
  // A line to send in place of the protocol's own for that request, to call a helper method.
  virtual std::optional<std::string> own_line(const Request& /*request*/) const { return {}; }
  // Forgets every reply, so that the case can be run again.
  virtual void restart() = 0;
  // Takes the replies in order. Returns whether it wants more; after that it ignores them.
  virtual bool take_reply(const Request& request, const Reply& reply) = 0;
  // Takes what the implementation printed for itself before its next reply.
  virtual void take_printed(std::string_view /*printed*/) {}
  // Replaces what is to be shown with its failure. It changes no verdict.
  virtual void replace_printed(const std::string& /*printed*/) {}
  virtual bool failed() const = 0;
};

// Why a subject is given no more cases.
struct Stop {
  enum class Kind : std::uint8_t {
    kOutOfTime,
    kGivenUp,        // It hung or crashed too often.
    kCannotRestart,  // It had to be started again, and could not be.
  };

  Kind kind = Kind::kGivenUp;
  Message reason;                   // Such as "5 time-outs".
  std::optional<StartError> error;  // For kCannotRestart.
};

// Starts one more copy of a program. Throws StartError.
using Launcher = std::function<std::unique_ptr<Channel>()>;

// One of the student's own files.
struct SourceFile {
  std::string path;
  std::string text;
};

enum class Rewriting : std::uint8_t {
  kObserved,  // It reports what its own lines do.
  kEdited,    // It holds many small edits, each behind a switch.
};

// A copy of a course solution. No verdict comes from it.
struct RewrittenCopy {
  Launcher launch;
  std::string table;  // Of its sites, or of its edits.
  // In the order in which the table numbers them.
  std::vector<std::shared_ptr<const SourceFile>> files;
};

// The tasks that a course solution is asked about. With none, it is asked for everything.
using Focus = std::set<Task>;

// A subject goes through two phases. First it is judged. Then its failures are explained, by more
// cases that can change no verdict. Only examine() moves it from the first to the second.
class Subject {
 public:
  virtual ~Subject() = default;

  // Runs each dialogue to its end.
  virtual void run(std::span<Dialogue* const> dialogues) = 0;
  virtual const Traits& traits() const;
  // Set while it is given no more cases.
  virtual std::optional<Stop> stop() const { return {}; }
  // Trouble that it had while it was judged, and that no case repeated when it was run alone.
  virtual std::optional<Message> unrepeated_breakdown() const { return {}; }
  // The keys of its replies that mean nothing to us, and so were not checked.
  virtual std::set<std::string> unknown_keys() const { return {}; }
  // What the user should know of how it was built and how it has behaved.
  virtual std::vector<Message> notes() const { return {}; }
  // Requires traits that name a file. It may be called from any thread. Throws Error.
  virtual RewrittenCopy build_copy(Rewriting /*kind*/) const { TILTCHECK_UNREACHABLE(); }

  // Ends the judging. Later cases get a short time of their own.
  virtual void begin_explaining() {}
  // These two require that. The first discards whatever the subject may remember.
  virtual void refresh() {}
  // From here on, a course solution is asked only for what those tasks need; or with no task, for
  // everything again. The time for explaining starts afresh.
  virtual void focus_on(const Focus& /*tasks*/) {}
};

}  // namespace tiltcheck
