#include "harness/os/environment.h"

#include <random>
#include <utility>

#include "harness/base/text.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {

std::vector<std::string> search_path() {
  const std::string list = environment_variable("PATH").value_or("");
  const std::vector<std::string_view> folders = split(list, path_list_separator());
  return {folders.begin(), folders.end()};
}

std::optional<std::string> cache_folder() {
  if (std::optional<std::string> chosen = environment_variable("TILTCHECK_CACHE")) return chosen;
  for (const auto& [variable, folder] : {std::pair{"XDG_CACHE_HOME", "tiltcheck"},
                                         {"LOCALAPPDATA", "tiltcheck"},
                                         {"HOME", ".cache/tiltcheck"}}) {
    if (const auto place = environment_variable(variable)) return join_path(*place, folder);
  }
  return {};
}

std::int64_t random_seed() { return std::random_device()(); }

}  // namespace tiltcheck::os
