// Plays scripted games, which keep their own clock, so that no test waits for anything.
#include "harness/autoplay/autoplay.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <set>

#include "engine/random.h"
#include "engine/tilt.h"
#include "harness/autoplay/steering.h"
#include "harness/base/text.h"
#include "harness/diagnose/faults/fault.h"
#include "harness/judge/symptom.h"
#include "harness/replay/replayed.h"
#include "harness/words/words.h"

namespace tiltcheck::autoplay_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::int64_t kMoves = 400;
constexpr const char* kMenu = "\x1b[H\x1b[2JPLAY  -  1\nRULES  -  2\n";
constexpr Seconds kLateness = 0.002;

struct Habits {
  std::string fault;          // The id of a known one.
  std::string keys = "wdsa";  // In the order of kSides.
  std::string menu;           // The answer that starts the game.
  std::string title = kMenu;
  std::string last_words = "Game over";
  bool exits_at_the_end = true;
  bool draws_the_last_board = true;
  bool animates = false;
  bool reads_enter_late = false;
  bool asks_for_a_size = false;    // After its menu.
  bool spins_on_a_letter = false;  // In its menu.
  bool scrolls_on_any_key = false;
  bool takes_any_other_key_for_up = false;
  bool reads_only_the_first_letter = false;

  bool ends_at_an_idle_key = false;          // On a full board.
  bool first_key_adds_a_tile = false;        // Even if it moves nothing.
  std::optional<Side> idle_key_adds_a_tile;  // Only that one, and only on a board with room.
  bool overlooks_an_empty_middle = false;    // When it looks for the end.
  std::optional<Score> best_below;           // With the same label as the score.
  bool has_blank_squares = false;
  std::string bar = "|";
  int margin = 0;  // Before the line with the score.
  int fewest_columns = 0;
  std::string help;
  Seconds delay = 0.001;
  Seconds pause_before_the_end = 0;
  bool drops_keys_at_the_end = false;  // During that pause too.
  bool flickers_at_the_end = false;
  Seconds pause_before_a_tile = 0;
  Seconds time_to_deal = 0;  // After its menu.
  int loses_one_key_in = 0;
  int hangs_at_move = 0;
  int crashes_at_move = 0;
};

class ScriptedGame final : public Channel {
 public:
  ScriptedGame(Habits habits, Seconds& clock, std::int64_t seed)
      : habits_(std::move(habits)),
        clock_(clock),
        tiles_(seed),
        is_in_menu_(!habits_.menu.empty()) {
    const auto fault = std::ranges::find(known_faults(), habits_.fault, &Fault::id);
    engine_ = make_wrong_engine(fault == known_faults().end() ? right_ : fault->variation);
    state_ = engine_->load({.goal = std::nullopt});
    add_tile();
    add_tile();
    write(is_in_menu_ ? habits_.title : picture_of(board()));
  }

  void send(std::string_view bytes) override { typed_ += bytes; }
  std::size_t unsent_bytes() const override {
    return typed_.size() + (habits_.reads_enter_late && clock_ < last_written_ + kLateness ? 1 : 0);
  }
  void close_input() override {}
  bool output_is_open() const override { return true; }
  Seconds now() const override { return clock_; }
  std::optional<Ending> await_end(Seconds /*wait*/) override {
    return due_.empty() ? ending_ : std::nullopt;
  }

  Received exchange(Seconds wait) override {
    if (has_ended_ && habits_.drops_keys_at_the_end) typed_.clear();
    while (due_.empty() && !is_hung_ && !ending_ && contains(typed_, "\n")) {
      const std::string line = typed_.substr(0, typed_.find('\n'));
      typed_.erase(0, line.size() + 1);
      take(line);
    }
    if (due_.empty() || due_.front().first > clock_ + wait) {
      clock_ += wait;
      return {};
    }
    clock_ = std::max(clock_, due_.front().first);
    written_ = std::move(due_.front().second);
    due_.pop_front();
    last_written_ = clock_;
    return {.anything_happened = true, .output = written_};
  }

 private:
  const Board& board() const { return asserted(state_.board); }
  void add_tile() { state_ = engine_->spawn(tiles_.next(board())); }
  void write(std::string text) {
    due_.emplace_back((due_.empty() ? clock_ : due_.back().first) + habits_.delay, std::move(text));
  }

  std::string picture_of(const Board& shown) const {
    std::string text = fmt::format("\x1b[H\x1b[2J{:{}}Best score: 9000   Score: {}\n", "",
                                   habits_.margin, asserted(state_.score));
    for (const auto& row : shown.rows()) {
      const std::string squares =
          fmt::format("{:5}", fmt::join(row, habits_.has_blank_squares ? "" : habits_.bar));
      text += habits_.bar +
              (habits_.has_blank_squares ? replace_all(squares, " 0", "  ") : squares) +
              habits_.bar + "\n";
    }
    if (habits_.best_below) text += fmt::format("Score: {}\n", *habits_.best_below);
    return text + "The game is over when no move is left.\n" + habits_.help + "> ";
  }

  void take(const std::string& line) {
    if (is_in_menu_) {
      is_hung_ = habits_.spins_on_a_letter && !line.empty() && !parse_integer(line);
      is_in_menu_ = line != habits_.menu;
      if (!is_in_menu_) due_.emplace_back(clock_ + habits_.time_to_deal, "");
      if (is_in_menu_ || !std::exchange(habits_.asks_for_a_size, false))
        return write(is_in_menu_ ? habits_.title : picture_of(board()));
      is_in_menu_ = true;
      habits_.menu = "4";
      return write("\nBoard size: ");
    }
    std::size_t key = line.size() == 1 || (habits_.reads_only_the_first_letter && !line.empty())
                          ? habits_.keys.find(line[0])
                          : kNowhere;
    if (key == kNowhere && habits_.takes_any_other_key_for_up) key = 0;
    if (key == kNowhere && habits_.scrolls_on_any_key)
      write(replace_all(picture_of(board()), "Best", std::string(++scrolled_ % 9, '\n') + "Best"));
    if (key == kNowhere || has_ended_) return;
    ++moves_;
    if (habits_.loses_one_key_in != 0 && moves_ % habits_.loses_one_key_in == 0) return;
    is_hung_ = moves_ == habits_.hangs_at_move;
    if (moves_ == habits_.crashes_at_move) ending_ = {Ending::Kind::kKilled, "11"};
    if (is_hung_ || ending_) return;
    const Board before = board();
    state_ = engine_->tilt(kSides.at(key));
    const bool adds_a_tile_anyway =
        (habits_.first_key_adds_a_tile && moves_ == 1) ||
        (habits_.idle_key_adds_a_tile == kSides.at(key) && board().tile_count() <= 12);
    if ((state_.changed == true || adds_a_tile_anyway) && empty_space_exists(board())) {
      const Board tilted = board();
      add_tile();
      // The tiles land before those that they came from are wiped, which can look like a new one.
      Board smeared = tilted;
      for (std::size_t i = 0; habits_.animates && i < smeared.tiles().size(); ++i) {
        if (smeared.tiles()[i].empty()) smeared.tiles()[i] = before.tiles()[i];
      }
      if (habits_.animates) write(picture_of(smeared));
      if (habits_.pause_before_a_tile > 0) {
        write(picture_of(tilted));
        due_.emplace_back(due_.back().first + habits_.pause_before_a_tile, "");
      }
    }
    Board judged = board();
    for (const Square middle : {Square{1, 1}, {1, 2}, {2, 1}, {2, 2}}) {
      if (judged[middle].empty()) judged[middle] = Tile(4096);
    }
    has_ended_ = state_.game_over == true ||
                 (habits_.overlooks_an_empty_middle && !at_least_one_move_exists(judged)) ||
                 (habits_.ends_at_an_idle_key && board() == before && !empty_space_exists(before));
    if (!has_ended_ || habits_.draws_the_last_board) write(picture_of(board()));
    if (!has_ended_) return;
    if (habits_.flickers_at_the_end) {
      due_.emplace_back(due_.back().first + 0.05, "\x1b[H\x1b[2JBest");
      write(picture_of(board()));
    }
    write(habits_.last_words);
    due_.back().first += habits_.pause_before_the_end;
    if (habits_.exits_at_the_end) ending_ = {Ending::Kind::kExited, "0"};
  }

  Habits habits_;
  Seconds& clock_;
  RandomTiles tiles_;
  bool is_in_menu_;
  Variation right_;
  std::unique_ptr<Engine> engine_;
  State state_;
  std::string typed_;
  std::string written_;
  std::deque<std::pair<Seconds, std::string>> due_;
  std::optional<Ending> ending_;
  Seconds last_written_ = 0;
  int moves_ = 0;
  std::size_t scrolled_ = 0;
  bool has_ended_ = false;
  bool is_hung_ = false;
};

Played played(const Habits& habits, GameSettings settings = {},
              std::optional<std::int64_t> moves = kMoves, int seed = 1) {
  Seconds clock = 0;
  JavaRandom seeds(seed);  // Seeds that are next to each other would give one first tile.
  settings.launch = [&](int columns) {
    Habits here = habits;
    if (columns < habits.fewest_columns) here.menu = "nothing that is ever typed";
    return std::make_unique<ScriptedGame>(here, clock, seeds.next_int(1 << 30));
  };
  return autoplay(settings, moves, 1, [](std::size_t) {});
}

// The ids of its faults, and the keys of its gaps.
std::set<std::string> trouble_with(const Habits& habits, const GameSettings& settings = {},
                                   std::int64_t moves = kMoves, int seed = 1) {
  Played result = played(habits, settings, moves, seed);
  std::set<std::string> trouble;
  for (Entry& entry : result.games) {
    const Replayed game = replay(std::move(entry));
    if (game.failure)
      trouble.emplace(game.known != nullptr ? game.known->id : id_of(symptom_of(*game.failure)));
  }
  for (const Gap& gap : result.gaps) trouble.insert(gap.what.key);
  return trouble;
}

TEST(Autoplay, PassesARightGameHoweverItIsDrawnAndEnded) {
  EXPECT_THAT(trouble_with({}), IsEmpty());
  EXPECT_THAT(trouble_with({.last_words = "Partie perdue", .exits_at_the_end = false}), IsEmpty());
  EXPECT_THAT(trouble_with({.last_words = "", .draws_the_last_board = false}), IsEmpty());
  EXPECT_THAT(trouble_with({.exits_at_the_end = false, .draws_the_last_board = false}), IsEmpty());
  EXPECT_THAT(trouble_with({.animates = true, .delay = 0.03}), IsEmpty());
  EXPECT_THAT(trouble_with({.delay = 0.2}), IsEmpty());
  EXPECT_THAT(trouble_with({.reads_enter_late = true}), IsEmpty());
  // The edge of the screen comes after the score's first digit.
  EXPECT_THAT(trouble_with({.margin = Screen::kUsualColumns - 27}), IsEmpty());
  EXPECT_THAT(trouble_with({.loses_one_key_in = 40}), IsEmpty());
}

TEST(Autoplay, AccusesNoGameOfALongPause) {
  EXPECT_THAT(trouble_with({.pause_before_the_end = 4}), IsEmpty());
  EXPECT_THAT(trouble_with({.exits_at_the_end = false, .pause_before_the_end = 4}), IsEmpty());
  EXPECT_THAT(trouble_with({.fault = "scores-old-value", .pause_before_the_end = 2}),
              ElementsAre("scores-old-value"));
  EXPECT_THAT(trouble_with({.pause_before_the_end = 2, .flickers_at_the_end = true}), IsEmpty());
  EXPECT_THAT(trouble_with({.pause_before_a_tile = 2}), IsEmpty());
}

TEST(Autoplay, TellsTheScoreFromABestOneWithTheSameLabel) {
  for (const Score best : {0, 100}) {
    EXPECT_THAT(trouble_with({.best_below = best}), IsEmpty());
    EXPECT_THAT(trouble_with({.fault = "scores-old-value", .best_below = best}),
                ElementsAre("scores-old-value"));
  }
}

TEST(Autoplay, ReadsBarsOfBlocksOrLettersAndBlankSquaresWithNoBars) {
  EXPECT_THAT(trouble_with({.bar = " l "}), IsEmpty());
  EXPECT_THAT(trouble_with({.fault = "one-merge-a-line", .bar = "■"}),
              ElementsAre("one-merge-a-line"));
  EXPECT_THAT(trouble_with({.fault = "one-merge-a-line", .has_blank_squares = true}),
              ElementsAre("one-merge-a-line"));
}

TEST(Autoplay, NamesTheFaultOfAWrongGame) {
  for (const char* fault : {"merged-tile-merges-again", "trailing-pair-merges", "one-merge-a-line",
                            "merges-through-blocker", "adds-tile-without-move", "east-west-swapped",
                            "scores-old-value", "never-scores", "end-judged-before-new-tile"}) {
    EXPECT_THAT(trouble_with({.fault = fault}), ElementsAre(fault));
  }
}

TEST(Autoplay, FindsAWrongEndInAnyLanguage) {
  EXPECT_THAT(
      trouble_with({.fault = "full-board-is-over", .last_words = "Fin", .exits_at_the_end = false}),
      testing::AllOf(testing::SizeIs(1),
                     testing::IsSubsetOf({"full-board-is-over", "wrong-game-over"})));
  EXPECT_THAT(trouble_with({.ends_at_an_idle_key = true}), ElementsAre("idle-key-ends-game"));
  // By the time that it shows, the next key has been pressed.
  EXPECT_THAT(trouble_with({.last_words = "",
                            .draws_the_last_board = false,
                            .ends_at_an_idle_key = true,
                            .pause_before_the_end = 0.3},
                           {}, 1000),
              ElementsAre("wrong-game-over"));
  // That it always sees a move would be a guess, as it may not look for one.
  EXPECT_THAT(trouble_with({.fault = "move-always-seen"}), ElementsAre("wrong-game-over"));
}

TEST(Autoplay, GivesAWrongEndOneTrueNameEvenIfTheGamePausesBeforeIt) {
  for (const std::string fault : {"full-board-is-over", "vertical-pair-missed"}) {
    for (const std::string words : {"Game over", "Fin", "\x1b[H\x1b[2JGame over"}) {
      for (const bool exits : {true, false}) {
        const Habits habits = {.fault = fault,
                               .last_words = words,
                               .exits_at_the_end = exits,
                               .pause_before_the_end = 0.3};
        EXPECT_THAT(trouble_with(habits, {}, 1000, /*seed=*/exits ? 1 : 2),
                    ElementsAre(testing::AnyOf(fault, "wrong-game-over")))
            << fault << ", " << words << ", " << exits;
      }
    }
  }
}

TEST(Autoplay, BlamesNoKeyThatAGameDroppedWhileItPausedBeforeAWrongEnd) {
  for (const std::string fault : {"full-board-is-over", "vertical-pair-missed"}) {
    for (int seed = 1; seed <= 12; ++seed) {
      const Habits habits = {.fault = fault,
                             .exits_at_the_end = seed % 2 == 0,
                             .pause_before_the_end = seed % 3 == 0 ? 0.012 : 0.3,
                             .drops_keys_at_the_end = true};
      EXPECT_THAT(trouble_with(habits, {}, 1000, seed),
                  ElementsAre(testing::AnyOf(fault, "wrong-game-over")))
          << fault << ", " << seed;
    }
  }
}

TEST(Autoplay, ChecksNothingThatIsIgnored) {
  EXPECT_THAT(trouble_with({.fault = "scores-old-value"}, {.ignored = {.score = true}}), IsEmpty());
  EXPECT_THAT(trouble_with({.fault = "east-west-swapped"}, {.ignored = {.keys = true}}), IsEmpty());
  EXPECT_THAT(trouble_with({.fault = "move-always-seen"}, {.ignored = {.end = true}}), IsEmpty());
  EXPECT_THAT(trouble_with({.fault = "adds-tile-without-move"},
                           {.ignored = {.end = true, .new_tiles = true}}),
              IsEmpty());
}

TEST(Autoplay, TellsACrashFromAHang) {
  EXPECT_THAT(trouble_with({.crashes_at_move = 40}), ElementsAre("crash"));
  EXPECT_THAT(trouble_with({.hangs_at_move = 40}), ElementsAre("time-out"));
}

TEST(Autoplay, DoesNotPassAGameWhoseEndItNeverSaw) {
  EXPECT_EQ(played({}, {}, 20).gaps.at(0).what.key, "play.no_end");
}

TEST(Autoplay, StartsAgainUntilTheFirstKeyOfAGameCanMoveNothing) {
  // So slow a game is played only once or twice.
  const Played result = played({.first_key_adds_a_tile = true, .delay = 0.1}, {}, std::nullopt);
  EXPECT_TRUE(std::ranges::any_of(result.games,
                                  [](const Entry& game) { return game.wrong_move.has_value(); }));
}

constexpr int kRuns = 4;

int runs_that_accuse(const Habits& habits, std::optional<std::int64_t> moves = {}) {
  int count = 0;
  for (int seed = 1; seed <= kRuns; ++seed) {
    count += std::ranges::any_of(played(habits, {}, moves, seed).games,
                                 [](const Entry& game) { return game.wrong_move.has_value(); });
  }
  return count;
}

TEST(Autoplay, PressesEachKeyWhereItMovesNothingHoweverSlowTheGameIs) {
  EXPECT_EQ(runs_that_accuse({.idle_key_adds_a_tile = Side::kEast, .delay = 0.1}), kRuns);
  // Here the first few such tiles are taken for pictures of an animation.
  EXPECT_EQ(
      runs_that_accuse({.animates = true, .idle_key_adds_a_tile = Side::kSouth, .delay = 0.03}),
      kRuns);
}

TEST(Autoplay, SeeksTheBoardsOnWhichAWrongEndShows) {
  EXPECT_EQ(runs_that_accuse({.overlooks_an_empty_middle = true}, kUsualMovesToPlay), kRuns);
}

TEST(Autoplay, FindsAMenuAndKeysThatHaveNoUsualMeaning) {
  EXPECT_THAT(
      said(played({.keys = "3142", .menu = "1"}).notes),
      testing::IsSupersetOf({HasSubstr("`3`, `2`, `4` and `1`"), HasSubstr("`1` was typed")}));
  EXPECT_THAT(trouble_with({.keys = "thgf", .menu = "play"}, {.keys = "tfgh", .start = "play"}),
              IsEmpty());
}

TEST(Autoplay, TriesTheKeysAndTheAnswersThatTheScreenOffers) {
  EXPECT_THAT(
      trouble_with({.keys = "trbl", .help = "Let's play! Press L, R, T or B, or X to quit.\n"}),
      IsEmpty());
  const char* title = "Press 'o/O' to start, 't' for a large board, or 'e' to erase all.\n";
  EXPECT_THAT(trouble_with({.menu = "o", .title = title}), IsEmpty());
  EXPECT_THROW(played({.menu = "e", .title = title}), StartError);
}

TEST(Autoplay, TypesNoWordsToAGameThatTakesTheirFirstLetters) {
  EXPECT_THAT(said(played({.keys = "urdl", .reads_only_the_first_letter = true}).notes),
              testing::Contains(HasSubstr("`u`, `l`, `d` and `r`")));
}

TEST(Autoplay, WaitsForTheBoardAfterTheAnswersThatItWasGiven) {
  EXPECT_THAT(trouble_with({.menu = "play", .time_to_deal = 3}, {.start = "play"}), IsEmpty());
}

TEST(Autoplay, GivesAWiderScreenToAGameThatNeedsIt) {
  EXPECT_THAT(trouble_with({.fewest_columns = 110}), IsEmpty());
}

TEST(Autoplay, GetsPastQuestionsAndIsNotMisledByAScreenThatScrolls) {
  EXPECT_THAT(trouble_with({.menu = "1", .asks_for_a_size = true}), IsEmpty());
  EXPECT_THAT(trouble_with({.menu = "4", .spins_on_a_letter = true}), IsEmpty());
  EXPECT_THAT(trouble_with({.keys = "zdsq", .scrolls_on_any_key = true}), IsEmpty());
}

TEST(Autoplay, DoesNotTakeAPictureOnATitleScreenForAGame) {
  const Habits habits = {
      .menu = "s", .title = "\x1b[2J\x1b[2;1H|2|4|8|2|\r\n|4|8|2|4|\r\n|8|2|4|8|\r\n|2|4|8|2|\r\n"};
  EXPECT_THAT([&] { played(habits); }, testing::ThrowsMessage<StartError>(HasSubstr("no board")));
}

TEST(Autoplay, TakesKeysThatGoOneWayForItsOwnOnlyIfTheyAreGiven) {
  EXPECT_THAT(trouble_with({.keys = "1423", .takes_any_other_key_for_up = true}), IsEmpty());
  EXPECT_THAT(trouble_with({.fault = "always-north"}, {.keys = "wasd"}),
              ElementsAre("always-north"));
}

TEST(Autoplay, AccusesNoGameWhoseKeysItOnlyGuesses) {
  const auto refusal = [](const char* words) {
    return testing::ThrowsMessage<StartError>(HasSubstr(words));
  };
  EXPECT_THAT([] { played({.keys = "wdca"}); }, refusal("only some of"));
  EXPECT_THAT([] { played({.keys = "bcmp"}); }, refusal("--keys"));
  EXPECT_THAT([] { played({.menu = "play"}); }, refusal("--start"));
  EXPECT_THROW(played({}, {.keys = "was"}), BadInput);
}

TEST(Screen, TheLastBoardIsReadEvenIfTheFirstHasScrolledAway) {
  ScreenLines lines = {"0 0 2"};
  for (int i = 0; i < 3; ++i)
    lines.insert(lines.end(), {"2 0 0", "0 0 0", fmt::format("0 0 {}", 2 << i)});
  EXPECT_EQ(board_on(lines, LogLayout{.width = 3, .height = 3, .drawn_rows = 3}),
            Board::from_rows({{2, 0, 0}, {0, 0, 0}, {0, 0, 8}}));
}

TEST(Screen, TilesMayBeLetters) {
  const ScreenLines lines = {"A game", "| A |   | K |", "|   | B |   |", "|   |   |   |", "", ""};
  EXPECT_EQ(board_on(lines, row_layouts_on(lines).at(0)),
            Board::from_rows({{2, 0, 2048}, {0, 4, 0}, {0, 0, 0}}));
}

TEST(Screen, AFrameAroundTheBoardIsNoColumn) {
  const ScreenLines lines = {"|   | 2 |   |   |   |", "|   |   |   | 4 |   |",
                             "|   |   |   |   |   |", "", ""};
  std::vector<std::optional<Board>> boards;
  for (const ScreenLayout& layout : row_layouts_on(lines))
    boards.push_back(board_on(lines, layout));
  EXPECT_THAT(boards, testing::Contains(Board::from_rows({{2, 0, 0}, {0, 0, 4}, {0, 0, 0}})));
}

TEST(Screen, AnOldBoardIsNotTakenForOneThatCannotBeRead) {
  const ScreenLines lines = {"|8|8|.|", "|.|.|.|", "|.|.|.|", "Move?", "|1 6|.|.|",
                             "|.|.|.|", "|.|.|.|", "",        ""};
  const LogLayout layout = {
      .style = {RowStyle::Kind::kSeparatorMark}, .width = 3, .height = 3, .drawn_rows = 3};
  EXPECT_EQ(board_on(lines, layout), std::nullopt);
  EXPECT_NE(board_on({lines.begin(), lines.begin() + 4}, layout), std::nullopt);
}

TEST(Screen, ABoardWithBlankSquaresIsReadByThePlacesOfItsNumbers) {
  RandomTiles tiles(1);
  Game game;
  std::vector<ScreenLines> screens;
  for (std::size_t move = 0; move < 16; ++move) {
    if (game.tilt(kSides.at(move % 4)) || move == 0) game.spawn(tiles.next(game.board()));
    ScreenLines& lines = screens.emplace_back(ScreenLines{"Score", std::to_string(game.score())});
    for (const auto& row : game.board().rows())
      lines.insert(lines.end(),
                   {"", std::string(20, ' ') +
                            replace_all(fmt::format("{:^7}", fmt::join(row, "")), " 0 ", "   ")});
  }
  EXPECT_EQ(board_on(screens.back(), asserted(find_number_grid(screens))), game.board());
  // Inside the grid, a number is a tile even beside a letter.
  EXPECT_EQ(
      board_on({"2 x16x   ", "", "        4"}, NumberGrid{.bottom = 2, .right = 8, .size = 3}),
      Board::from_rows({{2, 16, 0}, {0, 0, 0}, {0, 0, 4}}));
}

TEST(Steering, SoonTriesTheLinesThatTellTheMostTowardEverySide) {
  Steering steering(1);
  RandomTiles tiles(1);
  std::set<std::pair<Side, std::string>> tried;
  Game game;
  for (int move = 0; move < 1000; ++move) {
    if (game.board().tile_count() == 0 || game.over()) {
      game.new_game();
      game.spawn(tiles.next(game.board()));
      steering.begin_game();
    }
    const Side side = steering.choose(game.board());
    for (int col = 0; col < 4; ++col) {
      const auto at = [&](int row) { return game.board().viewed_from(side)[{col, row}]; };
      if (at(1).empty() || at(2).empty()) continue;
      if (at(1) == at(2) && (at(0) == at(1) || at(3) == at(1))) tried.emplace(side, "three");
      if (at(1) != at(2) && (at(0) == at(2) || at(3) == at(1))) tried.emplace(side, "blocked");
    }
    if (game.tilt(side)) {
      game.spawn(tiles.next(game.board()));
    } else {
      tried.emplace(side, empty_space_exists(game.board()) ? "idle" : "full");
    }
  }
  EXPECT_EQ(tried.size(), 4 * kSides.size());
}

}  // namespace
}  // namespace tiltcheck::autoplay_test
