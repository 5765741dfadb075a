#include "harness/course/edition.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "harness/base/text.h"

namespace tiltcheck {

struct Family {
  std::string_view driver;
};

namespace {

// The three predicates are static, and take a Board.
constexpr Family kStaticPredicates = {"static-predicates"};
// They are methods of the Model, and take nothing.
constexpr Family kInstancePredicates = {"instance-predicates"};
// There is no Model to write: GameLogic's static methods change an int[][].
constexpr Family kArray = {"array"};

constexpr Edition renamed(Edition edition, std::string_view name, std::string_view alias = "") {
  edition.name = name;
  edition.alias = alias;
  return edition;
}

// Each later term changed a little of an earlier one's project.
constexpr std::array<Edition, 10> kEditions = [] {
  const Edition sp21 = {.name = "sp21",
                        .family = &kStaticPredicates,
                        .model_package = "game2048",
                        .tile_package = "game2048",
                        .model_arguments = 4,
                        .board_takes_score = true,
                        .tilt_method = "tilt",
                        .tilt_returns_changed = true,
                        .has_max_score = true,
                        .counts_score_of_finished_board = true,
                        .required_sizes = "4",
                        .oldest_jdk = 11,
                        .junit_version = 4,
                        .test_folder = "proj0/game2048"};

  Edition su21 = renamed(sp21, "su21", "su22");
  su21.student_writes_constructors = true;

  Edition fa22 = renamed(sp21, "fa22");
  fa22.board_takes_score = false;
  fa22.tilt_returns_changed = false;
  fa22.own_called_members = "Model(int[][],int,int);void hotStartAnnounce()";

  Edition su23 = renamed(su21, "su23");
  su23.board_takes_score = false;
  su23.junit_version = 5;
  su23.test_folder = "proj0/tests/game2048";

  Edition fa23 = renamed(su23, "fa23");
  fa23.model_arguments = 3;
  fa23.tilt_returns_changed = false;
  fa23.counts_score_of_finished_board = false;
  fa23.student_writes_constructors = false;
  fa23.required_sizes = "1-4,20";

  const Edition sp24 = {
      .name = "sp24",
      .family = &kInstancePredicates,
      .model_package = "game2048logic",
      .tile_package = "game2048rendering",
      .model_arguments = 2,
      .tilt_method = "tiltWrapper",  // A bare `tilt` leaves the tiles' merge flags set.
      .has_helpers = true,
      .own_called_members = "Board getBoard()",
      .required_sizes = "1-8,20",
      .oldest_jdk = 16,
      .junit_version = 5,
      .test_folder = "proj0/tests/game2048logic"};

  Edition fa24 = renamed(sp24, "fa24", "su24");
  fa24.has_odd_helper_calls = true;

  const Edition sp25 = {.name = "sp25",
                        .family = &kArray,
                        .model_package = "game2048logic",
                        .tile_package = "game2048rendering",
                        .tilt_method = "tilt",
                        .has_helpers = true,
                        .has_odd_helper_calls = true,
                        .required_sizes = "1-8,20",
                        .oldest_jdk = 11,
                        .junit_version = 5,
                        .test_folder = "proj0/tests/tester2048"};

  Edition hard = renamed(sp25, "sp25-hard");
  hard.has_helpers = false;
  hard.has_odd_helper_calls = false;
  hard.test_folder = "proj0_hardmode/tests/tester2048";

  Edition su25 = renamed(sp25, "su25", "su26");
  su25.helper_returns_min_row = true;

  return std::array{sp21, su21, fa22, su23, fa23, sp24, fa24, sp25, hard, su25};
}();

bool is_in_list(std::string_view name, std::string_view list) {
  return contains(fmt::format(" {} ", list), fmt::format(" {} ", name));
}

}  // namespace

bool Edition::has_model() const { return family != &kArray; }
bool Edition::predicates_take_a_board() const { return family == &kStaticPredicates; }
bool Edition::helper_takes_min_row() const { return family == &kArray; }
std::string_view Edition::driver() const { return family->driver; }

std::string Edition::called_members() const {
  if (!has_model()) return "";
  constexpr std::array<std::string_view, 4> kParameters = {"int[][]", ",int", ",int", ",boolean"};
  return fmt::format(
      "Model(int);Model({});Tile tile(int,int);int size();int score();boolean gameOver();"
      "void clear();void addTile(Tile);{}",
      fmt::join(std::span(kParameters).first(model_arguments), ""), own_called_members);
}

bool counts_rows_from_the_top(const Edition* edition) {
  return edition != nullptr && edition->family == &kArray;
}

std::string square_name(Square square, const Board& board, const Edition* edition) {
  if (!counts_rows_from_the_top(edition)) return fmt::format("({}, {})", square.col, square.row);
  return fmt::format("board[{}][{}]", board.height() - 1 - square.row, square.col);
}

std::string constant_of(Side side) { return uppercase(name_of(side)); }

Message constants_of(const std::vector<Side>& sides) {
  return listed(transformed(sides, [](Side side) { return verbatim(constant_of(side)); }),
                "list.and");
}

std::string tilt_call(Side side, const Edition& edition) {
  return fmt::format("tilt({}Side.{})", edition.has_model() ? "" : "board, ", constant_of(side));
}

std::string tilt_column_call(int col, const Edition& edition) {
  return fmt::format("tiltColumn({}{})", edition.has_model() ? "" : "board, ", col);
}

std::string move_tile_up_call(Square square, int min_row, const Board& board,
                              const Edition& edition) {
  if (edition.has_model())
    return fmt::format("moveTileUpAsFarAsPossible({}, {})", square.col, square.row);
  return fmt::format("moveTileUpAsFarAsPossible(board, {}, {}, {})",
                     board.height() - 1 - square.row, square.col, min_row);
}

Message title_of(const Edition& edition) { return {fmt::format("edition.{}", edition.name)}; }

std::string_view student_class_of(const Edition& edition) {
  return edition.has_model() ? "Model" : "GameLogic";
}

std::string_view test_package_of(const Edition& edition) {
  return edition.test_folder.substr(edition.test_folder.rfind('/') + 1);
}

bool is_helper_method(std::string_view name) {
  // The last two are the course's own, but a suite may test them too.
  return is_in_list(name, "moveTileUpAsFarAsPossible tiltColumn rotateLeft rotateRight");
}

bool is_a_given_class(std::string_view name) {
  return is_in_list(
      name,
      "Board Tile Side MatrixUtils Main GUI Game BoardWidget GUISource InputSource BoardLogger");
}

bool is_a_given_member(std::string_view name, std::string_view package) {
  return is_in_list(name,
                    "NORTH EAST SOUTH WEST setViewingPerspective size tile clear addTile move "
                    "toString value create") ||
         is_in_list(name,
                    package == "game2048"
                        ? "startViewingFrom iterator row col next setNext merge distToNext opposite"
                        : "resetMerged wasMerged rotateLeft rotateRight");
}

std::span<const Edition> all_editions() { return kEditions; }

const Edition* find_edition(std::string_view name) {
  for (const Edition& edition : kEditions) {
    if (!name.empty() && (name == edition.name || name == edition.alias)) return &edition;
  }
  return nullptr;
}

std::string edition_names() {
  std::vector<std::string> names;
  for (const Edition& edition : kEditions) {
    names.emplace_back(edition.name);
    if (!edition.alias.empty()) names.emplace_back(edition.alias);
  }
  return alternatives(names);
}

std::span<const RecognitionRule> recognition_rules() {
  static const std::vector<RecognitionRule> rules = {
      {"fa24",
       "Model(int[][],int);void tiltWrapper(Side)",
       "TestTask5.java",
       {"(ignoring empty space)"}},
      {"sp24", "Model(int[][],int);void tiltWrapper(Side)"},
      // Only fa22 has both of these constructors.
      {"fa22", "Model(int[][],int,int,boolean);Model(int[][],int,int)"},
      // A student may have changed what `tilt` returns, but hardly the course's own Board.
      {"su21",
       "Model(int[][],int,int,boolean);Board(int[][],int)",
       "TestEmptyConstructor.java",
       {"Fill in this constructor", "Model(intsize){}", "booleangameOver){}"}},
      {"sp21", "Model(int[][],int,int,boolean);Board(int[][],int)"},
      {"su23", "Model(int[][],int,int,boolean);Board(int[][]);boolean tilt(Side)"},
      {"sp21", "Model(int[][],int,int,boolean);boolean tilt(Side)"},
      // The rest have only their constructor to go by.
      {"fa22", "Model(int[][],int,int,boolean)"},
      {"fa23", "Model(int[][],int,int)"},
      {"sp24", "Model(int[][],int)"},
  };
  return rules;
}

std::vector<RecognitionRule> recognition_rules_for(const ModelSigns& signs) {
  const auto has_text = [&](std::string_view text) {
    return contains(signs.text, text) || contains(signs.code, text);
  };
  std::vector<RecognitionRule> rules;
  for (const RecognitionRule& rule : recognition_rules()) {
    std::string_view folder = find_edition(rule.edition)->test_folder;
    take_until(folder, '/');  // The folder proj0.
    if (rule.test.empty() || std::ranges::any_of(rule.texts, has_text) ||
        signs.project_has(fmt::format("{}/{}", folder, rule.test))) {
      rules.push_back(rule);
    }
  }
  return rules;
}

const Edition* edition_with(const GameLogicSigns& signs) {
  const bool needs_helpers = signs.names_a_helper || signs.has_tests_of_the_helpers;
  if (signs.is_in_hard_mode_folder || !needs_helpers) return find_edition("sp25-hard");
  // The skeleton's comment on the helper states its contract.
  if (contains(signs.text, "occurs, then return minR")) return find_edition("su25");
  if (contains(signs.text, "occurs, then return 0") || signs.has_hard_mode_beside_it)
    return find_edition("sp25");
  return nullptr;
}

const Edition& likeliest_game_logic_edition() { return *find_edition("sp25"); }

}  // namespace tiltcheck
