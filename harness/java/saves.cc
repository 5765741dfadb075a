#include "harness/java/saves.h"

#include <chrono>
#include <thread>

#include "harness/base/error.h"
#include "harness/java/solution.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

constexpr std::chrono::milliseconds kPause(10);
// A search of a whole course repository takes too long to be made at each look.
constexpr int kLooksPerSearch = 100;

}  // namespace

SaveWatcher::Sources SaveWatcher::look_again(Sources sources) {
  // Some editors save by removing the file first.
  for (auto& [path, state] : sources)
    state = {os::time_of_writing(path), std::hash<std::string>()(os::read_if_readable(path))};
  return sources;
}

SaveWatcher::Sources SaveWatcher::look_for_sources() const {
  Sources sources;
  try {
    for (const JavaSource& source : find_solution(folder_).sources) sources[source.path] = {};
  } catch (const Error&) {
    // The check says what is wrong. A file may be only half saved, so the same ones stay watched.
    return look_again(seen_);
  }
  return look_again(std::move(sources));
}

void SaveWatcher::await_a_save() {
  for (int looks = 1; !has_a_save(); ++looks) {
    if (looks % kLooksPerSearch == 0 && look_for_sources() != seen_) break;
    std::this_thread::sleep_for(kPause);
  }
  do {
    seen_ = look_for_sources();
    std::this_thread::sleep_for(kPause);
  } while (has_a_save());
}

}  // namespace tiltcheck
