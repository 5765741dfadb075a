#include <fmt/format.h>

#include <filesystem>

#include "engine/board_text.h"
#include "harness/base/text.h"
#include "harness/edit/append.h"
#include "harness/scenario/board_notation.h"
#include "harness/scenario/values.h"
#include "harness/scenario/writer.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

Board read_before(const std::string& argument) {
  const bool piped = argument == "-";
  const std::string text = piped ? Input::open("-").read_rest() : argument;
  try {
    return parse_board(text);
  } catch (const BadValue& error) {
    const std::size_t offset = error.part.data() == nullptr ? 0 : error.part.data() - text.data();
    throw InputError(diagnostic_at(piped ? "<stdin>" : "--before", text, offset, error.what()));
  }
}

// The boards, for the author to check.
std::string preview(const Scenario& scenario) {
  Game game = scenario.start.game();
  std::string text = "Before:" + to_string(game);
  for (const Step& step : scenario.steps) {
    play_step(game, step);
    text += fmt::format("After tilting towards {}:{}",
                        uppercase(name_of(step.side.value_or(Side::kNorth))), to_string(game));
  }
  return text;
}

class NewCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.text("--before", "BOARD", before_, "The board in any notation, or - for standard input");
    flags.require("--before");
    flags.repeatable("--side", "SIDE", sides_, "A tilt; repeatable");
    flags.require("--side");
    flags.text("--name", "NAME", scenario_.name, "What the case proves");
    flags.repeatable("--tag", "TAG", scenario_.tags, "A tag; repeatable");
    flags.number("--start-score", scenario_.start.score, 0,
                 "The score before the first tilt (default 0)");
    flags.toggle("--all-orientations", scenario_.all_orientations,
                 "Have the case run in its rotations and mirror images too");
    flags.text("--append", "FILE", append_, "Add the case to this file instead of printing it");
  }

  Exit run() override {
    scenario_.start.board = read_before(before_);
    for (const std::string& side : sides_) scenario_.steps.push_back({.side = parse_side(side)});
    expect_every_tilt(scenario_);
    print_error(preview(scenario_));
    if (!append_ || *append_ == "-") {
      write_file("-", to_yaml_document(scenario_));
    } else {
      const Descriptor lock = lock_for_editing(*append_);
      const ScenarioFile file(*append_,
                              std::filesystem::exists(*append_) ? read_stored_bytes(*append_) : "");
      write_file(*append_, append_case(file, scenario_));
    }
    return Exit::kOk;
  }

 private:
  std::string before_;
  std::vector<std::string> sides_;
  std::optional<std::string> append_;
  Scenario scenario_;
};

}  // namespace

CommandEntry new_command() {
  return {"new", "Write a complete case from a board and sides",
          "tiltcheck new --before '2 2/0 4' --side west --append my.yaml",
          std::make_unique<NewCommand>()};
}

}  // namespace tiltcheck
