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

// The last game of `document` without its last line, if that line is unfinished and alone at fault.
std::optional<Scenario> read_short_of_the_cut(const yaml::Document& document,
                                              const std::string& file) {
  const std::string_view text = document.text();
  if (text.ends_with('\n')) return {};
  std::string_view whole_lines = text.substr(0, line_start(text, text.size()));
  if (trim(whole_lines).ends_with("\nsteps:"))
    whole_lines = whole_lines.substr(0, whole_lines.rfind("steps:"));
  try {
    const std::string padded = std::string(document.start().line - 1, '\n').append(whole_lines);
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
