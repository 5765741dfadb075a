#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/autoplay/autoplay.h"
#include "harness/formats/cases/cases.h"
#include "harness/os/process.h"
#include "harness/subject/engine_subject.h"

namespace tiltcheck {
namespace {

void check_flags(const HuntCommandOptions& options) {
  const SubjectOptions& subject = options.subject;
  if (!options.play) {
    if (options.keys || options.start || options.record || !options.ignored.empty())
      throw BadInput("--keys, --start, --record and --ignore need --play");
    if (subject.is_outside()) return;
    throw BadInput(
        "hunt needs some code to test: give --java DIR, --impl 'COMMAND', or --play 'COMMAND' for "
        "a game in the terminal. To test your course project, run `tiltcheck check`");
  }
  if (subject.is_outside() || subject.edition != nullptr || subject.traits.goal ||
      subject.traits.spawns || options.scope.extended || !options.scope.sizes.empty() ||
      subject.limits.time_limit) {
    throw BadInput(
        "--play tests a game as it finds it, so it cannot be used with --java, --impl, "
        "--edition, --goal, --spawns, --sizes, --extended or --time-limit");
  }
}

Examination hunt_in_subject(const HuntCommandOptions& options) {
  HuntOptions hunt = {.seed = options.seed};
  hunt.checks = options.checks.value_or(hunt.checks);
  SubjectOptions subject = options.subject;
  subject.limits = limits_for_hunt(subject.limits, hunt);
  const ProgressBar progress({"unit.checks"}, hunt.checks);
  return examine(*start_subject(subject),
                 {.scope = options.scope, .hunt = hunt, .line_finder = make_line_finder},
                 {.on_progress = [&](std::size_t checks) { progress.show(checks); }});
}

Played play_the_game(const HuntCommandOptions& options) {
  os::Command command = os::parse_command(asserted(options.play));
  // Through the pipes that stand in for a terminal on Windows, Python would hold its output back.
  command.environment = {{"TERM", std::string(Screen::kKind)},
                         {"LINES", {}},
                         {"COLUMNS", {}},
                         {"PYTHONUNBUFFERED", "1"},
                         {"PYTHONIOENCODING", "utf-8"}};
  const ProgressBar progress({"unit.moves"}, options.checks.value_or(kUsualMovesToPlay));
  const auto launch = [&](int columns) {
    command.terminal = {Screen::kRows, columns};
    return os::start_process(command);
  };
  return autoplay({.launch = launch,
                   .keys = options.keys,
                   .start = options.start,
                   .ignored = Ignored::parse(options.ignored),
                   .timeout = options.subject.limits.timeout},
                  options.checks, options.seed, [&](std::size_t moves) { progress.show(moves); });
}

Examination hunt_by_playing(const HuntCommandOptions& options) {
  if (options.record) require_a_file_of_cases(*options.record);
  Played played = play_the_game(options);
  std::vector<Scenario> recorded;
  for (const Entry& game : played.games) {
    if (options.record && !asserted(game.scenario).steps.empty())
      expect_the_result(recorded.emplace_back(asserted(game.scenario)));
  }
  if (!recorded.empty()) add_cases(asserted(options.record), std::move(recorded), true);

  EngineSubject rules;
  const auto give_games = [&](const EntrySink& sink, const auto& /*wanted*/) {
    for (Entry& game : played.games) sink(std::move(game));
  };
  Examination examination = examine(rules, {.games = give_games, .games_are_played_on_it = false});
  examination.checks = played.moves;
  examination.notes = std::move(played.notes);
  examination.gaps = std::move(played.gaps);
  return examination;
}

}  // namespace

ExitStatus hunt_command(const HuntCommandOptions& options) {
  check_flags(options);
  SubjectOptions subject = options.subject;
  if (options.play) subject.command = options.play;
  Outputs outputs(
      {.options = options.reports,
       .make_text = make_hunt_text,
       .content = Content::kFaults,
       .inputs = options.record ? std::vector{*options.record} : std::vector<std::string>(),
       .subject = subject,
       .cases_file = options.out});
  return outputs.report_on([&](ReportSet& reports) {
    return conclude(options.play ? hunt_by_playing(options) : hunt_in_subject(options), reports);
  });
}

}  // namespace tiltcheck
