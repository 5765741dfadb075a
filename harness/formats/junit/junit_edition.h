// What a JUnit test of each edition can ask, and how it says that in Java.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "harness/course/edition.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// One of the three questions about a board that a student's Model answers.
struct JavaPredicate {
  std::string_view method;
  std::string_view fact_name;
  std::optional<bool> State::* fact;
};

inline constexpr std::array kJavaPredicates = {
    JavaPredicate{"emptySpaceExists", "empty_space_exists", &State::empty_space_exists},
    JavaPredicate{"maxTileExists", "max_tile_exists", &State::max_tile_exists},
    JavaPredicate{"atLeastOneMoveExists", "at_least_one_move_exists",
                  &State::at_least_one_move_exists},
};

// The part of `expected`, which is one of the scenario's expectations, that the edition can answer.
State answerable(State expected, const Scenario& scenario, const Edition& edition);

// The full name of the edition's @Test.
std::string test_annotation_of(const Edition& edition);

// The arguments of the edition's `new Model`, from the Java for each value.
std::string model_arguments(const Edition& edition, const std::string& rows,
                            const std::string& score, const std::string& max_score);
// The Java that asks a predicate about `model`, whose tiles are `rows`. Requires an edition
// that has a Model.
std::string predicate_call(const Edition& edition, std::string_view name, std::string_view rows);

// An ASCII Java identifier made of `text`'s letters and digits, in camel case after `prefix`.
std::string java_name(std::string_view prefix, std::string_view text);

// CheckedGame, the helper class that each exported JUnit class has inside it.

inline constexpr std::string_view kCheckedGame = "CheckedGame";
// The function that gives a CheckedGame for each orientation of a board.
inline constexpr std::string_view kEveryOrientation = "everyOrientation";
// The annotation that holds a case's name, description and tags.
inline constexpr std::string_view kCaseAnnotation = "TiltcheckCase";

// The name of its method for a fact: "expectGameOver" for "game_over".
std::string expecting_method(std::string_view fact);

// The Java of those three, as members of a class. It has only the methods that the edition can
// answer.
std::string checked_game_source(const Edition& edition);

}  // namespace tiltcheck
