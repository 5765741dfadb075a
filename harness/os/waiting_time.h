#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "harness/base/streams.h"

namespace tiltcheck::os {

// The real time, on a clock that never goes back.
Seconds steady_time();

// What one thread has spent since it began.
struct ThreadTimes {
  Seconds running = 0;
  Seconds waiting_for_a_core = 0;
};
// By a name that is unique to each thread.
using TimesByThread = std::map<std::string, ThreadTimes>;

// Of a process and its descendants. Only Linux tells, so elsewhere it is empty.
TimesByThread times_of_process(std::int64_t process);
// Of the calling thread. Zero where the system does not tell.
ThreadTimes times_of_this_thread();

// How much of `elapsed` a program lost because other programs had the cores. `our_wait` is how long
// the thread that feeds it waited for one.
Seconds time_lost_to_load(const TimesByThread& before, const TimesByThread& after, Seconds our_wait,
                          Seconds elapsed);

// A clock that stands still while a child waits for a core, so that a busy machine causes no
// time-out. The clocks of one thread agree: what one of them leaves out, the others do too.
class LoadFreeClock {
 public:
  explicit LoadFreeClock(std::int64_t process);

  // Lost time is taken off only a few times a second, so the result can step back a little.
  Seconds now();

 private:
  std::int64_t process_;
  Seconds last_look_;
  TimesByThread childs_times_;
};

}  // namespace tiltcheck::os
