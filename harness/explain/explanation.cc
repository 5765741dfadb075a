#include "harness/explain/explanation.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "harness/explain/failure.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// More would push the boards off the screen.
constexpr std::size_t kMostCallsListed = 8;

Message for_reader(Message message, const Edition* edition) {
  return edition == nullptr ? std::move(message) : for_the_course(std::move(message));
}

std::vector<Message> known_cause(const Finding& finding, const Edition* edition) {
  const Message description = for_reader(description_of(*finding.known), edition);
  const Message hint = for_reader(hint_of(*finding.known), edition);
  if (finding.only_toward.empty()) {
    return {{"cause.looks_like", {{"fault", description}}}, {"cause.hint", {{"hint", hint}}}};
  }

  return {{"cause.looks_like_towards",
           {{"fault", description}, {"sides", constants_of(finding.only_toward)}}},
          {"cause.hint_about_sides", {{"hint", hint}}}};
}

// One sentence, or none.
std::vector<Message> story_of(const Failure& failure, const Edition* edition) {
  const std::optional<TileStory> story = tile_story(failure);
  if (!story) return {};
  const bool needs_the_origin = story->names_a_square && !counts_rows_from_the_top(edition);
  return {{needs_the_origin ? "cause.story_with_origin" : "cause.story", {{"story", story->what}}}};
}

std::vector<Message> unnamed_cause(const WrongStep& step, const Edition* edition) {
  const Failure& failure = step.first();
  if (symptom_of(failure) == Symptom::kNone) return {{"cause.wrong_case"}};
  std::vector<Message> cause = story_of(failure, edition);
  // A student has been told what a breakdown means, and the rule would add nothing.
  if (edition == nullptr || failure.actual.kind == Reply::Kind::kState) {
    cause.push_back({"cause.rule", {{"rule", for_reader(broken_rule(failure), edition)}}});
  }
  if (step.repeats_alone) return cause;
  cause.push_back({failure.lacks_new_tile || failure.spawn_problem ? "cause.hidden_by_a_tile"
                                                                   : "cause.not_repeated"});
  return cause;
}

// Every call that the failing case makes, in order. The last one is the one that went wrong.
std::vector<Message> calls_of(const WrongStep& wrong, const Edition& edition) {
  const Scenario scenario = up_to_the_failure(wrong.first());
  const std::string_view own_method =
      wrong.focus.contains(Task::kTiltNorth) ? own_method_of(Task::kTiltNorth, edition) : "";
  std::vector<Message> calls;
  for (const Step& step : scenario.steps) {
    if (step.new_game)
      calls.push_back(edition.has_model() ? verbatim("clear()") : Message{"call.new_game"});
    if (step.side)
      calls.push_back(verbatim(own_method.empty() ? tilt_call(*step.side, edition)
                                                  : fmt::format("{}(board)", own_method)));
    if (!step.spawn) continue;
    calls.push_back(
        {"call.spawn",
         {{"tile", step.spawn->tile.value()},
          {"square", square_name(step.spawn->square, scenario.start.board, &edition)}}});
  }
  return calls;
}

// Nothing if the whole state is right.
std::optional<Message> summary_of(const ShownCall& call, const Edition& edition) {
  if (call.actual.kind != Reply::Kind::kState) return explain_breakdown(call.actual, edition);
  // The other answers follow from the board, so they say nothing more when that is wrong.
  if (call.actual.state.board != call.expected.board) {
    if (!call.name) return Message{"wrong.new_model"};
    return Message{"wrong.board", {{"call", *call.name}}};
  }
  const std::vector<Message> answers = wrong_answers(call.expected, call.actual.state);
  if (answers.empty()) return {};
  return listed(answers, "list.sentences", "list.sentences");
}

Explanation explanation_of(const WrongStep& step, const Finding& finding, const Edition* edition) {
  const Failure& failure = step.first();
  Explanation result = {.summary = listed(differences(failure), "list.lines", "list.lines"),
                        .printed = failure.printed,
                        .cause = finding.known != nullptr ? known_cause(finding, edition)
                                                          : unnamed_cause(step, edition)};
  // A plain name does not say which tiles it is about.
  if (std::ranges::count(plain_faults(), finding.id, &Fault::id) > 0)
    std::ranges::copy(story_of(failure, edition),
                      std::inserter(result.cause, result.cause.begin()));
  ShownCall& call = result.call.emplace(
      ShownCall{{}, state_of(failure.before), expected_in_full(failure), failure.actual});
  if (failure.side) call.name = {"call.tilt", {{"side", name_of(*failure.side)}}};
  // The course's terms have no words for a wrong case, or for a tile that the code added by itself.
  const Symptom symptom = symptom_of(failure);
  if (edition == nullptr || symptom == Symptom::kNone || symptom == Symptom::kSpawn ||
      failure.lacks_new_tile)
    return result;

  std::vector<Message> calls = calls_of(step, *edition);
  call.expected = failure.rules;
  if (!calls.empty()) {
    call.name = calls.back();
    calls.pop_back();
  }
  result.summary = summary_of(call, *edition).value_or(result.summary);
  const Start& start = failure.scenario->start;
  const bool is_a_real_start =
      start.board.tile_count() == 0 && start.score == 0 && start.max_score == 0;
  if (step.focus.contains(Task::kConstructors)) {
    const std::string made = is_a_real_start ? fmt::format("new Model({})", start.board.width())
                                             : fmt::format("new Model(rawValues, {}, {}, false)",
                                                           start.score, start.max_score);
    result.cause = {purpose_of(Task::kConstructors)};
    if (has_no_board(failure.actual)) {
      result.summary = {"wrong.no_board", {{"call", made}}};
    } else {
      result.aside = {"call.constructor", {{"call", made}}};
    }
  }
  // Most faults show on an empty board too, and have a name. One without may be the constructor's.
  if (is_a_real_start && edition->has_model() && step.focus.empty() && finding.known == nullptr)
    result.aside = {"call.real_start", {{"size", start.board.width()}}};
  if (calls.size() > kMostCallsListed) {
    result.lead_in = {"call.many_earlier", {{"count", calls.size()}}};
  } else if (!calls.empty()) {
    result.start = state_of(failure.scenario->start.game());
    result.lead_in = {"call.earlier", {{"calls", listed(calls, "list.then", "list.then")}}};
  }
  return result;
}

Explanation explanation_of(const WrongHelperCall& wrong, const Finding& finding,
                           const Edition* edition) {
  TILTCHECK_ASSERT(edition != nullptr);
  const HelperCall& made = wrong.call;
  const std::string name = call_text(wrong, *edition);
  Explanation result = {.printed = wrong.printed};
  ShownCall& call = result.call.emplace();
  call.name = verbatim(name);
  call.before.board = made.before;
  if (made.points) call.before.score = 0;
  call.expected = made.right();
  call.actual = wrong.actual;
  if (made.merged_earlier && edition->has_model()) {
    result.aside = {"call.merged_earlier",
                    {{"square", square_name(*made.merged_earlier, made.before, edition)}}};
  }
  if (const std::optional<Message> summary = summary_of(call, *edition)) {
    result.summary = *summary;
    if (symptom_of(made.right(), wrong.actual) == Symptom::kScore) {
      result.cause = {{"cause.helper_scores"}};
    } else if (finding.known != nullptr) {
      result.cause = known_cause(finding, edition);
    }
    return result;
  }
  // The board is right, so it is the helper's result that is wrong. Two results are right if it is
  // not known which term's handout the student has.
  const auto right =
      transformed(made.returns, [](auto value) { return verbatim(std::to_string(value)); });
  result.summary = {"wrong.answer",
                    {{"method", name},
                     {"actual", asserted(wrong.actual.returned)},
                     {"expected", listed(right, "list.or")}}};
  const Message otherwise = right.size() > 1
                                ? Message{"cause.either_result"}
                                : verbatim(edition->helper_returns_min_row ? "minR" : "0");
  result.cause = {{"cause.helper_result", {{"value", otherwise}}}};
  return result;
}

Explanation explanation_of(const MissingMethod& method, const Finding& /*finding*/,
                           const Edition* /*edition*/) {
  if (method.signature.empty()) return {{"wrong.missing_helper", {{"name", method.name}}}};
  return {{"wrong.missing_method", {{"signature", method.signature}}}};
}

Explanation explanation_of(const Breakdown& breakdown, const Finding& /*finding*/,
                           const Edition* /*edition*/) {
  return {{"wrong.unrepeated", {{"cause", breakdown.cause}}}};
}

}  // namespace

Explanation explain(const Finding& finding, const Edition* edition) {
  Explanation explanation = std::visit(
      [&](const auto& what) { return explanation_of(what, finding, edition); }, finding.what);
  if (!finding.progress) return explanation;
  // The boards then show what the next step is for, and there is no fault to name.
  explanation.summary = finding.progress->what_works;
  explanation.cause = {{"cause.next_step", {{"step", finding.progress->next_step}}}};
  return explanation;
}

Message description_of(const Fault& fault) {
  return {fmt::format("fault.{}.looks_like", fault.id)};
}

Message hint_of(const Fault& fault) { return {fmt::format("fault.{}.hint", fault.id)}; }

Message name_for_a_case(const Fault& fault) {
  return {"case.catches", {{"fault", description_of(fault)}}};
}

Message name_for_a_case(const Finding& finding) {
  if (finding.known != nullptr) return name_for_a_case(*finding.known);
  return {"case.catches", {{"fault", finding.id}}};
}

}  // namespace tiltcheck
