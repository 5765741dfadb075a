// Paths and folders. A path is UTF-8 text on every system; only this package converts it to the
// system's own form. Windows takes both separators. The paths that are made here have only `/`, so
// that a report is the same everywhere.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/os/interrupt.h"

namespace tiltcheck::os {

// These look only at the text of a path.
std::string join_path(const std::string& folder, const std::string& relative);
std::string parent_path(const std::string& path);
std::string file_name(const std::string& path);
std::string file_stem(const std::string& path);
// In lower case, with its dot.
std::string file_extension(const std::string& path);
// The names of the folders and of the file, without the root.
std::vector<std::string> path_parts(const std::string& path);
// Without the `.` and `..` that can be left out.
std::string normal_path(const std::string& path);
// With backslashes on Windows, as other programs print it there.
std::string as_the_system_writes(const std::string& path);
// The way to `path` from `folder`. Both are absolute.
std::string relative_path(const std::string& path, const std::string& folder);

std::string absolute_path(const std::string& path);
// Absolute, and with symlinks followed, even one to a file that does not exist yet.
std::string real_path(const std::string& path);

enum class PathKind : std::uint8_t { kMissing, kFile, kFolder, kSymlinkLoop, kOther };

// What is at `path`, with symlinks followed. Devices, pipes and forbidden places are kOther.
PathKind kind_of(const std::string& path);
inline bool is_a_file(const std::string& path) { return kind_of(path) == PathKind::kFile; }
inline bool is_a_folder(const std::string& path) { return kind_of(path) == PathKind::kFolder; }
bool is_symlink(const std::string& path);
bool is_same_file(const std::string& a, const std::string& b);
// 0 for what is not a file.
std::uintmax_t file_size(const std::string& path);

// A number that changes whenever the file is written. 0 if there is no such file.
std::int64_t time_of_writing(const std::string& path);

// As list_folder(), but empty for what cannot be listed.
std::vector<std::string> children_if_readable(const std::string& folder);

// These throw SystemError.
// The paths of what is in `folder`, sorted.
std::vector<std::string> list_folder(const std::string& folder);
void make_folders(const std::string& path);
// A missing file is no error.
void remove_file(const std::string& path);
void enter_folder(const std::string& path);

// Removes as much of a folder as it can. Returns whether it is gone.
bool remove_folder(const std::string& path);

// The paths that `pattern` matches, sorted. In any of its parts, `*` is any text and `?` any one
// character, and capitals make no difference. As in a shell, a name that starts with a dot must be
// asked for, and a pattern that matches nothing stands for itself.
std::vector<std::string> expand_wildcards(const std::string& pattern);

// Whether a file or folder of that name is a program's own, and so holds nothing that a person
// wrote.
bool is_a_programs_own(const std::string& name);

// A private temporary folder, removed with all in it on destruction or an interrupt. Calls throw
// SystemError.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::string& path() const { return path_; }
  // Makes any folders on the way, and returns the file's full path.
  std::string write(const std::string& relative, std::string_view bytes) const;

 private:
  std::string path_;
  OnInterrupt remove_on_interrupt_;
};

}  // namespace tiltcheck::os
