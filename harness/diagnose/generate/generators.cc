#include "harness/diagnose/generate/generators.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/tilt.h"
#include "harness/base/lists.h"
#include "harness/scenario/scenario.h"
#include "harness/subject/subject.h"

namespace tiltcheck {
namespace {

// A square of a generated line is empty or holds one of four tiles. In a line of four squares, that
// is enough for every pattern of equal, unequal and doubled tiles.
constexpr int kLineValues = 5;
constexpr std::size_t kPatternsOf4 =
    std::size_t{kLineValues} * kLineValues * kLineValues * kLineValues;
// Each pattern is tried in four positions, and toward four sides.
constexpr std::size_t kLinesOf4 = kPatternsOf4 * 4 * 4;
// The step from one line to the next. It shares no factor with their count, so a short hunt samples
// them evenly, and a full one has them all.
constexpr std::size_t kLineStride = 3571;
static_assert(std::gcd(kLineStride, kLinesOf4) == 1);
constexpr int kLargestUsualSize = 8;
// A long game is 2,000 checks, which would be much of a short hunt. So it waits its turn as if this
// many had been made already: the first comes after about 25,000 checks.
constexpr std::size_t kLongGamesHeadStart = 1000;

// The size for scenarios that are made in only one: 4 if the scope has it, or else its smallest.
int main_size(const Scope& scope) {
  TILTCHECK_ASSERT(!scope.sizes.empty());
  return scope.sizes.contains(4) ? 4 : *scope.sizes.begin();
}

}  // namespace

Scenario turned_north(const Scenario& scenario) {
  const auto first_tilt = std::ranges::find_if(scenario.steps, &Step::tilts);
  if (first_tilt == scenario.steps.end()) return scenario;
  const int turns_to_north = (4 - static_cast<int>(asserted(first_tilt->side))) % 4;
  Scenario north = oriented(scenario, turns_to_north);

  north.steps.erase(std::ranges::find_if(north.steps, &Step::tilts_other_than_north),
                    north.steps.end());
  return north;
}

std::size_t checks_in(const Scenario& scenario) {
  std::size_t count = 0;
  for (Requests requests({&scenario, 1}); requests.next();) ++count;
  return count;
}

ScenarioStream::ScenarioStream(std::int64_t seed, Scope scope)
    : random_(seed),
      scope_(std::move(scope)),
      sizes_(scope_.sizes.begin(), scope_.sizes.end()),
      sources_{{&ScenarioStream::single_line, 28},
               {&ScenarioStream::random_board, 26},
               {&ScenarioStream::full_board, 12},
               {&ScenarioStream::checkered_board, 2},
               {&ScenarioStream::near_the_goal, 8},
               {&ScenarioStream::whole_games, 20},
               {&ScenarioStream::long_game, 4, kLongGamesHeadStart}} {}

Scenario ScenarioStream::next() {
  // The sources are made for the course's goal. With another, their merges may go too far.
  const bool has_another_goal = scope_.own_goal != kStandardGoal;
  while (true) {
    // The source that is furthest behind its share goes next.
    Source& source = *std::ranges::min_element(
        sources_, {}, [](const Source& s) { return s.checks * 1000 / s.share; });
    Scenario scenario = (this->*source.make)();
    source.checks += checks_in(scenario);
    if (scope_.north_only) scenario = turned_north(scenario);
    if (!has_another_goal || scope_.admits(scenario)) return scenario;
  }
}

// Mostly 4, and seldom a large board, which costs as much as many small ones.
int ScenarioStream::any_size() {
  if (scope_.sizes.contains(4) && one_in(2)) return 4;
  const auto usual_count = std::ranges::upper_bound(sizes_, kLargestUsualSize) - sizes_.begin();
  const bool may_be_large = usual_count == 0 || one_in(400);
  return sizes_[below(static_cast<int>(may_be_large ? std::ssize(sizes_) : usual_count))];
}

// A small, usual or huge score. Real scores are multiples of four. The largest here leaves room for
// more points in a Java int.
Score ScenarioStream::any_score() {
  if (one_in(8)) return Score{4} * below(one_in(2) ? 300'000 : 200'000'000);
  return Score{4} * below(one_in(3) ? 8 : 20'000);
}

Start ScenarioStream::any_start() {
  const int size = any_size();
  Start start{Board(size, scope_.extended && one_in(8) ? 1 + below(kLargestUsualSize) : size)};
  if (!scope_.extended) start.goal = scope_.own_goal;
  if (one_in(2)) start.score = any_score();
  if (one_in(3)) start.max_score = any_score();
  if (scope_.extended && one_in(8))
    start.goal = one_in(2) ? Goal() : Tile::from_exponent(5 + below(10));
  return start;
}

// Two such tiles make the goal, so for the course it is that of 1024.
int ScenarioStream::top_exponent() const {
  if (scope_.extended) return kLargestUsualTile.exponent();
  // The boards below need this many kinds of tile. next() leaves out those that pass a lower goal.
  constexpr Tile kLowestGoal(32);
  return std::clamp(scope_.own_goal.value_or(kLargestUsualTile), kLowestGoal, kLargestUsualTile)
             .exponent() -
         1;
}

// The digits of `pattern`, in base kLineValues, are the squares: 0 is empty, and the others count
// up from the exponent `lowest`.
Scenario ScenarioStream::line_of(int size, Side side, int position, std::size_t pattern,
                                 int lowest) {
  Scenario scenario{.start = {Board(size, size)}, .steps = {{.side = side}}};
  for (int row = 0; row < size; ++row, pattern /= kLineValues) {
    const int digit = static_cast<int>(pattern % kLineValues);
    scenario.start.board[View(side, size, size).on_board({position, row})] =
        Tile::from_exponent(digit == 0 ? 0 : lowest + digit - 1);
  }
  return scenario;
}

// Each line of five that is two pairs and then a tile, toward each side. No shorter line shows what
// a tile does behind a second merge, and few random ones do.
std::vector<Scenario> ScenarioStream::lines_with_two_merges() {
  constexpr int kSize = 5;
  std::vector<Scenario> lines;
  for (int first = 1; first < kLineValues; ++first) {
    for (int second = 1; second < kLineValues; ++second) {
      for (int last = 1; last < kLineValues; ++last) {
        std::size_t pattern = 0;
        for (const int digit : {first, first, second, second, last})
          pattern = pattern * kLineValues + digit;
        for (const Side side : kSides)
          lines.push_back(line_of(kSize, side, below(kSize), pattern, 1));
      }
    }
  }
  return lines;
}

// First every line of a 4x4 board, in each position and toward each side; then random ones.
Scenario ScenarioStream::single_line() {
  if (scope_.sizes.contains(4) && lines_made_ < kLinesOf4) {
    const std::size_t code = lines_made_++ * kLineStride % kLinesOf4;
    return line_of(4, kSides[code % 4], static_cast<int>(code / 4 % 4), code / 16, 1);
  }
  const int size = any_size();
  const int lowest = 1 + below(top_exponent() - kLineValues + 2);
  const Side side = any_side();
  const int position = below(size);
  // 64 bits hold 27 digits in base 5. The rest of a longer line is empty.
  constexpr int kLongestPattern = 27;
  std::size_t pattern = 0;
  for (int i = 0; i < std::min(size, kLongestPattern); ++i) {
    pattern = pattern * kLineValues + below(kLineValues);
  }
  return line_of(size, side, position, pattern, lowest);
}

Scenario ScenarioStream::random_board() {
  Scenario scenario{.start = any_start()};
  const Side side = any_side();
  scenario.steps.push_back({.side = side});
  const int top = top_exponent();
  const int kinds = one_in(6) ? top : 1 + below(4);
  const int lowest = 1 + (one_in(2) ? 0 : below(top - kinds + 1));
  const int filled_eighths = 1 + below(8);
  for (Tile& tile : scenario.start.board.tiles()) {
    if (below(8) < filled_eighths) tile = Tile::from_exponent(lowest + below(kinds));
  }
  // A second tilt shows what the first left behind.
  if (one_in(3) && !max_tile_exists(tilt(scenario.start.board, side).board, scope_.own_goal)) {
    scenario.steps.push_back({.side = any_side()});
  }
  return scenario;
}

// A board with no move, or with one that was put there: a pair or an empty square.
Scenario ScenarioStream::full_board() {
  Scenario scenario{.start = any_start(), .steps = {{.side = any_side()}}};
  Board& board = scenario.start.board;
  // With three kinds of tile, one always differs from the neighbours to the left and below.
  const int kinds = 3 + below(top_exponent() - 2);
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    const auto [col, row] = board.square_at(i);
    Tile& tile = board.tiles()[i];
    while (tile.empty() || (col > 0 && tile == board[{col - 1, row}]) ||
           (row > 0 && tile == board[{col, row - 1}])) {
      tile = Tile::from_exponent(1 + below(kinds));
    }
  }
  const Square square = any_square(board);
  const Square next =
      one_in(2) ? Square{square.col + 1, square.row} : Square{square.col, square.row + 1};
  if (one_in(4)) {
    const Spawn filling = {Tile(one_in(2) ? 2 : 4), square};
    board[square] = Tile();
    // Filling the hole often ends the game.
    if (one_in(2)) scenario.steps = {{.spawn = filling}};
  } else if (board.contains(next) && !one_in(5)) {
    board[next] = board[square];
  }
  return scenario;
}

// A full board with one pair, whose black and white squares otherwise share no value. On other full
// boards, code that compares the wrong squares nearly always finds two equal tiles by luck.
Scenario ScenarioStream::checkered_board() {
  Scenario scenario{.start = any_start(), .steps = {{.side = any_side()}}};
  Board& board = scenario.start.board;
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    const auto [col, row] = board.square_at(i);
    board.tiles()[i] = Tile::from_exponent(1 + (col + row) % 2 + 2 * below(top_exponent() / 2));
  }
  const Square square = any_square(board);
  const Square next =
      one_in(2) ? Square{square.col + 1, square.row} : Square{square.col, square.row + 1};
  if (board.contains(next)) board[next] = board[square];
  return scenario;
}

// A win on the board, or one merge away, and then a new game.
Scenario ScenarioStream::near_the_goal() {
  Scenario scenario = one_in(2) ? full_board() : random_board();
  Board& board = scenario.start.board;
  const Tile goal = scenario.start.goal.value_or(Tile(2048));
  const Square square = any_square(board);
  scenario.steps.clear();
  if (one_in(3) || board.height() == 1) {
    board[square] = goal;
    if (scope_.extended) scenario.steps.push_back({.side = any_side()});
  } else {
    // Two halves of the goal go in one column. The board is then turned, and tilted along them.
    board[square] = Tile::from_exponent(goal.exponent() - 1);
    board[{square.col, square.row == 0 ? 1 : square.row - 1}] = board[square];
    const int turns = below(4);
    board = board.viewed_from(turned(Side::kNorth, turns));
    scenario.steps.push_back({.side = turned(one_in(2) ? Side::kNorth : Side::kSouth, -turns)});
  }
  if (one_in(2)) {
    Game game = scenario.start.game();
    scenario.steps.push_back({.new_game = true});
    for (const Step& step : scenario.steps) play_step(game, step);
    play_on(scenario, game, 2);
  }
  return scenario;
}

// Up to four games on one board, since some state goes wrong only at the second new game.
Scenario ScenarioStream::whole_games() {
  constexpr int kMostMoves = 300;  // Random play on 4x4 is over long before this.
  constexpr int kFewMoves = 8;
  Scenario scenario{.start = any_start()};
  Board& board = scenario.start.board;
  // Random moves never reach the goal from nothing.
  for (int tiles = one_in(2) ? 0 : 4; tiles > 0; --tiles) {
    const Square square = any_square(board);
    board[square] = Tile::from_exponent(
        std::min(top_exponent(), asserted(kStandardGoal).exponent() - 1) - (one_in(2) ? 1 : 0));
  }
  Game game = scenario.start.game();
  play_on(scenario, game, kMostMoves);
  for (int more_games = 1 + below(3); more_games > 0; --more_games) {
    play_step(game, scenario.steps.emplace_back(Step{.new_game = true}));
    play_on(scenario, game, one_in(8) ? kMostMoves : kFewMoves);
  }
  return scenario;
}

// One game with more moves than a won game has, for what goes wrong only after many. Tiles are
// added only while there is room to spare, so it is not lost, and too few of them to make the goal.
Scenario ScenarioStream::long_game() {
  // Such a game may still clog, and then test nothing late. The smallest boards always do.
  constexpr int kMostTries = 10;
  constexpr std::size_t kLastSteps = 100;
  Scenario scenario;
  for (int tries = 0; tries < kMostTries; ++tries) {
    scenario = one_long_game();
    Game game = scenario.start.game();
    Score earlier_score = 0;
    for (std::size_t i = 0; i < scenario.steps.size(); ++i) {
      play_step(game, scenario.steps[i]);
      if (i + kLastSteps < scenario.steps.size()) earlier_score = game.score();
    }
    if (game.score() > earlier_score) break;
  }
  return scenario;
}

Scenario ScenarioStream::one_long_game() {
  constexpr int kMoves = 1200;
  constexpr int kMostTiltsPerMove = 4;  // Some boards have few moves, or none.
  const int size = main_size(scope_);
  Scenario scenario{.start = {.board = Board(size, size), .goal = scope_.own_goal}};
  Game game = scenario.start.game();
  RandomTiles twos(below(1 << 30), /*two_probability=*/1);
  int moves = 0;
  for (int tilts = 0; moves < kMoves && tilts < kMostTiltsPerMove * kMoves && !game.over();
       ++tilts) {
    // A side that merges is preferred, or the board would clog and stop scoring.
    Side side = any_side();
    if (tilt(game.board(), side).points == 0) side = turned(side, 1);
    Step& step = scenario.steps.emplace_back(Step{.side = side});
    if (game.tilt(side)) ++moves;
    const bool has_room = 4 * game.board().tile_count() <= 3 * size * size;
    if (has_room && one_in(3) && !game.over())
      game.spawn(step.spawn.emplace(twos.next(game.board())));
  }
  return scenario;
}

std::vector<Scenario> ScenarioStream::probes(const Scope& scope) {
  // How many of each kind. A fault that shows for one pair of squares, of the 24 that a 4x4 board
  // has, then shows about 20 times.
  constexpr int kRandomBoards = 800;
  constexpr int kFullBoards = 900;
  constexpr int kNearTheGoal = 400;
  // For each other size, and for what the course leaves open.
  constexpr int kOfEachKindBeyond = 150;

  std::vector<Scenario> probes;
  const auto add_boards = [&](const Scope& part, int lines, int random, int full, int near_goal) {
    ScenarioStream stream(1, part);
    stream.lines_made_ = kLinesOf4;  // So single_line() makes only random lines.
    for (int i = 0; i < lines; ++i) probes.push_back(stream.single_line());
    for (int i = 0; i < random; ++i) probes.push_back(stream.random_board());
    for (int i = 0; i < full; ++i) probes.push_back(stream.full_board());
    for (int i = 0; i < near_goal; ++i) probes.push_back(stream.near_the_goal());
  };

  const int usual_size = main_size(scope);
  ScenarioStream stream(1, {{usual_size}});
  if (usual_size == 4) {
    for (std::size_t pattern = 0; pattern < kPatternsOf4; ++pattern) {
      for (const Side side : kSides)
        probes.push_back(line_of(4, side, stream.below(4), pattern, 1));
    }
  }
  const int random_lines = usual_size == 4 ? kOfEachKindBeyond : static_cast<int>(kPatternsOf4);
  add_boards({{usual_size}}, random_lines, kRandomBoards, kFullBoards, kNearTheGoal);
  // One size on each side of 4 tells code that assumes 4 from code that fails on long lines.
  for (const int size : {3, 5}) {
    if (size == usual_size || !scope.sizes.contains(size)) continue;
    add_boards({{size}}, 2 * kOfEachKindBeyond, kOfEachKindBeyond, 0, kOfEachKindBeyond / 3);
  }
  if (scope.sizes.contains(5)) add_all(probes, stream.lines_with_two_merges());
  if (scope.extended) add_boards({{usual_size}, true}, 0, kOfEachKindBeyond, 0, kOfEachKindBeyond);

  if (scope.north_only) std::ranges::transform(probes, probes.begin(), turned_north);

  // Shuffled, so that code which goes wrong only after many games fails no one kind in particular.
  for (std::size_t i = probes.size(); i > 1; --i) {
    std::swap(probes[i - 1], probes[stream.below(static_cast<int>(i))]);
  }
  return probes;
}

// Brings the board up to two tiles, and then plays random tilts. `game` is where `scenario` ends.
void ScenarioStream::play_on(Scenario& scenario, Game& game, int most_moves) {
  RandomTiles tiles(below(1 << 30));
  for (int i = game.board().tile_count(); i < 2 && !game.over(); ++i) {
    play_step(game, scenario.steps.emplace_back(Step{.spawn = tiles.next(game.board())}));
  }
  for (int i = 0; i < most_moves && !game.over(); ++i) {
    const Side side = any_side();
    Step& step = scenario.steps.emplace_back(Step{.side = side});
    if (game.tilt(side) && !game.over()) game.spawn(step.spawn.emplace(tiles.next(game.board())));
  }
}

}  // namespace tiltcheck
