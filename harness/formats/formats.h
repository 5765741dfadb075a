// The formats of games, told apart by content. docs/recordings.md has their grammars.
#pragma once

#include <string_view>

#include "harness/formats/recording.h"

namespace tiltcheck {

struct Format {
  std::string_view name;
  // Whether it holds test cases, whose expectations are the author's claims, rather than play.
  bool holds_cases;
  // `start` is the file's first 64 KiB or so.
  bool (*matches)(std::string_view start);
  // Gives a game at a time. May throw InputError for the rest of the file.
  void (*read)(Input& input, const ReadOptions& options, const RecordingSink& sink);
};

extern const Format kScenarioFormat;
extern const Format kKeyLogFormat;
extern const Format kVerseFormat;
extern const Format kAndstatusFormat;
extern const Format kWebStateFormat;
extern const Format kJunitFormat;

// Throws InputError, listing the known formats, if it is none of them.
const Format& detect_format(Input& input);

// Reads a file of any format. Whatever goes wrong arrives as a Recording's flaw.
void read_recordings(Input& input, const ReadOptions& options, const RecordingSink& sink);

}  // namespace tiltcheck
