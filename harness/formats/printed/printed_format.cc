// The output of any program that prints its board after each move.
#include "harness/base/text.h"
#include "harness/formats/printed/printed_log.h"
#include "harness/scenario/entry.h"

namespace tiltcheck {
namespace {

struct WayToRead {
  LogLayout layout;
  std::optional<WhichBoards> data;  // Set if its lines are those of read_steps().
};

// Nothing unless all of `start` is JSON or a table, as far as it goes.
std::optional<std::string> steps_as_text(std::string_view start, WhichBoards which) {
  std::string text;
  try {
    Input input = Input::from_text("", start);
    const bool is_whole =
        read_steps(input, which, [&](std::string_view line, int) { text.append(line) += '\n'; });
    if (!is_whole && !input.next_line().empty()) return {};
  } catch (const BadFile&) {
    return text;  // The start may end inside a character.
  }
  return text;
}

std::optional<WayToRead> way_to_read(std::string_view start) {
  std::optional<WayToRead> best;
  const auto consider = [&](const std::optional<LogLayout>& layout,
                            std::optional<WhichBoards> data) {
    if (layout && (!best || layout->share_explained > best->layout.share_explained))
      best = {*layout, data};
  };
  for (const WhichBoards which : {WhichBoards::kAll, WhichBoards::kNamedAsTheFirst}) {
    const std::optional<std::string> steps = steps_as_text(start, which);
    if (!steps) break;
    consider(find_layout(*steps), which);
  }
  consider(find_layout(start), {});
  return best;
}

Log read_log(Input& input, const WayToRead& way) {
  BoardCollector collector(way.layout);
  const LineSink take = [&](std::string_view text, int number) {
    collector.add_text(text, number);
    if (collector.printing_count() > Scenario::kMaxSteps)
      input.fail({number}, "the log has more than the limit of 5,000,000 boards");
  };
  if (!way.data) {
    for (std::string_view text = input.next_line(); !text.empty(); text = input.next_line())
      take(text, input.line_number());
  } else if (!read_steps(input, *way.data, take)) {
    collector.note_unread({input.line_number(), Unread::Kind::kBrokenData});
  }
  return collector.finish();
}

bool looks_like_printed_games(std::string_view start) { return way_to_read(start).has_value(); }

void read_printed_games(Input& input, const ReadOptions& options, const EntrySink& sink) {
  const std::optional<WayToRead> way = way_to_read(input.peek());
  const bool is_redrawn = redraws_the_screen(input.peek());
  const Log log = way ? read_log(input, *way) : Log();
  if (!way || log.boards.size() < 2) input.fail({1, 1}, "no two different boards were found");
  find_games({input.name(), way->layout, options.ignored, way->data.has_value(), is_redrawn}, log,
             sink);
}

}  // namespace

bool redraws_the_screen(std::string_view start) {
  for (std::size_t at = start.find("\x1b["); at != kNowhere; at = start.find("\x1b[", at + 1)) {
    const std::string_view code = start.substr(at + 2);
    const std::size_t end = code.find_first_not_of("0123456789;");
    // These go to a given line or column. Any program may go to the top, to print it all again.
    if (end != kNowhere && contains("HfdG", code.substr(end, 1)) &&
        code.substr(0, end).find_first_not_of("01;") != kNowhere)
      return true;
  }
  return false;
}

extern const Format kPrintedFormat = {"printed boards", true, looks_like_printed_games,
                                      read_printed_games};

}  // namespace tiltcheck
