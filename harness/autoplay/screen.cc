#include "harness/autoplay/screen.h"

#include <vterm.h>

#include <algorithm>
#include <set>
#include <utility>

#include "harness/base/text.h"
#include "harness/formats/printed/printed_log.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

// How often to look whether the program has ended, or has read its keys.
constexpr Seconds kGlance = 0.005;
// A program may turn line editing off for each key, and drop whatever was typed before that.
constexpr Seconds kTimeToGetReadyForAKey = 0.5;

// No program takes longer than this to draw again the squares that have not changed.
constexpr Seconds kLongestRedrawing = 1;

std::size_t hash_of(const ScreenLines& lines) {
  return std::hash<std::string>()(join(lines, "\n"));
}

}  // namespace

Screen::Screen(std::unique_ptr<Channel> program, int columns, Seconds timeout)
    : program_(std::move(program)),
      columns_(columns),
      timeout_(timeout),
      terminal_(vterm_new(kRows, columns), vterm_free),
      lines_(kRows) {
  vterm_set_utf8(terminal_.get(), 1);
  VTermScreen* screen = vterm_obtain_screen(terminal_.get());
  // With no second screen, what a full-screen game drew last stays in sight when it has ended.
  vterm_screen_reset(screen, /*hard=*/1);
  show("\x1b)0");  // Some programs take it for granted that the second character set draws lines.
}

void Screen::type(std::string_view key, bool with_enter) {
  const Seconds deadline = now() + kTimeToGetReadyForAKey;
  while (!with_enter && wants_enter() && now() < deadline && !ending()) {
    if (take_output(kGlance / 5)) read_lines();
  }
  has_drawn_ = false;
  last_picture_.reset();
  longest_pause_ = time_unread_ = 0;
  time_of_the_key_ = now();
  if (const auto* arrow = std::ranges::find(kArrows, key); arrow != kArrows.end()) {
    // The program can choose between two codes for these, and the terminal knows which it chose.
    constexpr std::array kKeys = {VTERM_KEY_UP, VTERM_KEY_LEFT, VTERM_KEY_DOWN, VTERM_KEY_RIGHT};
    vterm_keyboard_key(terminal_.get(), kKeys.at(arrow - kArrows.begin()), VTERM_MOD_NONE);
    send_what_the_terminal_says();
  } else {
    program_->send(key);
  }
  if (!with_enter) return;
  // A program that edits its own line may take a key and Enter that come together for one word.
  while (!wants_enter() && program_->is_a_terminal() && has_unread_keys() && now() < deadline &&
         !ending()) {
    if (take_output(kGlance / 5)) read_lines();
  }
  program_->send(wants_enter() ? "\n" : "\r");
  if (!program_->is_a_terminal()) show("\n");  // A terminal would echo it.
}

bool Screen::watch(Seconds stillness, const std::function<bool()>& is_enough) {
  const Seconds deadline = now() + std::max(timeout_, stillness);
  Seconds last_news = now();
  Seconds last_new_picture = last_news;
  std::set<std::size_t> pictures = {hash_of(lines_)};
  while (true) {
    const bool has_ended = ending().has_value();  // So all its output is there to be taken.
    const bool has_output = take_output(std::min(kGlance, stillness));
    if (has_output) read_lines();
    const Seconds time = now();
    if (has_output && pictures.insert(hash_of(lines_)).second) {
      longest_pause_ = std::max(longest_pause_, time - last_picture_.value_or(time));
      last_news = last_new_picture = time;
      last_picture_ = time;
      if (is_enough && is_enough()) return true;
    }
    // A program may draw the same few pictures over and over, and then only a new one counts.
    draws_while_it_waits_ |= has_output && time - last_new_picture > kLongestRedrawing;
    const bool is_unread = has_unread_keys();
    if (is_unread) time_unread_ = time - time_of_the_key_;
    if (is_unread || (has_output && !draws_while_it_waits_)) last_news = time;
    if ((has_ended && !has_output) || time - last_news >= stillness || time >= deadline)
      return false;
  }
}

std::string Screen::text() const {
  constexpr std::size_t kMostLines = 15;
  std::vector<std::string> shown = lines_;
  std::erase(shown, "");
  return join(std::span(shown).last(std::min(shown.size(), kMostLines)), "\n");
}

std::string Screen::offered_keys() const {
  std::string keys;
  for (const std::string& line : lines_) {
    if (!is_remark(line)) continue;
    const std::string text = " " + lowercase(line) + " ";
    const auto is_in_a_word = [&](std::size_t at) {
      // As the s of "let's" is, and not that of "'s'".
      if (text[at] == '\'' && is_letter(text[at - 1]) && is_letter(text[at + 1])) return true;
      return is_part_of_a_word(text[at]) || is_digit(text[at]);
    };
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
      const bool is_lone = !is_in_a_word(i - 1) && !is_in_a_word(i + 1);
      if (is_lone && (is_letter(text[i]) || is_digit(text[i])) && keys.find(text[i]) == kNowhere)
        keys += text[i];
    }
  }
  return keys;
}

bool Screen::take_output(Seconds wait) {
  // Enough for any one picture. A program that never stops drawing is still looked at.
  constexpr int kMostReads = 16;
  bool has_output = false;
  for (int i = 0; i < kMostReads; ++i) {
    const Channel::Received received = program_->exchange(has_output ? 0 : wait);
    if (!received.anything_happened) break;
    show(received.output);
    show(received.errors);
    has_output |= !received.output.empty() || !received.errors.empty();
  }
  has_drawn_ |= has_output;
  return has_output;
}

void Screen::show(std::string_view bytes) {
  is_full_screen_ = is_full_screen_ || redraws_the_screen(bytes);
  for (const std::string_view code : {"\x1b[H", "\x1b[1;1H", "\x1b[0;0H", "\033c"})
    goes_to_the_top_ |= contains(bytes, code);
  // A pipe adds no carriage return, and nor does a terminal that was made raw for the sake of the
  // keys. Only a full-screen program means a line feed to stay in its column.
  const bool keeps_its_column = is_full_screen_ && program_->is_a_terminal();
  const std::string drawn =
      keeps_its_column ? std::string(bytes) : replace_all(bytes, "\n", "\r\n");
  vterm_input_write(terminal_.get(), drawn.data(), drawn.size());
  send_what_the_terminal_says();
}

// That is a key, or the answer to a question such as where the cursor is.
void Screen::send_what_the_terminal_says() {
  std::array<char, 256> bytes{};
  while (const std::size_t count = vterm_output_read(terminal_.get(), bytes.data(), bytes.size()))
    program_->send({bytes.data(), count});
}

void Screen::read_lines() {
  constexpr std::size_t kMostBytesOfACharacter = 6;
  std::array<char, kMostColumns * VTERM_MAX_CHARS_PER_CELL * kMostBytesOfACharacter> bytes;
  const VTermScreen* screen = vterm_obtain_screen(terminal_.get());
  for (int row = 0; row < kRows; ++row) {
    const std::size_t count =
        vterm_screen_get_text(screen, bytes.data(), bytes.size(), {row, row + 1, 0, columns_});
    std::string& line = lines_[row] = plain_text({bytes.data(), std::min(count, bytes.size())});
    for (const std::string_view block : {"■", "█"}) line = replace_all(line, block, "#");
    line.erase(line.find_last_not_of(' ') + 1);
    if (row == 0 || line.empty() || !is_digit(line[0])) continue;
    // The edge of the screen may have cut a number in two.
    char last = ' ';
    vterm_screen_get_text(screen, &last, 1, {row - 1, row, columns_ - 1, columns_});
    if (is_digit(last)) lines_[row - 1] += std::exchange(line, "");
  }
}

}  // namespace tiltcheck
