#include "harness/scenario/state.h"

namespace tiltcheck {
namespace {

template <typename Visit>
void for_each_part(const Visit& visit) {
  visit(&State::board);
  for_each_fact([&](std::string_view, auto fact) { visit(fact); });
}

}  // namespace

State state_of(const Game& game, std::optional<bool> changed) {
  return {.board = game.board(),
          .score = game.score(),
          .changed = changed,
          .max_score = game.max_score(),
          .game_over = game.over(),
          .empty_space_exists = empty_space_exists(game.board()),
          .max_tile_exists = max_tile_exists(game.board(), game.goal()),
          .at_least_one_move_exists = at_least_one_move_exists(game.board())};
}

bool contradicts(const State& a, const State& b) {
  bool differs = false;
  for_each_part([&](auto part) { differs |= a.*part && b.*part && *(a.*part) != *(b.*part); });
  return differs;
}

State restricted(State state, const State& mask) {
  for_each_part([&](auto part) {
    if (!(mask.*part)) (state.*part).reset();
  });
  return state;
}

State completed(State state, const State& fallback) {
  for_each_part([&](auto part) {
    if (!(state.*part)) state.*part = fallback.*part;
  });
  return state;
}

}  // namespace tiltcheck
