#include "harness/formats/printed/printed_claims.h"

#include <algorithm>
#include <tuple>

#include "harness/scenario/scenario.h"

namespace tiltcheck {
namespace {

constexpr std::size_t kPrintingsToTry = 200;
constexpr std::size_t kMatchesThatOutweighAMismatch = 10;
constexpr std::size_t kFallsOfAnEvaluation = 3;
// With eight orientations to choose from, fewer keys could fit one by chance.
constexpr std::size_t kKeysThatShowAnOrientation = 4;

}  // namespace

bool Claims::Fit::is_better_than_the_usual(const Fit& usual) const {
  const bool fits_nearly_all = matches > 0 && mismatches * kMatchesThatOutweighAMismatch <= matches;
  // A way that leaves out the last key or score tests one move fewer, and is none the better for
  // it.
  return fits_nearly_all && mismatches < usual.mismatches && matches > usual.matches;
}

Claims::Claims(const Log& log, PrintedMoment moment, const Ignored& ignored, bool is_data)
    : log_(log),
      moment_(moment),
      ignored_(ignored),
      sample_size_(std::min(log.printings.size(), kPrintingsToTry)) {
  choose_way_of_keys(is_data);
  choose_way_of_scores(is_data);
}

void Claims::choose_way_of_keys(bool is_data) {
  Fit best = fit_of_keys();
  std::pair<int, int> best_way = {0, 0};
  for (key_orientation_ = 0; key_orientation_ < (is_data ? kOrientations : 1); ++key_orientation_) {
    for (const int shift : {0, 1, -1}) {
      key_shift_ = shift;
      const Fit fit = fit_of_keys();
      if (key_orientation_ != 0 && fit.matches < kKeysThatShowAnOrientation) continue;
      if (!fit.is_better_than_the_usual(best)) continue;
      best = fit;
      best_way = {key_shift_, key_orientation_};
    }
  }
  std::tie(key_shift_, key_orientation_) = best_way;
  confirmed_keys_ = best.matches;
}

void Claims::choose_way_of_scores(bool is_data) {
  scores_follow_ = !log_.said.front().last_score;
  const Fit usual = fit_of_scores(false);
  has_scores_ = usual.matches + usual.mismatches > 0;
  if (usual.mismatches == 0) return;
  const bool may_be_gains = std::ranges::any_of(log_.said, &Said::score_may_be_a_gain);
  const bool usually_follow = scores_follow_;
  // What is printed after a key is not about the board before that key.
  const Said& second = log_.said.at(1);
  const bool comes_after_its_key =
      !is_data && echoes_its_keys() && second.key() && second.score_line > second.key_line;
  bool are_gains = false;
  for (const bool follow : {usually_follow, !usually_follow}) {
    if (follow && !usually_follow && comes_after_its_key) break;
    scores_follow_ = follow;
    if (fit_of_scores(false).is_better_than_the_usual(usual)) return;
    are_gains |= fit_of_scores(true).is_better_than_the_usual(usual);
  }
  scores_follow_ = usually_follow;
  // A "score" that is each move's points is a known fault. One that goes up and down in any other
  // way is more likely what a computer player thinks of its move.
  are_no_scores_ = are_gains ? may_be_gains : usual.falls >= kFallsOfAnEvaluation;
}

Claims::Fit Claims::fit_of_keys() const {
  Fit fit;
  for (std::size_t i = 1; i < sample_size_; ++i) {
    const std::optional<Side> key = key_that_led_to(i);
    const Board& before = log_.board_of(i - 1);
    const Board& after = log_.board_of(i);
    if (!key || before == after || !move_between(before, after, moment_)) continue;
    ++(move_between(before, after, moment_, key) ? fit.matches : fit.mismatches);
  }
  return fit;
}

Claims::Fit Claims::fit_of_scores(bool as_gains) const {
  Fit fit;
  for (std::size_t i = 1; i < sample_size_; ++i) {
    const std::optional<Score> before = as_gains ? 0 : score_of(i - 1);
    const std::optional<Score> after = score_of(i);
    const auto move = move_between(log_.board_of(i - 1), log_.board_of(i), moment_);
    if (!before || !after || !move) continue;
    ++(*after - *before == move->points ? fit.matches : fit.mismatches);
    if (*after < *before) ++fit.falls;
  }
  return fit;
}

std::optional<Side> Claims::key_that_led_to(std::size_t printing) const {
  const std::optional<Side> key = log_.said.at(printing + key_shift_).key();
  if (!key || ignored_.keys) return {};
  return oriented(*key, key_orientation_);
}

int Claims::line_of_key(std::size_t printing) const {
  return log_.said.at(printing + key_shift_).key_line;
}

std::optional<Score> Claims::score_of(std::size_t printing) const {
  if (ignored_.score || are_no_scores_) return {};
  return scores_follow_ ? log_.said.at(printing + 1).first_score
                        : log_.said.at(printing).last_score;
}

int Claims::line_of_score(std::size_t printing) const {
  return log_.said.at(printing + (scores_follow_ ? 1 : 0)).score_line;
}

SeenMove Claims::move_to(std::size_t printing) const {
  SeenMove move = {log_.board_of(printing - 1), key_that_led_to(printing), log_.board_of(printing)};
  if (score_of(printing - 1) && score_of(printing)) {
    move.score_before = score_of(printing - 1);
    move.score_after = score_of(printing);
  }
  move.is_over = log_.said.at(printing + 1).end != Said::End::kNone;
  return move;
}

std::vector<Message> Claims::unchecked() const {
  std::vector<Message> parts;
  if (!ignored_.score && (!has_scores_ || are_no_scores_)) parts.push_back({"log.the_score"});
  const auto has_a_key = [](const Said& said) { return said.key().has_value(); };
  if (!ignored_.keys && std::ranges::none_of(log_.said, has_a_key))
    parts.push_back({"log.the_keys"});
  return parts;
}

}  // namespace tiltcheck
