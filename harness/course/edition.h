// The editions of the course's project. All that tiltcheck knows of them is in the tables behind
// this header; other code asks an Edition, and never looks at its name.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/board.h"
#include "harness/base/message.h"

namespace tiltcheck {

// What the editions share whose classes are called in the same way. Only this package can look
// inside.
struct Family;

struct Edition {
  std::string_view name;
  std::string_view alias;  // Another term with the very same interface, or empty.

  const Family* family;
  std::string_view model_package;
  std::string_view tile_package;  // Of Tile, Board and Side.

  // How many of `rows, score, maxScore, gameOver` the Model's constructor takes.
  int model_arguments;
  bool board_takes_score;
  std::string_view tilt_method;
  bool tilt_returns_changed;
  bool has_max_score;
  // Whether the course's own code raises the max score for a board that is loaded already finished.
  bool counts_score_of_finished_board;

  bool student_writes_constructors;
  // Whether the student writes moveTileUpAsFarAsPossible and tiltColumn, and for an array tiltUp.
  bool has_helpers;
  // What the first of those returns after no merge: its `minR`, or else 0.
  bool helper_returns_min_row;
  // Whether the course's tests also call the helpers where no tilt would, as on a tile in the top
  // row.
  bool has_odd_helper_calls;
  // What the course's other files call on this Model and on no other; see called_members().
  std::string_view own_called_members;

  std::string_view required_sizes;  // As `--sizes` takes them.
  int oldest_jdk;
  int junit_version;
  // Where the skeleton has its JUnit tests, from the repository's top.
  std::string_view test_folder;

  // Whether a game is an object that keeps its score, answers the three predicates, and has tiles
  // that know whether they have merged. Otherwise it is a bare array.
  bool has_model() const;
  // Whether the predicates are given a Board, and so can be asked with no Model.
  bool predicates_take_a_board() const;
  // Whether moveTileUpAsFarAsPossible takes `minR`, and returns the next one.
  bool helper_takes_min_row() const;
  // The name by which the Java adapter knows its driver for this edition.
  std::string_view driver() const;
  // The skeleton's members of the Model that the course's tests and its game call, written as a
  // RecognitionRule writes them. The tasks' own methods are not among them.
  std::string called_members() const;
};

// These write a square or a call as the code of that edition does. With no edition, a square is
// "(COLUMN, ROW)" from the bottom left.
std::string square_name(Square square, const Board& board, const Edition* edition);
bool counts_rows_from_the_top(const Edition* edition);
// As "NORTH".
std::string constant_of(Side side);
// As "NORTH and EAST". Requires at least one.
Message constants_of(const std::vector<Side>& sides);
std::string tilt_call(Side side, const Edition& edition);
std::string tilt_column_call(int col, const Edition& edition);
std::string move_tile_up_call(Square square, int min_row, const Board& board,
                              const Edition& edition);

// Such as "Spring 2021".
Message title_of(const Edition& edition);

// The class that the student writes.
std::string_view student_class_of(const Edition& edition);
// The package of the skeleton's JUnit tests.
std::string_view test_package_of(const Edition& edition);
// Whether a method of this name does only a part of a tilt, in any edition. `tiltUp` is no such
// method, as it does a whole tilt north.
bool is_helper_method(std::string_view name);

// Whether the course gives the class of that name, so that it is not handed in.
bool is_a_given_class(std::string_view name);
// Whether a student's class can use a member of that name in the given classes of `package`.
bool is_a_given_member(std::string_view name, std::string_view package);

// Oldest first.
std::span<const Edition> all_editions();
// By name or alias. Null for an unknown name.
const Edition* find_edition(std::string_view name);
// "sp21, fa22 or fa23", with aliases.
std::string edition_names();

// A Model is of the edition of the first rule whose members it has all of.
struct RecognitionRule {
  std::string_view edition;
  // Separated by `;`, and written as the adapter's Members class writes them.
  std::string_view members;
  // For an edition whose members are another's too. The rule then holds only if this test is in the
  // edition's folder of tests, or if the Model has this text, in a comment or once they are left
  // out.
  std::string_view test;
  std::vector<std::string_view> texts;
};
std::span<const RecognitionRule> recognition_rules();

// What the text and the place of a Model.java show.
struct ModelSigns {
  std::string_view text;
  std::string code;  // Its tokens, with nothing between them.
  std::function<bool(const std::string& path)> project_has;  // The path is from the folder proj0.
};
// The rules that can hold for such a Model.
std::vector<RecognitionRule> recognition_rules_for(const ModelSigns& signs);

// What the text and the place of a GameLogic.java show. Its editions have the same signatures, so
// the compiled class cannot tell them apart.
struct GameLogicSigns {
  bool is_in_hard_mode_folder = false;
  bool has_hard_mode_beside_it = false;
  bool names_a_helper = false;
  bool has_tests_of_the_helpers = false;
  std::string_view text;
};
inline constexpr std::string_view kTestOfAHelper = "tests/tester2048/TestTask2.java";
inline constexpr std::string_view kHardModeFolder = "proj0_hardmode";
// Null if the signs do not decide between the editions that have helpers.
const Edition* edition_with(const GameLogicSigns& signs);
// The edition to assume then.
const Edition& likeliest_game_logic_edition();

}  // namespace tiltcheck
