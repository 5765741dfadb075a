#include "harness/judge/selection.h"

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {

Shard Shard::parse(const std::string& text) {
  std::string_view rest = text;
  const std::int64_t index = parse_integer(take_until(rest, '/')).value_or(0);
  const std::int64_t count = parse_integer(rest).value_or(0);
  if (index < 1 || index > count)
    throw BadInput("it takes I/N with I from 1 to N, as in 2/4; not " + cited(text));
  return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
}

bool Selection::matches(const Scenario& scenario) const {
  const auto matches_name = [&](const std::string& glob) {
    const std::string title = scenario.title();
    // A name that was pasted whole matches, even if it has brackets in it.
    return glob == title || matches_glob(glob, title);
  };
  return (globs.empty() || std::ranges::any_of(globs, matches_name)) &&
         std::ranges::none_of(excluded, matches_name) &&
         (tags.empty() || std::ranges::find_first_of(scenario.tags, tags) != scenario.tags.end());
}

bool Selection::takes(const Scenario& scenario, bool keeps_to_the_scope) {
  ++seen_;
  if (!matches(scenario)) return false;
  if (keeps_to_the_scope && scope && !scope->admits(scenario)) {
    ++out_of_scope_;
    return false;
  }
  return matched_++ % shard.count == shard.index - 1;
}

std::vector<Gap> Selection::gaps() const {
  std::vector<Gap> gaps;
  if (out_of_scope_ > 0) {
    gaps.push_back({.what = {"gap.out_of_scope", {{"count", out_of_scope_}}}});
  }
  if (matched_ > 0 || seen_ == 0) return gaps;
  std::string flags;
  for (const std::string& glob : globs) flags += " --filter " + cited(glob);
  for (const std::string& tag : tags) flags += " --tag " + cited(tag);
  for (const std::string& glob : excluded) flags += " --exclude " + cited(glob);
  const char* why = out_of_scope_ > 0   ? "gap.none_in_scope"
                    : !excluded.empty() ? "gap.all_excluded"
                    : globs.empty()     ? "gap.no_tag_matches"
                                        : "gap.no_name_matches";
  gaps.push_back({Gap::Kind::kNothingToJudge, {why, {{"count", seen_}, {"flags", flags}}}});
  return gaps;
}

}  // namespace tiltcheck
