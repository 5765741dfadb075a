#include "harness/replay/replay_file.h"

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/formats.h"
#include "harness/hunt/hunt.h"
#include "harness/replay/html_page.h"
#include "harness/report/text_report.h"
#include "harness/scenario/writer.h"
#include "harness/terminal/stepper.h"

namespace tiltcheck {
namespace {

// Prints the game that is being reported, which a CaseResult alone does not describe.
class ReplayTextReport final : public Report {
 public:
  ReplayTextReport(Output& output, ReplayView view, const std::optional<Replayed>& current)
      : output_(output), view_(view), current_(current) {}

  void add(const CaseResult& /*result*/) override {
    if (current_) write_replay_text(*current_, view_, output_);
    if (current_ && current_->problem) output_.flush();
  }
  void finish(const Summary& summary) override { output_.write(summary.counts() + "\n"); }

 private:
  Output& output_;
  ReplayView view_;
  const std::optional<Replayed>& current_;
};

// The case that shows where a game went wrong, if a move did.
std::optional<Scenario> case_to_save(const Replayed& replayed, Subject& subject) {
  const Scenario& scenario = replayed.scenario;
  if (replayed.parted) {
    if (const auto minimal = pin_down(replayed.failure, nullptr, subject, Scope::everything())) {
      Scenario result = *minimal->scenario;
      result.name = fmt::format("{}, {}", scenario.title(), replayed.moment());
      return result;
    }
  }
  if (replayed.status != Status::kFailed || scenario.steps.empty() || !scenario.steps.back().side)
    return {};
  return case_of_step(scenario, scenario.steps.size() - 1);
}

class FileReplay {
 public:
  explicit FileReplay(const ReplayOptions& options)
      : options_(options),
        input_(Input::open(options.path)),
        reports_(options.reports, [this](Output& output) { return make_text(output); },
                 {&options.path, 1}),
        implementation_(options.implementation) {
    open(options.html, html_output_);
    open(options.out, case_output_);
  }

  Exit run() {
    for_each_game(
        input_, options_.read, options_.at_move ? options_.game.value_or(1) : options_.game,
        [this](Recording recording) { add_game(std::move(recording)); },
        [this](const Diagnostic& error) {
          current_.reset();
          print_error(to_string(error));
          record(CaseResult::of(error));
        });
    if (options_.step) step_through(stepped_, wants_color(options_.color, Output()));
    if (html_output_ && games_ > 0) {
      html_output_->write(page_.text(std::filesystem::path(input_.name()).filename()));
      html_output_->commit();
    }
    if (case_output_ && saved_case_) case_output_->commit();
    if (case_output_ && !saved_case_)
      print_error("note: no move went wrong, so --out saved no case\n");
    print_error(notes_text(implementation_.notes()));
    reports_.finish(summary_);
    return summary_.exit_status();
  }

 private:
  std::unique_ptr<Report> make_text(Output& output) const {
    const ReplayView view = {options_.all_boards,
                             options_.at_move,
                             {wants_color(options_.color, output), options_.side_by_side}};
    return std::make_unique<ReplayTextReport>(output, view, current_);
  }

  void open(const std::optional<std::string>& path, std::optional<Output>& output) const {
    if (!path) return;
    refuse_to_overwrite(*path, {&options_.path, 1});
    output.emplace(*path);
  }

  void record(const CaseResult& result) {
    summary_.count(result.status);
    reports_.add(result);
  }

  void add_game(Recording recording) {
    Replayed& game = current_.emplace(replay(std::move(recording)));
    ++games_;
    const std::optional<Diagnostic> unreadable =
        game.status == Status::kError ? game.problem : std::nullopt;
    if (options_.implementation.outside()) replay_on(implementation_.subject(), game);
    CaseResult result = game.result();
    if (options_.at_move)
      result.reached = {static_cast<std::size_t>(*options_.at_move),
                        game_after_move(game.scenario, *options_.at_move)};
    record(result);
    if (unreadable) print_error(to_string(*unreadable));
    if (unreadable && game.parted) ++summary_.errors;

    if (html_output_) page_.add(game);
    if (options_.step)
      stepped_.push_back({game.scenario, game.problem ? game.result().message : ""});
    if (!case_output_) return;
    const std::optional<Scenario> saved =
        options_.at_move
            ? case_of_step(game.scenario, step_of_move(game.scenario, *options_.at_move))
            : case_to_save(game, implementation_.subject());
    if (saved) case_output_->write(to_yaml_document(*saved));
    saved_case_ |= saved.has_value();
  }

  const ReplayOptions& options_;
  Input input_;
  std::optional<Replayed> current_;
  Reports reports_;
  Implementation implementation_;
  Summary summary_;
  std::size_t games_ = 0;
  HtmlPage page_;
  std::optional<Output> html_output_;
  std::optional<Output> case_output_;
  bool saved_case_ = false;
  std::vector<SteppedGame> stepped_;
};

}  // namespace

Exit replay_file(const ReplayOptions& options) {
  if (options.step && options.path == "-")
    throw Error("--step reads keys from standard input, so the game must be a file");
  return FileReplay(options).run();
}

void for_each_game(Input& input, const ReadOptions& options, std::optional<std::int64_t> wanted,
                   const std::function<void(Recording)>& on_game,
                   const std::function<void(const Diagnostic&)>& on_error) {
  std::int64_t games = 0;
  bool had_error = false;
  read_recordings(input, options, [&](Recording recording) {
    if (recording.scenario) {
      if (++games == wanted || !wanted) on_game(std::move(recording));
    } else if (recording.flaw) {
      had_error = true;
      on_error(recording.flaw->diagnostic());
    }
  });
  if (wanted && *wanted > games && !had_error) {
    throw Error(fmt::format("there is no game {}: {} has {}", *wanted, input.name(),
                            counted(games, "game")));
  }
}

Game last_position(const std::string& path, const ReadOptions& options) {
  Input input = Input::open(path);
  Game last;
  std::optional<Diagnostic> problem;
  for_each_game(
      input, options, {},
      [&](Recording recording) {
        const Replayed game = replay(std::move(recording));
        last = game.reached.game;
        if (!problem) problem = game.problem;
      },
      [&](const Diagnostic& error) { problem = problem.value_or(error); });
  if (problem) throw InputError(*problem);
  return last;
}

}  // namespace tiltcheck
