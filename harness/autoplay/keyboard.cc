#include "harness/autoplay/keyboard.h"

#include <algorithm>

#include "engine/tilt.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr std::size_t kAnswerTimesKept = 8;
// The first keys are given this long, as nothing is known yet of the game's speed.
constexpr Seconds kAnswerTimeAtFirst = 0.07;
constexpr Seconds kMarginForAnIdleKey = 0.004;
// How long the screen must be still before an answer is doubted, and how long after a fault.
constexpr Seconds kPatienceBeforeAFault = 1.5;
constexpr Seconds kLeastPatience = 0.1;
constexpr Seconds kLeastSettlingTime = 0.01;
constexpr Seconds kMostSettlingTime = 0.4;
constexpr double kSettlingTimePerPause = 1.5;
constexpr int kMostTimesHasty = 4;

std::string without_digits_and_spaces(std::string line) {
  std::erase_if(line, [](char c) { return is_digit(c) || is_space(c); });
  return line;
}

struct ShownScore {
  Score value;
  bool may_be_a_gain;
};

// At most `most` of them, the last first. A label that can only mean the whole score outranks any
// other.
std::vector<ShownScore> scores_on(const ScreenLines& lines, std::size_t most) {
  std::vector<ShownScore> whole;
  std::vector<ShownScore> others;
  for (auto line = lines.rbegin(); line != lines.rend() && whole.size() < most; ++line) {
    Said said;
    said.hear(*line, 0);
    if (said.first_score)
      (said.score_may_be_a_gain ? others : whole)
          .push_back({*said.first_score, said.score_may_be_a_gain});
  }
  return whole.empty() ? others : whole;
}

}  // namespace

void Keyboard::start_game() {
  screen_.reset();  // Two copies of a game could get in each other's way.
  screen_ = open_game(settings_, controls_.opening);
  before_the_key_ = screen_->lines();
  note_that_the_game_went_on();
  find_the_places_of_the_score();
}

// The best score may have the same label as the game's own. At the start, that is the lowest.
void Keyboard::find_the_places_of_the_score() {
  const std::vector<ShownScore> scores = scores_on(screen_->lines(), Screen::kRows);
  places_of_the_score_.clear();
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i].value == std::ranges::min(scores, {}, &ShownScore::value).value)
      places_of_the_score_.push_back(i);
  }
  if (scores.empty()) places_of_the_score_ = {0};
}

Picture Keyboard::picture() const {
  Picture picture = {board_on(screen_->lines(), controls_.layout)};
  if (settings_.ignored.score) return picture;
  const std::vector<ShownScore> scores =
      scores_on(screen_->lines(), places_of_the_score_.back() + 1);
  for (const std::size_t place : places_of_the_score_) {
    // Of those that started alike, any other is an older score, or a best one that is not up to
    // date.
    if (place >= scores.size() || scores[place].value <= picture.score) continue;
    picture.score = scores[place].value;
    picture.score_may_be_a_gain = scores[place].may_be_a_gain;
  }
  return picture;
}

News Keyboard::news() const {
  News news;
  for (const std::string& line : screen_->lines()) {
    if (usual_lines_.contains(without_digits_and_spaces(line))) continue;
    news.is_any = true;
    news.has_words |= !is_grid_line(without_digits_and_spaces(line));
    news.said.hear(line, 0);
  }
  return news;
}

bool Keyboard::follows(const Picture& before, Side side, const Picture& after) const {
  if (!after.board) return false;
  const Tilt tilted = tilt(asserted(before.board), side);
  const bool board_is_right = settings_.ignored.new_tiles
                                  ? tiles_added(tilted.board, *after.board).has_value()
                              : tilted.changed ? tile_added(tilted.board, *after.board).has_value()
                                               : after.board == before.board;
  if (!before.score || !after.score) return board_is_right;
  return board_is_right &&
         (*after.score - *before.score == tilted.points || after.shows_the_gain(tilted.points));
}

bool Keyboard::press(Side side, const Picture& before) {
  const Tilt tilted = tilt(asserted(before.board), side);
  screen_->type(controls_.key_for(side), controls_.with_enter);
  before_the_key_ = screen_->lines();
  const auto is_right = [&] { return follows(before, side, picture()); };
  if (!tilted.changed) {
    screen_->watch(time_to_answer() + kMarginForAnIdleKey);
    return is_right() || screen_->watch(patience(), is_right);
  }
  const Seconds start = screen_->now();
  std::optional<Seconds> time_of_a_step;  // If the last picture showed the tiles on their way.
  std::optional<Seconds> longest_step;
  const auto is_right_and_whole = [&] {
    const Picture now = picture();
    if (time_of_a_step)
      longest_step = std::max(longest_step.value_or(0), screen_->now() - *time_of_a_step);
    const bool is_a_step = now.board && now.board != before.board && now.board != tilted.board;
    time_of_a_step = is_a_step ? std::optional(screen_->now()) : std::nullopt;
    return (now.score || !before.score) && follows(before, side, now);
  };
  // A game may pause in the middle of a move, so the first to look wrong gets all the time there
  // is.
  const auto may_go_on = [&] {
    return !has_a_fault_ && picture().board != before.board && !is_right();
  };
  if (!screen_->watch(patience(), is_right_and_whole) &&
      !(may_go_on() && screen_->watch(std::max(settings_.timeout - patience(), kLeastPatience),
                                      is_right_and_whole)))
    return is_right();
  answer_times_.push_back(screen_->now() - start);
  if (answer_times_.size() > kAnswerTimesKept) answer_times_.pop_front();
  // A picture on the way may look right by chance. So may one with only the first of its new tiles.
  const bool is_on_trial = answer_times_.size() < kAnswerTimesKept;
  if (longest_step || settings_.ignored.new_tiles) note_a_step(longest_step.value_or(0));
  // A program may answer its key before it reads the Enter that follows.
  if (!is_on_trial && settling_time_ == 0 && !screen_->has_unread_keys()) return true;
  const std::optional<Board> first_right = picture().board;
  screen_->watch(std::max(settling_time_, is_on_trial ? kAnswerTimeAtFirst : kMarginForAnIdleKey));
  if (picture().board != first_right) {
    note_a_step(screen_->longest_pause());
    screen_->watch(settling_time_);
  }
  return is_right() || screen_->watch(patience(), is_right);
}

bool Keyboard::found_the_game_busy() const {
  return screen_->time_unread() > time_to_answer() + kMarginForAnIdleKey;
}

bool Keyboard::press_for_a_board(Side side) {
  screen_->type(controls_.key_for(side), controls_.with_enter);
  screen_->watch(patience(), [&] { return picture().board.has_value(); });
  screen_->watch(time_to_answer() + kAnswerTimeAtFirst);
  return picture().board.has_value();
}

void Keyboard::note_a_step(Seconds length) {
  draws_in_steps_ = true;
  settle_for_at_least(kSettlingTimePerPause * length);
}

void Keyboard::settle_for_at_least(Seconds time) {
  settling_time_ =
      std::clamp(std::max(settling_time_, time), kLeastSettlingTime, kMostSettlingTime);
}

void Keyboard::note_that_the_game_went_on() {
  for (const std::string& line : before_the_key_) {
    const std::string usual = without_digits_and_spaces(line);
    if (!usual_lines_.insert(usual).second) continue;
    // The echo of a key may have been wiped each time so far.
    for (const std::string& key : controls_.keys)
      usual_lines_.insert(usual + without_digits_and_spaces(key));
  }
}

void Keyboard::await_news(bool is_due) {
  const auto has_news = [&] { return news().is_any; };
  // Many a game shows its last board for some seconds before it says anything.
  const Seconds deadline = screen_->now() + (has_missed_an_end_ ? patience() : settings_.timeout);
  while (is_due && screen_->now() < deadline && !screen_->ending()) {
    if (!has_news() && !screen_->watch(deadline - screen_->now(), has_news)) {
      has_missed_an_end_ |= !screen_->ending();
      break;
    }
    // A picture that is half drawn is news too, but only for a moment.
    screen_->watch(kLeastPatience);
    if (has_news()) break;
  }
  screen_->watch(usual_answer_time() + kMarginForAnIdleKey);
}

bool Keyboard::admit_to_haste() {
  if (times_hasty_ >= (draws_in_steps_ ? kMostTimesHasty : 1)) return false;
  ++times_hasty_;
  settle_for_at_least(
      std::max(2 * settling_time_, kSettlingTimePerPause * screen_->longest_pause()));
  return true;
}

Seconds Keyboard::usual_answer_time() const {
  return answer_times_.empty() ? kAnswerTimeAtFirst : std::ranges::max(answer_times_);
}

Seconds Keyboard::time_to_answer() const { return 2 * usual_answer_time() + settling_time_; }

Seconds Keyboard::patience() const {
  return time_to_answer() + (has_a_fault_ ? kLeastPatience : kPatienceBeforeAFault);
}

}  // namespace tiltcheck
