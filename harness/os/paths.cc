#include "harness/os/paths.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/os/environment.h"
#include "harness/os/file.h"

namespace tiltcheck::os {
namespace {

namespace fs = std::filesystem;

// As many as Linux itself follows before it reports a loop.
constexpr int kMostSymlinksFollowed = 40;

// Through char8_t, because Windows would take plain chars for text in its local code page.
fs::path native(const std::string& path) { return std::u8string(path.begin(), path.end()); }

std::string text_of(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

void throw_if(const std::error_code& error, const std::string& what) {
  if (error) throw SystemError(with_cause(what, error));
}

bool has_wildcard(const std::string& text) { return text.find_first_of("*?") != kNowhere; }

std::vector<std::string> matches_of(const std::string& pattern) {
  const std::string folders = parent_path(pattern);
  // The root of a drive is its own parent.
  if (!has_wildcard(pattern) || folders == pattern) return {pattern};
  const std::string last = file_name(pattern);
  // Only `*` and `?` are wildcards here, so a `[` must not open a set.
  const std::string glob = replace_all(lowercase(last), "[", "\\[");
  std::vector<std::string> matches;
  for (const std::string& folder : matches_of(folders)) {
    if (!has_wildcard(last)) {
      const std::string path = join_path(folder, last);
      if (kind_of(path) != PathKind::kMissing) matches.push_back(path);
      continue;
    }
    for (const std::string& child : children_if_readable(folder.empty() ? "." : folder)) {
      const std::string name = file_name(child);
      const bool is_hidden = name.starts_with('.') && !last.starts_with('.');
      if (!is_hidden && matches_glob(glob, lowercase(name)))
        matches.push_back(join_path(folder, name));
    }
  }
  return matches;
}

void remove_scratch(const std::string& path) {
  // A child that was just killed may add one last file. On Windows it, or a virus scanner, may also
  // hold one for a moment.
  constexpr int kAttempts = 20;
  constexpr std::chrono::milliseconds kPause(25);
  for (int attempt = 0; attempt < kAttempts && !remove_folder(path); ++attempt) {
    std::this_thread::sleep_for(kPause);
  }
}

}  // namespace

std::string join_path(const std::string& folder, const std::string& relative) {
  return text_of(native(folder) / native(relative));
}

std::string parent_path(const std::string& path) { return text_of(native(path).parent_path()); }
std::string file_name(const std::string& path) { return text_of(native(path).filename()); }
std::string file_stem(const std::string& path) { return text_of(native(path).stem()); }

std::string file_extension(const std::string& path) {
  return lowercase(text_of(native(path).extension()));
}

std::vector<std::string> path_parts(const std::string& path) {
  std::vector<std::string> parts;
  for (const fs::path& part : native(path).relative_path()) {
    // A path that ends with a separator has an empty last part.
    if (!part.empty()) parts.push_back(text_of(part));
  }
  return parts;
}

std::string normal_path(const std::string& path) {
  return text_of(native(path).lexically_normal());
}

std::string as_the_system_writes(const std::string& path) {
  const std::u8string text = native(path).make_preferred().u8string();
  return {text.begin(), text.end()};
}

std::string relative_path(const std::string& path, const std::string& folder) {
  return text_of(native(path).lexically_proximate(native(folder)));
}

std::string absolute_path(const std::string& path) {
  return text_of(fs::absolute(native(path.empty() ? "." : path)));
}

std::string real_path(const std::string& path) {
  std::error_code error;
  fs::path target = native(absolute_path(path));
  // weakly_canonical() alone stops at a symlink whose target does not exist.
  for (int i = 0; i < kMostSymlinksFollowed && fs::is_symlink(target, error); ++i) {
    target = target.parent_path() / fs::read_symlink(target, error);
  }
  const fs::path real = fs::weakly_canonical(target, error);
  if (error) return text_of(target);
  // A folder's path may end with a separator, and would then seem to have no name.
  return text_of(real.has_filename() ? real : real.parent_path());
}

PathKind kind_of(const std::string& path) {
  std::error_code error;
  const fs::file_type type = fs::status(native(path), error).type();
  if (error == std::errc::too_many_symbolic_link_levels) return PathKind::kSymlinkLoop;
  if (type == fs::file_type::not_found) return PathKind::kMissing;
  if (type == fs::file_type::regular) return PathKind::kFile;
  return type == fs::file_type::directory ? PathKind::kFolder : PathKind::kOther;
}

bool is_symlink(const std::string& path) {
  std::error_code ignored;
  return fs::is_symlink(native(path), ignored);
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return fs::equivalent(native(a), native(b), ignored);
}

std::uintmax_t file_size(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(native(path), error);
  return error ? 0 : size;
}

std::int64_t time_of_writing(const std::string& path) {
  std::error_code error;
  const fs::file_time_type time = fs::last_write_time(native(path), error);
  return error ? 0 : static_cast<std::int64_t>(time.time_since_epoch().count());
}

std::vector<std::string> list_folder(const std::string& folder) {
  std::vector<std::string> children;
  std::error_code error;
  const fs::directory_iterator end;
  for (fs::directory_iterator it(native(folder), error); !error && it != end; it.increment(error)) {
    children.push_back(text_of(it->path()));
  }
  throw_if(error, "cannot read the folder");
  std::ranges::sort(children);
  return children;
}

std::vector<std::string> children_if_readable(const std::string& folder) {
  try {
    return list_folder(folder);
  } catch (const SystemError&) {
    return {};
  }
}

void make_folders(const std::string& path) {
  std::error_code error;
  fs::create_directories(native(path), error);
  throw_if(error, "cannot make the folder " + path);
}

void remove_file(const std::string& path) {
  std::error_code error;
  fs::remove(native(path), error);
  throw_if(error, "cannot remove " + path);
}

void enter_folder(const std::string& path) {
  std::error_code error;
  fs::current_path(native(path), error);
  throw_if(error, "cannot enter " + path);
}

bool remove_folder(const std::string& path) {
  std::error_code error;
  fs::remove_all(native(path), error);
  return !error;
}

std::vector<std::string> expand_wildcards(const std::string& pattern) {
  const std::vector<std::string> matches = matches_of(pattern);
  return matches.empty() ? std::vector{pattern} : matches;
}

// macOS puts a `._NAME` beside each file on a foreign disk or in a zip, and Emacs locks a file with
// a `.#NAME`. Git's own folder is large.
bool is_a_programs_own(const std::string& name) {
  return name.starts_with("._") || name.starts_with(".#") || name == "__MACOSX" || name == ".git";
}

Scratch::Scratch()
    : path_(make_private_folder(temporary_folder())),
      remove_on_interrupt_([path = path_] { remove_scratch(path); }) {}

// Only a path that the system cannot spell would throw, and this one has already been made.
Scratch::~Scratch() { remove_scratch(path_); }  // NOLINT(bugprone-exception-escape)

std::string Scratch::write(const std::string& relative, std::string_view bytes) const {
  std::string full_path = join_path(path_, relative);
  make_folders(parent_path(full_path));
  File file = File::open_to_append(full_path);
  file.truncate(0);
  file.write(bytes);
  return full_path;
}

}  // namespace tiltcheck::os
