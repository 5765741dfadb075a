#include "harness/diagnose/observe/inquiry.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "harness/base/lists.h"
#include "harness/diagnose/observe/run.h"

namespace tiltcheck {
namespace {

void inquire_into_predicate(Inquiry& inquiry, std::string_view method, bool should_be_true) {
  const Events call = inquiry.run.call_of(method);
  inquire_into_leaks(inquiry, call);
  inquire_into_fixed_size(inquiry, call);
  if (should_be_true) {
    inquire_into_missed_squares(inquiry, method);
  } else {
    inquire_into_answer(inquiry, method, "false");
  }
}

void inquire_by_symptom(Inquiry& inquiry) {
  const WrongRun& wrong = inquiry.wrong;
  const State& right = wrong.right();
  switch (wrong.symptom) {
    case Symptom::kError:
      return inquire_into_exception(inquiry);
    case Symptom::kMalformed:
    case Symptom::kBoard:
      return inquire_into_board(inquiry);
    case Symptom::kScore:
      return inquire_into_score(inquiry);
    case Symptom::kChanged:
      return inquire_into_changed(inquiry);
    case Symptom::kEmptySpace:
      return inquire_into_predicate(inquiry, "emptySpaceExists",
                                    asserted(right.empty_space_exists));
    case Symptom::kMaxTile:
      return inquire_into_predicate(inquiry, "maxTileExists", asserted(right.max_tile_exists));
    case Symptom::kMoveExists:
      return inquire_into_predicate(inquiry, "atLeastOneMoveExists",
                                    asserted(right.at_least_one_move_exists));
    case Symptom::kGameOver:
      inquire_into_leaks(inquiry, inquiry.run.call_of("gameOver"));
      return inquire_into_answer(inquiry, "gameOver", fmt::to_string(asserted(right.game_over)));
    case Symptom::kMaxScore:
      return inquire_into_answer(inquiry, "maxScore", fmt::to_string(asserted(right.max_score)));
    case Symptom::kNone:  // The board is right, and what the helper returned is not.
      inquiry.state_board_steps();
      return inquire_into_answer(inquiry, "moveTileUpAsFarAsPossible",
                                 fmt::to_string(wrong.script.back().right_returns.at(0)));
    // No event explains these. A time-out that a loop caused is handled by the caller.
    case Symptom::kTimeout:
    case Symptom::kCrash:
    case Symptom::kSpawn:
      return;
  }
}

}  // namespace

Message action_of(const Event& event) {
  const bool is_an_object = event.value_is_an_object();
  if (event.kind == Event::Kind::kResult)
    return {is_an_object ? "did.return_an_object" : "did.return", {{"value", event.value}}};
  return {is_an_object ? "did.set_to_an_object" : "did.set",
          {{"name", event.site->name}, {"value", event.value}}};
}

Inquiry::Inquiry(const WrongRun& wrong_run, const Run& recorded, const SiteTable& table)
    : wrong(wrong_run), run(recorded), sites(table), board(board_steps_of(recorded, wrong_run)) {}

Fact& Inquiry::state(const Event& event, Message what, bool is_marked) {
  TILTCHECK_ASSERT(event.site != nullptr);
  return facts_.try_emplace(&event, Fact{event.site->line, std::move(what), is_marked})
      .first->second;
}

void Inquiry::state_board_steps() {
  for (const BoardStep& step : board.steps) {
    // Viewing the board from the north changes nothing, and most code does it.
    if (step.kind == BoardStep::Kind::kTurn && wrong.side == Side::kNorth &&
        !board.turn_not_undone) {
      continue;
    }
    Fact& fact = state(*step.event, step.what);
    fact.is_marked = board.first_wrong && &step == &board.steps[*board.first_wrong];
    fact.board = step.after;
    fact.squares = step.squares;
  }
}

bool Inquiry::suggest(const SourceLine& line, Message why) {
  std::vector<Place>& places = observation_.places;
  // A line next to a place that is already listed adds nothing, as the reader will see both.
  const bool is_in_view = std::ranges::any_of(places, [&](const Place& place) {
    return place.line.file == line.file && std::abs(place.line.number - line.number) <= 1;
  });
  if (is_in_view || places.size() == Observation::kMostPlaces) return false;
  places.push_back({line, std::move(why)});
  return true;
}

bool Inquiry::suggest(const Site* site, Message why) {
  return site != nullptr && suggest(site->line, std::move(why));
}

bool Inquiry::suggest(const Event* event, Message why) {
  return event != nullptr && suggest(event->site, std::move(why));
}

std::string Inquiry::name(Square square) const {
  return square_name(square, wrong.before.board(), wrong.edition);
}

Observation Inquiry::finish() {
  for (auto& [event, fact] : facts_) {
    fact.values = values_behind(*event, run);
    observation_.facts.push_back(std::move(fact));
  }
  add_all(observation_.facts, last_facts_);
  return std::move(observation_);
}

Observation account_of(const WrongRun& wrong, const Run& run, const SiteTable& sites) {
  Inquiry inquiry(wrong, run, sites);
  if (run.endless_loop() != nullptr) {
    inquire_into_endless_loop(inquiry);
  } else if (run.is_cut_short()) {
    inquiry.remark({"remark.too_many_steps"});
    if (wrong.symptom == Symptom::kError) inquire_into_exception(inquiry);
  } else {
    inquire_by_symptom(inquiry);
  }
  return inquiry.finish();
}

}  // namespace tiltcheck
