#include "harness/base/interrupt.h"

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

namespace tiltcheck {
namespace {

// A signal handler may do almost nothing, so it wakes a thread that does the work.
sem_t wake_up;
std::atomic<int> received_signal;

struct Registry {
  std::mutex mutex;
  std::list<std::function<void()>> clean_ups;
};

void await_signal(Registry* registry) {
  while (::sem_wait(&wake_up) != 0) {
  }
  // Never unlocked: other threads stop before they can start or release anything more.
  registry->mutex.lock();
  for (const auto& clean_up : registry->clean_ups) clean_up();
  die_of(received_signal);
}

void on_signal(int signal) {
  received_signal = signal;
  ::sem_post(&wake_up);
}

Registry& registry() {
  static Registry* const instance = [] {
    auto* created = new Registry;  // Outlives main(), as its thread does.
    ::sem_init(&wake_up, 0, 0);
    std::thread(await_signal, created).detach();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);  // As by nohup.
    }
    return created;
  }();
  return *instance;
}

}  // namespace

OnInterrupt::OnInterrupt(std::function<void()> clean_up) {
  const std::scoped_lock lock(registry().mutex);
  entry_ = registry().clean_ups.insert(registry().clean_ups.begin(), std::move(clean_up));
}

OnInterrupt::~OnInterrupt() {
  const std::scoped_lock lock(registry().mutex);
  registry().clean_ups.erase(entry_);
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace tiltcheck
