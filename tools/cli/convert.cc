#include "harness/replay/convert.h"

#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class ConvertCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.repeatable("FILE", "", options_.paths,
                     "Scenarios, recordings or JUnit sources, or - for standard input");
    flags.require("FILE");
    flags.text("--to", "FORMAT", options_.to, "yaml (default), junit or keylog");
    flags.text("--out", "FILE", options_.out, "Write here instead of to standard output");
    flags.number("--at", options_.at_move, 1,
                 "Only this move, as a case; of game 1 unless --game says");
    flags.number("--game", options_.game, 1, "Only this game of each file");
    declare_seed(flags, options_.read.seed, "The seed of the game that wrote a key log");
    flags.text("--edition", "NAME", options_.edition,
               "For junit: sp21 (default), fa22, fa23, sp24 or fa24");
  }

  Exit run() override { return convert(options_); }

 private:
  ConvertOptions options_;
};

}  // namespace

CommandEntry convert_command() {
  return {"convert", "Turn any readable format into YAML, JUnit or a key log",
          "tiltcheck convert my.yaml --to junit --out TestMine.java",
          std::make_unique<ConvertCommand>()};
}

}  // namespace tiltcheck
