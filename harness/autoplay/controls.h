// Finds out which keys a terminal game takes, and how its board is read.
#pragma once

#include "harness/autoplay/opening.h"

namespace tiltcheck {

struct Controls {
  const std::string& key_for(Side side) const { return keys.at(static_cast<std::size_t>(side)); }

  Opening opening;
  ScreenLayout layout;
  std::array<std::string, kSides.size()> keys;  // In the order of kSides.
  bool with_enter = false;
  std::vector<Message> notes;  // On what was found.
};

// Starts the game as often as it takes. Throws StartError if it shows no board or takes no keys,
// and BadInput for a mistake in the settings.
Controls find_controls(const GameSettings& settings);

}  // namespace tiltcheck
