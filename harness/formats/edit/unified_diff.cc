#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/edit/scenario_file.h"

namespace tiltcheck {
namespace {

// As in git's own diffs. Without context, `git apply` takes a hunk only at the end of a file.
constexpr std::size_t kContextLines = 3;

using TextLines = std::vector<std::string_view>;

// Each line has its LF, except perhaps the last.
TextLines lines_of(std::string_view text) {
  TextLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// The old lines from `first` up to `end`, counted from 0, give way to `added`.
struct Change {
  std::size_t first = 0;
  std::size_t end = 0;
  std::vector<std::string> added;
};

// Takes the first of `edits`, and each later one that starts on a line that the change has reached.
// `old` holds the lines of `text`.
Change take_change(std::string_view text, const TextLines& old, std::span<const Edit>& edits) {
  const auto start_of = [&](std::string_view line) -> std::size_t {
    return line.data() - text.data();
  };
  // The very end of the text counts as a part of its last line.
  const auto line_at = [&](std::size_t offset) -> std::size_t {
    return std::ranges::upper_bound(old, offset, {}, start_of) - old.begin() - 1;
  };
  Change change{.first = line_at(edits.front().begin)};
  std::string edited;
  std::size_t copied = start_of(old[change.first]);
  do {
    const Edit& edit = edits.front();
    edited.append(text, copied, edit.begin - copied).append(edit.text);
    copied = edit.end;
    change.end = line_at(copied) + 1;
    edits = edits.subspan(1);
  } while (!edits.empty() && line_at(edits.front().begin) < change.end);
  const std::string_view last = old[change.end - 1];
  edited.append(last.substr(copied - start_of(last)));

  // An edit that only adds lines starts at the end of a line that stays as it is.
  for (const std::string_view line : lines_of(edited)) {
    if (change.added.empty() && change.first < change.end && line == old[change.first]) {
      ++change.first;
    } else {
      change.added.emplace_back(line);
    }
  }
  return change;
}

void write_line(char sign, std::string_view line, std::string& diff) {
  diff.append(1, sign).append(line);
  if (!line.ends_with('\n')) diff += "\n\\ No newline at end of file\n";
}

// How many of the first `changes` are so near each other that their context would touch.
std::size_t count_in_first_hunk(std::span<const Change> changes) {
  std::size_t count = 1;
  while (count < changes.size() &&
         changes[count].first <= changes[count - 1].end + 2 * kContextLines) {
    ++count;
  }
  return count;
}

// `growth` is how many lines the new text has gained so far.
std::string hunk_of(const TextLines& old, std::span<const Change> changes, std::ptrdiff_t& growth) {
  const std::size_t first = changes.front().first - std::min(changes.front().first, kContextLines);
  const std::size_t end = std::min(changes.back().end + kContextLines, old.size());
  const std::ptrdiff_t earlier_growth = growth;
  std::string body;
  std::size_t line = first;
  for (const Change& change : changes) {
    for (; line < change.first; ++line) write_line(' ', old[line], body);
    for (; line < change.end; ++line) write_line('-', old[line], body);
    for (const std::string& added : change.added) write_line('+', added, body);
    growth += std::ssize(change.added) - static_cast<std::ptrdiff_t>(change.end - change.first);
  }
  for (; line < end; ++line) write_line(' ', old[line], body);
  const auto number = static_cast<std::ptrdiff_t>(first + 1);
  const auto count = static_cast<std::ptrdiff_t>(end - first);
  return fmt::format("@@ -{},{} +{},{} @@\n{}", number, count, number + earlier_growth,
                     count + growth - earlier_growth, body);
}

// As git writes a path: in C's quotes if it has an awkward character, or else with a tab to show
// where a name with a space ends.
std::string path_text(const std::string& path) {
  if (printable(path) == path && path.find_first_of("\"\\") == kNowhere) {
    return contains(path, " ") ? path + "\t" : path;
  }
  std::string text = "\"";
  for (const char c : path) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    text += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return text + "\"";
}

}  // namespace

std::string diff_header(std::string_view path) {
  return fmt::format("--- {}\n+++ {}\n", path_text(fmt::format("a/{}", path)),
                     path_text(fmt::format("b/{}", path)));
}

std::string diff_hunks(std::string_view text, std::span<const Edit> edits) {
  TILTCHECK_ASSERT(!text.empty());
  const TextLines old = lines_of(text);
  std::vector<Change> changes;
  while (!edits.empty()) changes.push_back(take_change(text, old, edits));

  std::string diff;
  std::ptrdiff_t growth = 0;
  for (std::span<const Change> rest = changes; !rest.empty();) {
    const std::size_t count = count_in_first_hunk(rest);
    diff += hunk_of(old, rest.first(count), growth);
    rest = rest.subspan(count);
  }
  return diff;
}

}  // namespace tiltcheck
