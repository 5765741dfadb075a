#include "harness/report/fault_screen.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "engine/board_text.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/faults/fault.h"
#include "harness/judge/square_name.h"
#include "harness/judge/tile_story.h"
#include "harness/report/paragraph.h"
#include "harness/report/student_words.h"

namespace tiltcheck {
namespace {

// More of either would push the boards off the screen.
constexpr std::size_t kMostCallsListed = 8;
constexpr std::size_t kMostLinesPrinted = 3;

// The end of `Model.toString`, with only the values that the student's code was asked for.
std::string footer_of_what_was_asked(const State& state, const State& asked) {
  std::string text = "]";
  if (!asked.score || !state.score) return text + "\n";
  text += fmt::format(" {}", *state.score);
  if (asked.max_score && state.max_score) text += fmt::format(" (max: {})", *state.max_score);
  if (asked.game_over && state.game_over) {
    text += *state.game_over ? " (game is over)" : " (game is not over)";
  }
  return text + "\n";
}

std::string board_text(const State& state, const State& asked) {
  std::string text = "[\n";
  for (const auto& row : asserted(state.board).rows()) {
    for (const std::int64_t value : row) text += "|" + square_text(value);
    text += "|\n";
  }
  return text + footer_of_what_was_asked(state, asked);
}

// Wraps each line of `lines`.
std::string paragraphs(std::string_view lines) {
  std::string text;
  while (!lines.empty()) text += paragraph(take_until(lines, '\n'));
  return text;
}

// The boards before and after the call. One that equals an earlier one is mentioned, not printed.
std::string boards_of(const ShownCall& call) {
  const State& asked = call.actual.state;
  const std::string before = board_text(call.before, asked);
  const std::string expected = board_text(call.expected, asked);
  const std::string actual = asked.board ? board_text(asked, asked) : "";
  const bool should_stay = expected == before;
  const bool is_right = actual == expected || actual.empty();
  if (call.name.empty()) {
    return "The board:\n" + before + (is_right ? "" : "Your Model shows:\n" + actual);
  }
  if (should_stay) {
    const std::string opening = call.name + " should leave this board as it is";
    if (!is_right) return paragraph(opening + ":") + before + "Your code made it:\n" + actual;
    return paragraph(opening + (actual.empty() ? ":" : ", and it did:")) + before;
  }
  const std::string opening = "Before " + call.name + ":\n" + before;
  if (actual == expected) return opening + "After it, your board is right:\n" + expected;
  const std::string text = opening + "Expected:\n" + expected;
  if (actual == before) return text + "Your code left the board as it was before.\n";
  return actual.empty() ? text : text + "Your code made it:\n" + actual;
}

std::string tilt_call(Side side, Task task, const Edition& edition) {
  const std::string argument = "Side." + uppercase(name_of(side));
  if (edition.family != Family::kArray) return "tilt(" + argument + ")";
  return task == Task::kTiltNorth ? "tiltUp(board)" : "tilt(board, " + argument + ")";
}

// Every call that the failing case makes, in order. The last one is the one that went wrong.
std::vector<std::string> calls_of(const Failure& failure, Task task, const Edition& edition) {
  const Scenario scenario = up_to_the_failure(failure);
  const bool has_model = edition.family != Family::kArray;
  std::vector<std::string> calls;
  for (const Step& step : scenario.steps) {
    if (step.new_game) calls.emplace_back(has_model ? "clear()" : "a new game");
    if (step.side) calls.push_back(tilt_call(*step.side, task, edition));
    if (!step.spawn) continue;
    calls.push_back(fmt::format("adding a {} at {}", step.spawn->tile.value(),
                                square_name(step.spawn->square, scenario.start.board, edition)));
  }
  return calls;
}

std::string lead_in_of(const std::vector<std::string>& earlier) {
  if (earlier.empty()) return "";
  if (earlier.size() > kMostCallsListed) {
    return fmt::format("It happens after {} earlier calls. `--out FILE` saves them.",
                       earlier.size());
  }
  return "First comes " + join(earlier, ", then ") + ".";
}

std::string earlier_calls_text(const Failure& failure, const std::vector<std::string>& earlier) {
  if (earlier.empty() || earlier.size() > kMostCallsListed) return paragraphs(lead_in_of(earlier));
  return "The game starts with this board:\n" +
         board_text(state_of(failure.scenario->start.game()), failure.actual.state) +
         paragraph(lead_in_of(earlier));
}

std::string excerpt_of_printed(std::string_view printed) {
  std::vector<std::string> lines;
  for (std::string_view rest = trim(printed); !rest.empty();) {
    const std::string wrapped = paragraph(printable(trim(take_until(rest, '\n'))), "  > ");
    lines.push_back(wrapped.substr(0, wrapped.find('\n')));
  }
  if (lines.empty()) return "";
  const std::size_t shown = std::min(lines.size(), kMostLinesPrinted);
  return (shown == lines.size() ? "Your code printed:\n"
                                : "The last lines that your code printed:\n") +
         join(std::span(lines).last(shown), "\n") + "\n";
}

// "Looks like" and the hint of a fault that has a name.
std::string named_cause(const Diagnosis& finding) {
  std::string text;
  const std::string explanation = finding.explanation();
  for (std::string_view rest = explanation; !rest.empty();) {
    text += in_course_words(take_until(rest, '\n')) + "\n";
  }
  return text;
}

std::string story_of(const Failure& failure, const Edition& edition) {
  const Coordinates coordinates = coordinates_of(&edition);
  const std::optional<std::string> story = tile_story(failure, coordinates);
  if (!story) return "";
  const bool names_a_square =
      coordinates == Coordinates::kFromBottomLeft && contains(*story, " at (");
  return "What happened: " + *story + "." +
         (names_a_square ? " Square (0, 0) is at the bottom left.\n" : "\n");
}

std::string cause_of(const Diagnosis& finding, const Edition& edition) {
  if (finding.fault != nullptr) return named_cause(finding);
  const Failure& failure = *finding.failures[0];
  std::string text = story_of(failure, edition);
  if (failure.actual.kind == Reply::Kind::kState) {
    text += "The rule: " + in_course_words(broken_rule(failure)) + "\n";
  }
  if (finding.repeats_alone) return text;
  return text +
         "This happens only after other boards were played, or by chance. Look "
         "for a static field that keeps its value, or for random numbers.\n";
}

// What is wrong, in a sentence or two. It is empty if the whole state is right.
std::string summary_of(const ShownCall& call, const Edition& edition) {
  if (call.actual.kind != Reply::Kind::kState) {
    return explain_breakdown(call.actual, edition);
  }
  // The other answers follow from the board, so they say nothing more when that is wrong.
  if (call.actual.state.board != call.expected.board) {
    return call.name.empty() ? "A new Model does not hold the board that it was given."
                             : "The board is wrong after " + call.name + ".";
  }
  return join(wrong_answers(call.expected, call.actual.state), " ");
}

FaultScreen screen_of_finding(const Diagnosis& finding, Task task, const Edition& edition) {
  const Failure& failure = *finding.failures[0];
  std::vector<std::string> calls = calls_of(failure, task, edition);
  ShownCall call = {"", state_of(failure.before), failure.rules, failure.actual};
  if (!calls.empty()) {
    call.name = calls.back();
    calls.pop_back();
  }
  FaultScreen screen = {.summary = summary_of(call, edition)};
  screen.text = paragraph(screen.summary) + "\n" + earlier_calls_text(failure, calls) +
                boards_of(call) + excerpt_of_printed(failure.printed);
  screen.call = call;
  screen.lead_in = lead_in_of(calls);
  screen.cause = cause_of(finding, edition);
  if (!screen.cause.empty()) screen.text += "\n" + paragraphs(screen.cause);
  return screen;
}

// Whether the helper changed a row that its `minR` puts out of reach.
bool passed_min_row(const HelperFailure& failure, const Edition& edition) {
  const std::optional<Board>& actual = failure.actual.state.board;
  if (edition.family != Family::kArray || !actual) return false;
  const Rows before = failure.call.before.rows();
  return !std::equal(before.begin(), before.begin() + failure.call.min_row, actual->rows().begin());
}

FaultScreen screen_of_helper(const HelperFailure& failure, const TaskFault& fault,
                             const Edition& edition) {
  const HelperCall& made = failure.call;
  const ShownCall call = {call_text(failure, edition), {made.before}, {made.after}, failure.actual};
  FaultScreen screen = {.summary = summary_of(call, edition)};
  std::string cause = fault.finding ? named_cause(*fault.finding) : "";
  if (passed_min_row(failure, edition)) {
    cause = fmt::format(
        "The rule: the tile may go no higher than row minR, which is {} "
        "here. The rows above it stay as they are.",
        made.min_row);
  }
  if (screen.summary.empty()) {
    // The board is right, so it is the helper's result that is wrong. Two results are right if it
    // is not known which term's handout the student has.
    std::vector<std::string> right_values;
    right_values.reserve(made.returns.size());
    for (const std::int64_t value : made.returns) right_values.push_back(std::to_string(value));
    std::string_view otherwise = edition.helper_returns_min_row ? "minR" : "0";
    if (made.returns.size() > 1) otherwise = "0 or minR, as your handout says";
    screen.summary = fmt::format("{} returned {}, but it should return {}.", call.name,
                                 asserted(failure.actual.returned), join(right_values, " or "));
    cause = fmt::format(
        "The rule: after a merge it returns 1 + the row of the merge. Otherwise it returns {}.",
        otherwise);
  }
  screen.text = paragraph(screen.summary) + "\n" + boards_of(call);
  if (made.merged_earlier && edition.family != Family::kArray) {
    screen.text += paragraph(fmt::format(
        "The tile at {} was made by a merge in an earlier call, so it cannot merge again.",
        square_name(*made.merged_earlier, made.before, edition)));
  }
  screen.text +=
      excerpt_of_printed(failure.printed) + (cause.empty() ? "" : "\n" + paragraphs(cause));
  screen.call = call;
  screen.cause = cause;
  return screen;
}

}  // namespace

FaultScreen screen_of(const TaskFault& fault, Task task, const Edition& edition) {
  if (fault.defect) {
    const std::string message = printable(fault.defect->message);
    return {paragraph(message), message};
  }
  if (fault.call) return screen_of_helper(*fault.call, fault, edition);
  return screen_of_finding(asserted(fault.finding), task, edition);
}

}  // namespace tiltcheck
