#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// Whether every YAML reader takes `text` unquoted for that same text.
bool can_be_plain(std::string_view text) {
  constexpr std::array<std::string_view, 9> kReserved = {"true", "false", "yes", "no",  "on",
                                                         "off",  "y",     "n",   "null"};
  return !text.empty() && is_part_of_a_word(text[0]) && text.back() != ' ' &&
         text.find_first_of(":#[]{}") == kNowhere && printable(text) == text &&
         std::ranges::count(kReserved, lowercase(text)) == 0;
}

// Spells a case's entries in one syntax.
class Entries {
 public:
  explicit Entries(bool json) : json_(json) {}

  void add_heading(const Scenario& scenario) {
    if (!scenario.name.empty()) add("name", text(scenario.name));
    if (!scenario.description.empty()) add("description", text(scenario.description));
    const auto tags = transformed(scenario.tags, [&](const std::string& tag) {
      return tag.find_first_of(",?") == kNowhere ? text(tag) : double_quoted(tag);
    });
    if (!tags.empty()) add("tags", fmt::format("[{}]", fmt::join(tags, ", ")));
    if (scenario.all_orientations) add("orientations", text("all"));
    const Start& start = scenario.start;
    if (start.goal != kStandardGoal) add("goal", start.goal ? goal_text(start.goal) : text("none"));
    if (start.score != 0) add("start_score", start.score);
    if (start.max_score != 0) add("start_max_score", start.max_score);
    add_board("before", start.board);
  }

  void add_step(const Step& step) {
    if (step.new_game) add("new_game", true);
    if (step.side) add("side", text(name_of(*step.side)));
    const State& expected = *step.expected;
    if (expected.board) add_board("after", *expected.board);
    for_each_fact([&](std::string_view name, auto fact) {
      if (const auto& value = expected.*fact) add(name, *value);
    });
    if (!step.spawn) return;
    Entries spawn(json_);
    spawn.add("value", step.spawn->tile.value());
    spawn.add("col", step.spawn->square.col);
    spawn.add("row", step.spawn->square.row);
    add("spawn", spawn.flow());
  }

  template <typename Value>
  void add(std::string_view key, const Value& value) {
    entries_.push_back(fmt::format("{0}{1}{0}: {2}", json_ ? "\"" : "", key, value));
  }

  std::string flow() const { return fmt::format("{{{}}}", fmt::join(entries_, ", ")); }
  std::string block() const { return fmt::format("{}\n", fmt::join(entries_, "\n")); }

 private:
  std::string text(std::string_view value) const {
    return !json_ && can_be_plain(value) ? std::string(value) : double_quoted(value);
  }

  void add_board(std::string_view key, const Board& board) {
    if (json_) {
      add(key, flow_text(board));
    } else {
      entries_.push_back(fmt::format("{}:\n  - [{}]", key, joined(board, {", ", "]\n  - ["})));
    }
  }

  bool json_;
  std::vector<std::string> entries_;
};

bool has_own_step(const Scenario& scenario) {
  return scenario.steps.size() == 1 && scenario.steps[0] != Step{};
}

}  // namespace

std::string to_yaml_item(const Step& step) {
  Entries entries(false);
  entries.add_step(step);
  if (!step.expected) return fmt::format("  - {}\n", entries.flow());
  return indented(entries.block(), "    ").replace(2, 1, "-");
}

std::string to_yaml(const Scenario& scenario) {
  Entries entries(false);
  entries.add_heading(scenario);
  if (has_own_step(scenario)) entries.add_step(scenario.steps[0]);
  std::string text = entries.block();
  if (has_own_step(scenario) || scenario.steps.empty()) return text;
  text += "steps:\n";
  for (const Step& step : scenario.steps) text += to_yaml_item(step);
  return text;
}

std::string to_yaml_document(const Scenario& scenario) { return "---\n" + to_yaml(scenario); }

std::string to_json(const Scenario& scenario) {
  Entries entries(true);
  entries.add_heading(scenario);
  if (has_own_step(scenario)) {
    entries.add_step(scenario.steps[0]);
    return entries.flow();
  }
  const auto steps = transformed(scenario.steps, [](const Step& step) {
    Entries step_entries(true);
    step_entries.add_step(step);
    return step_entries.flow();
  });
  entries.add("steps", fmt::format("[{}]", fmt::join(steps, ", ")));
  return entries.flow();
}

}  // namespace tiltcheck
