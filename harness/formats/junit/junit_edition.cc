#include "harness/formats/junit/junit_edition.h"

#include <fmt/format.h>

#include <span>

#include "harness/base/text.h"

namespace tiltcheck {

State answerable(State expected, const Scenario& scenario, const Edition& edition) {
  if (!edition.has_model()) return {expected.board};
  // A Model always plays to 2048, so what depends on another goal cannot be asked.
  const bool standard_goal = scenario.start.goal == kStandardGoal;
  // Such an edition does not raise the max score for a game that is over from the start.
  const bool uncounted = !edition.counts_score_of_finished_board && scenario.start.game().over();
  if (!edition.tilt_returns_changed) expected.changed.reset();
  if (!edition.has_max_score || !standard_goal || uncounted) expected.max_score.reset();
  if (!standard_goal) expected.game_over = expected.max_tile_exists = std::nullopt;
  return expected;
}

std::string model_arguments(const Edition& edition, const std::string& rows,
                            const std::string& score, const std::string& max_score) {
  const std::array<std::string, 4> all = {rows, score, max_score, "false"};
  return join(std::span(all).first(edition.model_arguments), ", ");
}

std::string predicate_call(const Edition& edition, std::string_view name, std::string_view rows) {
  TILTCHECK_ASSERT(edition.has_model());
  if (!edition.predicates_take_a_board()) return fmt::format("model.{}()", name);
  return fmt::format("Model.{}(new Board({}{}))", name, rows,
                     edition.board_takes_score ? ", 0" : "");
}

std::string test_annotation_of(const Edition& edition) {
  return edition.junit_version == 5 ? "org.junit.jupiter.api.Test" : "org.junit.Test";
}

std::string java_name(std::string_view prefix, std::string_view text) {
  constexpr std::size_t kLongest = 150;  // Some test runners name a file after the method.
  std::string name(prefix);
  bool starts_word = true;
  for (const char c : text.substr(0, kLongest)) {
    const bool kept = is_letter(c) || is_digit(c);
    if (kept) name += starts_word ? uppercase({&c, 1})[0] : c;
    starts_word = !kept;
  }
  return name;
}

}  // namespace tiltcheck
