#include "harness/autoplay/opening.h"

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

constexpr Seconds kTimeToStartDrawing = 3;
// For a menu or a question that Enter does not get past. Each is tried by itself, and given to so
// many questions in a row.
constexpr std::array kUsualAnswers = {"n", "4", "1",   "2",   " ",   "r",
                                      "s", "y", "4\n", "1\n", "4x4", "2048"};
// A menu starts with the ways to play. Its later entries may delete something.
constexpr std::size_t kMostOfferedAnswers = 2;
constexpr std::size_t kMostQuestions = 4;

bool is_new(const PlacedNumber& tile) { return tile.value <= 4; }

// A menu has lone digits too, but each on a line with words.
bool surely_shows_a_board(const Screen& screen) {
  const std::vector<PlacedNumber> tiles = lone_tiles_on(screen.lines());
  const auto has_no_words = [&](const PlacedNumber& it) {
    return !is_remark(screen.lines()[it.line]);
  };
  return !row_layouts_on(screen.lines()).empty() ||
         (screen.draws_in_place() && std::ranges::any_of(tiles, has_no_words) &&
          std::ranges::any_of(tiles, is_new));
}

bool may_show_a_board(const Screen& screen) {
  return surely_shows_a_board(screen) ||
         (screen.is_full_screen() && std::ranges::any_of(lone_tiles_on(screen.lines()), is_new));
}

// Whether the last thing on the screen asks how large the board is to be.
bool asks_for_a_size(const Screen& screen) {
  const std::string text = lowercase(screen.text());
  const std::string_view question = std::string_view(text).substr(text.rfind('\n') + 1);
  constexpr std::array kWords = {"size",    "dimens", "taille", "tamañ",
                                 "tamanho", "größe",  "размер", "大小"};
  return std::ranges::any_of(kWords, [&](const char* word) { return contains(question, word); });
}

// Starts the program, and types the opening.
OpenedGame start_with(const GameSettings& settings, Opening opening, Seconds silence) {
  auto screen =
      std::make_unique<Screen>(settings.launch(opening.columns), opening.columns, settings.timeout);
  const auto is_ready = [&] { return opening.shows_a_board(*screen); };
  for (const Seconds start = screen->now();
       !screen->has_drawn() && !screen->ending() && screen->now() - start < kTimeToStartDrawing;)
    screen->watch(kEndOfAPicture, is_ready);
  for (std::size_t typed = 0; true; ++typed) {
    const bool may_be_ready = opening.is_a_guess || typed == opening.answers.size();
    if (may_be_ready && (is_ready() || screen->watch(silence, is_ready))) {
      opening.answers.resize(typed);
      break;
    }
    if (!may_be_ready) screen->watch(kShortSilence);
    if (typed == opening.answers.size() || screen->ending() || screen->has_unread_keys())
      return {opening, std::move(screen)};
    std::string& answer = opening.answers[typed];
    if (opening.is_a_guess && asks_for_a_size(*screen) && !answer.starts_with('4')) answer = "4";
    screen->type(answer.substr(0, answer.find('\n')),
                 answer.empty() || answer.ends_with('\n') || screen->wants_enter());
  }
  screen->watch(kEndOfAPicture);
  return {opening, std::move(screen)};
}

Opening guess(const std::string& answer) { return {std::vector(kMostQuestions, answer)}; }

Opening given_opening(const std::string& start) {
  Opening opening = {.is_a_guess = false};
  const std::string text = replace_all(start, "\\n", "\n");
  for (std::string_view rest = text; !rest.empty();) {
    const bool has_enter = contains(rest, "\n");
    opening.answers.push_back(std::string(take_until(rest, '\n')) + (has_enter ? "\n" : ""));
  }
  return opening;
}

// What is tried if `first` has led to no board, but to that screen.
std::vector<Opening> openings_after(const Opening& first, const Screen& screen) {
  std::vector<Opening> openings;
  if (first.is_a_guess) {
    for (const char* answer : kUsualAnswers) openings.push_back(guess(answer));
    for (const char key : screen.offered_keys().substr(0, kMostOfferedAnswers)) {
      const std::string answer(1, key);
      if (std::ranges::count(kUsualAnswers, answer) == 0) openings.push_back(guess(answer));
    }
  }
  openings.push_back({first.answers, first.is_a_guess, Screen::kMostColumns});
  return openings;
}

}  // namespace

OpenedGame find_opening(const GameSettings& settings) {
  const Seconds silence = settings.start ? settings.timeout : kShortSilence;
  std::vector<Opening> openings = {settings.start ? given_opening(*settings.start) : guess("")};
  std::unique_ptr<Screen> first_try;
  std::optional<Opening> doubtful;  // The first after which there may have been a board.
  bool takes_only_numbers = false;
  for (std::size_t i = 0; i < openings.size(); ++i) {
    Opening opening = openings[i];
    if (takes_only_numbers && !parse_integer(opening.answers[0])) continue;
    opening.shows_a_board = surely_shows_a_board;
    OpenedGame game = start_with(settings, opening, silence);
    if (surely_shows_a_board(*game.screen)) return game;
    opening.shows_a_board = may_show_a_board;
    if (!doubtful && may_show_a_board(*game.screen)) doubtful = opening;
    const bool is_deaf = game.screen->is_stuck();
    if (i == 0) {
      add_all(openings, openings_after(opening, *game.screen));
      first_try = std::move(game.screen);
    }
    // A program that reads numbers may go round for ever on a letter.
    if (is_deaf && (i == 0 || std::exchange(takes_only_numbers, true))) break;
  }
  if (doubtful) {
    OpenedGame game = start_with(settings, *doubtful, silence);
    if (may_show_a_board(*game.screen)) return game;
  }
  refuse(*first_try, {"play.no_board"});
}

std::unique_ptr<Screen> open_game(const GameSettings& settings, const Opening& opening) {
  // Only the time to answer a question is a guess. The board itself is known to come.
  const Seconds silence = opening.answers.empty() ? settings.timeout : kShortSilence;
  std::unique_ptr<Screen> screen = start_with(settings, opening, silence).screen;
  const auto is_ready = [&] { return opening.shows_a_board(*screen); };
  if (!is_ready() && !screen->watch(settings.timeout, is_ready))
    refuse(*screen, {"play.no_board_again"});
  return screen;
}

void refuse(Screen& screen, const Message& problem) {
  const std::optional<Ending> ending = screen.ending();
  const std::string text = screen.text();
  const Message cause =
      ending ? Message{"play.and_ended", {{"problem", problem}, {"ending", ending_text(*ending)}}}
             : problem;
  throw StartError(say(cause),
                   text.empty() ? "" : say("play.its_screen") + "\n" + indented(text + "\n", "  "));
}

Message ending_text(const Ending& ending) {
  return {ending.kind == Ending::Kind::kExited ? "play.exited" : "play.was_killed",
          {{"code", ending.code}}};
}

}  // namespace tiltcheck
