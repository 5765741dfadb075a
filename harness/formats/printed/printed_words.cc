#include "harness/formats/printed/printed_words.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

template <typename... Texts>
constexpr auto words(const Texts&... texts) {
  return std::array<std::string_view, sizeof...(Texts)>{texts...};
}
using Words = std::span<const std::string_view>;

constexpr auto kScoreLabels =
    words("score", "skor", "puan", "puntaje", "puntuación", "puntuacion", "pontuação", "pontuacao",
          "punteggio", "punktestand", "wynik", "счет", "Счет", "счёт", "Счёт", "分数", "分數",
          "总分", "积分", "スコア", "점수");
constexpr auto kPointsLabels =
    words("points", "pts", "puntos", "pontos", "punti", "punkte", "punkty", "очки", "Очки", "得分");
// Any other word before a label may make it another number, as "best" does.
constexpr auto kWordsBeforeALabel =
    words("", "your", "current", "total", "final", "the", "my", "game", "player", "当前", "目前",
          "你的", "您的", "总", "最终");
// These do that from farther away too, as in "Max. score".
constexpr auto kWordsOfAnotherScore =
    words("best", "high", "highest", "hi", "max", "maximum", "top", "record", "average", "avg");
constexpr auto kWordsAfterALabel = words("", "is", "为", "是");

// Clockwise from the top. Single letters are left out, as `d` is down in some games and right in
// others.
constexpr auto kDirections = words("up", "right", "down", "left", "north", "east", "south", "west",
                                   "上", "右", "下", "左", "向上", "向右", "向下", "向左");
constexpr auto kWordsOfAKey = words("move", "moved", "moving", "key", "action", "direction", "dir",
                                    "input", "press", "pressed", "enter", "swipe", "tilt", "slide",
                                    "shift", "command", "choice", "移动", "方向", "操作");
// With any other word, a direction may be a hint or a refusal.
constexpr auto kWordsBesideAKey =
    words("your", "you", "last", "next", "the", "player", "turn", "step", "is", "was", "please");
constexpr auto kWordsOfGivingUp = words("q", "quit", "quitting", "exit", "exiting", "bye", "退出");

constexpr auto kPhrasesOfNoMoves = words("no moves", "no more moves", "no possible moves",
                                         "no valid moves", "no legal moves", "out of moves");
constexpr auto kPhrasesOfLosing =
    words("you lose", "you lost", "you have lost", "你输了", "游戏失败");
constexpr auto kPhrasesOfTheEnd =
    words("game over", "gameover", "game_over", "game is over", "游戏结束", "遊戲結束");
// With any other word in its sentence, one of those may be a rule, a warning or news of one key.
constexpr auto kWordsBesideAnEnd =
    words("the", "there", "are", "you", "have", "sorry", "left", "available", "possible",
          "remaining", "true", "your", "final", "score", "is", "了");
constexpr auto kPhrasesOfWinning =
    words("you win", "you won", "you have won", "congrat", "victory", "胜利", "你赢了", "恭喜");
constexpr auto kPhrasesOfRestarting =
    words("new game", "restart", "play again", "welcome", "episode", "done: true", "done: 1",
          "terminated: true", "新游戏", "重新开始", "欢迎");
constexpr auto kPhrasesOfCrashing =
    words("traceback (most recent call last)", "exception in thread", "segmentation fault",
          "core dumped", "terminate called", "panicked at", "panic: ");
constexpr auto kPhrasesOfBeingStopped =
    words("keyboardinterrupt", "eoferror", "nosuchelementexception");

bool is_among(std::string_view word, Words known) { return std::ranges::count(known, word) > 0; }

std::size_t count_among(Words all, Words known) {
  return std::ranges::count_if(all, [&](std::string_view word) { return is_among(word, known); });
}

bool has_any(std::string_view text, Words phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view it) { return contains(text, it); });
}

// Each is a part of `text` itself.
std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> found;
  for (const auto* at = text.begin();
       (at = std::find_if(at, text.end(), is_part_of_a_word)) != text.end();) {
    const auto* const end = std::find_if_not(at, text.end(), is_part_of_a_word);
    found.emplace_back(at, end);
    at = end;
  }
  return found;
}

// The number that starts `text`, after any marks between a label and its value.
std::optional<Score> number_at(std::string_view text) {
  constexpr std::size_t kMostDigits = 15;
  text.remove_prefix(std::min(text.find_first_not_of(" \t:=\"'[("), text.size()));
  std::string digits;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
    digits += text[0];
    const std::string_view rest = text.substr(1);
    const std::size_t group = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
    if (group != std::string_view(",000").size()) continue;
    // Some countries group thousands in this way, but it may as well be a fraction or two numbers.
    if (rest.starts_with('.') || rest.starts_with(' ')) return {};
    if (rest.starts_with(',')) text.remove_prefix(1);
  }
  const bool is_a_fraction = text.size() > 1 && text[0] == '.' && text[1] > '0' && text[1] <= '9';
  return digits.size() > kMostDigits || is_a_fraction ? std::nullopt : parse_integer(digits);
}

// Whether the word is one of the labels. Chinese has no spaces, so it may hold its neighbours too.
bool is_a_label(std::string_view word, Words labels) {
  return std::ranges::any_of(labels, [&](std::string_view label) {
    const std::size_t at = word.find(label);
    return at != kNowhere && is_among(word.substr(0, at), kWordsBeforeALabel) &&
           is_among(word.substr(at + label.size()), kWordsAfterALabel);
  });
}

// The number that the word at `index` is the label of.
std::optional<Score> number_labelled(std::string_view text, Words all, std::size_t index) {
  const std::size_t start = all[index].data() - text.data();
  const bool is_joined_to_a_word = index > 0 && all[index - 1].end() + 1 == all[index].begin() &&
                                   contains(" _-", text.substr(start - 1, 1));
  if (is_joined_to_a_word && !is_among(all[index - 1], kWordsBeforeALabel)) return {};
  std::string_view rest = text.substr(start + all[index].size());
  if (rest.starts_with(" is")) rest.remove_prefix(3);
  std::string_view before = trim(text.substr(0, start));
  if (all[index] == "pts" && !rest.starts_with(':')) {
    // This one comes after its number. With a sign before that, it is what one move gained.
    const std::size_t first = before.find_last_not_of("0123456789") + 1;
    if (first > 0 && before[first - 1] != ' ') return {};
    rest = before.substr(first);
    before = before.substr(0, first);
  }
  // The words since the last number all belong to this one.
  if (count_among(words_in(before.substr(before.find_last_of("0123456789") + 1)),
                  kWordsOfAnotherScore) > 0)
    return {};
  return number_at(rest);
}

void hear_scores(std::string_view text, Words all, int line, Said& said) {
  const auto take = [&](std::optional<Score> score, bool may_be_a_gain) {
    if (!score) return;
    if (!said.first_score && said.end == Said::End::kNone && !said.restarts)
      said.first_score = score;
    said.last_score = score;
    said.score_may_be_a_gain |= may_be_a_gain;
    said.score_line = line;
  };
  // The last line of the course's own `toString`.
  if (text.starts_with("] ") && contains(text, "(max:")) take(number_at(text.substr(1)), false);
  // A label before that of the total is of a part.
  const auto total = std::ranges::find(all, "total");
  const bool has_a_total =
      total != all.end() && total + 1 != all.end() && is_a_label(total[1], kScoreLabels);
  for (std::size_t i = has_a_total ? total - all.begin() : 0; i < all.size(); ++i) {
    const bool is_points = is_a_label(all[i], kPointsLabels);
    if (is_points || is_a_label(all[i], kScoreLabels))
      take(number_labelled(text, all, i), is_points);
  }
}

// As in "left", "Your move: left" and "Move (up/down/left/right): left".
std::optional<Side> key_in(Words all) {
  const auto* const direction = std::ranges::find(kDirections, all.back());
  if (direction == kDirections.end()) return {};
  std::vector<std::string_view> listed;
  std::ranges::copy_if(all.first(all.size() - 1), std::back_inserter(listed),
                       [](std::string_view word) { return is_among(word, kDirections); });
  const bool follows_a_list = listed.size() == kSides.size() &&
                              std::set(listed.begin(), listed.end()).size() == listed.size();
  const std::size_t labels = count_among(all, kWordsOfAKey);
  const std::size_t letters =
      std::ranges::count(all, 1U, &std::string_view::size);  // As in "(w/a/s/d)".
  const bool is_labelled =
      labels > 0 && labels + letters + count_among(all, kWordsBesideAKey) + 1 == all.size();
  if (all.size() > 1 && !follows_a_list && !is_labelled) return {};
  return kSides.at((direction - kDirections.begin()) % kSides.size());
}

// Where the first of the phrases starts, if it is nearly all of its sentence.
std::size_t find_claim(std::string_view text, Words phrases) {
  for (const std::string_view phrase : phrases) {
    const std::size_t at = text.find(phrase);
    if (at == kNowhere) continue;
    constexpr std::string_view kEndsOfASentence = ".!?,:>(";
    const std::string_view before = text.substr(0, at);
    const std::string_view rest = text.substr(at + phrase.size());
    std::vector<std::string_view> others =
        words_in(before.substr(before.find_last_of(kEndsOfASentence) + 1));
    // After a colon comes the phrase's value.
    add_all(others, words_in(rest.substr(0, rest.find_first_of(".!,-0123456789"))));
    const bool is_a_rule =
        count_among(words_in(before), words("if", "when", "once", "until")) > 0 ||
        has_any(before, words("时", "如果"));
    if (!is_a_rule && count_among(others, kWordsBesideAnEnd) == others.size() &&
        number_at(rest) != 0)
      return at;
  }
  return kNowhere;
}

void hear_the_end(std::string_view text, int line, Said& said) {
  const bool had_ended = said.end != Said::End::kNone;
  std::size_t first_claim = text.size();
  for (const auto& [phrases, end] : {std::pair(Words(kPhrasesOfTheEnd), Said::End::kOver),
                                     std::pair(Words(kPhrasesOfLosing), Said::End::kLost),
                                     std::pair(Words(kPhrasesOfNoMoves), Said::End::kNoMoves)}) {
    const std::size_t at = find_claim(text, phrases);
    if (at == kNowhere) continue;
    first_claim = std::min(first_claim, at);
    said.end = std::max(said.end, end);
    if (!had_ended) said.end_line = line;
  }
  if (had_ended || said.asks) return;
  const std::string_view opening = trim(text.substr(0, first_claim));
  said.asks = opening.ends_with(':') || opening.ends_with('>') || opening.ends_with('?') ||
              std::ranges::any_of(words_in(opening), [](std::string_view word) {
                return is_among(word, kWordsOfAKey) || is_among(word, kWordsOfGivingUp);
              });
}

}  // namespace

void Said::hear(std::string_view plain, int line) {
  // No label, key or end takes so long a line, and the work below should not grow with one.
  constexpr std::size_t kMostBytesHeard = 400;
  if (std::ranges::none_of(plain, is_part_of_a_word) && !contains(plain, ">")) return;
  const std::string text = lowercase(trim(plain).substr(0, kMostBytesHeard));
  const std::vector<std::string_view> all = words_in(text);
  hear_scores(text, all, line, *this);
  if (const std::optional<Side> side = all.empty() ? std::nullopt : key_in(all)) {
    last_key = side;
    key_line = line;
    ++key_count;
    key_is_a_reminder = is_among("last", all);
  }
  hear_the_end(text, line, *this);
  gives_up |= !all.empty() && is_among(all.back(), kWordsOfGivingUp) && !is_among("to", all);
  wins |= has_any(text, kPhrasesOfWinning);
  const std::size_t game = text.find("game ");
  restarts |= has_any(text, kPhrasesOfRestarting) ||
              (game != kNowhere && number_at(std::string_view(text).substr(game + 4)));
  was_stopped |= has_any(text, kPhrasesOfBeingStopped);
  if (!crashes && has_any(text, kPhrasesOfCrashing)) {
    crashes = true;
    crash_line = line;
  }
}

}  // namespace tiltcheck
