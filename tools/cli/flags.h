// A thin face on CLI11, which is too slow to compile in every command's file.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/app/outputs.h"
#include "harness/console/console.h"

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

  // `take` gets the value, and may throw BadInput.
  void custom(const std::string& name, const std::string& value,
              const std::function<void(const std::string&)>& take, const std::string& help);
  void repeatable(const std::string& name, const std::string& value,
                  std::vector<std::string>& target, const std::string& help);
  // As repeatable, for paths that may have wildcards.
  void paths(const std::string& name, const std::string& value, std::vector<std::string>& target,
             const std::string& help);
  void require(const std::string& name);

  // Sets `target` to what `parse` makes of the value. That may throw BadInput. An optional target
  // is then set, even to a goal of `none`.
  template <typename Target, typename Parse>
  void parsed(const std::string& name, const std::string& value, Target& target, Parse parse,
              const std::string& help) {
    custom(
        name, value, [&target, parse](const std::string& given) { target = Target(parse(given)); },
        help);
  }
  template <typename Text>
  void text(const std::string& name, const std::string& value, Text& target,
            const std::string& help) {
    parsed(name, value, target, std::identity(), help);
  }
  template <typename Number>
  void number(const std::string& name, Number& target, std::int64_t least,
              const std::string& help) {
    parsed(
        name, "N", target, [least](const std::string& given) { return parse_number(given, least); },
        help);
  }

 private:
  void list(const std::string& name, const std::string& value,
            const std::function<void(const std::vector<std::string>&)>& take,
            const std::string& help);
  static std::int64_t parse_number(const std::string& text, std::int64_t least);

  CLI::App& app_;
};

// The headings of `--help`, in its order.
inline constexpr const char* kForStudents = "For students";
inline constexpr const char* kForAnyGame = "For authors of games and engines";
inline constexpr const char* kForCases = "For writers of test cases";
inline constexpr const char* kForStaff = "For course staff";

struct CommandHelp {
  std::string_view group;
  std::string name;
  std::string summary;
  std::string example;
  std::string about_paths;  // For a command that takes none: what to do instead of giving one.
};

struct CommandEntry {
  CommandHelp help;
  std::function<void(Flags&)> declare;
  std::function<ExitStatus(ColorChoice)> run;
};

// Joins the function that declares a command's flags to the one in harness/app that does its work.
template <typename Options>
CommandEntry entry_for(CommandHelp help, void (*declare)(Flags&, Options&),
                       ExitStatus (*command)(const Options&)) {
  const auto options = std::make_shared<Options>();
  const auto run = [options, command]([[maybe_unused]] ColorChoice color) {
    // Every command takes --color, but only some have anything to colour.
    if constexpr (requires { options->reports.color; }) options->reports.color = color;
    if constexpr (requires { options->color; }) options->color = color;
    return command(*options);
  };
  return {std::move(help), [options, declare](Flags& flags) { declare(flags, *options); }, run};
}

// Parses the arguments and runs the command that they name. Throws BadInput.
ExitStatus dispatch(std::vector<std::string> arguments, std::span<const CommandEntry> commands);

using FlagsByCommand = std::map<std::string, std::vector<std::string>>;

// Throws BadInput for a shell other than bash and zsh.
std::string completion_script(const std::string& shell, const FlagsByCommand& flags);

// The flags of each command. What a command does is in harness/app.

// check, run, hunt, grade and adapter.
std::vector<CommandEntry> testing_commands();
// new, update and audit.
std::vector<CommandEntry> authoring_commands();
// replay, play and convert.
std::vector<CommandEntry> game_commands();

inline constexpr std::string_view kVersion = "2.0.0";

}  // namespace tiltcheck
