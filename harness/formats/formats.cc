#include "harness/formats/formats.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

// The most distinctive first.
constexpr std::array kFormats = {&kVerseFormat,    &kKeyLogFormat, &kAndstatusFormat,
                                 &kWebStateFormat, &kJunitFormat,  &kScenarioFormat};

}  // namespace

const Format& detect_format(Input& input) {
  const std::string_view start = input.peek();
  if (trim(start).empty()) {
    input.fail({1, 1},
               "the file is empty. If it came from sp21's --log=FILE: that file is never flushed, "
               "so save the game's standard output instead");
  }
  if (trim(start).starts_with("REPLAY_v")) {
    input.fail(
        {1, 1},
        "files that start REPLAY_v are another program's, not 2048verse's, and cannot be read");
  }
  if (start.starts_with("```"))
    input.fail({1, 1}, "this line is a Markdown fence; remove it", start);
  std::vector<std::string_view> names;
  for (const Format* format : kFormats) {
    if (format->matches(start)) return *format;
    names.push_back(format->name);
  }
  input.fail({1, 1}, fmt::format("unknown format; the known ones are {}", fmt::join(names, ", ")),
             start);
}

void read_recordings(Input& input, const ReadOptions& options, const RecordingSink& sink) {
  try {
    detect_format(input).read(input, options, sink);
  } catch (const InputError& error) {
    sink({.flaw = Flaw(Exit::kBadInput, error.diagnostic())});
  }
}

}  // namespace tiltcheck
