#include <utility>

#include "harness/app/commands.h"
#include "harness/base/lists.h"
#include "tools/cli/flags.h"

int main(int argc, char** argv) {
  using namespace tiltcheck;
  const ExitStatus status = launch(argc, argv, [](std::vector<std::string> arguments) {
    std::vector<CommandEntry> commands;
    for (const auto group : {testing_commands, authoring_commands, game_commands})
      add_all(commands, group());
    return dispatch(std::move(arguments), commands);
  });
  return static_cast<int>(status);
}
