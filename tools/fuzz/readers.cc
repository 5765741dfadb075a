#include "tools/fuzz/readers.h"

#include <map>
#include <stdexcept>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/course/rubric.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/edit/scenario_file.h"
#include "harness/formats/formats.h"
#include "harness/formats/read.h"
#include "harness/grading/grading.h"
#include "harness/scenario/values.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {
namespace {

void require(bool condition, const char* invariant) {
  if (!condition) throw std::logic_error(invariant);
}

void check_entry(const Entry& entry) {
  require(entry.scenario || entry.problem, "an entry holds something");
  if (entry.problem) {
    require(!entry.problem->message.empty(), "a problem names its cause");
    require(find_invalid_utf8(to_string(*entry.problem)) == kNowhere, "a problem can be printed");
  }
  if (!entry.scenario) return;
  // A tile with no room is the only fault that a reader may leave for a replay to find.
  const std::optional<UnplayableStep> unplayable = find_unplayable_step(*entry.scenario);
  require(!unplayable || unplayable->bad_spawn, "a game that was read can be played");
}

void read_as(const Format& format, std::string_view bytes) {
  Input input = Input::from_text("fuzz", bytes);
  format.matches(input.peek());
  // Half of all inputs get a seed, so that both ways of reading a key log are tried.
  ReadOptions options = {.purpose = Purpose::kReplay};
  if (bytes.size() % 2 == 0) options.seed = 42;
  format.read(input, options, check_entry);
}

void read_and_edit_scenarios(std::string_view bytes) {
  for (const Entry& entry : read_entries("fuzz", bytes, {.purpose = Purpose::kReplay})) {
    check_entry(entry);
  }
  const ScenarioFile file("fuzz", bytes);
  append_cases(file, std::vector<Scenario>(2, {.name = "added"}));
  const Update update = update_expectations(file, true);
  require(update_expectations(ScenarioFile("fuzz", update.bytes), true).diff.empty(),
          "a second update changes nothing");
}

void read_board_text(std::string_view bytes) {
  const Board board = parse_board(bytes);
  require(parse_board(flow_text(board)) == board, "a board reads back");
}

void read_staff_files(std::string_view bytes) {
  if (bytes.starts_with("tasks")) {
    const Rubric rubric = read_rubric(Input::from_text("fuzz", bytes), nullptr);
    require(rubric.worth_of(Task::kTilt).points >= Points(), "points are not negative");
  } else {
    read_roster(Input::from_text("fuzz", bytes));
  }
}

void read_replies(std::string_view bytes) {
  ReplySplitter splitter;
  Printing printed;
  for (const std::string_view part :
       {bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2)}) {
    splitter.append(part);
    while (const auto text = splitter.next(printed)) {
      const Reply reply = parse_reply(*text);
      require(reply.kind != Reply::Kind::kState || reply.state.board, "a good reply has a board");
    }
  }
}

}  // namespace

void exercise(std::string_view target, std::string_view bytes) {
  static const std::map<std::string_view, const Format*> formats = {
      {"key_log", &kKeyLogFormat},      {"verse", &kVerseFormat},
      {"andstatus", &kAndstatusFormat}, {"web_state", &kWebStateFormat},
      {"printed", &kPrintedFormat},     {"junit", &kJunitFormat}};
  try {
    if (target == "scenario") {
      read_and_edit_scenarios(bytes);
    } else if (target == "board_text") {
      read_board_text(bytes);
    } else if (target == "staff_files") {
      read_staff_files(bytes);
    } else if (target == "replies") {
      read_replies(bytes);
    } else {
      read_as(*formats.at(target), bytes);
    }
  } catch (const Error& refusal) {
    require(*refusal.what() != '\0', "a refusal names its cause");
  }
}

}  // namespace tiltcheck
