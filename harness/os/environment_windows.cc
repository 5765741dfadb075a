#include <algorithm>
#include <array>
#include <thread>

#include "harness/base/text.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"
#include "harness/os/shared_windows.h"

namespace tiltcheck::os {

void prepare_process() {
  // A program that crashes, or a drive with no disk, must give an error and not a dialog box.
  // Children inherit this.
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    DWORD mode = 0;
    if (::GetConsoleMode(::GetStdHandle(stream), &mode) == 0) continue;
    ::SetConsoleMode(::GetStdHandle(stream),
                     mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

// main()'s own arguments are in the local code page, which may lack their characters.
std::vector<std::string> arguments_of_main(int /*count*/, char** /*arguments*/) {
  std::vector<std::string> words = words_of(narrow(::GetCommandLineW()));
  if (!words.empty()) words.erase(words.begin());
  return words;
}

bool shell_expands_wildcards() { return false; }

bool has_a_window_of_its_own() {
  // A shell that starts us stays attached to its console, which then has at least two processes.
  std::array<DWORD, 2> attached{};
  return is_console(::GetStdHandle(STD_INPUT_HANDLE)) &&
         is_console(::GetStdHandle(STD_OUTPUT_HANDLE)) &&
         ::GetConsoleProcessList(attached.data(), attached.size()) == 1;
}

std::optional<std::string> environment_variable(const char* name) {
  const std::wstring key = wide(name);
  std::wstring value(::GetEnvironmentVariableW(key.c_str(), nullptr, 0), L'\0');
  if (value.empty()) return {};
  value.resize(::GetEnvironmentVariableW(key.c_str(), value.data(), value.size()));
  return value.empty() ? std::nullopt : std::optional(narrow(value));
}

std::string system_language() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  ::LCIDToLocaleName(::GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return narrow(name.data());
}

char path_list_separator() { return ';'; }

std::optional<std::string> find_program(const std::string& name,
                                        const std::vector<std::string>& folders) {
  const std::array<std::string, 4> endings = {".exe", ".com", ".cmd", ".bat"};
  const bool has_its_ending = std::ranges::count(endings, file_extension(name)) > 0;
  for (const std::string& folder : folders) {
    for (const std::string& ending : endings) {
      // People put quotes around a folder in PATH or JAVA_HOME, and the shell accepts that.
      const std::string path =
          join_path(replace_all(folder, "\"", ""), has_its_ending ? name : name + ending);
      // The Python of the Microsoft Store is a kind of link that only this call understands.
      const DWORD attributes = ::GetFileAttributesW(wide(path).c_str());
      if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
        return absolute_path(path);
      }
    }
  }
  return {};
}

std::string temporary_folder() {
  std::array<wchar_t, MAX_PATH + 1> path{};
  const DWORD length = ::GetTempPathW(path.size(), path.data());
  return length == 0 || length > path.size() ? "." : narrow({path.data(), length});
}

int usable_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

std::int64_t process_id() { return ::GetCurrentProcessId(); }

}  // namespace tiltcheck::os
