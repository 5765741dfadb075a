#include "harness/diagnose/naming/trace.h"

#include <algorithm>
#include <utility>

#include "harness/judge/own_rules.h"
#include "harness/judge/trial.h"
#include "harness/scenario/seen.h"
#include "harness/subject/engine_subject.h"

namespace tiltcheck {
namespace {

class Tracer final : public Dialogue {
 public:
  Tracer(const Scenario& scenario, bool game_spawns) : trace(scenario), game_spawns_(game_spawns) {}

  std::span<const Scenario> scenarios() const override { return {&trace.scenario(), 1}; }
  void restart() override {
    trace = Trace(trace.scenario());
    wants_replies_ = true;
  }
  bool take_reply(const Request& request, const Reply& reply) override {
    wants_replies_ = wants_replies_ && reply.kind != Reply::Kind::kUnsupported &&
                     trace.add(request, reply, game_spawns_);
    return wants_replies_;
  }

  bool failed() const override { return false; }

  Trace trace;

 private:
  bool game_spawns_;
  bool wants_replies_ = true;
};

// Whether `board` is `base` with one more tile.
bool has_one_more_tile(const Board& board, const Board& base) {
  const std::optional<std::vector<Spawn>> added = tiles_added(base, board);
  return added && added->size() == 1;
}

// Whether each line of `board` is as in `one` or as in `other`.
bool is_mix_of(const Board& board, const Board& one, const Board& other, Side side) {
  const std::vector<Line> lines = lines_toward(board, side);
  const std::vector<Line> ones = lines_toward(one, side);
  const std::vector<Line> others = lines_toward(other, side);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i] != ones[i] && lines[i] != others[i]) return false;
  }
  return true;
}

// Whether a wrong `cause` makes it useless to look at `value`. That is follows_from(), with one
// exception: the wrong engines use their own search for an empty square when they look for a move,
// so they can explain a wrong `at_least_one_move_exists` that follows from it.
bool is_spoilt_by(Symptom value, Symptom cause) {
  return follows_from(value, cause) && (value != Symptom::kMoveExists || cause == Symptom::kBoard);
}

// A reply with no state, such as an error, counts as a wrong board and as nothing else.
bool is_wrong_in(Symptom value, const State& rules, const Reply& reply) {
  if (reply.kind != Reply::Kind::kState) return value == Symptom::kBoard;
  return contradicts(part_of(rules, value), reply.state);
}

}  // namespace

bool Trace::add(const Request& request, Reply reply, bool game_spawns) {
  const std::optional<bool> changed = play_request(game_, request);
  Moment& moment =
      moments_.emplace_back(Moment{request, std::move(reply), state_of(game_, changed)});
  State& state = moment.reply.state;
  if (state.board && !state.board->same_size_as(game_.board()))
    moment.reply.kind = Reply::Kind::kMalformed;
  if (game_spawns && changed && state.board && moment.reply.kind == Reply::Kind::kState) {
    moment.has_own_tile = true;
    // Wrong engines add no tile, so the reply is cut down to what the new tile has no part in.
    if (find_own_spawn(game_, *changed, *state.board).tilt_is_right) {
      state = {game_.board(), state.score, state.changed};
    }
  }
  return !is_wrong(moments_.size() - 1, Symptom::kBoard);
}

bool Trace::is_wrong(std::size_t index, Symptom value) const {
  return is_wrong_in(value, moments_[index].rules, moments_[index].reply);
}

std::size_t Trace::visible_length(Symptom value) const {
  for (std::size_t index = 0; index < moments_.size(); ++index) {
    for (const Symptom cause : kWrongValues) {
      if (is_spoilt_by(value, cause) && is_wrong(index, cause)) return index;
    }
  }
  return moments_.size();
}

std::optional<std::size_t> Trace::first_wrong(Symptom value) const {
  for (std::size_t index = 0; index < moments_.size(); ++index) {
    if (!is_wrong(index, value)) continue;
    if (index >= visible_length(value)) return {};
    return index;
  }
  return {};
}

Symptom Trace::root_of(Symptom value) const {
  if (first_wrong(value)) return value;
  for (const Symptom cause : kWrongValues) {
    if (is_spoilt_by(value, cause) && first_wrong(cause)) return cause;
  }
  return value;
}

Trace::Comparison Trace::compare_with(const Variation& variation, Symptom value) const {
  const std::unique_ptr<Engine> engine = make_wrong_engine(variation);
  Comparison comparison;
  for (std::size_t index = 0; index < moments_.size(); ++index) {
    const Moment& moment = moments_[index];
    Reply engines_reply = ask(*engine, moment.request);
    const bool has_state = moment.reply.kind == Reply::Kind::kState;
    // What the implementation does not report can speak neither for nor against the engine.
    if (has_state) engines_reply.state = restricted(engines_reply.state, moment.reply.state);
    const auto engine_is_wrong_in = [&](Symptom part) {
      return is_wrong_in(part, moment.rules, engines_reply);
    };
    if (!engine_is_wrong_in(value)) {
      // The engine does not explain this wrong value, or its own board has left the rules' path.
      if (is_wrong(index, value) || engine_is_wrong_in(Symptom::kBoard)) break;
      continue;
    }
    if (index >= visible_length(value)) break;

    const bool is_tilt = moment.request.kind == Request::Kind::kTilt;
    comparison.side = is_tilt ? std::optional(moment.request.side()) : std::nullopt;
    const auto spoils_it = [&](Symptom cause) {
      return is_spoilt_by(value, cause) && engine_is_wrong_in(cause);
    };
    const bool is_disproved =
        !is_wrong(index, value) ||
        // The engine is wrong in this value because of another, which the implementation has right.
        std::ranges::any_of(kWrongValues, spoils_it) ||
        // The engine throws, and the implementation's board, though wrong, shows that it did not.
        (has_state && engines_reply.kind != Reply::Kind::kState);
    if (!is_disproved) {
      const bool is_same =
          part_of(engines_reply.state, value) == part_of(moment.reply.state, value);
      comparison.fit = is_same ? Fit::kAgrees : Fit::kDiffers;
      if (value == Symptom::kBoard) comparison.fit = fit_of_tiles(variation, index, engines_reply);
      break;
    }
    comparison.disproofs.push_back(comparison.side);
    if (value != Symptom::kBoard || !is_tilt) break;
    // A fault of the tiles may show in a later tilt, so the engine is put back on the rules' path.
    const State& rules = moment.rules;
    const Scenario from_here = {.start = {asserted(rules.board), asserted(rules.score),
                                          asserted(rules.max_score), scenario_->start.goal}};
    if (ask(*engine, {.scenario = &from_here}).kind != Reply::Kind::kState) break;
  }
  return comparison;
}

// Requires that both have gone wrong at that step, with a wrong board or an error.
Trace::Fit Trace::fit_of_tiles(const Variation& variation, std::size_t index,
                               const Reply& engines_reply) const {
  const Moment& moment = moments_[index];
  const Reply& reply = moment.reply;
  // An error hides what the tiles would have done.
  if (reply.kind != engines_reply.kind) return Fit::kSilent;
  if (reply.kind == Reply::Kind::kError) {
    return reply.thrown->kind == engines_reply.thrown->kind ? Fit::kAgrees : Fit::kDiffers;
  }
  const Board& board = asserted(reply.state.board);
  const Board& engines_board = asserted(engines_reply.state.board);
  const Board& right = asserted(moment.rules.board);
  // A random tile may be on any square.
  if (variation.own_tile != OwnTile::kNever)
    return has_one_more_tile(board, right) ? Fit::kAgrees : Fit::kDiffers;
  if (board == engines_board || (moment.has_own_tile && has_one_more_tile(board, engines_board)))
    return Fit::kAgrees;
  const bool is_tilt = moment.request.kind == Request::Kind::kTilt;
  return is_tilt && is_mix_of(board, engines_board, right, moment.request.side()) ? Fit::kPartly
                                                                                  : Fit::kDiffers;
}

std::vector<Trace> trace(std::span<const Scenario> scenarios, Subject& subject) {
  std::vector<Tracer> tracers;
  std::vector<Dialogue*> dialogues;
  tracers.reserve(scenarios.size());
  dialogues.reserve(scenarios.size());
  for (const Scenario& scenario : scenarios) {
    dialogues.push_back(&tracers.emplace_back(scenario, subject.traits().spawns));
  }
  subject.run(dialogues);
  std::vector<Trace> traces;
  traces.reserve(tracers.size());
  for (Tracer& tracer : tracers) traces.push_back(std::move(tracer.trace));
  return traces;
}

}  // namespace tiltcheck
