// Each command's options, and the function that does its work. tools/cli has their flags.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/app/checker.h"
#include "harness/app/options.h"
#include "harness/app/outputs.h"
#include "harness/console/console.h"

namespace tiltcheck {

struct CheckOptions {
  std::optional<std::string> folder;  // Unset for the project around the current folder.
  JudgingOptions judging;
  ReportOptions reports;
  bool all_faults = false;
  bool show_tests = false;
  bool watches = false;
  std::optional<std::string> task;
  std::optional<std::string> out;
};
ExitStatus check_command(const CheckOptions& options);

struct GradeOptions {
  std::vector<std::string> folders;
  std::optional<std::string> csv;
  std::optional<std::string> out;
  std::optional<std::string> html;
  JudgingOptions judging = {.needs_a_sandbox = true};
  ReportOptions reports;
  std::optional<std::int64_t> jobs;
};
ExitStatus grade_command(const GradeOptions& options);

struct RunOptions {
  std::vector<std::string> paths;
  bool built_in = false;  // The built-in corpus, before any paths. It is run too if there are none.
  std::optional<std::string> known_failures;
  bool update_known_failures = false;
  Selection selection;
  ScopeRequest scope;
  SubjectOptions subject;
  ReportOptions reports;
  bool list = false;
  bool fail_fast = false;
  bool all_failures = false;
  std::optional<std::int64_t> jobs;
};
ExitStatus run_command(const RunOptions& options);

struct HuntCommandOptions {
  std::optional<std::int64_t> checks;  // The default differs with `play`.
  std::int64_t seed = 1;
  std::optional<std::string> play;  // The command of a terminal game. The next four are for that.
  std::optional<std::string> keys;
  std::optional<std::string> start;
  std::optional<std::string> record;
  std::vector<std::string> ignored;
  ScopeRequest scope;
  SubjectOptions subject;
  ReportOptions reports;
  std::optional<std::string> out;
};
ExitStatus hunt_command(const HuntCommandOptions& options);

// Which part of a file the user asked for.
struct GameChoice {
  std::optional<std::int64_t> game;  // From 1. Unset for every game.
  std::optional<std::int64_t> at_move;
  std::optional<std::int64_t> seed;  // Of a key log's tiles.
  std::vector<std::string> ignored;

  // A move with no game means game 1.
  ReadOptions reading(std::function<void(const std::string&)> on_note) const {
    return {Purpose::kReplay,       seed, at_move ? game.value_or(1) : game, 1, std::move(on_note),
            Ignored::parse(ignored)};
  }
};

struct ReplayOptions {
  std::vector<std::string> paths;
  GameChoice choice;
  bool all_boards = false;
  bool step = false;
  std::optional<std::string> html;
  std::optional<std::string> out;
  SubjectOptions subject;
  ReportOptions reports;
};
ExitStatus replay_command(const ReplayOptions& options);

inline constexpr std::string_view kDefaultEdition = "sp21";

struct ConvertOptions {
  std::vector<std::string> paths;
  bool built_in = false;  // The built-in corpus, before any paths.
  GameChoice choice;
  std::string to = "yaml";
  // Null for that of the project that `out` lies in, or else the default.
  const Edition* edition = nullptr;
  std::string out = "-";
  bool overwrite = false;
};
// Writes all that can be converted, and names the rest on standard error. After an error it
// replaces no existing file.
ExitStatus convert_command(const ConvertOptions& options);

struct AuditOptions {
  std::vector<std::string> paths;  // Empty for the built-in corpus.
  // Null for that of the project that the first JUnit file lies in, or else for every fault.
  const Edition* edition = nullptr;
  std::optional<std::string> out;
  ReportOptions reports;
  std::optional<std::int64_t> jobs;
};
ExitStatus audit_command(const AuditOptions& options);

struct NewOptions {
  std::string before;  // A board in any notation, or "-" for standard input.
  std::vector<std::string> sides;
  Scenario heading;  // The case's name, tags and the like.
  std::optional<std::string> append;
  std::optional<Score> start_score;  // Unset for that of the board's footer, or else 0.
};
ExitStatus new_command(const NewOptions& options);

struct UpdateOptions {
  std::vector<std::string> paths;
  bool overwrite = false;
  bool check = false;
};
ExitStatus update_command(const UpdateOptions& options);

struct AdapterOptions {
  std::string language;
  std::string out = "-";
  bool overwrite = false;
};
// Writes a program that speaks the protocol, for the user to connect to their game.
ExitStatus adapter_command(const AdapterOptions& options);

// What comes before the flags are parsed, and differs with how the program was started.

using Dispatch = std::function<ExitStatus(std::vector<std::string> arguments)>;

// The whole of main(). After a double click, or a drop of a folder on the program, it runs `check`
// and waits for a key, as the window would close at once.
ExitStatus launch(int argument_count, char** arguments, const Dispatch& dispatch);

// The paths that `words` stand for. They are the words themselves if the shell has already
// expanded any wildcards.
std::vector<std::string> paths_named_by(const std::vector<std::string>& words);

}  // namespace tiltcheck
