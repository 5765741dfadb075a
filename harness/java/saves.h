// Tells when a student has saved a source file.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

namespace tiltcheck {

// It looks at the files again and again, which works alike on every system and on shared folders.
class SaveWatcher {
 public:
  explicit SaveWatcher(std::string folder) : folder_(std::move(folder)) {
    seen_ = look_for_sources();  // It may read `seen_`, so it cannot be its initializer.
  }

  // Whether a source differs from when this was made, or last waited.
  bool has_a_save() const { return look_again(seen_) != seen_; }
  // Returns once that is so, or the solution has other files, and the writing has stopped.
  void await_a_save();

 private:
  // By path: the time of writing, and a hash of the bytes. Some disks keep only a coarse time.
  using Sources = std::map<std::string, std::pair<std::int64_t, std::size_t>>;

  static Sources look_again(Sources sources);
  Sources look_for_sources() const;

  std::string folder_;
  Sources seen_;
};

}  // namespace tiltcheck
