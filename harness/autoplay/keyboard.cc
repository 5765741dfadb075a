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
// How long the screen must be still before a game is first accused, and how long after that.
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

}  // namespace

void Keyboard::start_game() {
  screen_.reset();  // Two copies of a game could get in each other's way.
  screen_ = open_game(settings_, controls_);
  before_the_key_ = screen_->lines();
  note_that_the_game_went_on();
}

Picture Keyboard::picture() const {
  Picture picture = {board_on(screen_->lines(), controls_.layout)};
  if (settings_.ignored.score) return picture;
  // The last is the newest. A label that can only mean the whole score outranks any other.
  for (auto line = screen_->lines().rbegin(); line != screen_->lines().rend(); ++line) {
    Said said;
    said.hear(*line, 0);
    if (!said.last_score || (picture.score && said.score_may_be_a_gain)) continue;
    picture.score = said.first_score;
    picture.score_may_be_a_gain = said.score_may_be_a_gain;
    if (!said.score_may_be_a_gain) break;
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
    screen_->watch(2 * usual_answer_time() + settling_time_ + kMarginForAnIdleKey);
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
  if (!screen_->watch(patience(), is_right_and_whole)) return is_right();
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

bool Keyboard::press_for_a_board(Side side) {
  screen_->type(controls_.key_for(side), controls_.with_enter);
  screen_->watch(patience(), [&] { return picture().board.has_value(); });
  screen_->watch(2 * usual_answer_time() + settling_time_ + kAnswerTimeAtFirst);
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
  if (is_due && !has_news()) screen_->watch(patience(), has_news);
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

Seconds Keyboard::patience() const {
  return 2 * usual_answer_time() + settling_time_ +
         (has_a_fault_ ? kLeastPatience : kPatienceBeforeAFault);
}

}  // namespace tiltcheck
