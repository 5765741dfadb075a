#pragma once

#include <string>
#include <string_view>

#include "harness/base/descriptor.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// Records games as they are played. Each call appends whole lines at once, so the file can be
// replayed whenever the process dies. Every call throws Error if it cannot write.
class Recorder {
 public:
  // Refuses a file that exists, unless told to overwrite it.
  Recorder(std::string path, bool overwrite);

  void begin_game(const Scenario& heading);
  void add(const Step& step);
  // States the result, for a replay to check.
  void end_game(const Game& game);

 private:
  void append(std::string_view text);

  std::string path_;
  Descriptor file_;
  off_t length_ = 0;
  bool has_steps_ = false;
};

}  // namespace tiltcheck
