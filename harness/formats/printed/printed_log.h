// Picks the boards out of a program's output, once their layout is known.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "harness/base/message.h"
#include "harness/formats/boards/row_style.h"
#include "harness/formats/printed/printed_moves.h"
#include "harness/formats/printed/printed_words.h"
#include "harness/scenario/entry.h"

namespace tiltcheck {

// How one program prints its boards. It is the same for all of them.
struct LogLayout {
  RowStyle style;
  std::size_t width = 0;
  std::size_t height = 0;
  bool is_one_list = false;      // All the squares are written as one long row.
  bool has_blank_lines = false;  // Between the rows of one board.
  // Where squares are several lines high, or columns have a heading, not every row that is drawn
  // is a row of the board.
  std::size_t drawn_rows = 0;
  std::size_t first_row = 0;
  std::size_t row_step = 1;
  bool has_row_labels = false;  // Each row starts with its own number.
  bool has_exponents = false;   // 1 stands for 2, 2 for 4, and so on.
  PrintedMoment moment = PrintedMoment::kAfterNewTile;
  double share_explained = 0;  // Of a log's first boards, which then follow from the one before.
};

struct LogLine {
  enum class Kind : std::uint8_t { kBlank, kGrid, kText, kRows };

  int number = 0;
  Kind kind = Kind::kText;
  std::vector<WrittenRow> rows;
};

// The lines of some plain_text(), which all get the same `number`.
std::vector<LogLine> log_lines(std::string_view plain, int number, const RowStyle& style);

// A place where rows were seen that make no board.
struct Unread {
  // All but the first mean that a board was left out.
  enum class Kind : std::uint8_t {
    kStrayRows,
    kMostOfABoard,
    kOddNumber,
    kEmptyBoard,
    kBrokenData
  };

  int line = 0;
  Kind kind = Kind::kStrayRows;
  std::int64_t odd_number = 0;  // It is no tile.
};

struct LoggedBoard {
  Board board;
  int line = 0;  // Of its first row.
  // Set if there is such a place among the rows around this board, or since the board before.
  std::optional<Unread> unread;
};

// How many of the boards have tiles that add up as they would one move after the board before.
std::size_t count_adding_up(std::span<const LoggedBoard> boards);

// One time that a board was printed.
struct LoggedPrinting {
  std::size_t board = 0;  // Its index.
  int line = 0;
};

struct Log {
  const Board& board_of(std::size_t printing) const {
    return boards[printings[printing].board].board;
  }

  // Without the empty boards, and without those that only repeat the one before.
  std::vector<LoggedBoard> boards;
  std::vector<LoggedPrinting> printings;  // With the repeats.
  std::vector<Said> said = {Said()};      // Before each printing, and after the last.
  std::optional<Unread> unread_at_end;
};

class BoardCollector {
 public:
  explicit BoardCollector(const LogLayout& layout) : layout_(layout) {}

  void add(const LogLine& line);
  // Adds one line of the log as it was written, with any codes for the terminal.
  void add_text(std::string_view text, int number);
  std::size_t board_count() const { return log_.boards.size(); }
  std::size_t printing_count() const { return log_.printings.size(); }
  bool has_whole_rows(const LogLine& line) const;
  void note_unread(Unread unread);
  Log finish();

 private:
  std::size_t squares_per_row() const;
  void add_row(WrittenRow row, int line);
  void end_board();
  void end_group();

  LogLayout layout_;
  Log log_;
  std::vector<WrittenRow> rows_;  // Of the board under way.
  std::vector<int> row_lines_;
  // A group is a run of rows with no text among them. It may hold many boards.
  std::size_t boards_before_group_ = 0;
};

// The layout in which the start of a log makes most sense as a game: the one in which the most
// boards follow from the board before them. Nothing if no layout gives two different boards.
std::optional<LogLayout> find_layout(std::string_view start);

// Every layout in which some plain_text() could show a board, the plainer ones first.
std::vector<LogLayout> possible_layouts(std::string_view plain);

// Whether it has codes that draw in the middle of the screen, as curses writes them.
bool redraws_the_screen(std::string_view start);

using LineSink = std::function<void(std::string_view text, int number)>;

// A step may hold the boards before and after its move; or one board, and copies of it in other
// forms.
enum class WhichBoards : std::uint8_t { kAll, kNamedAsTheFirst };

// Reads JSON, or a table with a line of headings, and gives `sink` its boards and its short values
// as a program might print them. Returns false if it meets anything else.
bool read_steps(Input& input, WhichBoards which, const LineSink& sink);

struct LogSettings {
  std::string file;
  LogLayout layout;
  Ignored ignored;
  bool is_data = false;  // It was read by read_steps().
  bool is_redrawn = false;
};

// Gives each game of the log, up to the first place that is not understood. Requires two boards.
void find_games(const LogSettings& settings, const Log& log, const EntrySink& sink);

// When no move explains a board or an end, either the program is wrong or the log was not
// understood. This decides which, and leans towards the second.

// A board that does not follow from the one before it.
struct Unexplained {
  std::span<const LoggedBoard> boards;  // The whole log.
  std::size_t index = 0;                // From 1 up.
  std::size_t game_start = 0;           // The index of its game's first board.
  std::size_t moves_so_far = 0;         // In the whole log.
  PrintedMoment moment = PrintedMoment::kAfterNewTile;
  bool tile_is_due = false;  // The board before it shows a tilt, without its new tile.
  bool looks_new = false;    // It could start a game, but nothing says that it does.
};

// Why the program may be right after all. Nothing if it is wrong.
std::optional<Message> reason_to_doubt(const Unexplained& unexplained);

Message unread_text(const Unread& unread);

// Words that say the game is over. They may also mean that the player gave up.
struct SaidEnd {
  const Said& said;
  const Board& board;               // Where the game has got.
  bool lacks_a_tile = false;        // The last new tile has not been shown yet.
  bool next_board_is_over = false;  // The words may come just before the last board.
  bool goes_on = false;             // The next different board follows from this one.
  bool echoes_its_keys = false;
  bool takes_a_key = false;  // Between the board and the words.
};

enum class EndIs : std::uint8_t { kPossible, kTooEarly, kDoubtful, kFollowedByAMove, kGivingUp };

EndIs judge_end(const SaidEnd& end);

}  // namespace tiltcheck
