#include "harness/subject/subject.h"

namespace tiltcheck {

std::optional<Request> Requests::next() {
  for (; !scenarios_.empty(); scenarios_ = scenarios_.subspan(1), place_ = 0) {
    const Scenario& scenario = scenarios_.front();
    while (place_ <= 3 * scenario.steps.size()) {
      const std::size_t place = place_++;
      if (place == 0) return Request{Request::Kind::kLoad, &scenario};
      const std::size_t index = (place - 1) / 3;
      const Step& step = scenario.steps[index];
      if (place % 3 == 1 && step.new_game)
        return Request{Request::Kind::kNewGame, &scenario, index};
      if (place % 3 == 2 && step.side) return Request{Request::Kind::kTilt, &scenario, index};
      if (place % 3 == 0 && step.spawn) return Request{Request::Kind::kSpawn, &scenario, index};
    }
  }
  return {};
}

}  // namespace tiltcheck
