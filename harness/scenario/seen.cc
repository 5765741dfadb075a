#include "harness/scenario/seen.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr std::array kNewTiles = {Tile(2), Tile(4)};
constexpr std::size_t kMostSquaresToTry = 256;

constexpr std::size_t kFewestTilesToTellOf = 10;
// If one tile in ten is a 4, so many have none in fewer than one game of 500.
constexpr std::size_t kTilesThatShowBothValues = 60;
// In standard deviations. With at least so many tiles expected or seen, chance gives that on no
// more than one board in 10,000.
constexpr double kPlainDeviation = 5.5;
constexpr double kFewestTilesOfASquare = 12;

}  // namespace

Ignored Ignored::parse(const std::vector<std::string>& names) {
  constexpr std::array kParts = {std::pair("score", &Ignored::score),
                                 std::pair("keys", &Ignored::keys), std::pair("end", &Ignored::end),
                                 std::pair("new-tiles", &Ignored::new_tiles),
                                 std::pair("restarts", &Ignored::restarts)};
  Ignored ignored;
  for (const std::string& list : names) {
    std::string_view rest = list;
    do {
      const std::string_view name = trim(take_until(rest, ','));
      const auto* part = std::ranges::find_if(kParts, [&](const auto& known) {
        return replace_all(lowercase(name), "_", "-") == known.first;
      });
      if (part == kParts.end())
        throw BadInput("--ignore takes score, keys, end, new-tiles or restarts; not " +
                       cited(name));
      ignored.*part->second = true;
    } while (!rest.empty());
  }
  return ignored;
}

std::optional<std::vector<Spawn>> tiles_added(const Board& before, const Board& after) {
  if (!before.same_size_as(after)) return {};
  std::vector<Spawn> added;
  for (std::size_t i = 0; i < before.tiles().size(); ++i) {
    if (before.tiles()[i] == after.tiles()[i]) continue;
    if (!before.tiles()[i].empty()) return {};
    added.push_back({after.tiles()[i], after.square_at(i)});
  }
  return added;
}

std::optional<Spawn> tile_added(const Board& before, const Board& after) {
  const std::optional<std::vector<Spawn>> added = tiles_added(before, after);
  if (!added || added->size() != 1 || added->front().tile > kNewTiles.back()) return {};
  return added->front();
}

std::vector<Spawn> possible_new_tiles(const Board& board) {
  std::vector<Spawn> spawns;
  if (board.tiles().size() > kMostSquaresToTry) return spawns;
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    if (!board.tiles()[i].empty()) continue;
    for (const Tile tile : kNewTiles) spawns.push_back({tile, board.square_at(i)});
  }
  return spawns;
}

Board with_tile(Board board, const std::optional<Spawn>& spawn) {
  if (spawn) board[spawn->square] = spawn->tile;
  return board;
}

Score tile_sum(const Board& board) {
  Score sum = 0;
  for (const Tile tile : board.tiles()) sum += tile.value();
  return sum;
}

void NewTileTally::add(const Board& board, const Spawn& spawn) {
  TILTCHECK_ASSERT(board[spawn.square].empty());
  if (count_++ == 0) {
    shape_ = board;
    shares_.resize(board.tiles().size());
  }
  if (spawn.tile == Tile(4)) ++fours_;
  if (!board.same_size_as(shape_)) return;
  const double chance = 1.0 / static_cast<double>(std::ssize(shares_) - board.tile_count());
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    if (!board.tiles()[i].empty()) continue;
    shares_[i].mean += chance;
    shares_[i].variance += chance * (1 - chance);
    if (board.square_at(i) == spawn.square) ++shares_[i].count;
  }
}

std::vector<Message> NewTileTally::notes() const {
  if (count_ < kFewestTilesToTellOf) return {};
  std::vector<Message> notes = {
      {"tiles.share_of_fours",
       {{"count", count_}, {"share", (100 * fours_ + count_ / 2) / count_}}}};
  if (count_ >= kTilesThatShowBothValues && (fours_ == 0 || fours_ == count_))
    notes.push_back({"tiles.one_value", {{"tile", fours_ == 0 ? 2 : 4}}});
  const auto deviation = [](const Share& share) {
    if (std::max(share.mean, share.count) < kFewestTilesOfASquare || share.variance == 0)
      return 0.0;
    return std::abs(share.count - share.mean) / std::sqrt(share.variance);
  };
  const auto oddest = std::ranges::max_element(shares_, {}, deviation);
  if (deviation(*oddest) > kPlainDeviation) {
    const Square square = shape_.square_at(oddest - shares_.begin());
    notes.push_back({"tiles.uneven",
                     {{"col", square.col},
                      {"row", square.row},
                      {"count", std::lround(oddest->count)},
                      {"usual", std::lround(oddest->mean)}}});
  }
  return notes;
}

}  // namespace tiltcheck
