#include "harness/hunt/generators.h"

#include <algorithm>
#include <utility>

#include "engine/tilt.h"
#include "harness/subject/subject.h"

namespace tiltcheck {
namespace {

// Empty and four tiles are enough for every pattern of equal, unequal and doubled in a line of
// four.
constexpr int kLineValues = 5;
constexpr std::size_t kLinesOf4 =
    std::size_t{kLineValues} * kLineValues * kLineValues * kLineValues * 4 * 4;
// Shares no factor with that count, so a short hunt samples the lines evenly and a full one has
// all.
constexpr std::size_t kLineStride = 3571;
constexpr int kLargestUsualSize = 8;

}  // namespace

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
               {&ScenarioStream::random_board, 28},
               {&ScenarioStream::full_board, 14},
               {&ScenarioStream::near_the_goal, 8},
               {&ScenarioStream::whole_game, 22}} {}

Scenario ScenarioStream::next() {
  Source& source = *std::ranges::min_element(
      sources_, {}, [](const Source& s) { return s.checks * 1000 / s.share; });
  Scenario scenario = (this->*source.make)();
  source.checks += checks_in(scenario);
  return scenario;
}

// Mostly 4, and seldom a large board, which costs as much as many small ones.
int ScenarioStream::any_size() {
  if (scope_.sizes.contains(4) && one_in(2)) return 4;
  const auto usual = std::ranges::upper_bound(sizes_, kLargestUsualSize) - sizes_.begin();
  return sizes_[below(static_cast<int>(usual == 0 || one_in(400) ? std::ssize(sizes_) : usual))];
}

Start ScenarioStream::any_start() {
  const int size = any_size();
  Start start{Board(size, scope_.extended && one_in(8) ? 1 + below(kLargestUsualSize) : size)};
  if (one_in(2)) start.score = Score{4} * below(one_in(2) ? 8 : 20000);
  if (one_in(3)) start.max_score = Score{4} * below(20000);
  if (scope_.extended && one_in(8))
    start.goal = one_in(2) ? Goal() : Tile::from_exponent(5 + below(10));
  return start;
}

int ScenarioStream::top_exponent() const { return scope_.extended ? 17 : 10; }

Scenario ScenarioStream::single_line() {
  const bool in_order = scope_.sizes.contains(4) && lines_made_ < kLinesOf4;
  std::size_t code = in_order ? lines_made_++ * kLineStride % kLinesOf4 : 0;
  const auto digit = [&](int base) {
    return in_order ? static_cast<int>(std::exchange(code, code / base) % base) : below(base);
  };
  const int size = in_order ? 4 : any_size();
  const int lowest = in_order ? 0 : below(top_exponent() - kLineValues + 2);
  const Side side = kSides[digit(4)];
  const int position = digit(size);
  Scenario scenario{.start = {Board(size, size)}, .steps = {{.side = side}}};
  for (int row = 0; row < size; ++row) {
    const int value = digit(kLineValues);
    scenario.start.board[View(side, size, size).on_board({position, row})] =
        Tile::from_exponent(value == 0 ? 0 : lowest + value);
  }
  return scenario;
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
  if (one_in(3) && !max_tile_exists(tilt(scenario.start.board, side).board)) {
    scenario.steps.push_back({.side = any_side()});
  }
  return scenario;
}

// No move, or just one: a pair or a hole.
Scenario ScenarioStream::full_board() {
  Scenario scenario{.start = any_start(), .steps = {{.side = any_side()}}};
  Board& board = scenario.start.board;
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
    if (one_in(2)) scenario.steps = {{.spawn = filling}};
  } else if (board.contains(next) && !one_in(5)) {
    board[next] = board[square];
  }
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

Scenario ScenarioStream::whole_game() {
  constexpr int kMostMoves = 300;
  Scenario scenario{.start = any_start()};
  Board& board = scenario.start.board;
  // Random moves never reach the goal from nothing.
  for (int tiles = one_in(2) ? 0 : 4; tiles > 0; --tiles)
    board[any_square(board)] = Tile(one_in(2) ? 512 : 1024);
  Game game = scenario.start.game();
  play_on(scenario, game, kMostMoves);
  play_step(game, scenario.steps.emplace_back(Step{.new_game = true}));
  play_on(scenario, game, one_in(4) ? kMostMoves : 8);
  return scenario;
}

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
