#include "harness/diagnose/faults/variation.h"

#include <algorithm>

#include "harness/diagnose/faults/fault.h"
#include "harness/subject/thrown.h"

namespace tiltcheck {
namespace {

// `merged_before` says which places of the line hold a tile made in the tilt before.
Slid slide_by(const Line& line, const std::function<bool(const Meeting&)>& merges, Score score,
              const std::function<bool(std::size_t)>& merged_before) {
  Slid slid;
  slid.line.reserve(line.size());
  std::size_t last = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == 0) continue;
    const Meeting meeting = {
        .ahead = slid.line.empty() ? 0 : slid.line.back(),
        .behind = line[i],
        .ahead_merged = !slid.merges.empty() && slid.merges.back() + 1 == slid.line.size(),
        .either_merged_before = merged_before && (merged_before(i) || merged_before(last)),
        .adjacent = last + 1 == i,
        .ahead_follows_merge = !slid.merges.empty() && slid.merges.back() + 2 == slid.line.size(),
        .merges_in_line = static_cast<int>(slid.merges.size()),
        .last_made = slid.made.empty() ? 0 : slid.made.back(),
        .score_before = score};
    if (meeting.ahead != 0 && (merges ? merges(meeting) : meeting.should_merge())) {
      slid.line.back() = 2 * line[i];
      slid.merges.push_back(slid.line.size() - 1);
      slid.made.push_back(slid.line.back());
    } else {
      slid.line.push_back(line[i]);
    }
    last = i;
  }
  slid.line.resize(line.size());
  return slid;
}

Square square_of(const View& view, std::size_t line, std::size_t place) {
  return view.on_board({static_cast<int>(line), view.height() - 1 - static_cast<int>(place)});
}

class WrongEngine final : public Engine {
 public:
  explicit WrongEngine(const Variation& variation) : rules_(variation) {}

  State load(const Start& start) override {
    memory_ = {start.board, start.score, start.max_score, start.goal};
    return observe();
  }

  State tilt(Side side) override {
    Tilted tilted = slide_lines(rules_.direction ? rules_.direction(memory_, side) : side);
    if (rules_.amend) rules_.amend(memory_, tilted);
    memory_.score =
        rules_.score ? rules_.score(memory_, tilted) : memory_.score + sum_of(tilted.made());
    put_back(tilted);
    if (rules_.after_tilt) rules_.after_tilt(memory_, tilted);
    if (rules_.own_tile == (tilted.changed() ? OwnTile::kAfterAMove : OwnTile::kAfterNoMove)) {
      const auto hole = std::ranges::find(memory_.board.tiles(), Tile());
      if (hole != memory_.board.tiles().end()) *hole = Tile(2);
    }
    State state = observe();
    state.changed = rules_.changed ? rules_.changed(tilted) : tilted.changed();
    return state;
  }

  State spawn(const Spawn& spawn) override {
    memory_.board[spawn.square] = spawn.tile;
    memory_.just_spawned = true;
    return observe();
  }

  State new_game() override {
    if (rules_.new_game) {
      rules_.new_game(memory_);
    } else {
      memory_.score = 0;
    }
    std::ranges::fill(memory_.board.tiles(), Tile());
    memory_.last_merges.clear();
    return observe();
  }

 private:
  View view_of(Side side) const { return {side, memory_.board.width(), memory_.board.height()}; }

  Tilted slide_lines(Side side) const {
    const View view = view_of(side);
    Tilted tilted{side, lines_toward(memory_.board, side)};
    for (std::size_t index = 0; index < tilted.before.size(); ++index) {
      const Line& line = tilted.before[index];
      const auto merged_before = [&](std::size_t i) {
        return std::ranges::count(memory_.last_merges, square_of(view, index, i)) > 0;
      };
      tilted.after.push_back(
          rules_.slide ? rules_.slide(line)
                       : slide_by(line, rules_.merges, memory_.score, std::ref(merged_before)));
    }
    return tilted;
  }

  void put_back(const Tilted& tilted) {
    const View view = view_of(tilted.side);
    memory_.last_merges.clear();
    for (std::size_t index = 0; index < tilted.after.size(); ++index) {
      const Slid& slid = tilted.after[index];
      for (std::size_t i = 0; i < slid.line.size(); ++i) {
        memory_.board[square_of(view, index, i)] = Tile(slid.line[i]);
      }
      for (const std::size_t i : slid.merges)
        memory_.last_merges.push_back(square_of(view, index, i));
    }
  }

  State observe() {
    const auto decide = [&](const Variation::Predicate& varied, bool right) {
      return varied ? varied(memory_) : right;
    };
    const Board& board = memory_.board;
    const bool won = decide(rules_.max_tile_exists, max_tile_exists(board, memory_.goal));
    const bool has_space = decide(rules_.empty_space_exists, empty_space_exists(board));
    // Solutions look for a move by asking their own search for an empty square first.
    const bool can_move = decide(
        rules_.move_exists, has_space || has_a_pair(board, [](Square, Square) { return true; }));
    const bool over = decide(rules_.game_over, won || !can_move);
    memory_.was_won |= won;
    memory_.was_over |= over;
    memory_.over_before = over;
    memory_.just_spawned = false;
    if (rules_.max_score) {
      memory_.max_score = rules_.max_score(memory_, over);
    } else if (over) {
      memory_.max_score = std::max(memory_.max_score, memory_.score);
    }
    if (over && rules_.when_over) rules_.when_over(memory_);
    return {.board = board,
            .score = rules_.shown_score ? rules_.shown_score(memory_) : memory_.score,
            .max_score = memory_.max_score,
            .game_over = over,
            .empty_space_exists = has_space,
            .max_tile_exists = won,
            .at_least_one_move_exists = can_move};
  }

  const Variation& rules_;
  Memory memory_;
};

}  // namespace

std::vector<Line> lines_toward(const Board& board, Side side) {
  const View view(side, board.width(), board.height());
  std::vector<Line> lines(view.width(), Line(view.height()));
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t i = 0; i < lines[line].size(); ++i)
      lines[line][i] = board[square_of(view, line, i)].value();
  }
  return lines;
}

bool Tilted::changed() const { return !std::ranges::equal(before, after, {}, {}, &Slid::line); }

Line Tilted::made() const {
  Line all;
  for (const Slid& slid : after) all.insert(all.end(), slid.made.begin(), slid.made.end());
  return all;
}

void throw_out_of_bounds() { throw ThrownByEngine(Thrown::Kind::kOutOfBounds); }
void throw_null_tile() { throw ThrownByEngine(Thrown::Kind::kNullTile); }
void throw_unequal_merge() { throw ThrownByEngine(Thrown::Kind::kUnequalMerge); }

Slid slide_rightly(const Line& line) { return slide_by(line, nullptr, 0, nullptr); }

std::unique_ptr<Engine> make_wrong_engine(const Variation& variation) {
  return std::make_unique<WrongEngine>(variation);
}

std::span<const Fault> known_faults() {
  static const std::vector<Fault> faults = [] {
    std::vector<Fault> all;
    for (const auto part : {tilt_faults, bookkeeping_faults, ending_faults}) add_all(all, part());
    return all;
  }();
  return faults;
}

}  // namespace tiltcheck
