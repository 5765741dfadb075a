#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "harness/app/commands.h"
#include "harness/base/escape.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/junit/junit_class.h"
#include "harness/formats/recordings/key_log.h"
#include "harness/java/solution.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"
#include "harness/replay/replayed.h"
#include "harness/subject/scope.h"

namespace tiltcheck {
namespace {

// What a format makes of one scenario.
struct Converted {
  std::string text;
  // Why it is left out, if it is of a kind that such a file is not meant to hold.
  std::optional<std::string> obstacle;
};

// One output format. `convert` throws BadInput for a scenario whose loss is an error.
struct Target {
  std::function<Converted(const Scenario&)> convert;
  std::function<std::string()> closing_text = [] { return ""; };
  // The built-in cases that belong in the file. Unset for all.
  std::optional<Scope> scope;
};

Target key_log_target() {
  auto writer = std::make_shared<KeyLogWriter>();
  return {[writer](const Scenario& scenario) { return Converted{writer->game_text(scenario)}; },
          [writer] { return writer->closing_text(); }};
}

const Edition& edition_to_export_for(const ConvertOptions& options) {
  if (options.edition != nullptr) return *options.edition;
  const Edition* usual = find_edition(kDefaultEdition);
  const Edition* found = options.out == "-" ? nullptr : edition_of_project_around(options.out);
  if (found == nullptr || found == usual) return *usual;
  print_note(fmt::format("the tests are for {}, because {} is in a project of that edition",
                         found->name, options.out));
  return *found;
}

Target junit_target(const ConvertOptions& options) {
  const Edition& edition = edition_to_export_for(options);
  const bool names_the_class = os::file_extension(options.out) == ".java";
  const std::string name = names_the_class ? os::file_stem(options.out) : "TestScenarios";
  auto tests = std::make_shared<JunitClass>(name, edition);
  return {[tests](const Scenario& scenario) { return Converted{.obstacle = tests->add(scenario)}; },
          [tests] { return tests->text(); }, ScopeRequest().resolve(&edition)};
}

Target target_for(const ConvertOptions& options) {
  if (options.edition != nullptr && options.to != "junit") {
    print_note("--edition was not used, because it is only for --to junit");
  }
  if (options.to == "yaml") {
    return {[](const Scenario& scenario) { return Converted{to_yaml_document(scenario)}; }};
  }
  if (options.to == "keylog") return key_log_target();
  if (options.to == "junit") return junit_target(options);
  throw BadInput("--to takes yaml, junit or keylog; not " + cited(options.to));
}

class Conversion {
 public:
  explicit Conversion(const ConvertOptions& options)
      : options_(options),
        target_(target_for(options)),
        output_(options.out, os::Permit::to_write(options.overwrite, options.paths)) {}

  ExitStatus run() {
    const ReadOptions reading = options_.choice.reading(print_note);
    const auto take = [&](Entry entry) {
      if (!entry.scenario) return report(asserted(entry.problem), ExitStatus::kError);
      add(std::move(entry));
    };
    if (options_.built_in) case_files({}).read(reading, take);
    read_entries(transformed(options_.paths, file_source), reading, take);
    if (converted_ == 0 && met_an_obstacle_) {
      throw BadInput("every case was left out, so nothing was written");
    }
    if (converted_ == 0) return std::max(status_, ExitStatus::kFailed);
    if (status_ != ExitStatus::kOk && output_.replaces_a_file() && os::is_a_file(options_.out)) {
      print_note(options_.out + " was not changed, because not everything was converted");
      return status_;
    }
    output_.write(target_.closing_text());
    commit(output_);
    return status_;
  }

 private:
  void report(const Diagnostic& problem, ExitStatus status) {
    standard_error().write(to_string(problem));
    status_ = std::max(status_, status);
  }

  // A case is converted as its author wrote it, right or wrong. But a key log holds no expectation,
  // so on the way to one a case is replayed. Otherwise a wrong value would be dropped unseen.
  bool is_kept_as_written(const Entry& entry) const {
    const Scenario& scenario = asserted(entry.scenario);
    return !entry.is_recording && options_.to != "keylog" && !entry.problem &&
           scenario.expects_something() && !find_unplayable_step(scenario);
  }

  // The game as far as it holds, expecting its result. Nothing if it breaks the rules.
  std::optional<Scenario> replayed_game(Entry entry) {
    Replayed game = replay(std::move(entry));
    // What goes wrong after the one move that is wanted does not matter.
    const std::optional<std::int64_t> move = options_.choice.at_move;
    const bool move_is_sound = move && *move <= static_cast<std::int64_t>(game.reached.moves);
    if (game.problem && !move_is_sound) {
      const bool breaks_rules = game.status == Status::kFailed;
      report(*game.problem, breaks_rules ? ExitStatus::kFailed : ExitStatus::kError);
      if (breaks_rules) return {};
    }
    for (const std::string& note : game.notes) print_note(note);
    expect_the_result(game.scenario);
    return std::move(game.scenario);
  }

  void add(Entry entry) {
    const bool is_built_in = entry.is_built_in;
    const std::optional<Scenario> scenario =
        is_kept_as_written(entry) ? std::move(entry.scenario) : replayed_game(std::move(entry));
    if (!scenario) return;
    if (is_built_in && target_.scope && !target_.scope->admits(*scenario)) return;
    try {
      const std::optional<std::int64_t> move = options_.choice.at_move;
      const Converted converted =
          move ? target_.convert(case_of_step(*scenario, step_of_move(*scenario, *move)))
               : target_.convert(*scenario);
      if (!converted.obstacle) {
        output_.write(converted.text);
        ++converted_;
        return;
      }
      met_an_obstacle_ = true;
      // The corpus is for every edition, so it is no news that some of it does not suit this one.
      if (!is_built_in) {
        print_note(fmt::format("{}: left out, because {}", scenario->label(), *converted.obstacle));
      }
    } catch (const BadInput& error) {
      report({scenario->file, {scenario->line}, error.what()}, ExitStatus::kError);
    }
  }

  const ConvertOptions& options_;
  Target target_;
  os::Output output_;

  std::size_t converted_ = 0;
  bool met_an_obstacle_ = false;
  ExitStatus status_ = ExitStatus::kOk;
};

}  // namespace

ExitStatus convert_command(const ConvertOptions& options) {
  if (options.paths.empty() && !options.built_in) {
    throw BadInput("FILE is required, unless --builtin is given");
  }

  return Conversion(options).run();
}

}  // namespace tiltcheck
