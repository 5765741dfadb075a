#include "harness/report/finding_text.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/explain/explanation.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/junit/junit_class.h"
#include "harness/report/failure_text.h"
#include "harness/report/paragraph.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

constexpr std::string_view kUnderTheLine = "      ";
constexpr std::size_t kMostValuesPrinted = 6;

// The board, with only the values that the student's code was asked for.
std::string board_as_asked(const State& state, const State& asked) {
  const State shown = asked.score ? restricted(state, asked) : State();
  return model_text(asserted(state.board).rows(), std::string(trim(footer_text(shown))) + "\n");
}

// The boards before and after the call. One that equals an earlier one is mentioned, not printed.
std::string boards_of(const ShownCall& call) {
  const State& asked = call.actual.state;
  const std::string before = board_as_asked(call.before, asked);
  const std::string expected = board_as_asked(call.expected, asked);
  const std::string actual = asked.board ? board_as_asked(asked, asked) : "";
  const bool is_right = actual == expected || actual.empty();
  const auto heading = [&](const char* key) {
    return paragraph({key, {{"call", call.name.value_or(Message())}}});
  };
  if (!call.name)
    return heading("boards.only") + before + (is_right ? "" : heading("boards.shown") + actual);
  const std::string made = is_right ? "" : heading("boards.made") + actual;
  if (expected == before) {
    return heading(actual == expected ? "boards.stayed" : "boards.should_stay") + before + made;
  }
  const std::string opening = heading("boards.before_call") + before;
  if (actual == expected) return opening + heading("boards.is_right") + expected;
  return opening + heading("boards.expected") + expected +
         (actual == before ? heading("boards.unchanged") : made);
}

std::string excerpt_of_printed(std::string_view printed) {
  constexpr std::size_t kMostLines = 3;  // More would push the boards off the screen.
  std::vector<std::string> lines;
  for (std::string_view rest = trim(printed); !rest.empty();) {
    const std::string wrapped = paragraph(verbatim(trim(take_until(rest, '\n'))), "  > ");
    lines.push_back(wrapped.substr(0, wrapped.find('\n') + 1));
  }
  if (lines.empty()) return "";
  const std::size_t shown = std::min(lines.size(), kMostLines);
  return paragraph({shown == lines.size() ? "printed.by_your_code" : "printed.last_by_your_code"}) +
         join(std::span(lines).last(shown), "");
}

// A line of code after `prefix`. A long one goes on below, as any part of it may be what matters.
std::string code_text(const SourceLine& line, const std::string& prefix) {
  constexpr int kMostLines = 3;
  constexpr std::string_view kCut = "...";
  const std::string code = printable(replace_all(line.text(), "\t", " "));
  std::string text;
  std::string margin = printable(prefix);
  std::string_view rest = code;
  for (int count = 1; count == 1 || !rest.empty(); ++count) {
    const std::size_t room = kScreenWidth - std::min(display_width(margin), kScreenWidth / 2);
    const bool is_cut = count == kMostLines && display_width(rest) > room;
    text += margin + std::string(take_line(rest, is_cut ? room - kCut.size() : room));
    if (is_cut) return text.append(kCut) + "\n";
    text += '\n';
    margin = std::string(kUnderTheLine) + "    ";
  }
  return text;
}

// The line that says what the block is, which `end` closes. It is only shown, so a brace in a
// comment or a string does no harm.
SourceLine head_of_the_block(const SourceLine& end) {
  SourceLine head = end;
  for (std::ptrdiff_t depth = 1; head.number > 1 && (depth > 0 || head.text() == "{");) {
    --head.number;
    const std::string text = head.text();
    // In `} else {`, the first brace belongs to the block before.
    if (depth == 1 && text.starts_with('}') && contains(text, "{")) break;
    depth += std::ranges::count(text, '}') - std::ranges::count(text, '{');
    if (depth < 0) break;
  }
  return head;
}

// As "  proj0/game2048/Model.java:139  changed = true;", or with the code on the next line.
std::string place_text(const SourceLine& line) {
  const std::string link = "  " + printable(line.link());
  const std::string margin = std::string(kUnderTheLine) + "    ";
  if (line.text() == "}")
    return link + "\n" + code_text(head_of_the_block(line), margin) + margin + "  ...\n" +
           code_text(line, margin);
  const bool fits = display_width(link) + 2 + display_width(line.text()) <= kScreenWidth;
  return fits ? code_text(line, link + "  ") : link + "\n" + code_text(line, margin);
}

// The fact whose values are shown: the wrong step, or else the one at which the right one was
// missed.
bool is_the_crux(const Fact& fact, std::span<const Fact> facts) {
  const bool has_a_decisive_one = std::ranges::any_of(facts, &Fact::is_decisive);
  return has_a_decisive_one ? fact.is_decisive : fact.is_marked;
}

// The marked fact is kept first. Then come those that give a cause, such as the line that chose a
// target, and then the changes of the board that are nearest before the marked one.
std::vector<Fact> facts_to_show(std::span<const Fact> facts, std::size_t most) {
  const auto marked =
      std::ranges::find_if(facts, [&](const Fact& fact) { return is_the_crux(fact, facts); }) -
      facts.begin();
  const auto rank_of = [&](std::ptrdiff_t index) {
    return std::tuple(index != marked, index > marked, !facts[index].board.empty(),
                      std::abs(marked - index));
  };
  std::vector<std::ptrdiff_t> indexes(facts.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  std::ranges::sort(indexes, {}, rank_of);
  indexes.resize(std::min(most, indexes.size()));
  std::ranges::sort(indexes);
  return transformed(indexes, [&](std::ptrdiff_t index) { return facts[index]; });
}

}  // namespace

std::string finding_text(const Finding& finding, const Edition* edition) {
  const Explanation explanation = explain(finding, edition);
  std::string text = paragraph(explanation.summary);
  if (!explanation.call) return text;
  text += "\n";
  if (explanation.start) {
    text += paragraph({"boards.start"}) +
            board_as_asked(*explanation.start, explanation.call->actual.state);
  }
  if (explanation.lead_in) text += paragraph(*explanation.lead_in);
  text += boards_of(*explanation.call);
  if (explanation.aside) text += paragraph(*explanation.aside);
  text += excerpt_of_printed(explanation.printed) + (explanation.cause.empty() ? "" : "\n");
  for (const Message& cause : explanation.cause) text += paragraph(cause);
  return text;
}

std::string explanation_text(const Finding& finding, const Edition* edition) {
  const Explanation explanation = explain(finding, edition);
  return say(explanation.summary) + "\n" + lines_of(explanation.cause);
}

std::vector<Message> value_messages(std::span<const Variable> values, const SourceLine& here) {
  std::vector<Message> messages;
  for (const Variable& variable : values) {
    const Message value = {
        "value.of", {{"name", variable.name}, {"value", replace_all(variable.value, ",", ", ")}}};
    if (!variable.set_at) {
      messages.push_back(value);
      continue;
    }
    const Message line = variable.set_at->file == here.file
                             ? Message{"value.line", {{"line", variable.set_at->number}}}
                             : verbatim(variable.set_at->label());
    messages.push_back(
        {variable.was_passed ? "value.passed" : "value.set", {{"value", value}, {"line", line}}});
  }
  return messages;
}

bool needs_the_origin(std::span<const Fact> facts, const Observation& observation,
                      const Edition* edition) {
  const bool names_a_square =
      observation.remarks_name_a_square ||
      std::ranges::any_of(facts, [](const Fact& fact) { return !fact.squares.empty(); });
  return names_a_square && !counts_rows_from_the_top(edition);
}

std::string facts_text(const Observation& observation, const Edition* edition,
                       std::size_t most_facts) {
  if (observation.trouble) return paragraph(*observation.trouble);
  if (most_facts == 0 && !observation.facts.empty()) return paragraph({"facts.no_room"});
  const std::vector<Fact> shown = facts_to_show(observation.facts, most_facts);
  std::string body;
  const SourceLine* previous = nullptr;
  for (const Fact& fact : shown) {
    const bool is_the_same_line =
        previous != nullptr && previous->label() == fact.line.label() && !fact.is_marked;
    if (!is_the_same_line)
      body += code_text(fact.line, (fact.is_marked ? "> " : "  ") + fact.line.label() + "  ");
    body += paragraph(fact.is_marked ? Message{"facts.wrong", {{"fact", fact.what}}} : fact.what,
                      kUnderTheLine);
    if (is_the_crux(fact, shown) && !fact.values.empty()) {
      const auto values =
          std::span(fact.values).first(std::min(fact.values.size(), kMostValuesPrinted));
      body += paragraph({"facts.values",
                         {{"values", listed(value_messages(values, fact.line), "list.semicolon",
                                            "list.semicolon")}}},
                        kUnderTheLine);
    }
    previous = &fact.line;
  }
  for (const Message& remark : observation.remarks) body += paragraph(remark, "  ");
  if (body.empty()) return "";
  const Message heading = {shown.size() == observation.facts.size() ? "facts.all" : "facts.some",
                           {{"shown", shown.size()}, {"count", observation.facts.size()}}};
  return paragraph({needs_the_origin(shown, observation, edition) ? "facts.heading_with_origin"
                                                                  : "facts.heading",
                    {{"heading", heading}}}) +
         body;
}

std::string places_text(const Observation& observation, bool with_reasons) {
  if (observation.places.empty()) return "";
  // A line that is proved needs no warning, and its reason is the heading.
  if (const Place& first = observation.places[0]; first.is_confirmed)
    return paragraph(first.why) + place_text(first.line);
  std::string text =
      paragraph({observation.places.size() == 1 ? "facts.one_place" : "facts.places"});
  for (const Place& place : observation.places) {
    text += place_text(place.line);
    if (with_reasons) text += paragraph(place.why, kUnderTheLine);
  }
  return text;
}

std::string observation_text(const Finding& finding, const Edition* edition) {
  return finding.lines ? facts_text(*finding.lines, edition) + places_text(*finding.lines) : "";
}

std::optional<Scenario> case_of(const Finding& finding) {
  if (finding.step() == nullptr || !finding.step()->repeats_alone) return {};
  Scenario scenario = *finding.step()->first().scenario;
  // A case that a person wrote keeps its name.
  if (scenario.file.empty()) scenario.name = say(name_for_a_case(finding));
  return scenario;
}

std::string tests_text(const Scenario& scenario, std::string_view id, const Edition* edition,
                       UniqueNames& method_names) {
  std::string text = say("case.as_yaml") + "\n" + to_yaml_document(scenario) + "\n";
  if (edition == nullptr || junit_obstacle(scenario, *edition)) return text;
  // Java source is written in ASCII, so a name in another script could not be read there.
  Scenario test = scenario;
  if (!std::ranges::all_of(test.name, is_ascii)) test.name = id;
  return text + say("case.as_junit", {{"edition", edition->name}}) + "\n" +
         junit_methods(test, *edition, method_names) + "\n";
}

}  // namespace tiltcheck
