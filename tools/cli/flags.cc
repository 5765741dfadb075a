#include "tools/cli/flags.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>
#include <utility>

#include "harness/app/commands.h"
#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

std::optional<ColorChoice> color_named(std::string_view name) {
  if (name == "auto") return ColorChoice::kAuto;
  if (name == "always") return ColorChoice::kAlways;
  if (name == "never") return ColorChoice::kNever;
  return {};
}

ColorChoice parse_color(const std::string& text) {
  if (const std::optional<ColorChoice> color = color_named(text)) return *color;
  throw BadInput("it takes auto, always or never; not " + cited(text));
}

// A bare `--color` must not take the path after it for its value.
void complete_bare_color(std::vector<std::string>& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const bool has_value = i + 1 < arguments.size() && color_named(arguments[i + 1]);
    if (arguments[i] == "--color" && !has_value) arguments[i] = "--color=always";
  }
}

FlagsByCommand flags_of(CLI::App& app) {
  FlagsByCommand table;
  for (CLI::App* command : app.get_subcommands({})) {
    std::vector<std::string>& flags = table[command->get_name()];
    for (const CLI::Option* option : command->get_options()) {
      for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
    }
  }
  return table;
}

// Names the first unknown command or flag, with the nearest known one.
std::optional<std::string> find_unknown(const std::vector<std::string>& arguments,
                                        const FlagsByCommand& table) {
  const std::vector<std::string>* flags = nullptr;
  bool is_a_value = false;
  for (const std::string& argument : arguments) {
    const std::string word = argument.substr(0, argument.find('='));
    std::vector<std::string_view> known;
    // Before the command, these two have a value that is no command.
    if (std::exchange(is_a_value, argument == "--lang" || argument == "--color")) continue;
    if (flags == nullptr && table.contains(word)) {
      flags = &table.at(word);
    } else if (flags == nullptr && !word.starts_with('-')) {
      for (const auto& entry : table) known.emplace_back(entry.first);
      return "unknown command " + cited(word) + suggestion(word, known);
    } else if (flags != nullptr && word.starts_with("--") &&
               std::ranges::count(*flags, word) == 0) {
      for (const auto& [command, its_flags] : table) {
        if (std::ranges::count(its_flags, word) > 0) known.emplace_back(command);
      }
      if (!known.empty())
        return fmt::format("this command has no flag {}; it is one of `{}`", cited(word),
                           fmt::join(known, "`, `"));
      known.assign(flags->begin(), flags->end());
      return "unknown flag " + cited(word) + suggestion(word, known);
    }
  }
  return {};
}

// CLI11 words a missing value as "--java: 1 required DIR missing".
std::string in_plain_words(const CLI::ParseError& error) {
  constexpr std::string_view kMiddle = ": 1 required ";
  constexpr std::string_view kEnd = " missing";
  std::string_view message = error.what();
  const std::size_t middle = message.find(kMiddle);
  if (middle == kNowhere || !message.ends_with(kEnd)) return std::string(message);
  message.remove_suffix(kEnd.size());
  return fmt::format("{0} needs a value after it: {0} {1}", message.substr(0, middle),
                     message.substr(middle + kMiddle.size()));
}

// A line for the user who gave a path to a command that takes none. Otherwise nothing.
std::string advice_on_paths(const CLI::App& app, const CLI::ParseError& error,
                            std::span<const CommandEntry> commands) {
  if (dynamic_cast<const CLI::ExtrasError*>(&error) == nullptr) return "";
  for (const CommandEntry& entry : commands) {
    const CommandHelp& help = entry.help;
    if (app.got_subcommand(help.name) && !help.about_paths.empty()) return "\n" + help.about_paths;
  }
  return "";
}

}  // namespace

void Flags::toggle(const std::string& name, bool& target, const std::string& help) {
  app_.add_flag(name, target, help);
}

void Flags::custom(const std::string& name, const std::string& value,
                   const std::function<void(const std::string&)>& take, const std::string& help) {
  const auto take_or_explain = [name, take](const std::string& given) {
    try {
      take(given);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}: {}", name, error.what()));
    }
  };
  app_.add_option_function<std::string>(name, take_or_explain, help)->type_name(value);
}

void Flags::repeatable(const std::string& name, const std::string& value,
                       std::vector<std::string>& target, const std::string& help) {
  list(name, value, [&target](const auto& given) { target = given; }, help);
}

void Flags::paths(const std::string& name, const std::string& value,
                  std::vector<std::string>& target, const std::string& help) {
  list(name, value, [&target](const auto& given) { target = paths_named_by(given); }, help);
}

void Flags::list(const std::string& name, const std::string& value,
                 const std::function<void(const std::vector<std::string>&)>& take,
                 const std::string& help) {
  // Not add_option on a vector, which would split a value such as `[ab]` as a list.
  const auto take_all = [take](const CLI::results_t& given) {
    take(given);
    return true;
  };
  CLI::Option* option = app_.add_option(name, take_all, help)->type_name(value)->take_all();
  if (!name.starts_with('-')) option->expected(1, -1)->allow_extra_args();
}

void Flags::require(const std::string& name) { app_.get_option(name)->required(); }

std::int64_t Flags::parse_number(const std::string& text, std::int64_t least) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (!number) throw BadInput(cited(text) + " is not a whole number of at most 64 bits");
  if (*number < least)
    throw BadInput(fmt::format("it takes a number from {} up, not {}", least, *number));
  return *number;
}

ExitStatus dispatch(std::vector<std::string> arguments, std::span<const CommandEntry> commands) {
  CLI::App app("Tests and replays the game 2048, as UC Berkeley's CS61B project 0 defines it.",
               "tiltcheck");
  app.set_version_flag("--version", fmt::format("tiltcheck {}", kVersion));
  app.require_subcommand(0, 1);
  app.footer("To test your project, run this in its folder:\n  tiltcheck check");
  ColorChoice color = ColorChoice::kAuto;
  const std::string about_language = "The language of the results: " + join(languages(), " or ") +
                                     " (default: TILTCHECK_LANG, or your system's)";
  const auto declare_common = [&](Flags flags) {
    flags.custom("--lang", "CODE", choose_language, about_language);
    flags.parsed("--color", "WHEN", color, parse_color,
                 "auto (on a terminal, unless NO_COLOR is set), always or never");
  };
  declare_common(Flags(app));
  for (const char* group : {kForStudents, kForAnyGame, kForCases, kForStaff}) {
    for (const CommandEntry& entry : commands) {
      if (entry.help.group != group) continue;
      Flags flags(*app.add_subcommand(entry.help.name, entry.help.summary)
                       ->group(group)
                       ->footer("Example:\n  " + entry.help.example));
      entry.declare(flags);
      declare_common(flags);
    }
  }
  std::string shell;
  CLI::App* completion =
      app.add_subcommand("completion", "Print a script that lets the Tab key complete commands")
          ->group("For everyone")
          ->footer("Example:\n  source <(tiltcheck completion bash)");
  completion->add_option("SHELL", shell, "bash or zsh")->required();
  declare_common(Flags(*completion));

  complete_bare_color(arguments);
  if (!arguments.empty() && arguments[0] == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print_text(text.str());
    return ExitStatus::kOk;
  } catch (const CLI::ParseError& error) {
    const std::optional<std::string> unknown = find_unknown(arguments, flags_of(app));
    const std::string cause =
        unknown ? printable(*unknown)
                : printable(in_plain_words(error)) + advice_on_paths(app, error, commands);
    throw BadInput(cause + "\nSee --help for the commands and flags.");
  }

  if (app.got_subcommand("completion")) {
    print_text(completion_script(shell, flags_of(app)));
    return ExitStatus::kOk;
  }
  for (const CommandEntry& entry : commands) {
    if (app.got_subcommand(entry.help.name)) return entry.run(color);
  }
  standard_error().write(app.help());
  return ExitStatus::kError;
}

std::string completion_script(const std::string& shell, const FlagsByCommand& flags) {
  if (shell != "bash" && shell != "zsh")
    throw BadInput("completion takes bash or zsh; not " + cited(shell));
  std::string commands;
  std::string cases;
  for (const auto& [command, names] : flags) {
    commands += command + " ";
    cases += fmt::format("    {}) offered='{}' ;;\n", command, fmt::join(names, " "));
  }
  return fmt::format(R"({}_tiltcheck() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} offered=
  [[ $word != -* ]] || case ${{COMP_WORDS[1]}} in
{}  esac
  ((COMP_CWORD > 1)) || offered='{}--help --version'
  COMPREPLY=($(compgen -W "$offered" -- "$word"))
}}
complete -o default -F _tiltcheck tiltcheck
)",
                     shell == "zsh"
                         ? "autoload -U +X compinit bashcompinit\n(($+functions[compdef])) || "
                           "compinit\nbashcompinit\n"
                         : "",
                     cases, commands);
}

}  // namespace tiltcheck
