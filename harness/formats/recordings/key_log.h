// The lines of a CS61B key log.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "engine/side.h"
#include "harness/base/input.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// The names of the keys in a log. The arrows are clockwise from north, as the sides are.
inline constexpr std::array<std::string_view, 4> kArrowKeyNames = {"Up", "Right", "Down", "Left"};
inline constexpr std::string_view kNewGameKeyName = "New Game";
inline constexpr std::string_view kQuitKeyName = "Quit";

// sp21 prints keys and tiles only while it has a log file, and writes just the keys to that file.
inline constexpr std::string_view kHowToSaveALog =
    "sp21's --log=FILE gets only the keys, and that file often stays empty, because it is never "
    "flushed. The whole log goes to standard output, but only while --log is given: add "
    "`--log=keys.txt > game.log` to the command that starts the game, and use game.log";

struct KeyLogEvent {
  enum class Kind : std::uint8_t {
    kTile,
    kMove,
    kNewGame,
    kQuit,
    kOtherKey,
    kEnd,
    kCutOff,   // The last line is unfinished.
    kDamaged,  // It is no event, but it looks like what is left of one.
    kStray,    // Something else that was printed, as by an IDE or to debug the game.
  };

  Kind kind = Kind::kEnd;
  bool chinese = false;  // A move, by its name on Chinese Windows.
  Side side = Side::kNorth;
  int value = 0;  // A tile's, not checked.
  Square square;
  int line = 0;
};

// One line, trimmed and neither blank nor a comment. A tile's square is read as since 2017.
// A key's name may be in any letter case, and a comment may follow the event.
KeyLogEvent parse_key_log_line(std::string_view text);
// The name of the key on such a line, as it is written.
std::string_view key_name_of(std::string_view text);

class KeyLogEvents {
 public:
  // Reads on to the first key, whose form tells the edition.
  explicit KeyLogEvents(Input& input);

  // False for a log that starts with a key, and so holds keys alone.
  bool has_tiles() const { return has_tiles_; }

  // Never a stray line.
  KeyLogEvent next();
  // Passes the stray lines before the next event now, so that take_note() has them.
  void look_ahead();
  // Says which stray lines were skipped since the last call, if any were.
  std::optional<std::string> take_note();
  // The text of the event's line, if it was the last one read.
  std::string_view text_of(const KeyLogEvent& event) const;

 private:
  KeyLogEvent read();

  Input& input_;
  std::string_view text_;
  std::deque<KeyLogEvent> ahead_;  // Read, and not yet given.
  bool has_tiles_ = false;
  bool edition_2014_ = false;
  std::size_t stray_count_ = 0;
  std::string first_stray_;  // Its text and its line, for the note.
};

// Writes games one after another as the sp21 program prints them.
class KeyLogWriter {
 public:
  // Requires a playable scenario. Throws BadInput, naming the game, if a key log cannot hold it.
  std::string game_text(const Scenario& scenario);
  std::string closing_text() const;

 private:
  bool started_ = false;
  Score max_score_ = 0;
};

}  // namespace tiltcheck
