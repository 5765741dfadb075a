#include "harness/diagnose/observe/coverage.h"

#include <algorithm>
#include <cmath>

#include "harness/base/error.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

// A site's bits say that it was reached, that it was false, and that it was true.
constexpr int kBitsPerSite = 3;

}  // namespace

void Coverage::add(std::string_view bits, bool failed) {
  const bool is_first = failing_runs_ == 0;
  TILTCHECK_ASSERT(failed || !is_first);
  ++(failed ? failing_runs_ : passing_runs_);
  while (!bits.empty()) {
    const int bit = observed_number(take_until(bits, ' '));
    // A site that the run to explain did not reach cannot be the cause of its failure.
    if (is_first || by_bit_.contains(bit)) ++(failed ? by_bit_[bit].failing : by_bit_[bit].passing);
  }
}

std::vector<Suspect> Coverage::suspects(const SiteTable& sites) const {
  std::vector<Suspect> suspects;
  for (auto [bit, suspect] : by_bit_) {
    suspect.site = &sites[bit / kBitsPerSite];
    if (bit % kBitsPerSite != 0) {
      if (suspect.site->kind != Site::Kind::kTest) throw BadInput("only a test has an outcome");
      suspect.outcome = bit % kBitsPerSite == 2;
    }
    suspect.score =
        suspect.failing / std::sqrt(1.0 * failing_runs_ * (suspect.failing + suspect.passing));
    suspects.push_back(suspect);
  }
  std::ranges::stable_sort(suspects, std::greater(), &Suspect::score);
  return suspects;
}

}  // namespace tiltcheck
