// Which of the files in a folder are read. Other programs' files must be passed over, but a case
// with a mistake in it must not be.
#include <algorithm>
#include <array>

#include "harness/base/text.h"
#include "harness/files/case_files.h"
#include "harness/formats/formats.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// Where `key` first stands before a colon, in any quotes or none, with a value that starts as
// `fits` says. `text` is in lower case.
std::size_t find_key(std::string_view text, std::string_view key, bool (*fits)(std::string_view)) {
  for (std::size_t at = text.find(key); at != kNowhere; at = text.find(key, at + 1)) {
    const std::size_t colon = text.find_first_not_of("\"' \t\r\n", at + key.size());
    if (colon != kNowhere && text[colon] == ':' && fits(text.substr(colon + 1))) return at;
  }
  return kNowhere;
}

// A board starts with a square or a frame, after any brackets and quotes. Other files have words.
bool starts_like_a_board(std::string_view value) {
  const std::size_t at = value.find_first_not_of(" \t\r\n[{\"'-\\n");
  return at != kNowhere && (is_digit(value[at]) || contains("._|]>&*#", value.substr(at, 1)));
}

bool is_any_value(std::string_view /*value*/) { return true; }

// Every case has a `before` with a board in it. One in which that is misspelt is known by the keys
// that few other files have, or have together.
bool has_the_keys_of_cases(std::string_view start) {
  const std::string text = lowercase(start);
  const auto find = [&](std::string_view key) { return find_key(text, key, is_any_value); };
  std::size_t first =
      std::min({find_key(text, "before", starts_like_a_board), find("empty_space_exists"),
                find("max_tile_exists"), find("move_exists")});
  if (std::min({find("after"), find("score"), find("changed"), find("steps")}) != kNowhere)
    first = std::min(first, find("side"));
  // tiltcheck's own JSON report has these keys too, but only after a `status`, which no case has.
  return first < text.find("\"status\":");
}

// A board can be written in more ways than that knows, and a good case must never be lost.
bool starts_with_a_good_case(std::string_view start) {
  const std::vector<Entry> entries = read_entries("", start);
  return !entries.empty() && entries.front().scenario.has_value();
}

bool holds_cases(const std::string& path) {
  try {
    Input input = os::open_input(path);
    const std::string_view start = input.peek();
    return has_the_keys_of_cases(start) || starts_with_a_good_case(start);
  } catch (const BadFile&) {
    return true;  // It may hold cases, so it must not be passed over in silence.
  }
}

bool is_a_recording(const std::string& path) {
  try {
    Input input = os::open_input(path);
    return detect_format(input, Purpose::kReplay).holds_recordings;
  } catch (const BadFile&) {
    return false;
  }
}

}  // namespace

bool is_named_to_suit(const std::string& path, Purpose purpose) {
  constexpr std::array<std::string_view, 6> kOfGames = {".log",  ".txt",   ".out",
                                                        ".json", ".jsonl", ".csv"};
  const std::string extension = os::file_extension(path);
  return extension == ".yaml" || extension == ".yml" ||
         (purpose == Purpose::kReplay && std::ranges::count(kOfGames, extension) > 0);
}

bool suits(const std::string& path, Purpose purpose, bool is_hidden) {
  const std::string extension = os::file_extension(path);
  const bool is_named_so = is_named_to_suit(path, purpose);
  if (is_named_so && !is_hidden) return true;
  if (purpose != Purpose::kReplay)
    return (is_named_so || extension == ".json") && holds_cases(path);
  // A key log has whatever name its player typed.
  return (is_named_so || (extension.empty() && !is_hidden)) && is_a_recording(path);
}

}  // namespace tiltcheck
