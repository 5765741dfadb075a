#include <utility>

#include "harness/app/commands.h"
#include "harness/base/lists.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"
#include "harness/os/terminal.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

bool is_a_project(const std::string& path) {
  // A command's name, such as `run`, may also be a folder's. A drop gives the whole path.
  const bool is_a_whole_path = !os::parent_path(path).empty();
  return is_a_whole_path && (os::is_a_folder(path) || os::file_extension(path) == ".java");
}

}  // namespace

ExitStatus launch(int argument_count, char** arguments, const Dispatch& dispatch) {
  std::vector<std::string> words = os::arguments_of_main(argument_count, arguments);
  const bool was_clicked = os::has_a_window_of_its_own() &&
                           (words.empty() || (words.size() == 1 && is_a_project(words[0])));
  if (was_clicked) words.insert(words.begin(), "check");
  const ExitStatus status = run_program([&] { return dispatch(std::move(words)); });
  if (was_clicked) {
    const os::Keyboard keyboard;
    // A key that was pressed during the check must not close the window on an unread report.
    while (os::Keyboard::has_byte_within(0) && os::Keyboard::read_byte()) {
    }
    standard_error().write("\n" + say("label.close") + "\n");
    os::Keyboard::read_byte();
  }
  return status;
}

std::vector<std::string> paths_named_by(const std::vector<std::string>& words) {
  if (os::shell_expands_wildcards()) return words;
  std::vector<std::string> paths;
  for (const std::string& word : words) add_all(paths, os::expand_wildcards(word));
  return paths;
}

}  // namespace tiltcheck
