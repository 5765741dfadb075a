#include "harness/judge/symptom.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "harness/base/text.h"

namespace tiltcheck {

State part_of(const State& state, Symptom symptom) {
  switch (symptom) {
    case Symptom::kBoard:
      return {.board = state.board};
    case Symptom::kScore:
      return {.score = state.score};
    case Symptom::kChanged:
      return {.changed = state.changed};
    case Symptom::kEmptySpace:
      return {.empty_space_exists = state.empty_space_exists};
    case Symptom::kMaxTile:
      return {.max_tile_exists = state.max_tile_exists};
    case Symptom::kMoveExists:
      return {.at_least_one_move_exists = state.at_least_one_move_exists};
    case Symptom::kGameOver:
      return {.game_over = state.game_over};
    case Symptom::kMaxScore:
      return {.max_score = state.max_score};
    case Symptom::kError:
    case Symptom::kCrash:
    case Symptom::kTimeout:
    case Symptom::kMalformed:
    case Symptom::kSpawn:
    case Symptom::kNone:
      return {};
  }
  TILTCHECK_UNREACHABLE();
}

bool follows_from(Symptom effect, Symptom cause) {
  if (cause == Symptom::kBoard) return effect != Symptom::kBoard;
  const bool decides_the_end =
      cause == Symptom::kEmptySpace || cause == Symptom::kMaxTile || cause == Symptom::kMoveExists;
  if (effect == Symptom::kMoveExists) return cause == Symptom::kEmptySpace;
  if (effect == Symptom::kGameOver) return decides_the_end;
  return effect == Symptom::kMaxScore &&
         (decides_the_end || cause == Symptom::kGameOver || cause == Symptom::kScore);
}

bool is_turned_round(const Board& before, const Board& right, const Board& actual) {
  // With fewer tiles, a wrong move can give such a board by chance.
  constexpr int kLeastTiles = 5;
  if (actual == right || actual == before || std::cmp_less(right.tile_count(), kLeastTiles))
    return false;
  return std::ranges::any_of(kSides, [&](Side side) { return right.viewed_from(side) == actual; });
}

bool is_turned_round(const Failure& failure) {
  const std::optional<Board>& right = failure.rules.board;
  const std::optional<Board>& actual = failure.actual.state.board;
  return right && actual && is_turned_round(failure.before.board(), *right, *actual);
}

bool has_no_board(const Reply& reply) {
  return reply.threw(Thrown::Kind::kNull) &&
         std::ranges::count(reply.thrown->frames, "<init>", &Thrown::Frame::method) == 0;
}

Symptom symptom_of(const State& rules, const Reply& reply) {
  switch (reply.kind) {
    case Reply::Kind::kError:
      return reply.threw(Thrown::Kind::kEndless) ? Symptom::kTimeout : Symptom::kError;
    case Reply::Kind::kCrash:
      return Symptom::kCrash;
    case Reply::Kind::kTimeout:
      return Symptom::kTimeout;
    case Reply::Kind::kMalformed:
      return Symptom::kMalformed;
    case Reply::Kind::kUnsupported:
    case Reply::Kind::kState:
      break;
  }
  for (const Symptom symptom : kWrongValues) {
    if (contradicts(part_of(rules, symptom), reply.state)) return symptom;
  }
  return Symptom::kNone;
}

std::string_view id_of(Symptom symptom) {
  // In the order of the enum.
  constexpr std::array<std::string_view, 14> kIds = {"error",
                                                     "crash",
                                                     "time-out",
                                                     "bad-reply",
                                                     "wrong-spawn",
                                                     "wrong-board",
                                                     "wrong-score",
                                                     "wrong-changed",
                                                     "wrong-empty-space",
                                                     "wrong-max-tile",
                                                     "wrong-move-exists",
                                                     "wrong-game-over",
                                                     "wrong-max-score",
                                                     "wrong-case"};
  return kIds.at(static_cast<std::size_t>(symptom));
}

Symptom symptom_of(const Failure& failure) {
  if (failure.spawn_problem) return Symptom::kSpawn;
  const Symptom failed = symptom_of(restricted(failure.rules, failure.expected), failure.actual);
  if (failure.actual.kind != Reply::Kind::kState || failed == Symptom::kNone) return failed;
  for (const Symptom cause : kWrongValues) {
    const bool is_wrong = contradicts(part_of(failure.rules, cause), failure.actual.state);
    if (is_wrong && follows_from(failed, cause)) return cause;
  }
  return failed;
}

FailureKind::FailureKind(const Failure& failure) : symptom(symptom_of(failure)) {
  if (symptom != Symptom::kError) return;
  // The details after the exception's name, and the frames, vary with the board and with the side
  // when a bug was copied into the code for each. So may numbers and sides in the rest.
  const std::string& text = failure.actual.thrown->text;
  for (const char c : lowercase(text.substr(0, text.find(':')))) {
    if (!is_digit(c) && c != '-') error += c;
  }
  for (const Side side : kSides) error = replace_all(error, name_of(side), "");
}

Complexity complexity_of(const Scenario& scenario) {
  const Board& board = scenario.start.board;
  std::int64_t actions = 0;
  std::int64_t exponents = 0;
  std::int64_t other_sides = 0;
  std::int64_t distance = 0;
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    const auto [col, row] = board.square_at(i);
    exponents += board.tiles()[i].exponent();
    if (!board.tiles()[i].empty()) distance += col + (board.height() - 1 - row);
  }
  for (const Step& step : scenario.steps) {
    actions += (step.new_game ? 1 : 0) + (step.side ? 1 : 0) + (step.spawn ? 1 : 0);
    if (step.tilts_other_than_north()) ++other_sides;
    if (step.spawn) exponents += step.spawn->tile.exponent();
  }
  return {board.as_4x4() != nullptr ? 0 : 1, actions,
          // On another size, the board that makes the point is near to 4x4, and has a tile.
          std::abs(board.width() - 4) + std::abs(board.height() - 4),
          board.as_4x4() == nullptr && board.tile_count() == 0 ? std::ssize(board.tiles())
                                                               : board.tile_count(),
          exponents, scenario.start.score, scenario.start.max_score, other_sides, distance};
}

}  // namespace tiltcheck
