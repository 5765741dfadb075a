#pragma once

#include <string>

#include "harness/replay/replayed.h"

namespace tiltcheck {

// One self-contained page that plays games back. It is given every tile's move, so it needs no
// rules of its own; page/timeline.js describes the data.
class HtmlPage {
 public:
  void add(const Replayed& replayed);
  std::string text(const std::string& title) const;

 private:
  std::string games_;  // JSON objects, with commas between.
};

}  // namespace tiltcheck
