#include "harness/formats/formats.h"

#include <algorithm>
#include <array>
#include <vector>

#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/printed/printed_log.h"
#include "harness/formats/recordings/key_log.h"

namespace tiltcheck {
namespace {

// The most distinctive first. Printed boards have no mark at all, so they are not among these.
constexpr std::array kFormats = {&kVerseFormat,    &kKeyLogFormat, &kAndstatusFormat,
                                 &kWebStateFormat, &kJunitFormat,  &kScenarioFormat};

// Whether the text begins with a good case, whatever else it may resemble.
bool starts_with_a_case(std::string_view start) {
  std::optional<bool> first_is_a_case;
  try {
    Input input = Input::from_text("", start);
    yaml::for_each_document(input, [&](yaml::Document& document) {
      read_document(document, "", Purpose::kEdit, [&](const Entry& entry) {
        if (!first_is_a_case) first_is_a_case = entry.scenario.has_value();
      });
      return !first_is_a_case.has_value();
    });
  } catch (const BadFile&) {
    // The start may end inside a character, long after its first case.
    return first_is_a_case == true;
  }
  return first_is_a_case == true;
}

// Null if none matches.
const Format* matching_format(std::string_view start, Purpose purpose) {
  const auto* const marked =
      std::ranges::find_if(kFormats, [&](const Format* format) { return format->matches(start); });
  // Any list of steps may call its boards what the web game calls its own.
  if (marked != kFormats.end() && *marked == &kWebStateFormat && !starts_with_a_case(start) &&
      kPrintedFormat.matches(start))
    return &kPrintedFormat;
  if (marked != kFormats.end() && *marked != &kScenarioFormat) {
    // A user's own `x-` keys, or a case's name, can hold the words that mark another format.
    return starts_with_a_case(start) ? &kScenarioFormat : *marked;
  }
  // The grid lines of a printed board look like YAML's `---`, so that mark is not enough. On the
  // other hand, any file of cases has boards in it, and would pass for a log of them.
  if (!has_keys_of_a_case(start, purpose) && !starts_with_a_case(start) &&
      kPrintedFormat.matches(start)) {
    return &kPrintedFormat;
  }
  return marked == kFormats.end() ? nullptr : &kScenarioFormat;
}

// Whether as many lines as a board may have each hold more numbers than a row may.
bool has_rows_past_the_limit(std::string_view text) {
  int long_rows = 0;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    int numbers = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (is_digit(line[i]) && (i == 0 || !is_digit(line[i - 1]))) ++numbers;
    }
    if (numbers > Board::kMaxSize) ++long_rows;
  }
  return long_rows >= Board::kMaxSize;
}

[[noreturn]] void refuse_unknown_format(const Input& input, std::string_view start) {
  if (trim(start).empty()) {
    input.fail({1, 1},
               "the file is empty. If it is meant to be a key log: " + std::string(kHowToSaveALog));
  }
  if (has_rows_past_the_limit(start))
    input.fail({1, 1}, "these rows are longer than the limit of 64 squares per side of a board");
  if (redraws_the_screen(start)) {
    input.fail({1, 1},
               "this is the output of a program that draws on the screen, as curses does, and "
               "its boards cannot be read from a file. `tiltcheck hunt --play \"COMMAND\"` plays "
               "such a game");
  }
  std::vector<std::string> names =
      transformed(kFormats, [](const Format* format) { return std::string(format->name); });
  names.push_back(std::string(kPrintedFormat.name) +
                  " (at least two different ones, with numbers as tiles)");
  input.fail({1, 1}, "unknown format. The formats that tiltcheck reads are " + join(names, ", "),
             start);
}

void refuse_unless_it_serves(const Input& input, const Format& format, Purpose purpose) {
  const std::string what = "this file's format is " + std::string(format.name);
  if (purpose == Purpose::kEdit && &format != &kScenarioFormat) {
    input.fail({1, 1},
               what + ", and only YAML cases can be edited; `tiltcheck convert` makes them");
  }
  if (purpose == Purpose::kRun && format.holds_recordings) {
    input.fail({1, 1}, what +
                           ", so it contains games and not cases; check them with `tiltcheck "
                           "replay`, or make cases of them with `tiltcheck convert`");
  }
}

}  // namespace

const Format& detect_format(Input& input, Purpose purpose) {
  const std::string_view start = input.peek();
  if (trim(start).starts_with("REPLAY_v")) {
    input.fail({1, 1},
               "files that start with REPLAY_v cannot be read; they are another program's, not "
               "2048verse's");
  }
  if (start.starts_with("```")) {
    input.fail({1, 1}, "this line is a Markdown fence, which is not part of the data; remove it",
               start);
  }
  const Format* format = matching_format(start, purpose);
  if (format == nullptr) {
    if (purpose == Purpose::kReplay) refuse_unknown_format(input, start);
    // Where cases are wanted, this is most likely a faulty case, and the YAML reader can say how.
    return kScenarioFormat;
  }
  refuse_unless_it_serves(input, *format, purpose);
  return *format;
}

}  // namespace tiltcheck
