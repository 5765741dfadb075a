#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/junit/junit_class.h"
#include "harness/formats/junit/junit_edition.h"
#include "harness/scenario/scenario.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// Rough sizes in bytecode, which the JVM limits to 64 KiB a method.
constexpr std::size_t kMostMethodBytes = 60'000;
constexpr std::size_t kBytesPerStep = 30;
constexpr std::size_t kBytesPerCheck = 220;
constexpr std::size_t kBytesPerSquare = 8;

// 0 if it states no number.
Score largest_number_in(const State& state) {
  Score largest = 0;
  if (state.board) largest = state.board->highest().value();
  if (state.score) largest = std::max(largest, *state.score);
  if (state.max_score) largest = std::max(largest, *state.max_score);
  return largest;
}

// What a test in the Model's package must put before `Tile` and `Side`.
std::string tile_prefix(const Edition& edition) {
  return edition.tile_package == edition.model_package ? ""
                                                       : std::string(edition.tile_package) + ".";
}

class MethodWriter {
 public:
  MethodWriter(const Scenario& scenario, const Edition& edition)
      : scenario_(scenario), edition_(edition) {}

  std::string body() {
    const Start& start = scenario_.start;
    line("int[][] rows = {};", literal(start.board));
    if (!edition_.has_model()) {
      for (const Step& step : scenario_.steps) write_for_an_array(step);
      return text_;
    }
    line("Model model = new Model({});",
         model_arguments(edition_, "rows", std::to_string(start.score),
                         std::to_string(start.max_score)));
    line("model.gameOver(); // As the game does after every change.");
    for (const Step& step : scenario_.steps) write(step);
    return text_;
  }

 private:
  template <typename... Values>
  void line(fmt::format_string<Values...> format, Values&&... values) {
    text_ += indented(fmt::format(format, std::forward<Values>(values)...), "        ");
  }

  static std::string literal(const Board& board) {
    return fmt::format("new int[][] {{\n    {{{}}},\n}}", joined(board, {", ", "},\n    {"}));
  }

  std::string assertion(std::string_view kind, std::string_view what, std::string_view expected,
                        std::string_view actual) const {
    // JUnit 5 takes the message last, and JUnit 4 first.
    if (edition_.junit_version == 5) {
      return fmt::format("org.junit.jupiter.api.Assertions.{}({}, {}, {});", kind, expected, actual,
                         what);
    }
    return fmt::format("org.junit.Assert.{}({}, {}, {});", kind, what, expected, actual);
  }

  template <typename Value>
  void check(std::string_view what, const std::optional<Value>& expected, std::string_view actual) {
    if (expected) {
      line("{}", assertion("assertEquals", fmt::format("\"{}\"", what), fmt::to_string(*expected),
                           actual));
    }
  }

  void write_for_an_array(const Step& step) {
    const int size = scenario_.start.board.height();
    if (step.new_game) line("rows = new int[{0}][{0}];", size);
    if (step.side)
      line("{}.GameLogic.tilt(rows, {}Side.{});", edition_.model_package, tile_prefix(edition_),
           constant_of(*step.side));
    if (const std::optional<Board>& board = step.expected->board) {
      line("{}",
           assertion("assertArrayEquals", "\"board, top row first\"", literal(*board), "rows"));
    }
    if (const std::optional<Spawn>& spawn = step.spawn) {
      line("rows[{}][{}] = {};", size - 1 - spawn->square.row, spawn->square.col,
           spawn->tile.value());
    }
  }

  void write(const Step& step) {
    const State expected = answerable(*step.expected, scenario_, edition_);
    if (step.new_game) line("model.clear();");
    if (step.side) {
      const std::string_view keep =
          !expected.changed ? "" : std::exchange(declaration_of_changed_, "changed = ");
      line("{}model.{}({}Side.{});", keep, edition_.tilt_method, tile_prefix(edition_),
           constant_of(*step.side));
    }
    if (step.new_game || step.side) line("model.gameOver();");
    write(expected);
    if (!step.spawn) return;
    line("model.addTile({}Tile.create({}, {}, {}));", tile_prefix(edition_),
         step.spawn->tile.value(), step.spawn->square.col, step.spawn->square.row);
    line("model.gameOver();");
  }

  void write(const State& expected) {
    const bool asks_predicate = expected.empty_space_exists || expected.max_tile_exists ||
                                expected.at_least_one_move_exists;
    if (expected.board || (asks_predicate && edition_.predicates_take_a_board())) {
      // junit_method.cc knows this loop token by token, so that it can read such a test back.
      line(
          "for (int row = 0; row < rows.length; row++) {{\n"
          "    for (int col = 0; col < rows.length; col++) {{\n"
          "        {}Tile tile = model.tile(col, rows.length - 1 - row);\n"
          "        rows[row][col] = tile == null ? 0 : tile.value();\n"
          "    }}\n}}",
          tile_prefix(edition_));
    }
    if (expected.board) {
      line("{}", assertion("assertArrayEquals", "\"board, top row first\"",
                           literal(*expected.board), "rows"));
    }
    check("score", expected.score, "model.score()");
    check("changed", expected.changed, "changed");
    check("game over", expected.game_over, "model.gameOver()");
    check("max score", expected.max_score, "model.maxScore()");
    for (const JavaPredicate& predicate : kJavaPredicates) {
      check(predicate.method, expected.*predicate.fact,
            predicate_call(edition_, predicate.method, "rows"));
    }
  }

  const Scenario& scenario_;
  const Edition& edition_;
  // Only the first tilt that keeps its result declares the variable.
  std::string_view declaration_of_changed_ = "boolean changed = ";
  std::string text_;
};

}  // namespace

std::optional<std::string> junit_obstacle(const Scenario& scenario, const Edition& edition) {
  const Board& board = scenario.start.board;
  if (board.width() != board.height()) return "its board is not square";
  Game game = scenario.start.game();
  Score largest = std::max(game.max_score(), game.board().highest().value());
  std::size_t checks = 0;
  for (const Step& step : scenario.steps) {
    largest = std::max(largest, game.score());  // Before a new game can clear it.
    play_step(game, step);
    const State expected = answerable(*step.expected, scenario, edition);
    largest = std::max(
        {largest, game.score(), game.board().highest().value(), largest_number_in(expected)});
    if (expected != State{}) ++checks;
  }
  if (largest > std::numeric_limits<int>::max()) return "a number is past the range of Java's int";
  // With an array, a test that never tilts would run none of the student's code.

  if (checks == 0 || (!edition.has_model() && std::ranges::none_of(scenario.steps, &Step::tilts))) {
    return fmt::format("{} cannot answer anything that it expects", edition.name);
  }
  // The starting board takes as much code as one check.
  const std::size_t bytes_per_check = kBytesPerCheck + board.tiles().size() * kBytesPerSquare;
  if (scenario.steps.size() * kBytesPerStep + (checks + 1) * bytes_per_check > kMostMethodBytes) {
    return "it is too long for a Java method; --at N takes one move";
  }
  return {};
}

std::string junit_methods(const Scenario& scenario, const Edition& edition, UniqueNames& names) {
  std::string text;
  for (int i = 0; i < (scenario.all_orientations ? kOrientations : 1); ++i) {
    const std::string title = scenario.title() + (i == 0 ? "" : ", " + orientation_name(i));
    text += fmt::format("{}    // {}\n    @{}\n    public void {}() {{\n{}    }}\n",
                        i == 0 ? "" : "\n", java_comment(title), test_annotation_of(edition),
                        names.claim(java_name("test", title)),
                        MethodWriter(oriented(scenario, i), edition).body());
  }
  return text;
}

}  // namespace tiltcheck
