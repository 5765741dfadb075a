// 2048verse's replays, current and old.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/locator.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/scenario/entry.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

constexpr std::string_view kOldWord = "replay";
constexpr std::string_view kUsualOldPrefix = "replay_";
constexpr int kBitsPerDigit = 7;  // Both dialects write numbers in base 128.
// The first records only place the starting tiles; their sides mean nothing.
constexpr std::size_t kStartingTiles = 2;
// Any text may start with the word "replay". If it is not a legal game to its end, it is taken for
// a damaged one only if it has more than this many legal moves.
constexpr std::size_t kMovesThatShowAGame = 4;

// A move and the tile that follows it.
struct Record {
  Side side;
  int tile_code;  // 0 for a 2, 1 for a 4.
  int x;
  int y;  // From the top.
};

// How records are written as characters.
struct Dialect {
  std::size_t digits_per_record;
  int most_squares_a_side;    // As many as a record's bits for one coordinate can count.
  int (*digit_of)(char32_t);  // Negative for a character that is no digit.
  Record (*record_of)(int);
};

int current_digit(char32_t c) {
  constexpr std::u32string_view kAscii =
      U"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  // The 62 digits above are followed by the 64 characters from À to ÿ, and then by two more.
  if (c >= U'À' && c <= U'ÿ') return static_cast<int>(kAscii.size() + c - U'À');
  if (c == U'¤') return 126;
  if (c == U'¾') return 127;
  const std::size_t index = kAscii.find(c);
  return index == kNowhere ? -1 : static_cast<int>(index);
}

// The `count` bits of `number` that start at bit `lowest`.
int bits(int number, int lowest, int count) { return (number >> lowest) & ((1 << count) - 1); }

Record current_record(int number) {
  constexpr std::array kSidesByCode = {Side::kNorth, Side::kSouth, Side::kWest, Side::kEast};
  return {.side = kSidesByCode[bits(number, 0, 2)],
          .tile_code = bits(number, 2, 2),
          .x = bits(number, 4, 3),
          .y = bits(number, 7, 3)};
}

// Printable ASCII, and then 33 more characters.
int old_digit(char32_t c) {
  constexpr std::u32string_view kHigh = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
  constexpr int kAsciiDigits = '~' - ' ' + 1;
  if (c >= ' ' && c <= '~') return static_cast<int>(c - ' ');
  const std::size_t index = kHigh.find(c == 0x83 ? U'ƒ' : c);  // Its byte in Windows-1252.
  return index == kNowhere ? -1 : kAsciiDigits + static_cast<int>(index);
}

Record old_record(int number) {
  return {.side = kSides[bits(number, 5, 2)],
          .tile_code = bits(number, 4, 1),
          .x = bits(number, 2, 2),
          .y = bits(number, 0, 2)};
}

constexpr Dialect kCurrent = {3, 8, current_digit, current_record};
constexpr Dialect kOld = {1, 4, old_digit, old_record};

struct Header {
  std::int64_t rows;
  std::int64_t columns;
  std::size_t length;
  const Dialect* dialect = &kCurrent;
};

constexpr Header kUsualOldHeader = {4, 4, kUsualOldPrefix.size(), &kOld};

// "replay", then "_", ":" or nothing, and then perhaps a size such as "3x4".
Header parse_old_header(std::string_view text) {
  std::size_t length = kOldWord.size();
  if (text.substr(length, 1) == "_" || text.substr(length, 1) == ":") ++length;
  const std::string_view size = text.substr(length, 3);
  if (size.size() == 3 && is_digit(size[0]) && size[1] == 'x' && is_digit(size[2])) {
    return {size[0] - '0', size[2] - '0', length + size.size(), &kOld};
  }
  return {kUsualOldHeader.rows, kUsualOldHeader.columns, length, &kOld};
}

// The old form's, or "<rows>x<cols>-<tag>_".
std::optional<Header> parse_header(std::string_view text) {
  if (text.starts_with(kOldWord)) return parse_old_header(text);
  const std::size_t end = text.substr(0, line_end(text, 0)).find('_');
  std::string_view head = text.substr(0, end);
  const auto rows = parse_integer(take_until(head, 'x'));
  const auto columns = parse_integer(take_until(head, '-'));
  if (end == kNowhere || !rows || !columns) return {};
  return Header{*rows, *columns, end + 1};
}

// A digit above ASCII has two spellings: its UTF-8, or the one byte that is its code. A line uses
// one of them throughout. Some pairs of single bytes are UTF-8 too, so that spelling is taken if it
// fits.
bool has_a_byte_per_digit(std::string_view bytes) {
  const std::size_t invalid = find_invalid_utf8(bytes);
  if (invalid == kNowhere) return false;
  // A bad last byte may be either. It is cut UTF-8 if it can start a character, and if the line has
  // shown itself to be UTF-8 by an earlier character of several bytes.
  constexpr unsigned char kLowestLeadByte = 0xC2;
  const bool only_last_is_bad = invalid + 1 == bytes.size();
  const bool has_utf8_character = count_chars(bytes) < std::ssize(bytes);
  const bool ends_with_lead_byte = static_cast<unsigned char>(bytes.back()) >= kLowestLeadByte;
  return !(only_last_is_bad && has_utf8_character && ends_with_lead_byte);
}

void play_record(GameBuilder& game, const Record& record, bool is_move, Position position) {
  if (record.tile_code > 1) {
    game.fail(Diagnostic::Kind::kBreaksRules, position, say("log.odd_record"));
  }
  if (is_move) game.move(record.side, position);
  const int row = game.game().board().height() - 1 - record.y;
  game.add_tile({Tile(record.tile_code == 0 ? 2 : 4), {record.x, row}}, position);
}

void play_records(GameBuilder& game, const Dialect& dialect, std::string_view records,
                  Position position) {
  std::size_t digits = 0;  // Of the record being read.
  std::size_t records_played = 0;
  const bool is_bytes = has_a_byte_per_digit(records);
  for (int number = 0; !records.empty(); ++position.column) {
    const Utf8Char next =
        is_bytes ? Utf8Char{static_cast<unsigned char>(records[0]), 1, true} : first_char(records);
    const int digit = dialect.digit_of(next.code);
    if (!next.valid) {
      game.fail(Diagnostic::Kind::kUnreadable, position,
                "the replay is cut off in the middle of a character");
    }
    if (digit < 0) {
      game.fail(Diagnostic::Kind::kUnreadable, position,
                "this character is not one of the replay's digits");
    }
    records.remove_prefix(next.size);
    number = number << kBitsPerDigit | digit;
    if (++digits < dialect.digits_per_record) continue;
    const Position record_start = {position.line, position.column + 1 - static_cast<int>(digits)};
    const bool is_move = records_played >= kStartingTiles;
    play_record(game, dialect.record_of(number), is_move, record_start);
    ++records_played;
    number = 0;
    digits = 0;
  }
  if (digits > 0 || records_played < kStartingTiles) {
    game.fail(Diagnostic::Kind::kUnreadable, position,
              "the replay is cut off: a record is unfinished");
  }
}

bool has_a_possible_size(const Header& header) {
  return std::min(header.rows, header.columns) >= 1 &&
         std::max(header.rows, header.columns) <= header.dialect->most_squares_a_side;
}

// Requires a header that has a possible size. `game_name` and `line_number` go into the scenario.
Entry play_line(std::string_view line, const Header& header, const std::string& file,
                int line_number, std::string game_name) {
  GameBuilder game(file, line_number, std::move(game_name),
                   {.board = Board(static_cast<int>(header.columns), static_cast<int>(header.rows)),
                    .goal = std::nullopt});
  try {
    play_records(game, *header.dialect, line.substr(header.length),
                 {line_number, count_chars(line.substr(0, header.length)) + 1});
  } catch (const BadFile& flaw) {
    Diagnostic diagnostic = flaw.diagnostic();
    diagnostic.source_line = kept_part_of_line(line, diagnostic.position.column);
    return game.finish(diagnostic);
  }
  return game.finish();
}

Entry read_replay(const Input& input, std::string_view line, int number) {
  const Position start = {input.line_number(), 1};
  const std::optional<Header> header = parse_header(line);
  if (!header) {
    input.fail(start,
               "a replay is one line that starts with something like `4x4-1_`, or with `replay_`",
               line);
  }
  const auto play_with = [&](const Header& chosen) {
    return play_line(line, chosen, input.name(), start.line, fmt::format("game {}", number));
  };
  std::optional<Entry> game;
  if (has_a_possible_size(*header)) game = play_with(*header);
  if (game && !game->problem) return std::move(*game);

  // The three characters of a size are records too, so a 4x4 game could start with them.
  if (line.starts_with(kUsualOldPrefix) && header->length != kUsualOldHeader.length) {
    Entry without_size = play_with(kUsualOldHeader);
    without_size.notes.push_back(say("log.size_is_moves"));
    if (!without_size.problem) return without_size;
  }
  if (game) return std::move(*game);
  input.fail(start,
             fmt::format("a 2048verse board has 1 to {} squares per side in this form of replay",
                         header->dialect->most_squares_a_side),
             line);
}

bool looks_like_verse_replays(std::string_view start) {
  const std::string_view text = trim(start);
  const std::optional<Header> header = parse_header(text);
  if (!header) return false;
  if (header->dialect == &kCurrent || text.starts_with(kUsualOldPrefix)) return true;
  if (!has_a_possible_size(*header)) return false;
  const Entry game = play_line(text.substr(0, line_end(text, 0)), *header, "", 1, "");
  const std::size_t moves = asserted(game.scenario).steps.size();
  return game.problem ? moves > kMovesThatShowAGame : moves > 0;
}

void read_verse_replays(Input& input, const ReadOptions& /*options*/, const EntrySink& sink) {
  int number = 0;
  for (std::string_view bytes = input.next_line(); !bytes.empty(); bytes = input.next_line()) {
    if (trim(bytes).empty()) continue;
    bytes.remove_prefix(bytes.find_first_not_of(" \t"));
    const std::string_view line = bytes.substr(0, line_end(bytes, 0));
    Entry recording = read_replay(input, line.starts_with(kOldWord) ? line : trim(line), ++number);
    // In the old form a space is a record, so those that end a line are dropped only if they must
    // be.
    if (recording.problem && trim(line).size() < line.size()) {
      recording = read_replay(input, trim(line), number);
      recording.notes.push_back(say("log.spaces_ignored"));
    } else if (line.starts_with(kOldWord) && line.ends_with(' ')) {
      recording.notes.push_back(say("log.space_is_a_move"));
    }
    sink(std::move(recording));
  }
}

}  // namespace

extern const Format kVerseFormat = {"2048verse replays", true, looks_like_verse_replays,
                                    read_verse_replays};

}  // namespace tiltcheck
