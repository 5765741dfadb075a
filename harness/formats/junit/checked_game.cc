#include <fmt/format.h>

#include "engine/tilt.h"
#include "harness/base/text.h"
#include "harness/formats/junit/junit_edition.h"

namespace tiltcheck {
namespace {

// All of this Java compiles as Java 8. A word that starts with `$` is filled in.
constexpr std::string_view kSource = R"java(
// The rest of this file is the helper that the tests above use.

/** What a test is for. */
private @interface TiltcheckCase {
    String name();
    String description() default "";
    String[] tags() default {};
}

/** The game as it is written, and the seven that turning and mirroring its board give. */
private static CheckedGame[] everyOrientation(String... rows) {
    CheckedGame[] games = new CheckedGame[8];
    for (int i = 0; i < games.length; i++) {
        games[i] = new CheckedGame(i % 4, i >= 4, rows);
    }
    return games;
}

/** Plays one game on your code, and shows the boards if a result is wrong. */
private static final class CheckedGame {
    private static final java.util.List<Side> CLOCKWISE =
            java.util.Arrays.asList(Side.NORTH, Side.EAST, Side.SOUTH, Side.WEST);

    private final int turns;
    private final boolean mirrored;
    private final int size;
    private String before;
    private String calls = "at the start";
$FIELDS
    CheckedGame(String... rows) {
        this(0, false, rows);
    }

    CheckedGame(int turns, boolean mirrored, String[] rows) {
        this.turns = turns;
        this.mirrored = mirrored;
        size = rows.length;
$START
    }

    CheckedGame tilt(Side written) {
        int quarters = CLOCKWISE.indexOf(written);
        Side side = CLOCKWISE.get(((mirrored ? 4 - quarters : quarters) + turns) % 4);
        before = position();
        calls = "after tilt(Side." + side + ")";
        run(() -> $TILT); // Step into this call to debug your tilt.
        return this;
    }
$METHODS
    CheckedGame expectBoard(String... rows) {
        String expected = text(parse(rows));
        if (!expected.equals(text(tiles()))) {
            throw failure("The board", expected, position());
        }
        return this;
    }

    private AssertionError failure(String what, String expected, String actual) {
        return new AssertionError(what + " is wrong " + context()
                + "Expected:\n" + expected + "Actual:\n" + actual);
    }

    private String context() {
        String note = turns > 0 || mirrored ? " The test's boards are turned or mirrored." : "";
        return calls + "." + note + "\nBefore:\n" + before;
    }

    private void run(Runnable yourCode) {
        try {
            yourCode.run();$AFTER_A_CHANGE
        } catch (RuntimeException | AssertionError error) {
            throw new AssertionError("Your code threw " + error + " " + context(), error);
        }
    }

    /** Where a square of the test's board is in this game: its row from the top, and column. */
    private int[] oriented(int row, int col) {
        int[] square = {row, mirrored ? size - 1 - col : col};
        for (int i = 0; i < turns; i++) {
            square = new int[] {square[1], size - 1 - square[0]};
        }
        return square;
    }

    private int[][] parse(String[] rows) {
        int[][] values = new int[size][size];
        for (int row = 0; row < size; row++) {
            String[] words = rows[row].trim().split(" +");
            for (int col = 0; col < size; col++) {
                int[] at = oriented(row, col);
                values[at[0]][at[1]] = words[col].equals(".") ? 0 : Integer.parseInt(words[col]);
            }
        }
        return values;
    }

    private static String text(int[][] values) {
        StringBuilder text = new StringBuilder();
        for (int[] row : values) {
            for (int value : row) {
                text.append(String.format("|%4s", value == 0 ? "" : value));
            }
            text.append("|\n");
        }
        return text.toString();
    }
}
)java";

constexpr std::string_view kArrayMethods = R"java(
    /** Row 0 is the bottom row here. */
    CheckedGame addTile(int value, int col, int row) {
        int[] at = oriented(size - 1 - row, col);
        board[at[0]][at[1]] = value;
        calls += ", and a new " + value;
        return this;
    }

    CheckedGame newGame() {
        board = new int[size][size];
        calls += ", and a new game";
        return this;
    }

    private int[][] tiles() {
        return board;
    }

    private String position() {
        return text(board);
    }
)java";

constexpr std::string_view kModelMethods = R"java(
    CheckedGame $START_WITH {
        model = new Model($MODEL_ARGUMENTS);
        before = position();
        run(() -> { });
        return this;
    }

    /** Row 0 is the bottom row here, as in Tile.create. */
    CheckedGame addTile(int value, int col, int row) {
        int[] at = oriented(size - 1 - row, col);
        calls += ", and addTile of a " + value;
        run(() -> model.addTile(Tile.create(value, at[1], size - 1 - at[0])));
        return this;
    }

    CheckedGame newGame() {
        calls += ", and clear()";
        run(() -> model.clear());
        return this;
    }
$FACTS
    private CheckedGame expect(String what, Object expected,
                               java.util.function.Supplier<Object> question) {
        run(() -> answer = question.get());
        if (!expected.equals(answer)) {
            String label = what + ": ";
            throw failure(what, label + expected + "\n", label + answer + "\n" + position());
        }
        return this;
    }

    /** Reads the tiles one by one, so that no fault in equals or toString can hide another. */
    private int[][] tiles() {
        int[][] values = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                Tile tile = model.tile(col, size - 1 - row);
                values[row][col] = tile == null ? 0 : tile.value();
            }
        }
        return values;
    }

    private String position() {
        return text(tiles()) + "score " + model.score() + "\n";
    }
)java";

// `what` names the fact in a failure, and `question` is the Java that asks it.
std::string fact_method(std::string_view fact, std::string_view type, std::string_view what,
                        std::string_view question) {
  return fmt::format(
      "\n    CheckedGame {}({} expected) {{\n"
      "        return expect(\"{}\", expected, () -> {});\n"
      "    }}\n",
      expecting_method(fact), type, what, question);
}

std::string fact_methods(const Edition& edition) {
  std::string text = fact_method("score", "int", "score()", "model.score()");
  if (edition.tilt_returns_changed) {
    text += fact_method("changed", "boolean", "What tilt returned", "changed");
  }
  if (edition.has_max_score) {
    text += fact_method("max_score", "int", "maxScore()", "model.maxScore()");
  }
  text += fact_method("game_over", "boolean", "gameOver()", "model.gameOver()");
  for (const JavaPredicate& predicate : kJavaPredicates) {
    text += fact_method(predicate.fact_name, "boolean", predicate.method,
                        predicate_call(edition, predicate.method, "tiles()"));
  }
  return text;
}

std::string model_methods(const Edition& edition) {
  std::string text = replace_all(kModelMethods, "$FACTS", fact_methods(edition));
  text = replace_all(text, "$START_WITH",
                     edition.has_max_score ? "startWithScores(int score, int maxScore)"
                                           : "startWithScore(int score)");
  return replace_all(text, "$MODEL_ARGUMENTS",
                     model_arguments(edition, "start", "score", "maxScore"));
}

// The text for each word of kSource that starts with `$`.
struct Fillings {
  std::string fields;
  std::string start;
  std::string tilt;
  std::string methods;
  std::string after_a_change;
};

Fillings fillings_for_an_array() {
  return {.fields = "    private int[][] board;\n",
          .start = "        board = parse(rows);\n        before = position();",
          .tilt = "GameLogic.tilt(board, side)",
          .methods = std::string(kArrayMethods)};
}

Fillings fillings_for_a_model(const Edition& edition) {
  const bool keeps_changed = edition.tilt_returns_changed;
  return {
      .fields = fmt::format("    private final int[][] start;\n"
                            "    private Model model;\n"
                            "    private Object answer;\n{}",
                            keeps_changed ? "    private boolean changed;\n" : ""),
      .start = fmt::format("        start = parse(rows);\n        {};",
                           edition.has_max_score ? "startWithScores(0, 0)" : "startWithScore(0)"),
      .tilt =
          fmt::format("{}model.{}(side)", keeps_changed ? "changed = " : "", edition.tilt_method),
      .methods = model_methods(edition),
      // Only the max score depends on this call. Without it, a test of one predicate does not
      // run the other two.
      .after_a_change =
          edition.has_max_score
              ? "\n            model.gameOver(); // As the game does after every change."
              : ""};
}

}  // namespace

std::string expecting_method(std::string_view fact) { return java_name("expect", fact); }

std::string checked_game_source(const Edition& edition) {
  const Fillings fillings =
      edition.has_model() ? fillings_for_a_model(edition) : fillings_for_an_array();
  std::string text = replace_all(kSource, "$FIELDS", fillings.fields);
  text = replace_all(text, "$START", fillings.start);
  text = replace_all(text, "$TILT", fillings.tilt);
  text = replace_all(text, "$AFTER_A_CHANGE", fillings.after_a_change);
  text = replace_all(text, "$METHODS", fillings.methods);
  // Empty lines get no spaces.
  return replace_all(indented(trim(text), "    "), "\n    \n", "\n\n");
}

}  // namespace tiltcheck
