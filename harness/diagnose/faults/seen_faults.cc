// Names the fault of a program that cannot be probed, from the moves that it was seen to make.
#include <algorithm>
#include <tuple>

#include "engine/tilt.h"
#include "harness/base/error.h"
#include "harness/diagnose/faults/fault.h"

namespace tiltcheck {
namespace {

// With fewer wrong moves, an engine may fit by chance.
constexpr std::size_t kFewestWrongMoves = 3;
// With this many, engines that all fit are hardly different, and the closest may be named.
constexpr std::size_t kWrongMovesThatSettleATie = 8;

enum class Part : std::uint8_t { kBoard, kScore, kEnd };

// Whether the engine shows that part as the program did. It may add one tile, whether or not it has
// moved any, since that is a fault of its own.
bool shows_alike(const Variation& form, const SeenMove& move, std::optional<Side> side, Part part) {
  try {
    const std::unique_ptr<Engine> engine = make_wrong_engine(form);
    State state = engine->load({move.before, move.score_before.value_or(0), 0, std::nullopt});
    if (side) state = engine->tilt(*side);
    if (const std::optional<Spawn> tile = tile_added(asserted(state.board), move.after))
      state = engine->spawn(*tile);
    return state.board == move.after && (part != Part::kScore || state.score == move.score_after) &&
           (part != Part::kEnd || state.game_over == move.is_over);
  } catch (const std::exception&) {
    return false;  // Some wrong engines throw, and this program did not.
  }
}

bool engine_fits(const Variation& form, const SeenMove& move, Part part) {
  if (move.side || move.before == move.after) return shows_alike(form, move, move.side, part);
  return std::ranges::any_of(kSides,
                             [&](Side side) { return shows_alike(form, move, side, part); });
}

bool shows(const SeenMove& move, Part part) {
  if (part == Part::kBoard) return true;
  const bool is_given =
      part == Part::kScore ? move.score_after.has_value() : move.is_over.has_value();
  return is_given && engine_fits({}, move, Part::kBoard);
}

bool is_ended_by_an_idle_key(const SeenMove& move) {
  return move.is_over == true && move.is_of_an_idle_key() && !empty_space_exists(move.after);
}

// One wrong move shows all that the descriptions of these say.
bool is_plain_to_see(const Fault& fault) {
  return fault.tiles_that_prove_it || fault.id == "end-judged-before-new-tile";
}

struct Candidate {
  const Fault* fault;
  std::size_t explained = 0;  // Of the wrong moves.
  std::size_t disproofs = 0;  // Right moves, which the engine gets wrong.
};

// The forms of faults that fit `wrong`, most of the other wrong moves, and what they claim of the
// right ones.
std::vector<Candidate> candidates_for(const SeenMove& wrong, Part part,
                                      const std::vector<SeenMove>& wrong_moves,
                                      const std::vector<SeenMove>& right_moves) {
  std::vector<Candidate> candidates;
  const auto consider = [&](const Fault& fault, const Variation& form) {
    const auto is_fitted = [&](const SeenMove& move) { return engine_fits(form, move, part); };
    if (form.own_tile != OwnTile::kNever || !is_fitted(wrong)) return;
    const std::size_t explained = std::ranges::count_if(wrong_moves, is_fitted);
    const std::size_t disproofs =
        right_moves.size() - std::ranges::count_if(right_moves, is_fitted);
    if (3 * explained < 2 * wrong_moves.size()) return;
    if (disproofs == 0 || fault.claim == Claim::kSometimes)
      candidates.push_back({&fault, explained, disproofs});
  };
  for (const Fault& fault : known_faults()) {
    consider(fault, fault.variation);
    for (const Variation& form : fault.other_forms) consider(fault, form);
  }
  // One bug gets one name, so a special case counts for the wider fault if that fits too.
  for (Candidate& special : candidates) {
    for (const Candidate& wider : candidates) {
      if (wider.fault->id == special.fault->special_case_of) special.fault = wider.fault;
    }
  }
  return candidates;
}

// Null if the moves leave a doubt.
const Fault* surest(std::vector<Candidate> candidates) {
  const auto all_are_of_one_fault = [&] {
    return std::ranges::all_of(candidates,
                               [&](const auto& it) { return it.fault == candidates[0].fault; });
  };
  if (candidates.empty()) return nullptr;
  const Candidate best = std::ranges::min(candidates, [](const Candidate& a, const Candidate& b) {
    return std::tuple(b.explained, a.disproofs) < std::tuple(a.explained, b.disproofs);
  });
  if (best.explained >= (all_are_of_one_fault() ? kFewestWrongMoves : kWrongMovesThatSettleATie))
    return best.fault;
  // What is plain to see is true whatever its cause may be, unless another fault only looks like
  // it.
  std::erase_if(candidates, [](const Candidate& it) {
    return !is_plain_to_see(*it.fault) && it.fault->mimics.empty();
  });
  const bool is_sure =
      !candidates.empty() && all_are_of_one_fault() && is_plain_to_see(*candidates[0].fault);
  return is_sure ? candidates[0].fault : nullptr;
}

}  // namespace

const Fault* fault_behind(const SeenMove& wrong, std::span<const SeenMove> others) {
  // A right move may also seem only to add a tile, if its new tile fills the square that an equal
  // one has left.
  const auto is_a_right_move = [&](Side side) {
    const Tilt tilted = tilt(wrong.before, side);
    return wrong.side.value_or(side) == side && tilted.changed &&
           tile_added(tilted.board, wrong.after);
  };
  if (engine_fits({}, wrong, Part::kBoard) && tile_added(wrong.before, wrong.after) &&
      std::ranges::none_of(kSides, is_a_right_move))
    return find_in(known_faults(), "adds-tile-without-move", &Fault::id);
  for (const Part part : {Part::kBoard, Part::kScore, Part::kEnd}) {
    if (!shows(wrong, part) || engine_fits({}, wrong, part)) continue;
    // A game that never ends may have no test for that at all.
    const auto ends = [](const SeenMove& move) { return move.is_over == true; };
    if (part == Part::kEnd && !ends(wrong) && std::ranges::none_of(others, ends)) return nullptr;
    std::vector<SeenMove> wrong_moves;
    std::vector<SeenMove> right_moves;
    for (const SeenMove& move : others) {
      if (shows(move, part))
        (engine_fits({}, move, part) ? right_moves : wrong_moves).push_back(move);
    }
    // The game went on from each board until that key, so it is not its pairs that were missed. One
    // such end may be chance, in a game that pauses before it says that it is over.
    if (part == Part::kEnd && is_ended_by_an_idle_key(wrong) &&
        std::ranges::all_of(wrong_moves, is_ended_by_an_idle_key)) {
      return wrong_moves.size() > 1 ? find_in(plain_faults(), "idle-key-ends-game", &Fault::id)
                                    : nullptr;
    }
    const std::vector<Candidate> candidates = candidates_for(wrong, part, wrong_moves, right_moves);
    if (const Fault* fault = surest(candidates); fault != nullptr || part != Part::kEnd)
      return fault;
    // Many faults fit most wrong ends, but another end may leave no doubt which of them it is.
    for (const SeenMove& other : wrong_moves) {
      const Fault* fault = surest(candidates_for(other, part, wrong_moves, right_moves));
      if (std::ranges::count(candidates, fault, &Candidate::fault) > 0) return fault;
    }
    return nullptr;
  }
  return nullptr;
}

}  // namespace tiltcheck
