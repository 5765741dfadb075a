#include "harness/replay/convert.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <utility>

#include "harness/base/escape.h"
#include "harness/formats/formats.h"
#include "harness/formats/junit_writer.h"
#include "harness/formats/key_log_writer.h"
#include "harness/replay/replay_file.h"
#include "harness/report/text_report.h"
#include "harness/scenario/writer.h"

namespace tiltcheck {
namespace {

// One output format. `text_of` throws Error for a scenario that the format cannot hold.
struct Target {
  std::function<std::string(const Scenario&)> text_of;
  std::function<std::string()> closing_text = [] { return ""; };
};

Target key_log_target() {
  auto writer = std::make_shared<KeyLogWriter>();
  return {[writer](const Scenario& scenario) { return writer->game_text(scenario); },
          [writer] { return writer->closing_text(); }};
}

Target junit_target(const ConvertOptions& options) {
  const Edition* edition = find_edition(options.edition);
  if (edition == nullptr)
    throw Error("--edition takes sp21, fa22, fa23, sp24 or fa24; not " + cited(options.edition));
  const std::filesystem::path out = options.out;
  const std::string name = out.extension() == ".java" ? out.stem().string() : "TestScenarios";
  if (name != identifier(name) || is_digit(name[0]))
    throw Error(cited(name) + " cannot be the name of a Java class; choose another --out");

  auto methods = std::make_shared<std::string>();
  const auto add = [edition, methods, names = UniqueNames()](const Scenario& scenario) mutable {
    if (const auto obstacle = junit_obstacle(scenario, *edition)) {
      throw Error(fmt::format("{} cannot be a JUnit test: {}", cited(scenario.title()), *obstacle));
    }
    *methods += (methods->empty() ? "" : "\n") + junit_methods(scenario, *edition, names);
    return "";
  };
  return {add, [=] { return junit_class(name, *methods, *edition); }};
}

Target target_for(const ConvertOptions& options) {
  if (options.to == "yaml") return {to_yaml_document};
  if (options.to == "keylog") return key_log_target();
  if (options.to == "junit") return junit_target(options);
  throw Error("--to takes yaml, junit or keylog; not " + cited(options.to));
}

class Conversion {
 public:
  explicit Conversion(const ConvertOptions& options)
      : options_(options), target_(target_for(options)), output_(options.out) {}

  Exit run() {
    for (const std::string& path : options_.paths) add_file(path);
    if (converted_ == 0) return std::max(status_, Exit::kFailed);
    if (status_ != Exit::kOk && std::filesystem::is_regular_file(options_.out)) {
      print_error(fmt::format("note: {} was left as it is, as not everything was converted\n",
                              printable(options_.out)));
      return status_;
    }
    output_.write(target_.closing_text());
    output_.commit();
    return status_;
  }

 private:
  void report(const Diagnostic& problem, Exit severity = Exit::kBadInput) {
    print_error(to_string(problem));
    status_ = std::max(status_, severity);
  }

  void add_file(const std::string& path) {
    try {
      Input input = Input::open(path);
      // A key log holds no expectation, so a wrong one must not be dropped unseen.
      const bool holds_cases = detect_format(input).holds_cases && options_.to != "keylog";
      for_each_game(
          input, options_.read, options_.at_move ? options_.game.value_or(1) : options_.game,
          [&](Recording recording) { add(std::move(recording), holds_cases); },
          [&](const Diagnostic& error) { report(error); });
    } catch (const InputError& error) {
      report(error.diagnostic());
    }
  }

  void add(Recording recording, bool is_a_case) {
    Scenario scenario;
    // A case is converted as its author wrote it, right or wrong.
    if (is_a_case && !recording.flaw && recording.scenario &&
        recording.scenario->expects_something() && !find_unplayable_step(*recording.scenario)) {
      scenario = std::move(*recording.scenario);
    } else {
      Replayed game = replay(std::move(recording));
      const bool move_is_sound =
          options_.at_move && *options_.at_move <= static_cast<std::int64_t>(game.reached.moves);
      if (game.problem && !move_is_sound)
        report(*game.problem, game.status == Status::kFailed ? Exit::kFailed : Exit::kBadInput);
      if (game.status == Status::kFailed && !move_is_sound) return;
      print_error(notes_text(game.notes));
      scenario = std::move(game.scenario);
      expect_the_result(scenario);
    }
    try {
      output_.write(target_.text_of(
          options_.at_move ? case_of_step(scenario, step_of_move(scenario, *options_.at_move))
                           : scenario));
      ++converted_;
    } catch (const Error& error) {
      report({scenario.file, {scenario.line}, error.what()});
    }
  }

  const ConvertOptions& options_;
  Target target_;
  Output output_;
  std::size_t converted_ = 0;
  Exit status_ = Exit::kOk;
};

}  // namespace

Exit convert(const ConvertOptions& options) {
  refuse_to_overwrite(options.out, options.paths);
  return Conversion(options).run();
}

}  // namespace tiltcheck
