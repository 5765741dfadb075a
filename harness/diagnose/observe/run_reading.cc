// Reads a Run from the text that the Java class Recording writes. Each word of it is
// LETTER:SITE:DETAILS. The number is 0 where the letter needs no site.
//
//   Letter  What happened                                 Details
//   h       The last write there in an earlier request    VALUE:REQUESTS_AGO
//   e, l    A method is entered, or left
//   p       An argument, with its index in place of SITE  VALUE
//   a, o    A site is reached, or a loop begins a round
//   t       A test                                        true or false
//   r, w    A result is returned, or a variable written   VALUE
//   v       A variable is read                            VALUE
//   <, >    The left or the right side of == or !=        VALUE
//   q       A call of Board.tile                          VIEW:COL:ROW
//   m       A call of Board.move                          VIEW:COL:ROW:VALUE:TILE_COL:TILE_ROW
//   b       The board has changed                         VIEW:ROWS, or "unreadable"
//   !       Later events were not kept
//   x       The run was stopped in that loop              ROUNDS
#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/diagnose/observe/run.h"

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

Side side_called(std::string_view name) {
  for (const Side side : kSides) {
    if (name_of(side) == name) return side;
  }
  throw BadInput(cited(name) + " is not a side");
}

// From "2,0/0,4", as seen from `view`.
Rows rows_from_the_north(std::string_view text, Side view, int size) {
  Rows rows(size, std::vector<std::int64_t>(size));
  for (int row = size - 1; row >= 0; --row) {
    std::string_view line = take_until(text, '/');
    for (int col = 0; col < size; ++col) {
      const Square square = View(view, size, size).on_board({col, row});
      rows[size - 1 - square.row][square.col] = observed_number(take_until(line, ','));
    }
  }
  return rows;
}

// From "east:0:3", and for a move then ":2:0:1".
void read_call_of_board(std::string_view details, int size, Event& event) {
  const auto next_square = [&] {
    const int col = observed_number(take_until(details, ':'));
    return Square{col, observed_number(take_until(details, ':'))};
  };
  event.view = side_called(take_until(details, ':'));
  const Square seen = next_square();
  // A wild index is kept just off the board, where turning it cannot overflow.
  event.square =
      View(event.view, size, size)
          .on_board({std::clamp(seen.col, -size, 2 * size), std::clamp(seen.row, -size, 2 * size)});
  // A look has no tile, and a Tile class may lack the methods that would describe one.
  if (details.empty() || contains(details, "unknown")) return;
  event.value = take_until(details, ':');
  event.tile_from = next_square();
}

// The value that the variable has afterwards, which for `i++` is not the recorded one.
std::string value_written(std::string_view recorded, const Site& site) {
  const std::optional<std::int64_t> number = parse_integer(recorded);
  return number && std::in_range<int>(*number) ? std::to_string(*number + site.offset)
                                               : std::string(recorded);
}

void add_argument(std::size_t index, std::string_view value, Event& enter) {
  if (index >= enter.site->reads.size()) throw BadInput("an argument has no parameter");
  enter.value.append(enter.value.empty() ? "" : ", ").append(cited(enter.site->reads[index]));
  enter.value.append(" = ").append(value);
}

// A method that is running.
struct Frame {
  const Event* call = nullptr;
  const Site* statement = nullptr;
};

}  // namespace

Run::Run(std::string_view text, const SiteTable& sites, int size) {
  events_.reserve(std::ranges::count(text, ' ') + 1);  // So that no event moves.
  std::vector<Frame> frames(1);                        // The first is the adapter's.
  std::map<const Site*, std::string_view> left_sides;
  while (!text.empty()) {
    std::string_view details = take_until(text, ' ');
    const std::string_view letter = take_until(details, ':');
    const int id = observed_number(take_until(details, ':'));
    Event event = {.site = frames.back().statement, .call = frames.back().call};
    // The inquiries rely on the kind of its site: on a test's having a parent, for example.
    const auto happens_at = [&](std::optional<Site::Kind> of_site, Kind kind) {
      event.kind = kind;
      event.site = &sites[id];
      event.value = details;
      if (of_site && event.site->kind != of_site) throw BadInput("an event does not suit its site");
    };
    // A word that only adds to another event, or to the run, ends in `continue`.
    switch (letter.size() == 1 ? letter[0] : '?') {
      case 'h':
        happens_at(Site::Kind::kWrite, Kind::kEarlierWrite);
        event.value = value_written(take_until(details, ':'), *event.site);
        event.requests_ago = observed_number(details);
        break;
      case 'e':
        happens_at(Site::Kind::kMethod, Kind::kEnter);
        event.value.clear();
        event.caller = frames.back().statement;
        frames.push_back({events_.data() + events_.size(), event.site});
        break;
      case 'p':
        if (frames.size() == 1) throw BadInput("an argument has no method");
        add_argument(id, details, events_[frames.back().call - events_.data()]);
        continue;
      case 'l':
        if (frames.size() == 1) throw BadInput("a method ended that had not begun");
        event.kind = Kind::kLeave;
        frames.pop_back();
        break;
      case 'a':
      case 'o':
        happens_at(std::nullopt, Kind::kReach);
        frames.back().statement = event.site;
        break;
      case 't':
        happens_at(Site::Kind::kTest, Kind::kTest);
        break;
      case 'r':
        happens_at(Site::Kind::kReturn, Kind::kResult);
        break;
      case 'w':
        happens_at(Site::Kind::kWrite, Kind::kWrite);
        event.value = value_written(details, *event.site);
        break;
      case 'v':
        if (sites[id].kind != Site::Kind::kReading)
          throw BadInput("a reading does not suit its site");
        readings_.push_back(
            {&sites[id], event.call, events_.data() + events_.size(), std::string(details)});
        continue;
      case '<':
        left_sides[&sites[id]] = details;
        continue;
      case '>':
        happens_at(Site::Kind::kEquality, Kind::kComparison);
        event.other_value = std::exchange(event.value, left_sides[event.site]);
        break;
      case 'q':
      case 'm':
        event.kind = letter == "q" ? Kind::kLook : Kind::kMove;
        read_call_of_board(details, size, event);
        break;
      case 'b':
        if (details == "unreadable") continue;
        event.kind = Kind::kBoard;
        event.view = side_called(take_until(details, ':'));
        event.rows = rows_from_the_north(details, event.view, size);
        break;
      case '!':
        is_cut_short_ = true;
        continue;
      case 'x':
        endless_loop_ = &sites[id];
        rounds_of_endless_loop_ = observed_number(details);
        continue;
      default:
        throw BadInput(cited(letter) + " is no kind of event");
    }
    events_.push_back(std::move(event));
  }
}

}  // namespace tiltcheck
