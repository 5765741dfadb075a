#include "harness/subject/process_subject.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr Seconds kLeastTimeToStart{10};
constexpr std::size_t kBytesAhead = std::size_t{64} << 10;

Reply reply_of(const Connection::Answer& answer) {
  if (answer.kind == Reply::Kind::kState) return parse_reply(answer.text);
  return {.kind = answer.kind, .cause = std::string(answer.text)};
}

bool is_breakdown(const Reply& reply) {
  return reply.kind == Reply::Kind::kCrash || reply.kind == Reply::Kind::kTimeout;
}

// Replies that are out of step were likely put so by the case before.
std::size_t all_but_the_last(std::size_t heard) { return heard == 0 ? 0 : heard - 1; }

// Sends the requests of many dialogues, keeping a bounded amount ahead of the replies.
class Sender {
 public:
  explicit Sender(std::span<Dialogue* const> dialogues) : waiting_(dialogues) {}

  void top_up(Connection& connection) {
    while (connection.unsent_bytes() < kBytesAhead) {
      if (const std::optional<Request> request = requests_.next()) {
        connection.send(request_line(*request));
      } else if (!waiting_.empty()) {
        requests_ = Requests(waiting_.front()->scenarios());
        waiting_ = waiting_.subspan(1);
      } else {
        return;
      }
    }
  }

 private:
  std::span<Dialogue* const> waiting_;
  Requests requests_{{}};
};

}  // namespace

ProcessSubject::ProcessSubject(Command command, Patience patience)
    : command_(std::move(command)), patience_(patience) {
  connection();
}

ProcessSubject::~ProcessSubject() {
  if (connection_) connection_->hang_up();
}

Connection& ProcessSubject::connection() {
  if (connection_) return *connection_;
  auto started = std::make_unique<Connection>(command_);
  started->send("hello 1\n");
  const Connection::Answer answer =
      started->await(std::max(kLeastTimeToStart, 3 * patience_.timeout));
  std::string_view words = trim(answer.text);
  if (answer.kind != Reply::Kind::kState || take_until(words, ' ') != "hello") {
    std::string cause(answer.text);
    if (answer.kind == Reply::Kind::kTimeout) cause += " to `hello 1`; does it flush its output?";
    if (answer.kind == Reply::Kind::kState) {
      cause = cause.starts_with("error ") ? cause.substr(6)
                                          : "it answered `hello 1` with " + cited(cause);
    }
    const std::string printed = started->take_printed();
    const std::size_t shown = std::min<std::size_t>(printed.size(), 4000);
    throw Error(fmt::format("the implementation did not start: {}\n{}", cause,
                            indented(printed.substr(printed.size() - shown), "  ")),
                Exit::kNoSubject);
  }
  while (!words.empty()) {
    std::string_view pair = take_until(words, ' ');
    if (take_until(pair, '=') == "edition") edition_ = pair;
  }
  started->take_printed();
  started->used_standard_error();
  fresh_ = true;
  connection_ = std::move(started);
  return *connection_;
}

void ProcessSubject::refresh() {
  if (!fresh_) connection_.reset();
  timeouts_ = crashes_ = 0;
}

std::string ProcessSubject::reason_to_stop() const {
  if (timeouts_ >= patience_.most_timeouts)
    return "not run after " + counted(timeouts_, "time-out");
  if (crashes_ >= patience_.most_crashes) return fmt::format("not run after {} crashes", crashes_);
  return "";
}

bool ProcessSubject::is_out_of_step(const Request& request, const Reply& reply) const {
  return echoes_loads_ && request.kind == Request::Kind::kLoad && reply.state.board &&
         *reply.state.board != request.scenario->start.board;
}

void ProcessSubject::hold(std::span<Dialogue* const> dialogues) {
  std::size_t heard = 0;
  bool in_doubt = false;
  // A program that has hung once is not given the chance to make each case wait twice.
  if (timeouts_ == 0 && reason_to_stop().empty()) {
    heard = hold_together(dialogues);
    in_doubt = !connection_ || connection_->used_standard_error();
  }
  for (std::size_t i = 0; i < dialogues.size(); ++i) {
    if (i >= heard || (in_doubt && !dialogues[i]->passed())) hold_alone(*dialogues[i]);
  }
  if (unblamed_.empty()) return;
  notes_ = {
      "the implementation broke down while cases were sent together, though no case alone made "
      "it: " +
      std::exchange(unblamed_, {})};
}

std::size_t ProcessSubject::hold_together(std::span<Dialogue* const> dialogues) {
  Connection& program = connection();
  fresh_ = false;
  Sender sender(dialogues);
  std::size_t heard = 0;
  for (Dialogue* dialogue : dialogues) {
    Requests requests(dialogue->scenarios());
    bool listening = true;
    while (const std::optional<Request> request = requests.next()) {
      sender.top_up(program);
      const Reply reply = reply_of(program.await(patience_.timeout));
      if (is_breakdown(reply)) unblamed_ = reply.cause;
      if (is_breakdown(reply) || is_out_of_step(*request, reply)) {
        connection_.reset();
        return is_breakdown(reply) ? heard : all_but_the_last(heard);
      }
      const std::string printed = program.take_printed();
      if (listening) dialogue->overhear(printed);
      listening = dialogue->hear(*request, reply);
    }
    ++heard;
  }
  if (!program.has_surplus_reply()) return heard;
  connection_.reset();
  return all_but_the_last(heard);
}

void ProcessSubject::hold_alone(Dialogue& dialogue) {
  if (const std::string reason = reason_to_stop(); !reason.empty()) {
    // A failure that was heard but cannot be confirmed is no verdict.
    dialogue.restart();
    dialogue.hear({.scenario = dialogue.scenarios().data()},
                  {.kind = Reply::Kind::kUnsupported, .cause = reason});
    return;
  }
  while (!try_alone(dialogue)) connection_.reset();
}

bool ProcessSubject::try_alone(Dialogue& dialogue) {
  Connection& program = connection();
  const bool fresh = std::exchange(fresh_, false);
  dialogue.restart();
  Requests requests(dialogue.scenarios());
  for (bool first = true; const std::optional<Request> request = requests.next(); first = false) {
    program.send(request_line(*request));
    Reply reply = reply_of(program.await(patience_.timeout));
    const bool surplus = !is_breakdown(reply) && program.has_surplus_reply();
    if (is_out_of_step(*request, reply) && !surplus) {
      if (!fresh) return false;
      echoes_loads_ = !first;
    }
    // It may have been dying already, of an earlier case.
    if (reply.kind == Reply::Kind::kCrash && !fresh && first) {
      unblamed_ = reply.cause;
      return false;
    }
    if (surplus) {
      reply = {.kind = Reply::Kind::kMalformed, .cause = "it sent two replies to one request"};
    }
    dialogue.overhear(program.take_printed());
    const bool listening = dialogue.hear(*request, reply);
    if (surplus || is_breakdown(reply)) {
      ++(reply.kind == Reply::Kind::kTimeout ? timeouts_ : crashes_);
      unblamed_.clear();
      connection_.reset();
      break;
    }
    if (!listening) break;
  }
  return true;
}

}  // namespace tiltcheck
