#include "harness/diagnose/observe/observer.h"

#include <utility>

#include "harness/base/text.h"
#include "harness/diagnose/observe/inquiry.h"
#include "harness/subject/thrown.h"

namespace tiltcheck {
namespace {

// A fault that needs an earlier game is tried after this many different ones.
constexpr std::size_t kMostEarlierGames = 256;

bool is_the_same(const Reply& observed, const Reply& untouched) {
  if (symptom_of({}, untouched) == Symptom::kTimeout || untouched.is_out_of_memory()) {
    return observed.threw(Thrown::Kind::kEndless);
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

// Runs the script once, and returns the events of its last request. Nothing if the reply to that is
// not the untouched code's.
std::optional<std::string> watch(const WrongRun& wrong, CopyProcess& copy) {
  for (const Exchange& exchange : wrong.script) {
    copy.send((&exchange == &wrong.script.back() ? "watch\n" : "") + exchange.request);
  }
  copy.send("events\n");
  // The replies to all but the last request, and to `watch`.
  for (std::size_t i = 0; i < wrong.script.size(); ++i) copy.next_reply();
  const Reply reply = parse_reply(copy.next_reply());
  std::string_view events = copy.next_reply();
  take_until(events, ' ');  // The word that names the reply.
  if (!is_the_same(reply, wrong.actual)) return {};
  return std::string(events);
}

// Watches in ever more costly ways, until one gives the untouched code's reply.
std::optional<std::string> repeat(const WrongRun& wrong, std::span<const Script> others,
                                  CopyProcess& copy) {
  // The process of an earlier fault is tried first, as that saves starting one.
  if (copy.is_running() && !copy.is_fresh()) {
    if (std::optional<std::string> events = watch(wrong, copy)) return events;
  }
  if (!copy.is_fresh()) copy.start();
  std::optional<std::string> events = watch(wrong, copy);
  if (events || wrong.repeats_alone) return events;

  // The failure may need what an earlier game left in a static field. The same game is tried as
  // that earlier one first, and then others.
  events = watch(wrong, copy);
  const std::size_t stride = others.size() / kMostEarlierGames + 1;
  for (std::size_t i = 0; !events && i < others.size(); i += stride) {
    for (const Exchange& exchange : others[i]) copy.send(exchange.request);
    for (std::size_t j = 0; j < others[i].size(); ++j) copy.next_reply();
    events = watch(wrong, copy);
  }
  return events;
}

}  // namespace

Observation unobserved(Message cause) {
  return {.trouble = Message{"unobserved.because", {{"cause", std::move(cause)}}}};
}

Observation observe(const WrongRun& wrong, std::span<const Script> others, CopyProcess& copy,
                    const SiteTable& sites) {
  TILTCHECK_ASSERT(!wrong.script.empty());
  try {
    const std::optional<std::string> events = repeat(wrong, others, copy);
    if (!events) return unobserved({"unobserved.differs"});
    return account_of(wrong, Run(*events, sites, wrong.before.board().width()), sites);
  } catch (const Error&) {
    copy.stop();
    return unobserved({"unobserved.stopped"});
  }
}

}  // namespace tiltcheck
