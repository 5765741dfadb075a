#include "harness/replay/replay_file.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class ReplayCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", options_.path, "A recording or scenario file, or - for standard input");
    flags.require("FILE");
    flags.toggle("--all", options_.all_boards, "Print every board");
    flags.number("--at", options_.at_move, 0,
                 "Print the board after this move, of game 1 unless --game says");
    flags.number("--game", options_.game, 1, "Only this game of the file");
    flags.toggle("--step", options_.step, "Walk through the game with the arrow keys");
    flags.text("--html", "FILE", options_.html, "Write a page that plays the game");
    declare_seed(flags, options_.read.seed, "The seed of the game that wrote a key log");
    flags.text("--out", "FILE", options_.out,
               "Save the move that went wrong, or move --at, as a case");
    flags.toggle("--side-by-side", options_.side_by_side,
                 "Print a failure's three boards in a row");
    declare_reports(flags, options_.reports);
    declare_implementation(flags, options_.implementation);
  }

  Exit run() override {
    options_.color = color;
    return replay_file(options_);
  }

 private:
  ReplayOptions options_;
};

}  // namespace

CommandEntry replay_command() {
  return {"replay", "Check a recorded game, and show it",
          "tiltcheck replay game.log --html game.html", std::make_unique<ReplayCommand>()};
}

}  // namespace tiltcheck
