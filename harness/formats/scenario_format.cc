#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/formats/formats.h"
#include "harness/scenario/reader.h"

namespace tiltcheck {
namespace {

bool matches(std::string_view start) {
  const std::string text = lowercase(start);
  if (text.starts_with("---") || contains(text, "\n---")) return true;
  for (const std::string_view key : {"before", "cases", "steps", "side", "description"}) {
    for (std::size_t at = text.find(key); at != kNowhere; at = text.find(key, at + 1)) {
      const std::size_t next = text.find_first_not_of("\"' ", at + key.size());
      if (next != kNowhere && text[next] == ':') return true;
    }
  }
  return false;
}

// The game of `document` less its last step, if its last line is unfinished and that step alone is
// at fault.
std::optional<Scenario> read_short_of_the_cut(const yaml::Document& document,
                                              const std::string& file) {
  std::string_view text = document.text();
  const std::size_t steps = text.find("\nsteps");
  if (text.ends_with('\n') || steps == kNowhere) return {};
  // Every step starts as the first does.
  const std::size_t first = line_end(text, steps + 1);
  const std::string_view opening = text.substr(first, text.substr(first).find('-') + 1);
  const std::size_t last_line = line_start(text, text.size()) - 1;
  const bool between_steps = opening.starts_with(text.substr(last_line));
  const std::size_t last = between_steps ? last_line : text.rfind(opening);
  text = text.substr(0, opening.empty() || last <= first ? steps : last);
  try {
    const std::string padded = std::string(document.start().line - 1, '\n').append(text);
    return read_all_scenarios(Input::from_text(file, padded), Purpose::kReplay).back();
  } catch (const InputError&) {
    return {};
  }
}

void read(Input& input, const ReadOptions& /*options*/, const RecordingSink& sink) {
  bool found = false;
  yaml::Splitter splitter(input);
  while (std::optional<yaml::Document> document = splitter.next()) {
    bool first = true;
    read_document(*document, input.name(), Purpose::kReplay, [&](Entry entry) {
      found = true;
      const bool only_entry = std::exchange(first, false);
      if (auto* scenario = std::get_if<Scenario>(&entry)) {
        sink({std::move(*scenario)});
        return;
      }
      auto& error = std::get<Diagnostic>(entry);
      std::optional<Scenario> so_far =
          only_entry ? read_short_of_the_cut(*document, input.name()) : std::nullopt;
      if (so_far) error.message = "the file seems cut off in its last line: " + error.message;
      sink({std::move(so_far), Flaw(Exit::kBadInput, error)});
    });
  }
  if (!found) throw InputError(no_case_found(input.name()));
}

}  // namespace

const Format kScenarioFormat = {"tiltcheck's YAML", true, matches, read};

}  // namespace tiltcheck
