#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/replay/replay_text.h"
#include "harness/runner/implementation.h"

namespace tiltcheck {

struct ReplayOptions {
  std::string path;
  ReadOptions read;
  std::optional<std::int64_t> game;  // From 1. Unset for all.
  bool all_boards = false;
  std::optional<std::int64_t> at_move;
  bool step = false;
  std::optional<std::string> html;
  std::optional<std::string> out;
  std::vector<std::string> reports;
  ImplementationChoice implementation;
  ColorChoice color = ColorChoice::kAuto;
  bool side_by_side = false;
};

// Replays each game of a file and writes what was asked for. Throws Error.
Exit replay_file(const ReplayOptions& options);

// Reads a file's games, or just game `wanted`. What cannot be read at
// all goes to `on_error`. Throws Error if there is no such game.
void for_each_game(Input& input, const ReadOptions& options, std::optional<std::int64_t> wanted,
                   const std::function<void(Recording)>& on_game,
                   const std::function<void(const Diagnostic&)>& on_error);

// The last position of a file's last game. Throws InputError if any of the file is wrong.
Game last_position(const std::string& path, const ReadOptions& options);

}  // namespace tiltcheck
