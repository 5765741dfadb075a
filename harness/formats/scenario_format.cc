// Scenario files among the other formats: how they are recognised, and how a recording that was cut
// off is saved as far as it goes.
#include <algorithm>
#include <utility>
#include <vector>

#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/formats.h"

namespace tiltcheck {
namespace {

// Whether `text` has `key` followed by a colon, in quotes or not.
bool has_key(std::string_view text, std::string_view key) {
  for (std::size_t at = text.find(key); at != kNowhere; at = text.find(key, at + 1)) {
    const std::size_t next = text.find_first_not_of("\"' ", at + key.size());
    if (next != kNowhere && text[next] == ':') return true;
  }
  return false;
}

bool looks_like_scenarios(std::string_view start) {
  if (start.starts_with("---") || contains(start, "\n---")) return true;
  const std::string text = lowercase(start);
  const auto keys = {"before", "cases", "steps", "side", "description"};
  return std::ranges::any_of(keys, [&](std::string_view key) { return has_key(text, key); });
}

// The column of the `-` that starts a list's item on this line, if one does.
std::optional<std::size_t> dash_column(std::string_view line) {
  const std::size_t column = line.find_first_not_of(' ');
  if (column == kNowhere || line[column] != '-') return {};
  return column;
}

// How many of a recording's lines come before its last step. A recording is a heading, a `steps`
// line and an item per step. Nothing if the lines are not laid out like that.
std::optional<std::size_t> lines_before_last_step(const std::vector<std::string_view>& lines) {
  const auto is_steps_key = [](std::string_view line) { return line.starts_with("steps"); };
  const std::size_t steps_key = std::ranges::find_if(lines, is_steps_key) - lines.begin();
  if (steps_key == lines.size()) return {};

  // The rows of a board start with a `-` too, but further in than the steps do.
  std::optional<std::size_t> step_column;
  std::vector<std::size_t> step_starts;
  for (std::size_t i = steps_key + 1; i < lines.size(); ++i) {
    if (!step_column) step_column = dash_column(lines[i]);
    if (step_column && dash_column(lines[i]) == step_column) step_starts.push_back(i);
  }
  // With no step left, the `steps` line must go too.
  return step_starts.size() > 1 ? step_starts.back() : steps_key;
}

// The game of `document` without its last step, if its last line is unfinished and that step alone
// is at fault.
std::optional<Scenario> read_without_last_step(const yaml::Document& document,
                                               const std::string& file) {
  if (document.text().ends_with('\n')) return {};
  const std::vector<std::string_view> lines = split(document.text(), '\n');
  const std::optional<std::size_t> kept = lines_before_last_step(lines);
  if (!kept) return {};

  // Empty lines stand in for the documents before this one, so that line numbers stay true.
  std::string text(document.start().line - 1, '\n');
  for (const std::string_view line : std::span(lines).first(*kept)) text.append(line).append("\n");
  try {
    return read_all_scenarios(Input::from_text(file, text), Purpose::kReplay).back();
  } catch (const BadFile&) {
    return {};
  }
}

}  // namespace

bool has_keys_of_a_case(std::string_view start, Purpose purpose) {
  // The missing key may be the very mistake. A program's headings usually start with a capital.
  if (purpose != Purpose::kReplay && (has_key(start, "before") || has_key(start, "after"))) {
    return true;
  }
  const std::string text = lowercase(start);
  // A program's output may well have one of these as a heading, but hardly two.
  return has_key(text, "before") && (has_key(text, "side") || has_key(text, "steps"));
}

void read_scenario_document(yaml::Document& document, const std::string& file, Purpose purpose,
                            const EntrySink& sink) {
  if (purpose != Purpose::kReplay) {
    read_document(document, file, purpose, sink);
    return;
  }
  // A recording is a document with one game in it, so only a first entry can be one.
  bool is_first_entry = true;
  read_document(document, file, purpose, [&](Entry entry) {
    if (std::exchange(is_first_entry, false) && entry.problem) {
      entry.scenario = read_without_last_step(document, file);
      if (entry.scenario) {
        entry.problem->message.insert(0, "the file seems cut off in its last line: ");
      }
    }
    sink(std::move(entry));
  });
}

const Format kScenarioFormat = {"tiltcheck's YAML", false, looks_like_scenarios, nullptr};

}  // namespace tiltcheck
