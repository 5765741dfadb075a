// Ranks the sites that a wrong run reached by how well reaching them predicts a failure.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "harness/diagnose/observe/sites.h"

namespace tiltcheck {

struct Suspect {
  const Site* site = nullptr;
  std::optional<bool> outcome;  // If the site is a test.
  int failing = 0;              // How many runs of each kind reached it.
  int passing = 0;
  double score = 0;  // The Ochiai coefficient, from 0 to 1.
};

class Coverage {
 public:
  // `bits` is a run's coverage, as the Java class Recording writes it. The first run that is added
  // is the one to explain, and so is a failing one. Throws BadInput.
  void add(std::string_view bits, bool failed);

  int failing_runs() const { return failing_runs_; }
  int passing_runs() const { return passing_runs_; }
  // What the first run reached, the most suspect first. Throws BadInput for a bit that suits no
  // site.
  std::vector<Suspect> suspects(const SiteTable& sites) const;

 private:
  std::map<int, Suspect> by_bit_;
  int failing_runs_ = 0;
  int passing_runs_ = 0;
};

}  // namespace tiltcheck
