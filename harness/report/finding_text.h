// Findings, as lines for a terminal.
#pragma once

#include "harness/base/text.h"
#include "harness/findings/finding.h"

namespace tiltcheck {

// More facts than this are hard to follow without the page's boards.
inline constexpr std::size_t kMostFactsPrinted = 6;

// Whole lines that fit on the screen: what is wrong, the boards, and the cause.
std::string finding_text(const Finding& finding, const Edition* edition);

// What is wrong and why, with no boards, as a line for each paragraph.
std::string explanation_text(const Finding& finding, const Edition* edition);

// "What your code did", with at most `most_facts` of the facts: the marked one and those before it
// come first. Or else why there is nothing to show.
std::string facts_text(const Observation& observation, const Edition* edition,
                       std::size_t most_facts = kMostFactsPrinted);

// "Places to look", or nothing if there are none.
std::string places_text(const Observation& observation, bool with_reasons = true);

// The facts and then the places, with their reasons. Nothing if the finding has no lines.
std::string observation_text(const Finding& finding, const Edition* edition);

// Each with where it was last set, for a reader who is looking at the line `here`.
std::vector<Message> value_messages(std::span<const Variable> values, const SourceLine& here);

// Whether the reader needs to be told where square (0, 0) is.
bool needs_the_origin(std::span<const Fact> facts, const Observation& observation,
                      const Edition* edition);

// The case that shows a finding. A helper's call has no form as a case, and a case that fails only
// after other games would pass by itself.
std::optional<Scenario> case_of(const Finding& finding);

// The case as YAML, and as JUnit methods if the edition can have those.
std::string tests_text(const Scenario& scenario, std::string_view id, const Edition* edition,
                       UniqueNames& method_names);

}  // namespace tiltcheck
