#include "harness/subject/process_subject.h"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "harness/subject/connection.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {
namespace {

// One pipe's worth. More would only wait in our own memory.
constexpr std::size_t kBytesAhead = std::size_t{64} << 10;
// Filling a heap takes up to a second, so a program that keeps doing it is given up on.
constexpr int kMostTimesOutOfMemory = 3;
// How long the cases that explain failures may take. It is enough to shrink a hang at the usual
// time-out.
constexpr Seconds kTimeToExplain = 30;

bool is_breakdown(const Reply& reply) {
  return reply.kind == Reply::Kind::kCrash || reply.kind == Reply::Kind::kTimeout;
}

Reply malformed(const char* cause) { return {.kind = Reply::Kind::kMalformed, .cause = {cause}}; }

// Sends the requests of many dialogues, keeping a bounded amount ahead of the replies.
class Sender {
 public:
  Sender(std::span<Dialogue* const> dialogues, RequestWriter writer)
      : waiting_(dialogues), writer_(std::move(writer)) {}

  void top_up(Connection& connection) {
    while (connection.unsent_bytes() < kBytesAhead) {
      if (const std::optional<Request> request = requests_.next()) {
        connection.send(writer_.lines_for(*current_, *request));
      } else if (!waiting_.empty()) {
        current_ = waiting_.front();
        requests_ = Requests(current_->scenarios());
        waiting_ = waiting_.subspan(1);
      } else {
        return;
      }
    }
  }

 private:
  std::span<Dialogue* const> waiting_;
  const Dialogue* current_ = nullptr;
  Requests requests_{{}};
  RequestWriter writer_;
};

// Marks the dialogue as skipped. It forgets its replies, since half a case gives no verdict.
void skip_dialogue(Dialogue& dialogue, const Stop& stop) {
  dialogue.restart();
  dialogue.take_reply(
      {.scenario = dialogue.scenarios().data()},
      {.kind = Reply::Kind::kUnsupported, .cause = {"skip.stopped", {{"reason", stop.reason}}}});
}

}  // namespace

ProcessSubject::ProcessSubject(Launcher launch, ProcessOptions options)
    : launch_(std::move(launch)),
      options_(std::move(options)),
      limits_(options_.limits),
      connection_(std::make_unique<Connection>(launch_())) {
  traits_ = greet(*connection_, limits_.timeout, &unknown_keys_, options_.checks_adapter);
  const Traits& given = options_.traits;
  // Our own adapter says none of these. A solution that said them for it would be tested less.
  const bool is_a_solution = !given.file.empty();
  if (given.sizes || is_a_solution) traits_.sizes = given.sizes;
  if (given.goal || is_a_solution) traits_.goal = given.goal;
  traits_.spawns = given.spawns || (traits_.spawns && !is_a_solution);
  traits_.edition_is_a_guess = given.edition_is_a_guess;
  traits_.file = given.file;
  if (options_.written_tasks && traits_.edition != nullptr)
    traits_.written_tasks = options_.written_tasks(*traits_.edition);
  now_ = connection_->now();
  deadline_ = now_ + limits_.time_limit.value_or(std::numeric_limits<Seconds>::infinity());
  if (options_.checks_adapter) {
    has_run_a_case_ = true;  // The program may remember the check's board, as it would a case's.
    if (!check_adapter(*connection_, traits_, limits_.timeout)) connection_.reset();
  }
}

ProcessSubject::~ProcessSubject() {
  if (connection_) connection_->close();
}

Connection* ProcessSubject::connection() {
  if (stop()) return nullptr;
  if (connection_) return connection_.get();
  try {
    auto started = std::make_unique<Connection>(launch_());
    greet(*started, limits_.timeout, nullptr);
    connection_ = std::move(started);
    has_run_a_case_ = false;
  } catch (const StartError& error) {
    // It is not thrown from here, as that would lose the verdicts of the cases under way.
    restart_error_ = error;
  }
  return connection_.get();
}

void ProcessSubject::refresh() {
  TILTCHECK_ASSERT(is_explaining_);
  if (has_run_a_case_) connection_.reset();
  timeouts_ = 0;
  crashes_ = 0;
  times_out_of_memory_ = 0;
}

void ProcessSubject::begin_explaining() {
  TILTCHECK_ASSERT(!is_explaining_);
  is_explaining_ = true;
  limits_ = limits_.for_hunting();
  limits_.time_limit = kTimeToExplain;
  deadline_ = now_ + kTimeToExplain;
}

void ProcessSubject::focus_on(const Focus& tasks) {
  TILTCHECK_ASSERT(is_explaining_);
  focus_ = tasks;
  deadline_ = now_ + kTimeToExplain;
  // What another task's code did is not held against this one. A program that has not been given up
  // on is kept, which saves a restart.
  if (stop()) refresh();
  timeouts_ = 0;
  crashes_ = 0;
}

std::optional<Stop> ProcessSubject::stop() const {
  const auto given_up = [](const char* why, int count) {
    return Stop{.reason = {why, {{"count", count}}}};
  };
  if (restart_error_)
    return Stop{Stop::Kind::kCannotRestart, {"stop.failed_restart"}, restart_error_};
  if (timeouts_ >= limits_.most_timeouts) return given_up("stop.time_outs", timeouts_);
  if (crashes_ >= limits_.most_crashes) return given_up("stop.crashes", crashes_);
  if (times_out_of_memory_ >= kMostTimesOutOfMemory)
    return given_up("stop.out_of_memory", times_out_of_memory_);
  if (now_ <= deadline_) return {};
  return Stop{
      Stop::Kind::kOutOfTime,
      {"stop.time_limit", {{"seconds", fmt::format("{:g}", asserted(limits_.time_limit))}}}};
}

std::vector<Message> ProcessSubject::notes() const {
  std::vector<Message> notes = options_.notes;
  if (traits_.goal && *traits_.goal != kStandardGoal) {
    const Goal goal = *traits_.goal;
    notes.push_back(goal ? Message{"note.own_goal", {{"goal", goal->value()}}}
                         : Message{"note.no_goal"});
  }
  if (traits_.spawns) notes.push_back({"note.spawns"});
  if (unexplained_timeouts_ == 1) notes.push_back({"note.one_slow_reply"});
  return notes;
}

// Replies do not name their requests. The one check that we have is that the reply to a `load`
// shows the board that was loaded.
bool ProcessSubject::is_out_of_step(const Request& request, const Reply& reply) const {
  return echoes_loads_ && request.kind == Request::Kind::kLoad && reply.state.board &&
         *reply.state.board != request.scenario->start.board;
}

Reply ProcessSubject::await_reply(Connection& program, Request::Kind previous,
                                  const Request& request) {
  const auto next_reply = [&]() -> Reply {
    const Connection::Answer answer = program.await(limits_.timeout);
    now_ = program.now();
    if (answer.kind == Reply::Kind::kState) {
      Reply reply = parse_reply(answer.text, &unknown_keys_);
      if (traits_.edition == nullptr) reply.forgive_an_empty_board();
      if (request.kind == Request::Kind::kLoad) has_a_game_ = true;
      const bool is_forged = has_a_game_ && !traits_.file.empty() && !traits_.spawns &&
                             !could_be_our_adapters(reply, request, traits_, focus_);
      has_a_game_ &= reply.kind == Reply::Kind::kState;
      if (is_forged) return malformed("reply.forged");
      return reply;
    }
    Reply breakdown = {.kind = answer.kind, .cause = answer.cause};
    if (answer.kind == Reply::Kind::kTimeout && program.has_printed("board=")) {
      breakdown.cause = {"reply.unmarked", {{"cause", answer.cause}}};
    }
    return breakdown;
  };
  if (!RequestWriter::needs_reload(traits_.spawns, previous, request)) return next_reply();
  // The reply to the extra `load` matters only if it failed.
  Reply to_reload = next_reply();
  if (is_breakdown(to_reload)) return to_reload;
  Reply reply = next_reply();
  return to_reload.kind == Reply::Kind::kState || is_breakdown(reply) ? reply : to_reload;
}

void ProcessSubject::run(std::span<Dialogue* const> dialogues) {
  Progress progress;
  // A hang costs one time-out together and another alone, so after the first, cases go alone.
  if (Connection* program = timeouts_ == 0 ? connection() : nullptr) {
    const std::size_t errors_before = program->standard_error_bytes();
    progress = run_together(*program, dialogues);
    // If the program has been dropped, it is assumed to have written to standard error.
    const bool used_standard_error =
        !connection_ || connection_->standard_error_bytes() > errors_before;
    if (used_standard_error && !progress.lost_step) fetch_own_printing(dialogues, progress);
  }

  run_doubtful_cases_alone(dialogues, progress);

  // If the cases could not all be run alone, it is not known that none of them causes the trouble.
  const bool may_be_a_real_hang =
      stop() && unexplained_ && unexplained_->kind == Reply::Kind::kTimeout;
  if (unexplained_ && !restart_error_ && !may_be_a_real_hang) report_unexplained(*unexplained_);
  unexplained_.reset();
}

void ProcessSubject::run_doubtful_cases_alone(std::span<Dialogue* const> dialogues,
                                              const Progress& progress) {
  const int blamed_before = timeouts_ + crashes_;
  bool a_wrong_answer_went_away = false;
  const auto run_again = [&](Dialogue& dialogue) {
    const bool had_failed = dialogue.failed();
    run_alone(dialogue);
    a_wrong_answer_went_away |= had_failed && !dialogue.failed() && !stop();
  };
  // The unfinished cases come first, as one of them is likely to have caused the trouble.
  for (Dialogue* dialogue : dialogues.subspan(progress.finished)) run_again(*dialogue);
  for (Dialogue* dialogue : dialogues.first(progress.finished)) {
    // If no more can be run, the failure stands: it was seen, and nothing has spoken against it.
    if (progress.lost_step && dialogue->failed() && !stop()) run_again(*dialogue);
  }
  // A wrong answer is forgiven only if some case has taken the blame for replies out of step.
  if (a_wrong_answer_went_away && timeouts_ + crashes_ == blamed_before) {
    if (!unexplained_) {
      unexplained_ = malformed("reply.wrong_answers");
    } else if (unexplained_->kind == Reply::Kind::kTimeout) {
      unexplained_ = malformed("reply.wrong_answers_then_none");
    }
  }
}

ProcessSubject::Progress ProcessSubject::run_together(Connection& program,
                                                      std::span<Dialogue* const> dialogues) {
  has_run_a_case_ = true;
  Sender sender(dialogues, {traits_.spawns, focus_});
  Progress progress;
  // A reply too many or too few shows only in the next case, so the last finished one is in doubt.
  const auto lose_step = [&](const char* how) {
    unexplained_ = malformed(how);
    connection_.reset();
    progress.lost_step = true;
    if (progress.finished > 0) --progress.finished;
    return progress;
  };

  for (Dialogue* dialogue : dialogues) {
    Requests requests(dialogue->scenarios());
    Request::Kind previous = Request::Kind::kLoad;
    // The rest of a failed case's requests are already sent, so their replies must still be read.
    bool wants_replies = true;
    std::size_t replies_taken = 0;
    while (const std::optional<Request> request = requests.next()) {
      if (stop()) {
        connection_.reset();  // It still has requests to answer.
        return progress;
      }
      sender.top_up(program);
      const Reply reply = await_reply(program, std::exchange(previous, request->kind), *request);
      if (is_breakdown(reply)) {
        unexplained_ = reply;
        connection_.reset();
        // A reply that is left out shows as a time-out, once all the others have come.
        progress.lost_step = reply.kind == Reply::Kind::kTimeout;
        return progress;
      }
      if (is_out_of_step(*request, reply)) {
        return lose_step("reply.out_of_step");
      }
      const std::string printed = program.take_printed();
      if (!wants_replies) continue;
      dialogue->take_printed(printed);
      wants_replies = dialogue->take_reply(*request, reply);
      ++replies_taken;
      if (!reply.is_out_of_memory()) continue;
      // Each further request of this case could take as long, so the program is replaced.
      ++times_out_of_memory_;
      connection_.reset();
      ++progress.finished;
      progress.replies_taken.push_back(0);  // It is not to be run again for its printing either.
      return progress;
    }
    ++progress.finished;
    progress.replies_taken.push_back(replies_taken);
  }
  if (program.discard_surplus_reply()) return lose_step("reply.too_many");
  return progress;
}

// What came on standard error could belong to any case that was under way. So each failed case is
// run again, a request at a time, only to get its own. That happens in a second process, so that
// printing can change neither a verdict nor what the first process remembers.
void ProcessSubject::fetch_own_printing(std::span<Dialogue* const> dialogues,
                                        const Progress& progress) {
  if (is_explaining_) return;  // Its many failures would each cost a second run.
  std::optional<Connection> program;
  for (std::size_t i = 0; i < progress.finished && !stop(); ++i) {
    if (!dialogues[i]->failed() || progress.replies_taken[i] == 0) continue;
    try {
      if (!program) greet(program.emplace(launch_()), limits_.timeout, nullptr);
    } catch (const StartError&) {
      return;  // It cannot run twice at once. The failures keep the printing that they have.
    }
    Requests requests(dialogues[i]->scenarios());
    RequestWriter writer(traits_.spawns, focus_);
    Request::Kind previous = Request::Kind::kLoad;
    for (std::size_t sent = 0; sent < progress.replies_taken[i]; ++sent) {
      const Request request = asserted(requests.next());
      program->send(writer.lines_for(*dialogues[i], request));
      if (is_breakdown(await_reply(*program, std::exchange(previous, request.kind), request)))
        return;
    }
    dialogues[i]->replace_printed(program->take_printed());
  }
}

void ProcessSubject::run_alone(Dialogue& dialogue) {
  if (attempt_alone(dialogue) == Attempt::kJudged) return;
  // In a new process there is no earlier case, so whatever happens is this one's doing.
  connection_.reset();
  const Attempt in_a_new_process = attempt_alone(dialogue);
  TILTCHECK_ASSERT(in_a_new_process == Attempt::kJudged);
}

ProcessSubject::Attempt ProcessSubject::attempt_alone(Dialogue& dialogue) {
  if (connection() == nullptr) {
    skip_dialogue(dialogue, asserted(stop()));
    return Attempt::kJudged;
  }
  Connection& program = *connection_;
  const bool follows_another_case = std::exchange(has_run_a_case_, true);
  dialogue.restart();
  Requests requests(dialogue.scenarios());
  RequestWriter writer(traits_.spawns, focus_);
  Request::Kind previous = Request::Kind::kLoad;
  bool is_first_request = true;
  while (const std::optional<Request> request = requests.next()) {
    if (const std::optional<Stop> why = stop()) {  // One long game can outlast the time limit.
      skip_dialogue(dialogue, *why);
      break;
    }
    program.send(writer.lines_for(dialogue, *request));
    Reply reply = await_reply(program, std::exchange(previous, request->kind), *request);
    const bool replied_twice = !is_breakdown(reply) && program.discard_surplus_reply();

    if (!replied_twice && is_out_of_step(*request, reply)) {
      // This may be a late reply to the case before, or a board that it kept from that case.
      if (follows_another_case) {
        unexplained_ = malformed("reply.out_of_step");
        return Attempt::kDisturbed;
      }
      // A new process's first reply cannot be late, so this program really loads boards wrongly.
      // That is for the cases to find, and it says nothing of whether replies are in step.
      if (is_first_request) echoes_loads_ = false;
      unexplained_.reset();
    }
    // A program that dies before it has even loaded this case may have been dying of the last one.
    if (reply.kind == Reply::Kind::kCrash && is_first_request && follows_another_case) {
      unexplained_ = reply;
      return Attempt::kDisturbed;
    }

    // One of the two replies may be a late one to the case before.
    if (replied_twice && is_first_request && follows_another_case) {
      unexplained_ = malformed("reply.too_many");
      return Attempt::kDisturbed;
    }

    if (replied_twice) reply = malformed("reply.two_replies");
    dialogue.take_printed(program.take_printed());
    const bool wants_replies = dialogue.take_reply(*request, reply);
    if (reply.is_out_of_memory()) ++times_out_of_memory_;
    if (replied_twice || is_breakdown(reply)) {
      // This case has taken the blame. The process is dead, stuck or out of step, so it is
      // replaced. A reply too many counts as a crash, since it costs a restart too.
      int& count = reply.kind == Reply::Kind::kTimeout ? timeouts_ : crashes_;
      ++count;
      unexplained_.reset();
      connection_.reset();
      break;
    }
    if (!wants_replies) break;
    is_first_request = false;
  }
  return Attempt::kJudged;
}

void ProcessSubject::report_unexplained(const Reply& trouble) {
  if (is_explaining_) return;
  // One slow reply may be the machine's doing, and that is never the implementation's result.
  if (trouble.kind == Reply::Kind::kTimeout && ++unexplained_timeouts_ == 1) return;
  if (!unrepeated_breakdown_) unrepeated_breakdown_ = trouble.cause;
}

}  // namespace tiltcheck
