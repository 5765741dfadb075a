#include <utility>

#include "harness/app/commands.h"
#include "tools/cli/flags.h"

int main(int argc, char** argv) {
  using namespace tiltcheck;
  const ExitStatus status = launch(argc, argv, [](std::vector<std::string> arguments) {
    std::vector<CommandEntry> commands;
    for (const auto group : {testing_commands, authoring_commands, game_commands}) {
      for (CommandEntry& entry : group()) commands.push_back(std::move(entry));
    }
    return dispatch(std::move(arguments), commands);
  });
  return static_cast<int>(status);
}
