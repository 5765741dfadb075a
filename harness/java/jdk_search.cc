#include <algorithm>
#include <array>
#include <vector>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/java/jdk.h"
#include "harness/os/environment.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// As 17 for JAVA_VERSION="17.0.2". 0 if that is missing.
std::int64_t version_of(const std::string& java) {
  const std::string text = release_of(java);
  constexpr std::string_view kKey = "JAVA_VERSION=\"";
  const std::size_t key = text.find(kKey);
  if (key == kNowhere) return 0;
  const std::string_view value = std::string_view(text).substr(key + kKey.size());
  return parse_integer(value.substr(0, value.find_first_not_of("0123456789"))).value_or(0);
}

// Whether `javac` is beside it, as it is in a JDK but not in a runtime alone.
bool has_compiler(const std::string& java) {
  return os::find_program("javac", {os::parent_path(os::real_path(java))}).has_value();
}

// Folders that hold a folder for each JDK, with the variable that says where each is.
struct JdkPlace {
  const char* variable;
  std::string_view path;
};
constexpr std::array<JdkPlace, 17> kPlaces = {{
    // Where IntelliJ puts those that it downloads.
    {"HOME", ".jdks"},
    {"USERPROFILE", ".jdks"},
    {"HOME", "Library/Java/JavaVirtualMachines"},
    // The installers for Windows.
    {"ProgramFiles", "Java"},
    {"ProgramFiles", "Eclipse Adoptium"},
    {"ProgramFiles", "Microsoft"},
    {"ProgramFiles", "Amazon Corretto"},
    {"ProgramFiles", "Zulu"},
    {"ProgramFiles", "BellSoft"},
    {"LOCALAPPDATA", "Programs/Eclipse Adoptium"},
    // IntelliJ's own, which it runs on.
    {"ProgramFiles", "JetBrains"},
    {"LOCALAPPDATA", "Programs"},
    // The installers for macOS, and Homebrew on each of its processors.
    {nullptr, "/Library/Java/JavaVirtualMachines"},
    {nullptr, "/opt/homebrew/opt"},
    {nullptr, "/usr/local/opt"},
    // IntelliJ's own on macOS.
    {nullptr, "/Applications"},
    {"HOME", "Applications"},
}};

std::vector<std::string> folders_at(const JdkPlace& place) {
  const std::optional<std::string> base =
      place.variable == nullptr ? "" : os::environment_variable(place.variable);
  if (!base) return {};
  return os::children_if_readable(os::join_path(*base, std::string(place.path)));
}

// The `java` of each JDK in those places, the newest first.
std::vector<std::string> installed_programs() {
  std::vector<std::string> programs;
  for (const JdkPlace& place : kPlaces) {
    for (const std::string& jdk : folders_at(place)) {
      std::vector<std::string> folders;
      for (const char* bin :
           {"bin", "jbr/bin", "Contents/Home/bin", "Contents/jbr/Contents/Home/bin"})
        folders.push_back(os::join_path(jdk, bin));
      const std::optional<std::string> java = os::find_program("java", folders);
      if (java && has_compiler(*java)) programs.push_back(*java);
    }
  }
  std::ranges::stable_sort(programs, std::greater(), version_of);
  return programs;
}

}  // namespace

std::string release_of(const std::string& java) {
  return os::read_if_a_file(
      os::join_path(os::parent_path(os::parent_path(os::real_path(java))), "release"));
}

std::optional<std::string> find_java() {
  // The user has set this on purpose, so it is taken even if it is old.
  if (const std::optional<std::string> home = os::environment_variable("JAVA_HOME")) {
    if (auto java = os::find_program("java", {os::join_path(*home, "bin")})) return java;
  }
  const int newest_needed = std::ranges::max(all_editions(), {}, &Edition::oldest_jdk).oldest_jdk;
  const auto suits_every_edition = [&](const std::string& java) {
    return has_compiler(java) && version_of(java) >= newest_needed;
  };
  // On Windows, the first `java` on PATH is often an old runtime's, with a JDK further on.
  const std::vector<std::string> folders = os::search_path();
  for (const std::string& folder : folders) {
    std::optional<std::string> java = os::find_program("java", {folder});
    if (java && suits_every_edition(*java)) return java;
  }
  std::optional<std::string> on_path = os::find_program("java", folders);
  std::vector<std::string> installed = installed_programs();
  // Those with an ASCII path come first. On Windows, Java cannot start from a folder whose name has
  // a character that the local code page lacks.
  std::ranges::stable_partition(installed, [&](const std::string& java) {
    return suits_every_edition(java) && std::ranges::all_of(java, is_ascii);
  });
  if (installed.empty()) return on_path;
  // An old JDK on PATH is the user's own choice, so another old one does not replace it.
  const bool has_jdk_on_path = on_path && has_compiler(*on_path);
  if (has_jdk_on_path && !suits_every_edition(installed[0])) return on_path;
  return installed[0];
}

}  // namespace tiltcheck
