#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/error.h"
#include "harness/base/input.h"
#include "harness/scenario/scenario.h"
#include "harness/scenario/seen.h"

namespace tiltcheck {

// One thing that was read from a file of any format: a case, a game, or a problem. A game that goes
// wrong partway has both a scenario, as far as it holds, and a problem.
struct Entry {
  std::optional<Scenario> scenario;
  std::optional<Diagnostic> problem;
  std::vector<std::string> notes;
  // It records play. Otherwise it is a test case, whose expectations are its author's claims.
  bool is_recording = false;
  // If that is the problem. The scenario then ends with that move, as the rules have it.
  std::optional<WrongMove> wrong_move;
  // Its problem is no mistake: it names something that is not meant to be a case, such as a JUnit
  // test of a helper method. A command that has other cases may say so in a note, and go on.
  bool is_left_out = false;
  bool is_built_in = false;
  std::size_t source = 0;   // Which of the files that were read it is from.
  std::int64_t number = 0;  // In that file, from 1. What cannot be read has a number too.
};

using EntrySink = std::function<void(Entry)>;

// What cases are read for, which decides what they may lack.
enum class Purpose : std::uint8_t {
  kRun,          // A case must expect something.
  kRunOrReplay,  // The same, but a recorded game is taken too.
  kEdit,         // It need not, and any expectation may be left blank.
  kReplay,       // It need not, and a tile with no room is left for the replay to find.
};

struct ReadOptions {
  Purpose purpose = Purpose::kRun;
  std::optional<std::int64_t> seed;  // Of a key log's tiles.
  std::optional<std::int64_t> game;  // The one game to take from each file, from 1.
  int jobs = 1;
  // Takes what is to be said of a file of cases, such as which of its tests are left out. Without
  // it, those tests are entries with a problem.
  std::function<void(const std::string&)> on_note;
  Ignored ignored;  // In logs of printed boards.
};

// One kind of file that holds cases or games.
struct Format {
  std::string_view name;
  bool holds_recordings;  // Rather than test cases.
  // `start` is the file's first 64 KiB or so.
  bool (*matches)(std::string_view start);
  // Gives an entry at a time. May throw BadFile for the rest of the file. Null for kScenarioFormat,
  // whose documents are read on several threads.
  void (*read)(Input& input, const ReadOptions& options, const EntrySink& sink);
};

}  // namespace tiltcheck
