#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/judge/gaps.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

struct Shard {
  std::size_t index = 1;  // From 1.
  std::size_t count = 1;

  // "I/N". Throws BadInput.
  static Shard parse(const std::string& text);
};

// Decides which cases of a run to take, one at a time and in order.
class Selection {
 public:
  std::vector<std::string> globs;     // Any may match the name. Empty for all.
  std::vector<std::string> tags;      // Any may be among the case's. Empty for all.
  std::vector<std::string> excluded;  // None may match the name.
  std::optional<Scope> scope;
  Shard shard;

  bool takes(const Scenario& scenario, bool keeps_to_the_scope = true);
  // Whether the user asked for only some of the cases.
  bool is_a_filter() const {
    return !globs.empty() || !tags.empty() || !excluded.empty() || shard.count > 1;
  }

  // The cases that are out of scope; and that no shard has a case to run, if none has.
  std::vector<Gap> gaps() const;

 private:
  bool matches(const Scenario& scenario) const;

  std::size_t seen_ = 0;
  std::size_t matched_ = 0;
  std::size_t out_of_scope_ = 0;
};

}  // namespace tiltcheck
