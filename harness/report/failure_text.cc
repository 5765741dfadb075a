#include "harness/report/failure_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/board_text.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/explain/explanation.h"
#include "harness/explain/failure.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/report/finding_text.h"
#include "harness/report/paragraph.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

constexpr std::string_view kRed = "\x1b[1;31m";
constexpr std::string_view kGreen = "\x1b[1;32m";

std::string painted(std::string_view text, std::string_view color) {
  return color.empty() ? std::string(text) : fmt::format("{}{}\x1b[0m", color, text);
}

Rows rows_of(const State& state) { return state.board ? state.board->rows() : Rows(); }

// The last line of `Model.toString`. It names each value that the state does not have. It is part
// of a format that is read again, so it is the same in every language.
std::string footer_of(const State& state) {
  std::vector<std::string> missing;
  if (!state.score) missing.emplace_back("score");
  if (!state.max_score) missing.emplace_back("max");
  if (!state.game_over) missing.emplace_back("game over");
  if (missing.empty()) return footer_text(state) + "\n";
  return footer_text(state) + "(not reported: " + join(missing, ", ") + ") \n";
}

// `plain` has the same panels without colour, to measure them by.
std::string side_by_side(const std::vector<std::string>& panels,
                         const std::vector<std::string>& plain) {
  std::vector<std::string> lines;
  for (const std::string& panel : plain) {
    lines.resize(std::max<std::size_t>(lines.size(), std::ranges::count(panel, '\n')));
  }
  for (std::size_t i = 0; i < panels.size(); ++i) {
    std::size_t width = 0;
    for (const std::string_view line : split(plain[i], '\n'))
      width = std::max(width, display_width(line));
    std::string_view shown = panels[i];
    std::string_view measured = plain[i];
    for (std::string& line : lines) {
      line += take_until(shown, '\n');
      const std::size_t used = display_width(take_until(measured, '\n'));
      if (i + 1 < panels.size()) line.append(width - used + 2, ' ');
    }
  }
  return join(lines, "\n") + "\n";
}

std::vector<std::string> panels_of(const Failure& failure, bool color) {
  const State expected = expected_in_full(failure);
  const State& actual = failure.actual.state;
  const Rows expected_rows = rows_of(expected);
  const bool answered = failure.actual.kind == Reply::Kind::kState;
  const Rows actual_rows = answered ? rows_of(actual) : failure.actual.odd_board;
  const Message heading =
      failure.side ? Message{"boards.before_tilt", {{"side", constant_of(*failure.side)}}}
                   : Message{"boards.before"};
  const bool has_both = !actual_rows.empty();
  // Nothing has moved, so the differences that follow say all the rest.
  const bool is_one_board =
      expected.board == failure.before.board() && (!has_both || actual_rows == expected_rows);
  if (!failure.side && is_one_board) return {say("boards.only") + to_string(failure.before)};
  std::vector<std::string> panels = {say(heading) + to_string(failure.before),
                                     say("boards.expected") + "\n" +
                                         model_text(expected_rows, footer_of(expected), actual_rows,
                                                    color && has_both ? kGreen : "")};
  if (has_both)
    panels.push_back(say("boards.actual") + "\n" +
                     model_text(actual_rows, footer_of(actual), expected_rows, color ? kRed : ""));
  return panels;
}

std::string printed_text(std::string_view printed) {
  // As much as fits on a screen beside the boards.
  constexpr int kLines = 15;
  constexpr std::size_t kBytes = 1500;
  printed = trim(printed);
  if (printed.empty()) return "";
  std::size_t start = printed.size();
  for (int i = 0; i < kLines && start > 0; ++i) start = line_start(printed, start - 1);
  start = std::max(start, printed.size() - std::min(printed.size(), kBytes));
  return say(start == 0 ? "printed.all" : "printed.end") + "\n" +
         indented(printable_lines(printed.substr(start)), "  > ");
}

}  // namespace

std::string model_text(const Rows& rows, std::string_view footer, const Rows& other,
                       std::string_view color) {
  // Reverse video shows even on an empty square, which has no text to colour.
  const std::string marking = color.empty() ? "" : fmt::format("{}\x1b[7m", color);
  std::string text = "[\n";
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < rows[row].size(); ++col) {
      const std::int64_t value = rows[row][col];
      const bool same = row < other.size() && col < other[row].size() && other[row][col] == value;
      text += "|" + painted(square_text(value), same ? "" : marking);
    }
    text += "|\n";
  }
  return text.append(footer);
}

std::string with_its_step(const std::string& name, const Failure& failure) {
  std::vector<Message> details;
  if (const std::size_t steps = failure.scenario->steps.size(); steps > 1) {
    details.push_back({"case.step", {{"step", failure.step + 1}, {"count", steps}}});
  }
  if (const std::optional<int> orientation = failure.orientation) {
    const bool is_mirrored = *orientation >= 4;
    const int degrees = *orientation % 4 * 90;
    const char* unturned = is_mirrored ? "case.mirrored" : "case.as_written";
    details.push_back({degrees == 0 ? unturned : "case.turned",
                       {{"mirrored", is_mirrored}, {"degrees", degrees}}});
  }
  return printable(details.empty() ? name : name + " (" + say(listed(details)) + ")");
}

std::string failure_headline(const Failure& failure) {
  return with_its_step(failure.scenario->label(), failure);
}

std::string failure_body(const Failure& failure, TextStyle style) {
  const std::vector<std::string> panels = panels_of(failure, style.color);
  std::string text =
      style.side_by_side ? side_by_side(panels, panels_of(failure, false)) : join(panels, "");
  return text + lines_of(differences(failure)) + printed_text(failure.printed);
}

std::string fail_line(std::string_view what, TextStyle style) {
  return fmt::format("{} {}\n", painted("FAIL", style.color ? kRed : ""), printable(what));
}

std::string failure_text(const Failure& failure, TextStyle style) {
  return failure_text(failure_headline(failure), failure, style);
}

std::string failure_text(std::string_view headline, const Failure& failure, TextStyle style) {
  return fmt::format("{} {}\n{}", painted("FAIL", style.color ? kRed : ""), headline,
                     failure_body(failure, style));
}

std::string cause_text(const Finding& finding) {
  const Edition* edition = finding.step()->first().edition;
  return lines_of(explain(finding, edition).cause) + observation_text(finding, edition);
}

std::string cause_of_its_cases_text(const Finding& finding) {
  return say("run.and_like_it", {{"case", failure_headline(finding.step()->first())}}) + "\n" +
         cause_text(finding) + "\n";
}

std::string others_text(const WrongStep& step, std::size_t shown,
                        std::string (*name_of_failure)(const Failure&)) {
  constexpr std::size_t kMostNamed = 3;
  const std::size_t others = std::max(step.count, step.failures.size()) - shown;
  if (others == 0) return "\n";
  std::string text =
      say(step.count_is_exact ? "run.more" : "run.about_more", {{"count", others}}) + "\n";
  const std::size_t named = std::min(step.failures.size() - shown, kMostNamed);
  for (const auto& failure : std::span(step.failures).subspan(shown, named))
    text += "  " + name_of_failure(*failure) + "\n";
  return text + (others > named ? "  ...\n\n" : "\n");
}

std::string caseless_text(const Finding& finding, TextStyle style) {
  return fail_line(say(explain(finding, nullptr).summary), style) + "\n";
}

std::string why_it_stopped(const Replayed& game) {
  if (!game.problem) return "";
  const std::string text =
      say("label.at", {{"place", game.moment()}, {"what", game.problem->message}});
  return game.failure ? text + "\n" + join(said(differences(*game.failure)), "\n") : text;
}

std::string in_red(std::string_view text) { return painted(text, kRed); }

}  // namespace tiltcheck
