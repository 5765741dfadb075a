#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/grading/grading.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

std::string roster_in(const std::string& folder) {
  return os::join_path(folder, std::string(kRosterFile));
}

bool has_a_roster(const std::string& folder) { return os::is_a_file(roster_in(folder)); }

// Without those that unpacking a zip adds.
std::vector<std::string> folders_in(const std::string& folder) {
  std::vector<std::string> folders = os::list_folder(folder);
  std::erase_if(folders, [](const std::string& path) {
    const std::string name = os::file_name(path);
    return !os::is_a_folder(path) || name.starts_with('.') || os::is_a_programs_own(name);
  });
  return folders;
}

// Gradescope's zip holds one folder, such as assignment_123_export. Either may be named.
std::optional<std::string> export_at(const std::string& path) {
  if (has_a_roster(path)) return path;
  try {
    const std::vector<std::string> folders = folders_in(path);
    if (folders.size() == 1 && has_a_roster(folders[0])) return folders[0];
  } catch (const SystemError&) {
    return {};  // It is no folder that can be read, which grading it will report.
  }
  return {};
}

class Finder {
 public:
  void add(const std::string& path) {
    // Adding a part and taking it off again drops the `/` or `/.` that may end the path.
    const std::string whole = os::parent_path(os::normal_path(os::join_path(path, "x")));
    const std::string above = os::parent_path(whole);
    const std::string name = os::file_name(whole);
    if (name == kRosterFile && os::is_a_file(path)) return;
    // What a student uploads is never taken for an export, whatever its files are called.
    if (has_a_roster(above) && roster_of(above).contains(name)) {
      found_.all.push_back({path, roster_of(above).at(name)});
    } else if (const std::optional<std::string> folder = export_at(path)) {
      add_export(*folder);
    } else {
      found_.all.push_back({path});
    }
  }

  Submissions take() { return std::move(found_); }

 private:
  const Roster& roster_of(const std::string& folder) {
    if (!rosters_.contains(folder)) {
      found_.rosters.push_back(roster_in(folder));
      rosters_[folder] = read_roster(os::open_input(roster_in(folder)));
      for (const auto& [name, who] : rosters_[folder])
        found_.listed.push_back(os::join_path(folder, os::file_name(name)));
    }
    return rosters_[folder];
  }

  // A submission that has no folder is listed too, so that no student goes missing unnoticed.
  void add_export(const std::string& folder) {
    Roster everyone = roster_of(folder);
    const std::size_t listed = everyone.size();
    for (const std::string& path : folders_in(folder)) everyone.try_emplace(os::file_name(path));
    if (everyone.size() > listed) {
      found_.notes.push_back(roster_in(folder) + " gives no student's name for " +
                             counted(everyone.size() - listed, "folder"));
    }
    const auto first = std::ssize(found_.all);
    for (const auto& [name, submitters] : everyone) {
      found_.all.push_back({os::join_path(folder, os::file_name(name)), submitters});
    }
    // So submission_2 comes before submission_10.
    std::ranges::stable_sort(found_.all.begin() + first, found_.all.end(), {},
                             [](const Submission& one) { return one.folder.size(); });
  }

  std::map<std::string, Roster> rosters_;  // By their folders.
  Submissions found_;
};

}  // namespace

Submissions find_submissions(std::span<const std::string> paths) {
  Finder finder;
  for (const std::string& path : paths) finder.add(path);
  Submissions found = finder.take();
  if (found.all.empty()) throw BadInput("no submission was found; name the folder of the export");
  return found;
}

}  // namespace tiltcheck
