#include "harness/os/waiting_time.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {
namespace {

// How often the threads' times are read. One reading takes about half a millisecond for a JVM.
constexpr Seconds kBetweenLooks = 0.25;
// A program that makes threads without end must not keep us reading.
constexpr std::size_t kMostThreads = 500;
// However busy the machine is, a hang ends after at most 50 times its time-out.
constexpr double kLargestShareLost = 0.98;

// Linux's `schedstat` starts with the nanoseconds spent on a core, and those spent waiting for one.
ThreadTimes times_in(const std::string& thread_folder) {
  const std::string text = read_if_readable(thread_folder + "/schedstat");
  std::string_view rest = text;
  const auto take_nanoseconds = [&] {
    return static_cast<Seconds>(parse_integer(take_until(rest, ' ')).value_or(0)) * 1e-9;
  };
  const Seconds running = take_nanoseconds();
  return {running, take_nanoseconds()};
}

void add_threads(std::string_view process, TimesByThread& times) {
  for (const std::string& thread :
       children_if_readable("/proc/" + std::string(process) + "/task")) {
    if (times.size() >= kMostThreads) return;
    times[thread] = times_in(thread);
    const std::string children = read_if_readable(thread + "/children");
    for (const std::string_view child : split(trim(children), ' ')) add_threads(child, times);
  }
}

// What the clocks of one thread share.
struct Ledger {
  Seconds left_out = 0;  // How far the clocks are behind the real time.
  // The real time of the last reading by any of them. The time before it is not looked at again, or
  // it would be left out twice when two children were kept waiting together.
  Seconds counted_until = 0;
  Seconds own_wait = 0;  // How long this thread had waited for a core by that reading.
};
thread_local Ledger ledger;

}  // namespace

Seconds steady_time() {
  return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

TimesByThread times_of_process(std::int64_t process) {
  TimesByThread times;
  add_threads(std::to_string(process), times);
  return times;
}

ThreadTimes times_of_this_thread() { return times_in("/proc/thread-self"); }

Seconds time_lost_to_load(const TimesByThread& before, const TimesByThread& after, Seconds our_wait,
                          Seconds elapsed) {
  Seconds running = 0;
  Seconds longest_wait = 0;
  for (const auto& [thread, times] : after) {
    const auto found = before.find(thread);
    const ThreadTimes earlier = found == before.end() ? ThreadTimes() : found->second;
    running += times.running - earlier.running;
    longest_wait = std::max(longest_wait, times.waiting_for_a_core - earlier.waiting_for_a_core);
  }
  // Time in which any of its threads ran is not lost, even if its others waited meanwhile.
  const Seconds lost = std::min(longest_wait + our_wait, elapsed - running);
  return std::clamp(lost, 0.0, elapsed * kLargestShareLost);
}

LoadFreeClock::LoadFreeClock(std::int64_t process) : process_(process), last_look_(steady_time()) {}

Seconds LoadFreeClock::now() {
  const Seconds time = steady_time();
  if (time - last_look_ >= kBetweenLooks) {
    TimesByThread times = times_of_process(process_);
    const Seconds own_wait = times_of_this_thread().waiting_for_a_core;
    const Seconds elapsed = time - std::max(last_look_, ledger.counted_until);
    ledger.left_out += time_lost_to_load(childs_times_, times, own_wait - ledger.own_wait, elapsed);
    ledger.own_wait = own_wait;
    ledger.counted_until = last_look_ = time;
    childs_times_ = std::move(times);
  }
  return time - ledger.left_out;
}

}  // namespace tiltcheck::os
