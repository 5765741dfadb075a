#include <fmt/format.h>

#include "engine/tilt.h"
#include "harness/base/streams.h"
#include "harness/base/text.h"
#include "harness/formats/junit/junit_edition.h"

namespace tiltcheck {

std::span<const EmbeddedFile> junit_helper_templates();

namespace {

// A file in helper/, after a line end. All of their Java compiles as Java 8. A word that starts
// with `$` is filled in.
std::string helper_template(std::string_view name) {
  return fmt::format("\n{}",
                     embedded_text(junit_helper_templates(), std::string(name) + ".template"));
}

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
  std::string text = replace_all(helper_template("model_methods"), "$FACTS", fact_methods(edition));
  text = replace_all(text, "$START_WITH",
                     edition.has_max_score ? "startWithScores(int score, int maxScore)"
                                           : "startWithScore(int score)");
  return replace_all(text, "$MODEL_ARGUMENTS",
                     model_arguments(edition, "start", "score", "maxScore"));
}

// The text for each word of checked_game.template that starts with `$`.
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
          .methods = helper_template("array_methods")};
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
  std::string text = replace_all(helper_template("checked_game"), "$FIELDS", fillings.fields);
  text = replace_all(text, "$START", fillings.start);
  text = replace_all(text, "$TILT", fillings.tilt);
  text = replace_all(text, "$AFTER_A_CHANGE", fillings.after_a_change);
  text = replace_all(text, "$METHODS", fillings.methods);
  // Empty lines get no spaces.
  return replace_all(indented(trim(text), "    "), "\n    \n", "\n\n");
}

}  // namespace tiltcheck
