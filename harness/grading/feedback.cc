#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/console/console.h"
#include "harness/grading/grading.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// Both files carry this line. By it a later run knows them for its own, and for not edited since.
std::string mark_for(std::string_view content) {
  std::uint32_t hash = 2166136261U;  // FNV-1a, which is the same on every system.
  for (const char byte : content) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return fmt::format(
      "# Written by `tiltcheck grade`, which replaces it unless it is edited: {:08x}\n", hash);
}

bool is_as_we_wrote_it(std::string_view text) {
  const std::size_t length = std::min(text.size(), mark_for("").size());
  return text.ends_with(mark_for(text.substr(0, text.size() - length)));
}

// The last `count` parts of a path, as one file name.
std::string tail_of(const std::string& path, std::size_t count) {
  const std::vector<std::string> parts = os::path_parts(os::normal_path(os::absolute_path(path)));
  const std::string tail = join(std::span(parts).last(std::min(count, parts.size())), "_");
  return replace_all(printable(tail), "\\", "_");
}

// Where to write the file with that extension. Nothing is there, or a file just as `grade` wrote
// it.
std::string own_path(std::string stem, const std::string& extension) {
  while (os::kind_of(stem + extension) != os::PathKind::kMissing &&
         !is_as_we_wrote_it(os::read_if_a_file(stem + extension))) {
    stem += ".feedback";
  }
  return stem + extension;
}

}  // namespace

std::vector<std::string> feedback_names(std::span<const std::string> submissions) {
  // Enough for CLASS/STUDENT/REPOSITORY/proj0. Names that still clash are numbered.
  constexpr std::size_t kMostParts = 4;
  std::vector<std::string> names;
  for (std::size_t parts = 1; parts <= kMostParts; ++parts) {
    names = transformed(submissions, [&](const std::string& path) { return tail_of(path, parts); });
    if (std::set(names.begin(), names.end()).size() == names.size()) break;
  }
  UniqueNames unique;
  for (std::string& name : names) name = unique.claim(name);
  return names;
}

void write_feedback(const std::string& stem, const std::string& text, const std::string& cases) {
  const std::string text_path = own_path(stem, ".txt");
  const std::string cases_path = own_path(stem, ".yaml");
  const auto note_if_diverted = [&](const std::string& path, const std::string& usual) {
    if (path != usual)
      print_note(usual + " was edited, or not written by `grade`, so it was not changed; see " +
                 path);
  };

  const auto write_marked = [](const std::string& path, const std::string& content) {
    write_file(path, content + mark_for(content), {os::Permit::To::kOverwrite});
  };

  write_marked(text_path, text + "\n");
  note_if_diverted(text_path, stem + ".txt");
  if (cases.empty()) {
    os::remove_file(cases_path);
    return;
  }
  write_marked(cases_path, cases);
  note_if_diverted(cases_path, stem + ".yaml");
}

}  // namespace tiltcheck
