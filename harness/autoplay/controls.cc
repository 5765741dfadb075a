#include "harness/autoplay/controls.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

constexpr std::array kOrderOfKeys = {Side::kNorth, Side::kWest, Side::kSouth, Side::kEast};

constexpr Seconds kLongSilence = 1;  // In place of kShortSilence, for the likeliest keys.
constexpr std::size_t kMostOfferedSets = 3;

struct KeySet {
  std::vector<std::string> keys;  // In that order.
  // Whether every game means the same by them. If not, what each key does is found out.
  bool is_plain = true;
  bool with_enter = false;
};

KeySet parse_keys(const std::string& text) {
  KeySet set;
  if (text == "arrows") {
    set.keys.assign(Screen::kArrows.begin(), Screen::kArrows.end());
  } else if (contains(text, ",")) {
    for (const std::string_view key : split(text, ',')) set.keys.emplace_back(trim(key));
  } else {
    for (const char c : text) set.keys.emplace_back(1, c);
  }
  const auto is_its_own = [&](const std::string& key) {
    return !key.empty() && std::ranges::count(set.keys, key) == 1;
  };
  if (set.keys.size() != kSides.size() || !std::ranges::all_of(set.keys, is_its_own)) {
    throw BadInput(
        "--keys takes four different keys, for up, left, down and right, as in `wasd` or "
        "`up,left,down,right`; or `arrows`. Not " +
        cited(text));
  }
  return set;
}

// The likeliest first.
std::vector<KeySet> key_sets_to_try(const GameSettings& settings, const Screen& screen) {
  const bool wants_enter = screen.wants_enter();
  std::vector<KeySet> sets;
  if (settings.keys) {
    sets = {parse_keys(*settings.keys)};
  } else {
    // Words come last, as a game that reads a letter at a time would seem to take them too.
    for (const char* plain : {"arrows", "wasd", "WASD", "uldr", "ULDR", "up,left,down,right"})
      sets.push_back(parse_keys(plain));
    // The first that a screen offers may be no key, but a score of 0 or the word "a".
    const std::string offered = screen.offered_keys();
    for (std::size_t first = 0; first < kMostOfferedSets && first + kSides.size() <= offered.size();
         ++first)
      sets.emplace_back(parse_keys(offered.substr(first, kSides.size()))).is_plain = false;
    for (const char* other : {"khjl", "ijkl", "8426", "8456", "1234", "0123", "5123", "zqsd",
                              "waxd", "wazs", "esdf", "ijmk"})
      sets.emplace_back(parse_keys(other)).is_plain = false;
  }
  std::vector<KeySet> tries;
  if (!wants_enter) tries = sets;
  for (KeySet& set : sets) {
    set.with_enter = true;
    if (set.keys[0] != Screen::kArrows[0] || settings.keys) tries.push_back(set);
  }
  // A program that edits its own input line also takes each key as it comes, but acts on Enter.
  if (!wants_enter && !settings.keys) {
    const auto wasd_with_enter = tries.begin() + std::ssize(sets);
    std::rotate(tries.begin() + 2, wasd_with_enter, wasd_with_enter + 1);
  }
  return tries;
}

Message name_of_keys(std::span<const std::string> keys, bool with_enter) {
  const auto each = transformed(keys, [](const std::string& key) { return verbatim(cited(key)); });
  const bool are_arrows = std::ranges::count(Screen::kArrows, keys[0]) > 0;
  const Message name = are_arrows ? Message{"play.arrows"} : listed(each, "list.and");
  return with_enter ? Message{"play.with_enter", {{"keys", name}}} : name;
}

bool is_square(const std::optional<Board>& board) {
  return board && board->width() == board->height();
}

// What some keys did, in the order in which they were pressed.
struct KeyTrial {
  std::vector<ScreenLines> screens;  // Before the first, and after each.
  std::vector<std::size_t> keys;     // Indexes in their set.
  std::array<bool, kSides.size()> has_moved = {};

  std::ptrdiff_t working_keys() const { return std::ranges::count(has_moved, true); }
};

// A key of a trial that did more to the board than add tiles.
struct KeyEffect {
  std::size_t key;  // An index in its set.
  Board before;
  Board after;
};

std::vector<KeyEffect> effects_in(const KeyTrial& trial, const ScreenLayout& layout) {
  std::vector<KeyEffect> effects;
  for (std::size_t i = 0; i < trial.keys.size(); ++i) {
    const std::optional<Board> before = board_on(trial.screens[i], layout);
    const std::optional<Board> after = board_on(trial.screens[i + 1], layout);
    if (before && after && !tiles_added(*before, *after))
      effects.push_back({trial.keys[i], *before, *after});
  }
  return effects;
}

// How many of the effects are tilts, each toward its key's side if `sides` is given.
std::ptrdiff_t count_tilts(std::span<const KeyEffect> effects, std::span<const Side> sides = {}) {
  return std::ranges::count_if(effects, [&](const KeyEffect& it) {
    const std::optional<Side> side = sides.empty() ? std::nullopt : std::optional(sides[it.key]);
    return static_cast<bool>(move_between(it.before, it.after, PrintedMoment::kAnyNewTiles, side));
  });
}

// Numbers also leave their places when a screen scrolls, as it may for a key that means nothing.
bool each_key_moved_the_board(std::span<const KeyEffect> effects) {
  std::set<std::size_t> keys;
  for (const KeyEffect& effect : effects) keys.insert(effect.key);
  return keys.size() == kSides.size();
}

// A different one for each key.
std::array<Side, 4> likeliest_sides(std::span<const KeyEffect> effects) {
  std::array sides = kOrderOfKeys;
  std::ptrdiff_t most = 0;
  std::array order = kSides;
  do {
    const std::ptrdiff_t count = count_tilts(effects, order);
    if (count > std::exchange(most, std::max(most, count))) sides = order;
  } while (std::ranges::next_permutation(order).found);
  return sides;
}

// A program may take every key that it does not know for one of its own.
bool two_go_one_way(const KeySet& set, std::span<const KeyEffect> effects) {
  // Keys with a usual meaning get the benefit of one wrong move that looks like another side's.
  const std::ptrdiff_t excused = set.is_plain ? 1 : 0;
  std::array sides = likeliest_sides(effects);
  const std::ptrdiff_t if_all_differ = count_tilts(effects, sides);
  for (std::size_t key = 0; key < sides.size(); ++key) {
    sides.at(key) = std::ranges::max(kSides, {}, [&](Side side) {
      std::array tried = sides;
      tried.at(key) = side;
      return count_tilts(effects, tried);
    });
  }
  return count_tilts(effects, sides) > if_all_differ + excused;
}

class ControlFinder {
 public:
  explicit ControlFinder(const GameSettings& settings) : settings_(settings) {}

  Controls find() {
    if (settings_.keys) parse_keys(*settings_.keys);  // A mistake is reported without any wait.
    OpenedGame game = find_opening(settings_);
    controls_.opening = game.opening;
    screen_ = std::move(game.screen);
    layouts_ = row_layouts_on(screen_->lines());
    std::optional<Message> nearest;
    std::vector<KeySet> sets = key_sets_to_try(settings_, *screen_);
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const KeySet set = sets[i];
      const KeyTrial trial = try_keys(set, i < 2 ? kLongSilence : kShortSilence);
      // Keys that the user gave are meant to work, so one that does not is a fault.
      if (trial.working_keys() >= (settings_.keys ? 1 : std::ssize(kSides))) {
        controls_.layout = best_layout(trial);
        const std::vector<KeyEffect> effects = effects_in(trial, controls_.layout);
        if (settings_.keys || (each_key_moved_the_board(effects) && !two_go_one_way(set, effects)))
          return take(set, effects);
      }
      const bool is_stuck = screen_->is_stuck();
      const auto are_digits = [](const KeySet& it) { return is_digit(it.keys[0][0]); };
      if (is_stuck && (!screen_->has_drawn() || are_digits(set)))
        refuse(*screen_, {"play.reads_no_key"});
      // A program that reads numbers may go round for ever on a letter.
      if (is_stuck && trial.working_keys() == 0)
        sets.erase(std::remove_if(sets.begin() + static_cast<std::ptrdiff_t>(i) + 1, sets.end(),
                                  std::not_fn(are_digits)),
                   sets.end());
      if (trial.working_keys() > 1 && !nearest) nearest = name_of_keys(set.keys, set.with_enter);
      if (i + 1 < sets.size() &&
          (screen_->lines() != trial.screens[0] || screen_->ending() || is_stuck)) {
        screen_.reset();  // Two copies of a game could get in each other's way.
        screen_ = open_game(settings_, controls_.opening);
      }
    }
    refuse(*screen_,
           nearest ? Message{"play.some_keys_work", {{"keys", *nearest}}}
                   : Message{settings_.keys ? "play.given_keys_do_nothing" : "play.no_key_works"});
  }

 private:
  // Whether the board may have to be read by the places of its numbers.
  bool may_be_a_grid() const {
    return screen_->is_full_screen() || (screen_->draws_in_place() && layouts_.empty());
  }

  // A new tile alone shows nothing, as some games add one for any key at all.
  bool tiles_have_moved(const ScreenLines& before) const {
    const std::vector<PlacedNumber> tiles = lone_tiles_on(screen_->lines());
    const auto has_left = [&](const PlacedNumber& tile) {
      return std::ranges::count(tiles, tile) == 0;
    };
    if (may_be_a_grid() && !tiles.empty() && std::ranges::any_of(lone_tiles_on(before), has_left))
      return true;
    return std::ranges::any_of(layouts_, [&](const ScreenLayout& layout) {
      const std::optional<Board> from = board_on(before, layout);
      const std::optional<Board> to = board_on(screen_->lines(), layout);
      return from && to && !tiles_added(*from, *to);
    });
  }

  KeyTrial try_keys(const KeySet& set, Seconds silence) {
    // Of two opposite keys one always moves a tile, and in a few rounds each key gets its chance.
    constexpr std::array<std::size_t, 4> kRound = {0, 2, 1, 3};
    constexpr std::size_t kRounds = 4;
    constexpr std::size_t kRoundsThatShowPlainKeys = 2;
    KeyTrial trial = {.screens = {screen_->lines()}};
    for (std::size_t i = 0; i < kRounds * kRound.size() && !screen_->ending(); ++i) {
      const std::size_t key = kRound.at(i % kRound.size());
      const auto has_moved = [&] { return tiles_have_moved(trial.screens.back()); };
      const auto press = [&](Seconds patience) {
        screen_->type(set.keys[key], set.with_enter);
        return screen_->watch(patience, has_moved);
      };
      const bool is_known_to_answer = trial.working_keys() > 0;
      bool has_worked = press(is_known_to_answer ? std::min(silence, 2 * kShortSilence) : silence);
      // A game may drop the keys that come while it is still drawing.
      if (!has_worked && is_known_to_answer && !trial.has_moved.at(key) && press(kShortSilence)) {
        has_worked = true;
        end_of_a_move_ = kShortSilence;
      }
      if (has_worked) screen_->watch(end_of_a_move_);
      trial.has_moved.at(key) |= has_moved();
      trial.screens.push_back(screen_->lines());
      trial.keys.push_back(key);
      // A wrong game may obey only the last of the keys that it names.
      const std::size_t keys_to_try = settings_.keys ? kRound.size() : 2;
      if ((i + 1 >= keys_to_try && trial.working_keys() == 0) || screen_->has_unread_keys()) break;
      const bool has_shown_enough = set.is_plain && !settings_.ignored.keys && !may_be_a_grid();
      if (i + 1 >= kRoundsThatShowPlainKeys * kRound.size() &&
          (trial.working_keys() == std::ssize(kSides) ? has_shown_enough
                                                      : trial.working_keys() <= 2))
        break;
    }
    return trial;
  }

  ScreenLayout best_layout(const KeyTrial& trial) {
    if (const auto grid = may_be_a_grid() ? find_number_grid(trial.screens) : std::nullopt)
      layouts_.emplace_back(*grid);
    if (layouts_.empty()) refuse(*screen_, {"play.no_board"});
    return std::ranges::max(layouts_, {}, [&](const ScreenLayout& layout) {
      const auto shows_a_square = [&](const ScreenLines& lines) {
        return is_square(board_on(lines, layout));
      };
      const bool is_nearly_always_square =
          std::ranges::count_if(trial.screens, shows_a_square) + 2 >= std::ssize(trial.screens);
      return std::tuple(is_nearly_always_square, count_tilts(effects_in(trial, layout)));
    });
  }

  Controls take(const KeySet& set, std::span<const KeyEffect> effects) {
    const std::array sides =
        set.is_plain && !settings_.ignored.keys ? kOrderOfKeys : likeliest_sides(effects);
    std::vector<std::string> in_order(kSides.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
      controls_.keys.at(static_cast<std::size_t>(sides.at(i))) = set.keys[i];
      in_order[std::ranges::find(kOrderOfKeys, sides.at(i)) - kOrderOfKeys.begin()] = set.keys[i];
    }
    controls_.with_enter = set.with_enter;
    controls_.opening.shows_a_board = [layout = controls_.layout](const Screen& screen) {
      return board_on(screen.lines(), layout).has_value();
    };
    controls_.notes = {{set.is_plain ? "play.keys" : "play.learnt_keys",
                        {{"keys", name_of_keys(in_order, set.with_enter)}}}};
    if (const Opening& opening = controls_.opening;
        opening.is_a_guess && !opening.answers.empty()) {
      const std::string& answer = opening.answers[0];
      controls_.notes.push_back({answer.empty() ? "play.pressed_enter" : "play.typed",
                                 {{"text", cited(trim(answer).empty() ? answer : trim(answer))}}});
    }
    return controls_;
  }

  const GameSettings& settings_;
  Controls controls_;
  std::unique_ptr<Screen> screen_;
  Seconds end_of_a_move_ = kEndOfAPicture;  // How long the screen must be still.
  std::vector<ScreenLayout> layouts_;       // Those that the first board may have.
};

}  // namespace

Controls find_controls(const GameSettings& settings) { return ControlFinder(settings).find(); }

}  // namespace tiltcheck
