#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/subject/connection.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// Starting takes longer than any reply: a JVM on a busy machine needs several seconds.
constexpr Seconds kLeastTimeToStart = 10;
constexpr int kRepliesWorthOfTimeToStart = 3;
// Enough for a stack trace or a compiler's message.
constexpr std::size_t kPrintingShown = 4000;

[[noreturn]] void refuse(Connection& program, const Message& problem) {
  const std::string printed = program.take_printed();
  const std::size_t shown = std::min(printed.size(), kPrintingShown);
  throw StartError(say(problem), indented(printed.substr(printed.size() - shown), "  "));
}

// Why `answer` is not a good reply to `hello`, if it is not.
std::optional<Message> problem_with_greeting(const Connection& program,
                                             const Connection::Answer& answer) {
  if (answer.kind == Reply::Kind::kCrash) return answer.cause;
  if (answer.kind == Reply::Kind::kTimeout) {
    if (program.has_printed("hello")) return Message{"start.unmarked_hello"};
    return Message{"start.silent", {{"cause", answer.cause}}};
  }
  std::string_view words = trim(answer.text);
  const std::string_view first_word = take_until(words, ' ');
  if (first_word == "hello") return {};
  if (first_word == "error") return verbatim(words);
  return Message{"start.odd_answer", {{"answer", cited(answer.text)}}};
}

[[noreturn]] void refuse_adapter(Connection& program, const char* mistake) {
  refuse(program, {"start.wrong_adapter", {{"mistake", Message{mistake}}}});
}

[[noreturn]] void refuse_greeting(Connection& program, const Message& cause) {
  refuse(program, {"start.failed", {{"cause", cause}}});
}

Board upside_down(const Board& board) { return board.viewed_from(Side::kSouth).mirrored(); }

// The two ways to exchange rows and columns: about one diagonal or the other.
bool is_transposed(const Board& board, const Board& other) {
  return board == other.viewed_from(Side::kEast).mirrored() ||
         board == other.viewed_from(Side::kWest).mirrored();
}

// The reply to one request, or nothing if the program broke down.
std::optional<Reply> reply_to(Connection& program, const std::string& line, Seconds timeout) {
  program.send(line);
  const Connection::Answer answer = program.await(timeout);
  if (answer.kind == Reply::Kind::kTimeout && program.has_printed("board=")) {
    refuse_adapter(program, "start.unmarked_reply");
  }
  if (answer.kind != Reply::Kind::kState) return {};
  return parse_reply(answer.text);
}

// The size of board to check an adapter on: 4 if the game plays it, or else its smallest from 3 up.
// On a smaller board, different mistakes would give the same result.
std::optional<int> size_to_try(const Traits& traits) {
  if (!traits.sizes || traits.sizes->contains(4)) return 4;
  const auto size = traits.sizes->lower_bound(3);
  if (size == traits.sizes->end()) return {};
  return *size;
}

void check_load(Connection& program, const Board& loaded, const std::optional<Board>& shown) {
  if (!shown) return;
  if (*shown == upside_down(loaded)) refuse_adapter(program, "start.upside_down");
  if (*shown == loaded.mirrored()) refuse_adapter(program, "start.mirrored");
  if (is_transposed(*shown, loaded)) refuse_adapter(program, "start.transposed");
}

// Checks the reply to `spawn 2 1 0`, whose tile belongs in column 1 of the bottom row.
void check_spawn(Connection& program, const Board& loaded, const std::optional<Board>& shown) {
  const auto went_to = [&](Square square) {
    Board board = loaded;
    board[square] = Tile(2);
    return shown == board;
  };
  const int top = loaded.height() - 1;
  if (went_to({1, top})) {
    refuse_adapter(program, "start.spawn_from_the_top");
  }
  if (went_to({0, 1}) || went_to({0, top - 1})) {
    refuse_adapter(program, "start.spawn_transposed");
  }
}

}  // namespace

Traits greet(Connection& program, Seconds timeout, std::set<std::string>* unknown_keys,
             bool may_lack_an_adapter) {
  program.send("hello 1\n");
  const Connection::Answer answer =
      program.await(std::max(kLeastTimeToStart, kRepliesWorthOfTimeToStart * timeout));
  if (const auto problem = problem_with_greeting(program, answer)) {
    const bool said_nothing = answer.kind != Reply::Kind::kState && !program.has_printed("hello");
    refuse_greeting(program, may_lack_an_adapter && said_nothing
                                 ? Message{"start.may_lack_an_adapter", {{"cause", *problem}}}
                                 : *problem);
  }
  try {
    Traits greeting = parse_greeting(trim(answer.text), unknown_keys);
    program.take_printed();  // What it printed as it started belongs to no case.
    return greeting;
  } catch (const BadInput& error) {
    refuse_greeting(program, verbatim(error.what()));
  }
}

bool check_adapter(Connection& program, const Traits& traits, Seconds timeout) {
  const std::optional<int> size = size_to_try(traits);
  if (!size) return true;
  // No turn or mirror image of this board is the same board.
  Start start = {.board = Board(*size, *size), .goal = traits.goal.value_or(kStandardGoal)};
  start.board[{*size - 1, *size - 1}] = Tile(4);
  start.board[{*size - 1, *size - 2}] = Tile(8);

  const std::optional<Reply> loaded = reply_to(program, load_line(start), timeout);
  if (!loaded) return false;
  check_load(program, start.board, loaded->state.board);
  const std::optional<Reply> spawned = reply_to(program, "spawn 2 1 0\n", timeout);
  if (!spawned) return false;
  check_spawn(program, start.board, spawned->state.board);
  if (loaded->kind == Reply::Kind::kError && spawned->kind == Reply::Kind::kError) {
    // A bug may strike on one board. A program that fails on another too has not started at all.
    start.board = Board(*size, *size);
    start.board[{0, 0}] = Tile(2);
    program.take_printed();
    const std::optional<Reply> again = reply_to(program, load_line(start), timeout);
    if (!again) return false;
    if (again->kind == Reply::Kind::kError)
      refuse_greeting(program, {"start.only_errors", {{"error", again->cause}}});
  }
  program.take_printed();
  return !program.discard_surplus_reply();
}

}  // namespace tiltcheck
