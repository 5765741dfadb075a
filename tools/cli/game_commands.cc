#include <algorithm>

#include "harness/app/commands.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/play/play.h"
#include "harness/scenario/values.h"
#include "tools/cli/flags.h"
#include "tools/cli/shared_flags.h"

namespace tiltcheck {
namespace {

Board empty_board(const std::string& size) {
  std::string_view rest = size;
  // What is not a number becomes 0, which is refused below.
  const std::int64_t width = parse_integer(take_until(rest, 'x')).value_or(0);
  const std::int64_t height = contains(size, "x") ? parse_integer(rest).value_or(0) : width;
  if (std::min(width, height) < 1 || std::max(width, height) > Board::kMaxSize) {
    throw BadInput("it takes N or WIDTHxHEIGHT, from 1 to the limit of 64; not " + cited(size));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

double parse_probability(const std::string& text) {
  const double probability = parse_decimal(text);
  if (probability < 0 || probability > 1) throw BadInput("it takes a number from 0 to 1");
  return probability;
}

void declare_replay(Flags& flags, ReplayOptions& options) {
  flags.paths("PATH", "", options.paths,
              "Recordings, scenario files and folders, or - for standard input");
  flags.require("PATH");
  flags.toggle("--all", options.all_boards, "Print every board");
  flags.number("--at", options.choice.at_move, 0,
               "Print the board after this move (of game 1, unless you give --game)");
  flags.number("--game", options.choice.game, 1, "Replay only this game of the file");
  flags.toggle("--step", options.step, "Step through the game with the arrow keys");
  flags.text("--html", "FILE", options.html, "Write a page that plays the game");
  declare_seed(flags, options.choice.seed, "The seed of the game that wrote a key log");
  declare_ignore(flags, options.choice.ignored);
  flags.text("--out", "FILE", options.out,
             "Add the move that went wrong, or move --at, to this file as a case");
  declare_side_by_side(flags, options.reports);
  declare_reports(flags, options.reports);
  declare_subject(flags, options.subject);
  flags.parsed("--sizes", "LIST", options.subject.traits.sizes, parse_sizes,
               "The board sizes that your game plays, as in 4 or 3-8");
}

void declare_play(Flags& flags, PlayOptions& options) {
  flags.text("--record", "FILE", options.record, "Save the game after every move");
  flags.toggle("--overwrite", options.overwrite, "Let --record replace a file");
  declare_seed(flags, options.seed, "The same seed gives the same new tiles (default: random)");
  flags.parsed("--size", "N|WxH", options.board, empty_board, "The board's size (default 4)");
  flags.parsed("--goal", "TILE", options.goal, parse_goal,
               "The tile that wins, or `none` (default 2048)");
  flags.parsed("--two-probability", "P", options.two_probability, parse_probability,
               "The chance that a new tile is a 2 (default 0.75; the original's code has 0.9)");
  flags.text("--from", "FILE", options.from,
             "Continue from the last position of a recording or a saved state");
}

void declare_convert(Flags& flags, ConvertOptions& options) {
  flags.paths("FILE", "", options.paths,
              "Scenarios, recordings or JUnit sources, or - for standard input");
  flags.toggle("--builtin", options.built_in,
               "Convert the built-in cases; for junit, only those that the edition must pass");
  flags.text("--to", "FORMAT", options.to, "yaml (default), junit or keylog");
  flags.text("--out", "FILE", options.out, "Write this new file instead of to standard output");
  flags.toggle("--overwrite", options.overwrite, "Let --out replace a file");
  flags.number("--at", options.choice.at_move, 1,
               "Convert only this move, as a case (of game 1, unless you give --game)");
  flags.number("--game", options.choice.game, 1, "Convert only this game of each file");
  declare_seed(flags, options.choice.seed, "The seed of the game that wrote a key log");
  declare_ignore(flags, options.choice.ignored);
  declare_edition(flags, options.edition,
                  "For junit: " + edition_names() +
                      " (default: that of the project that --out is in, or " +
                      std::string(kDefaultEdition) + ")");
}

}  // namespace

std::vector<CommandEntry> game_commands() {
  return {entry_for({kForAnyGame, "replay", "Check a recorded game, and show it",
                     "tiltcheck replay game.log --html game.html"},
                    declare_replay, replay_command),
          entry_for({kForStudents, "play", "Play 2048 in the terminal",
                     "tiltcheck play --record game.yaml"},
                    declare_play, play_command),
          entry_for({kForCases, "convert", "Convert cases or games to YAML, JUnit or a key log",
                     "tiltcheck convert my.yaml --to junit --out TestMine.java"},
                    declare_convert, convert_command)};
}

}  // namespace tiltcheck
