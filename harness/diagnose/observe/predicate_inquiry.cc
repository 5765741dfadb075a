// A predicate that returned false for a board that has what it looks for.
#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "harness/base/text.h"
#include "harness/diagnose/observe/inquiry.h"

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

// The squares that make the right answer true: one empty square, one 2048, or a pair.
std::vector<Square> proof_on(const Board& board, Symptom symptom) {
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    const Tile tile = board.tiles()[i];
    const bool proves = symptom == Symptom::kMaxTile ? tile == kStandardGoal : tile.empty();
    if (proves) return {board.square_at(i)};
  }
  std::vector<Square> pair;
  if (symptom != Symptom::kMoveExists) return pair;
  has_a_pair(board, [&](Square one, Square other) {
    pair = {one, other};
    return true;
  });
  return pair;
}

bool looks_at(Events call, Square square) {
  return std::ranges::any_of(call, [&](const Event& event) {
    return event.kind == Kind::kLook && event.square == square;
  });
}

// Only `==` and `!=` are seen. So this is certain only of code that compares tiles' values in that
// way, and calls nothing that might compare them in another.
bool surely_never_compares(Events call, const std::string& value, const Board& board) {
  bool compares_tiles = false;
  for (const Event& event : call) {
    for (const char* method : {"equals", "compare", "compareTo", "contains", "add"}) {
      if (event.site != nullptr && event.site->call_of(method) != nullptr) return false;
    }
    if (event.kind != Kind::kComparison) continue;
    if (event.value == value && event.other_value == value) return false;
    // A number as large as the board's width is no index, so it is taken for a tile's value.
    compares_tiles |= parse_integer(event.value).value_or(0) >= board.width() &&
                      parse_integer(event.other_value).value_or(0) > 0;
  }
  return compares_tiles;
}

void remark_on_what_was_missed(Inquiry& inquiry, Events call, const std::vector<Square>& proof) {
  // With no look at all, the code may read the board in a way that is not seen.
  if (std::ranges::count(call, Kind::kLook, &Event::kind) == 0) return;
  const Board& board = asserted(inquiry.wrong.right().board);
  const auto describe = [&](Square square) -> Message {
    return {board[square].empty() ? "tile.empty_square" : "tile.at",
            {{"tile", board[square].value()}, {"square", inquiry.name(square)}}};
  };
  std::vector<Message> seen;
  std::vector<Message> unseen;
  for (const Square square : proof)
    (looks_at(call, square) ? seen : unseen).push_back(describe(square));
  Message remark;
  if (!unseen.empty()) {
    remark = {"remark.never_looked", {{"squares", listed(unseen, "list.or")}}};
  } else if (proof.size() == 2 &&
             surely_never_compares(call, std::to_string(board[proof[0]].value()), board)) {
    remark = {"remark.never_compared", {{"one", seen[0]}, {"other", seen[1]}}};
  } else {
    remark = {"remark.looked", {{"squares", listed(seen, "list.and")}}};
  }
  inquiry.remark(remark, /*names_a_square=*/true);
}

// Offers the loops that never went round as often as the board has rows, if they may be why the
// `proof` was missed.
void suggest_short_loops(Inquiry& inquiry, Events call, const std::vector<Square>& proof) {
  const int size = inquiry.wrong.before.board().width();
  const auto is_at_an_edge = [&](Square square) {
    return std::min(square.col, square.row) == 0 || std::max(square.col, square.row) == size - 1;
  };
  if (std::ranges::none_of(proof, is_at_an_edge)) return;
  std::map<const Site*, int> rounds;  // Since it was entered.
  std::map<const Site*, int> most_rounds;
  for (const Event& event : call) {
    if (event.kind != Kind::kTest || event.site->parent->kind != Site::Kind::kLoop) continue;
    const Site* loop = event.site->parent;
    if (event.value == "true") {
      ++rounds[loop];
    } else {
      most_rounds[loop] = std::max(most_rounds[loop], std::exchange(rounds[loop], 0));
    }
  }
  // A right search for pairs has a short loop along each line, but never two inside each other.
  const auto is_short = [&](const Site* loop) {
    const auto found = most_rounds.find(loop);
    return found != most_rounds.end() && found->second > 0 && found->second < size;
  };
  for (const auto& [loop, count] : most_rounds) {
    const bool leaves_squares_out =
        proof.size() == 1 || count < size - 1 || is_short(loop->enclosing(Site::Kind::kLoop));
    if (is_short(loop) && leaves_squares_out)
      inquiry.suggest(loop, {"place.short_loop", {{"count", count}, {"size", size}}});
  }
}

// A test that looked at no tile, and was true for some squares and false for others. Such a test
// keeps the search on the board. If it calls a method of the student's, that method's result.
const Event* test_of_the_edges(const Run& run, Events call) {
  std::map<const Site*, std::set<std::string>> outcomes;
  bool has_looked = false;
  for (const Event& event : call) {
    if (event.kind == Kind::kReach && event.site->kind == Site::Kind::kTest) has_looked = false;
    has_looked |= event.kind == Kind::kLook;
    const bool is_about_a_tile =
        has_looked || event.site == nullptr || event.site->call_of("value") != nullptr;
    if (event.kind != Kind::kTest || is_about_a_tile || event.site->parent->kind != Site::Kind::kIf)
      continue;
    outcomes[event.site].insert(event.value);
    if (outcomes[event.site].size() < 2) continue;
    const Event* result = run.source_of_value(event);
    return result != nullptr && result->kind == Kind::kResult ? result : &event;
  }
  return nullptr;
}

}  // namespace

void inquire_into_missed_squares(Inquiry& inquiry, std::string_view method) {
  const Events call = inquiry.run.call_of(method);
  const Board& board = asserted(inquiry.wrong.right().board);
  const std::vector<Square> proof = proof_on(board, inquiry.wrong.symptom);
  if (proof.empty()) return;
  if (proof.size() == 2 && inquire_into_identity(inquiry, call)) return;
  remark_on_what_was_missed(inquiry, call, proof);
  suggest_short_loops(inquiry, call, proof);
  if (proof.size() == 2) {
    inquiry.suggest(test_of_the_edges(inquiry.run, call), {"place.chose_the_pairs"});
  }
  inquire_into_answer(inquiry, method, "true");
  inquiry.suggest(last_event(call, [](const Event& e) { return e.kind == Kind::kComparison; }),
                  {"place.last_comparison"});
}

}  // namespace tiltcheck
