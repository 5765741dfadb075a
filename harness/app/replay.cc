#include <algorithm>

#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/base/text.h"
#include "harness/os/paths.h"
#include "harness/play/play.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// The move that --at names, unless the game failed before it. The failure is then what is shown.
std::optional<std::int64_t> move_to_show(const Replayed& game, const GameChoice& choice) {
  if (game.number != choice.game.value_or(1)) return {};
  const std::optional<std::int64_t> move = choice.at_move;
  if (!move || game.status != Status::kFailed) return move;
  return std::cmp_less(moves_in(game.scenario), *move) ? std::nullopt : move;
}

std::string title_of_page(const std::vector<std::string>& paths) {
  std::vector<std::string> names = transformed(paths, [](const std::string& path) {
    return path == "-" ? "<stdin>" : os::file_name(os::absolute_path(path));
  });
  constexpr std::size_t kMostNamed = 3;
  if (names.size() > kMostNamed) names = {names.front(), "...", names.back()};
  return join(names, ", ");
}

Examination replay_games(const ReplayOptions& options, const CaseFiles& files, ReportSet& reports) {
  const Plan plan = {.games =
                         [&](const EntrySink& sink, const auto& /*wanted*/) {
                           ReadOptions reading = options.choice.reading(notes_into(reports));
                           // A page has every game, whichever move it opens at.
                           if (options.html) reading.game = options.choice.game;
                           files.read(reading, sink);
                         },
                     .games_are_played_on_it = options.subject.is_outside(),
                     .keeps_wrong_moves = options.out.has_value(),
                     .line_finder = make_line_finder};
  std::optional<Scenario> chosen_move;
  std::vector<SteppedGame> stepped;
  Listener listener = results_into(reports);
  listener.on_game = [&](const Replayed& game) {
    ShownGame shown = {&game, game.reached};
    if (const std::optional<std::int64_t> move = move_to_show(game, options.choice)) {
      shown.position = {static_cast<std::size_t>(*move), game_after_move(game.scenario, *move)};
      if (options.out)
        chosen_move = case_of_step(game.scenario, step_of_move(game.scenario, *move));
    }
    reports.add(Result::of(shown));
    if (options.step) stepped.push_back({game.scenario, why_it_stopped(game)});
  };
  Examination examination = examine(*start_subject(options.subject), plan, listener);
  if (chosen_move) examination.wrong_moves = {*chosen_move};
  if (options.step) step_through(stepped, options.reports.color);
  if (options.out && examination.wrong_moves.empty()) print_note(say("note.no_wrong_move"));
  return examination;
}

}  // namespace

ExitStatus replay_command(const ReplayOptions& options) {
  const CaseFiles files(options.paths, Purpose::kReplay);
  if (files.paths().size() > 1 && (options.choice.game || options.choice.at_move))
    throw BadInput("--game and --at choose within one file, but there are " +
                   counted(files.paths().size(), "file"));
  if (options.step && std::ranges::count(options.paths, "-") > 0)
    throw BadInput("--step reads keys from standard input, so the game must be a file");
  const auto make_page = [&](Sink& sink) {
    const SubjectOptions& subject = options.subject;
    return make_replay_page(sink, {.title = title_of_page(options.paths),
                                   .program = subject.java ? subject.java : subject.command,
                                   .opening_move = options.choice.at_move});
  };
  Outputs outputs({.options = options.reports,
                   .make_text = make_replay_text,
                   .text = {.all_boards = options.all_boards, .at_move = options.choice.at_move},
                   .inputs = files.paths(),
                   .subject = options.subject,
                   .extra_files = {{options.html, make_page}},
                   .cases_file = options.out,
                   .make_cases = make_kept_moves});
  return outputs.report_on(
      [&](ReportSet& reports) { return conclude(replay_games(options, files, reports), reports); });
}

}  // namespace tiltcheck
