// A thin face on CLI11, which is too slow to compile in every command's file.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/base/error.h"
#include "harness/report/failure_text.h"

namespace CLI {
class App;
}  // namespace CLI

namespace tiltcheck {

// Declares one command's flags. A `name` is "--flag", or "ARGUMENT" for a positional one; `value`
// names the flag's value in the help.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  void toggle(const std::string& name, bool& target, const std::string& help);

  // `take` gets the value, and may throw Error.
  void custom(const std::string& name, const std::string& value,
              const std::function<void(const std::string&)>& take, const std::string& help);
  void repeatable(const std::string& name, const std::string& value,
                  std::vector<std::string>& target, const std::string& help);
  void require(const std::string& name);

  template <typename Text>
  void text(const std::string& name, const std::string& value, Text& target,
            const std::string& help) {
    custom(name, value, [&target](const std::string& given) { target = given; }, help);
  }

  template <typename Number>
  void number(const std::string& name, Number& target, std::int64_t least,
              const std::string& help) {
    custom(
        name, "N",
        [&target, least](const std::string& given) { target = parse_number(given, least); }, help);
  }

 private:
  static std::int64_t parse_number(const std::string& text, std::int64_t least);

  CLI::App& app_;
};

class CliCommand {
 public:
  virtual ~CliCommand() = default;

  virtual void declare(Flags& flags) = 0;
  // Throws Error.
  virtual Exit run() = 0;

  ColorChoice color = ColorChoice::kAuto;
};

struct CommandEntry {
  std::string name;
  std::string summary;
  std::string example;
  std::unique_ptr<CliCommand> command;
};

// Parses the arguments and runs the command that they name. Throws Error.
Exit dispatch(std::vector<std::string> arguments, std::span<const CommandEntry> commands);

}  // namespace tiltcheck
