#include "harness/judge/gaps.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {

void GapCounter::add(const Outcome& outcome) {
  // The reasons may be the implementation's own text, and could differ for every case.
  constexpr std::size_t kMostReasons = 5;
  omitted_.insert(outcome.omitted.begin(), outcome.omitted.end());
  for (const auto& [board, tile] : outcome.own_tiles) own_tiles_.add(board, tile);
  if (outcome.status != Status::kSkipped) return;
  has_declined_the_ordinary_ |= outcome.declined_the_ordinary;
  const auto entry_for = [&](const Message& reason) {
    return std::ranges::find_if(skipped_, [&](const auto& entry) { return entry.first == reason; });
  };
  const bool has_room =
      skipped_.size() < kMostReasons || entry_for(outcome.reason) != skipped_.end();
  const Message reason = has_room ? outcome.reason : Message{"skip.other_reasons"};
  if (entry_for(reason) == skipped_.end()) skipped_.emplace_back(reason, 0);
  ++entry_for(reason)->second;
}

std::vector<Gap> GapCounter::gaps() const {
  std::vector<Gap> gaps;
  if (!omitted_.empty()) {
    gaps.push_back({.what = {"gap.values", {{"keys", fmt::to_string(fmt::join(omitted_, ", "))}}}});
  }
  for (const auto& [reason, count] : skipped_) {
    gaps.push_back({.what = {"gap.skipped", {{"count", count}, {"reason", reason}}}});
  }
  for (const Message& note : own_tiles_.notes()) gaps.push_back({.what = note});
  if (has_declined_the_ordinary_)
    gaps.push_back({Gap::Kind::kDeclinedTheOrdinary, {"gap.declined_the_ordinary"}});
  return gaps;
}

Gap gap_of_unknown_keys(const std::set<std::string>& keys) {
  std::vector<Message> named;
  for (const std::string& key : keys) {
    const std::string_view likely = likely_key_for(key);
    named.push_back(likely.empty()
                        ? verbatim(cited(key))
                        : Message{"gap.misspelt_key", {{"key", cited(key)}, {"likely", likely}}});
  }
  return {.what = {"gap.unknown_keys", {{"keys", listed(named)}}}};
}

}  // namespace tiltcheck
