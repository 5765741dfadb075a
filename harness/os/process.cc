#include "harness/os/process.h"

#include <algorithm>

#include "harness/base/error.h"
#include "harness/base/text.h"

namespace tiltcheck::os {

std::optional<std::string> trouble_running(const Command& command) {
  constexpr Seconds kTimeToRun = 60;
  constexpr Seconds kBetweenLooks = 0.05;
  std::unique_ptr<Channel> program;
  try {
    program = start_process(command);
  } catch (const StartError& error) {
    return error.what();
  }
  program->close_input();
  std::string printed;
  const auto receive = [&](Seconds wait) {
    const Channel::Received received = program->exchange(wait);
    printed.append(received.output).append(received.errors);
  };
  const Seconds deadline = program->now() + kTimeToRun;
  while (program->output_is_open() && program->now() < deadline) receive(kBetweenLooks);
  // The deadline may have passed, and Windows would take a negative wait for one of many days.
  const Seconds time_left = std::max(0.0, deadline - program->now());
  const std::optional<Ending> ending = program->await_end(time_left);
  receive(0);  // Its last words on standard error may have come after it closed its output.
  if (ending == Ending{Ending::Kind::kExited, "0"}) return {};
  if (!trim(printed).empty()) return std::string(trim(printed));
  if (!ending) return "it did not end";
  return (ending->kind == Ending::Kind::kKilled ? "it was killed by signal "
                                                : "it ended with status ") +
         ending->code;
}

}  // namespace tiltcheck::os
