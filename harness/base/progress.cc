#include "harness/base/progress.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/base/output.h"

namespace tiltcheck {

ProgressBar::ProgressBar(std::string unit, std::size_t total)
    : unit_(std::move(unit)), total_(total), visible_(total > 0 && ::isatty(STDERR_FILENO) != 0) {
  show(0);
}

ProgressBar::~ProgressBar() {
  if (visible_) print_error("\r\x1b[K");
}

void ProgressBar::show(std::size_t done) const {
  constexpr std::size_t kWidth = 30;
  if (!visible_) return;
  done = std::min(done, total_);
  print_error(fmt::format("\r[{:<{}}] {}/{} {}", std::string(kWidth * done / total_, '#'), kWidth,
                          done, total_, unit_));
}

}  // namespace tiltcheck
