#include "harness/os/interrupt.h"

#include <map>
#include <mutex>
#include <utility>

namespace tiltcheck::os {
namespace {

struct Registry {
  std::mutex mutex;
  std::map<std::int64_t, std::function<void()>, std::greater<>> clean_ups;  // The newest first.
  std::int64_t count = 0;
};

void run_clean_ups();

Registry& registry() {
  static Registry* const instance = [] {
    watch_for_interrupts(run_clean_ups);
    return new Registry;  // Outlives main(), as the thread that uses it does.
  }();
  return *instance;
}

void run_clean_ups() {
  // Never unlocked: other threads stop before they can start or release anything more.
  registry().mutex.lock();
  for (const auto& [number, clean_up] : registry().clean_ups) clean_up();
}

}  // namespace

OnInterrupt::OnInterrupt(std::function<void()> clean_up) {
  const std::scoped_lock lock(registry().mutex);
  number_ = ++registry().count;
  registry().clean_ups.emplace(number_, std::move(clean_up));
}

// NOLINTNEXTLINE(bugprone-exception-escape): registry() can throw only in the constructor's call.
OnInterrupt::~OnInterrupt() {
  const std::scoped_lock lock(registry().mutex);
  registry().clean_ups.erase(number_);
}

}  // namespace tiltcheck::os
