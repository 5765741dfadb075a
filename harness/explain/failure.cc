#include "harness/explain/failure.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/judge/symptom.h"
#include "harness/scenario/seen.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

Message what_was_asked(const Request& request) {
  switch (request.kind) {
    case Request::Kind::kLoad:
      return {"request.load"};
    case Request::Kind::kNewGame:
      return {"request.new_game"};
    case Request::Kind::kTilt:
      return {"request.tilt"};
    case Request::Kind::kSpawn: {
      const auto [tile, square] = request.spawn();
      return {"request.spawn", {{"tile", tile.value()}, {"col", square.col}, {"row", square.row}}};
    }
  }
  TILTCHECK_UNREACHABLE();
}

void add_squares(const Board& expected, const Board& actual, std::vector<Message>& lines) {
  constexpr std::size_t kMostSquares = 16;  // All of a 4x4 board.
  std::size_t count = 0;
  for (int row = expected.height() - 1; row >= 0; --row) {
    for (int col = 0; col < expected.width(); ++col) {
      const Tile wanted = expected[{col, row}];
      const Tile got = actual[{col, row}];
      if (wanted == got || ++count > kMostSquares) continue;
      const auto value_of = [](Tile tile) {
        return tile.empty() ? Message{"differs.empty"} : verbatim(std::to_string(tile.value()));
      };
      lines.push_back({"differs.square",
                       {{"col", col},
                        {"row", row},
                        {"expected", value_of(wanted)},
                        {"actual", value_of(got)}}});
    }
  }
  if (count > kMostSquares)
    lines.push_back({"differs.more_squares", {{"count", count - kMostSquares}}});
}

// The meaning of the exceptions that beginners meet most.
std::optional<Message> meaning_of(const Thrown& thrown, const Edition& edition) {
  const auto [first, second] = thrown.numbers.value_or(std::pair<std::int64_t, std::int64_t>());
  switch (thrown.kind) {
    case Thrown::Kind::kUnequalMerge:
      if (!thrown.numbers) return Message{"threw.unequal_merge"};
      return Message{"threw.merge_of", {{"moved", first}, {"onto", second}}};
    case Thrown::Kind::kOutOfBounds:
      // Any other exception that speaks of bounds is the student's own, and its text says more.
      if (!thrown.type.ends_with("IndexOutOfBoundsException")) return {};
      if (!thrown.numbers) return Message{"threw.out_of_bounds"};
      return Message{"threw.index", {{"index", first}, {"length", second}}};
    case Thrown::Kind::kStackOverflow:
      return Message{"threw.stack_overflow"};
    case Thrown::Kind::kNullTile:
      if (edition.has_model()) return Message{"threw.null_tile"};
      [[fallthrough]];
    case Thrown::Kind::kNull:
      return Message{"threw.null"};
    default:
      return {};
  }
}

std::string quoted_start_of(std::string_view text) {
  constexpr std::size_t kMostBytes = 230;  // About three lines of the screen.
  std::string shown = printable(text);
  if (shown.size() <= kMostBytes) return shown;
  const std::size_t space = shown.rfind(' ', kMostBytes);
  return (space == kNowhere ? std::string(first_chars(shown, kMostBytes))
                            : shown.substr(0, space)) +
         " ...";
}

}  // namespace

std::vector<Message> differences(const Failure& failure) {
  const Request& request = failure.request;
  const Message on_request = {"differs.on", {{"request", what_was_asked(request)}}};
  if (failure.actual.kind != Reply::Kind::kState) {
    if (failure.edition != nullptr)
      return {on_request, explain_breakdown(failure.actual, *failure.edition)};
    return {{"differs.breakdown",
             {{"request", what_was_asked(request)}, {"cause", failure.actual.cause}}}};
  }
  if (failure.spawn_problem) return {*failure.spawn_problem};
  const State& expected = failure.expected;
  const State& actual = failure.actual.state;
  std::vector<Message> lines;
  if (failure.lacks_new_tile) lines.push_back({"differs.lacks_new_tile"});
  // A step that fails on its own request, rather than on a later look at the result.
  if (request.kind != Request::Kind::kTilt && request.kind != Request::Kind::kLoad &&
      request.step_index == failure.step) {
    lines.push_back(on_request);
  }
  if (expected.board && actual.board) add_squares(*expected.board, *actual.board, lines);
  const State& rules = failure.rules;
  if (expected.board && !actual.board && rules.board && expected.board != rules.board) {
    lines.push_back({"differs.unreported",
                     {{"name", "after"},
                      {"expected", flow_text(*expected.board)},
                      {"right", flow_text(*rules.board)}}});
  }
  for_each_fact([&](std::string_view name, auto fact) {
    const auto& wanted = expected.*fact;
    const auto& got = actual.*fact;
    if (wanted && got && *wanted != *got) {
      lines.push_back({"differs.value", {{"name", name}, {"expected", *wanted}, {"actual", *got}}});
    } else if (const auto& right = rules.*fact; wanted && !got && right && *wanted != *right) {
      lines.push_back(
          {"differs.unreported", {{"name", name}, {"expected", *wanted}, {"right", *right}}});
    }
  });
  const Goal goal = failure.before.goal();
  const State endings = {.max_score = expected.max_score,
                         .game_over = expected.game_over,
                         .max_tile_exists = expected.max_tile_exists};
  if (goal != kStandardGoal && contradicts(endings, actual))
    lines.push_back({"differs.goal", {{"goal", goal_text(goal)}}});
  const State scores = {.score = expected.score, .max_score = expected.max_score};
  if (failure.scenario->starts_from_a_footer && contradicts(scores, completed(actual, rules))) {
    const Start& start = failure.scenario->start;
    lines.push_back(
        {"differs.from_the_footer", {{"score", start.score}, {"max", start.max_score}}});
  }
  return lines;
}

Message broken_rule(const Failure& failure) {
  const Symptom symptom = symptom_of(failure);
  TILTCHECK_ASSERT(symptom != Symptom::kNone);
  if (failure.actual.is_out_of_memory()) return {"rule.out-of-memory"};
  if (symptom == Symptom::kBoard) {
    const Request::Kind request = failure.request.kind;
    if (is_turned_round(failure)) return {"rule.top_stays"};
    if (request == Request::Kind::kLoad) return {"rule.load"};
    if (request == Request::Kind::kNewGame) return {"rule.new_game"};
    if (request == Request::Kind::kSpawn) return {"rule.spawn"};
    if (!failure.lacks_new_tile &&
        tile_sum(asserted(failure.rules.board)) != tile_sum(asserted(failure.actual.state.board))) {
      return {"rule.sum"};
    }
  }
  return {fmt::format("rule.{}", id_of(symptom))};
}

std::vector<Message> wrong_answers(const State& expected, const State& actual) {
  std::vector<Message> sentences;
  const auto compare = [&](std::string_view method, auto fact) {
    const auto& wanted = expected.*fact;
    const auto& got = actual.*fact;
    if (!wanted || !got || *wanted == *got) return;
    sentences.push_back(
        {"wrong.answer", {{"method", method}, {"actual", *got}, {"expected", *wanted}}});
  };
  compare("emptySpaceExists", &State::empty_space_exists);
  compare("maxTileExists", &State::max_tile_exists);
  compare("atLeastOneMoveExists", &State::at_least_one_move_exists);
  compare("tilt", &State::changed);
  compare("score()", &State::score);
  compare("gameOver()", &State::game_over);
  compare("maxScore()", &State::max_score);
  return sentences;
}

Message explain_breakdown(const Reply& reply, const Edition& edition) {
  TILTCHECK_ASSERT(reply.kind != Reply::Kind::kState);
  if (reply.kind == Reply::Kind::kTimeout) return {"wrong.too_long"};
  if (reply.threw(Thrown::Kind::kEndless)) return {"wrong.endless_loop"};
  if (reply.is_out_of_memory()) return {"wrong.out_of_memory"};
  if (reply.threw(Thrown::Kind::kUnequalModels)) return {"wrong.unequal_models"};
  if (reply.kind != Reply::Kind::kError) {
    return {reply.kind == Reply::Kind::kCrash ? "wrong.crash" : "wrong.impossible_board",
            {{"cause", reply.cause}}};
  }
  const Thrown& thrown = *reply.thrown;
  const std::string file = fmt::format("{}.java", student_class_of(edition));
  const auto frame = std::ranges::find(thrown.frames, file, &Thrown::Frame::file);
  const std::string line = frame == thrown.frames.end() ? "" : place(file, {frame->line});

  if (const std::optional<Message> meaning = meaning_of(thrown, edition)) {
    return {line.empty() ? "threw.known" : "threw.known_at",
            {{"meaning", *meaning}, {"type", thrown.type}, {"line", line}}};
  }
  return {line.empty() ? "threw.other" : "threw.other_at",
          {{"line", line}, {"text", quoted_start_of(thrown.text)}}};
}

}  // namespace tiltcheck
