#include "harness/diagnose/observe/observer.h"

#include <utility>

#include "harness/base/text.h"
#include "harness/diagnose/observe/inquiry.h"
#include "harness/subject/thrown.h"

namespace tiltcheck {
namespace {

// A JVM starts in a fraction of this, even on a busy computer.
constexpr Seconds kTimeToStart = 30;
// A fault that needs an earlier game is tried after this many different ones.
constexpr std::size_t kMostEarlierGames = 64;
// Each similar case that never ends costs as much time as a hundred others.
constexpr int kMostEndlessCases = 3;

bool ran_out_of_steps(const Reply& reply) { return reply.threw(Thrown::Kind::kOutOfSteps); }

bool is_the_same(const Reply& observed, const Reply& untouched) {
  if (untouched.kind == Reply::Kind::kTimeout || untouched.is_out_of_memory()) {
    return ran_out_of_steps(observed);
  }
  if (observed.kind != untouched.kind) return false;
  if (observed.kind != Reply::Kind::kError) {
    return observed.state == untouched.state && observed.returned == untouched.returned &&
           observed.odd_board == untouched.odd_board;
  }
  // Java's message may quote the code, which is not the same. And where a stack overflows depends
  // on the size of its frames.
  const Thrown& one = *observed.thrown;
  const Thrown& other = *untouched.thrown;
  return one.type == other.type &&
         (one.frames == other.frames || one.kind == Thrown::Kind::kStackOverflow);
}

// Without the first word, which names the reply.
std::string contents_of(std::string_view reply) {
  take_until(reply, ' ');
  return std::string(reply);
}

}  // namespace

Observation unobserved(Message cause) {
  return {.trouble = Message{"unobserved.because", {{"cause", std::move(cause)}}}};
}

void Observer::start() {
  program_ = std::make_unique<Connection>(launch_());
  program_->send("hello\n");
  if (!program_->await(kTimeToStart).text.starts_with("hello")) throw StartError("no greeting");
  is_fresh_ = true;
}

std::string Observer::next_reply() {
  const Connection::Answer answer = program_->await(timeout_);
  if (answer.kind != Reply::Kind::kState) throw StartError("no reply");
  return std::string(trim(answer.text));
}

std::optional<Observer::Recorded> Observer::watch(const WrongRun& wrong) {
  is_fresh_ = false;
  for (const Exchange& exchange : wrong.script) {
    program_->send((&exchange == &wrong.script.back() ? "watch\n" : "") + exchange.request);
  }
  program_->send("events\ncoverage\n");
  // The replies to all but the last request, and to `watch`.
  for (std::size_t i = 0; i < wrong.script.size(); ++i) next_reply();
  const Reply reply = parse_reply(next_reply());
  Recorded recorded = {contents_of(next_reply()), contents_of(next_reply())};
  if (!is_the_same(reply, wrong.actual)) return {};
  return recorded;
}

std::optional<Observer::Recorded> Observer::repeat(const WrongRun& wrong) {
  // The process of an earlier fault is tried first, as that saves starting one.
  if (program_ && !is_fresh_) {
    if (std::optional<Recorded> recorded = watch(wrong)) return recorded;
  }
  if (!program_ || !is_fresh_) start();
  std::optional<Recorded> recorded = watch(wrong);
  if (recorded || wrong.repeats_alone) return recorded;

  // The failure may need what an earlier game left in a static field. The same game is tried as
  // that earlier one first, and then others.
  recorded = watch(wrong);
  const std::size_t stride = wrong.similar.size() / kMostEarlierGames + 1;
  for (std::size_t i = 0; !recorded && i < wrong.similar.size(); i += stride) {
    for (const Exchange& exchange : wrong.similar[i]) program_->send(exchange.request);
    for (std::size_t j = 0; j < wrong.similar[i].size(); ++j) next_reply();
    recorded = watch(wrong);
  }
  return recorded;
}

void Observer::add_similar_cases(const WrongRun& wrong, Coverage& coverage) {
  for (const Script& script : wrong.similar) {
    for (const Exchange& exchange : script) program_->send(exchange.request + "coverage\n");
  }
  int endless_cases = 0;
  for (const Script& script : wrong.similar) {
    bool has_failed = false;
    for (const Exchange& exchange : script) {
      const Reply reply = parse_reply(next_reply());
      const std::string bits = contents_of(next_reply());
      if (ran_out_of_steps(reply) && ++endless_cases == kMostEndlessCases) {
        throw StartError("too many cases never end");
      }
      const bool only_sets_up = script.size() > 1 && &exchange == &script.front();
      if (has_failed || only_sets_up || reply.kind == Reply::Kind::kUnsupported) continue;
      const std::optional<Symptom> symptom = exchange.fault_in(reply);
      has_failed = symptom.has_value();
      // A failure of another kind says nothing either way.
      if (!symptom || *symptom == wrong.symptom) coverage.add(bits, has_failed);
    }
  }
}

Observation Observer::observe(const WrongRun& wrong) {
  TILTCHECK_ASSERT(!wrong.script.empty());
  try {
    const std::optional<Recorded> recorded = repeat(wrong);
    if (!recorded) return unobserved({"unobserved.differs"});
    const Run run(recorded->events, sites_, wrong.before.board().width());
    Coverage coverage;
    coverage.add(recorded->coverage, /*failed=*/true);
    try {
      add_similar_cases(wrong, coverage);
    } catch (const StartError&) {
      program_.reset();  // Another bug stopped it. The cases so far still count.
    }
    return account_of(wrong, run, sites_, coverage);
  } catch (const Error&) {
    program_.reset();
    return unobserved({"unobserved.stopped"});
  }
}

}  // namespace tiltcheck
