// The one way in: every command reads its files through here, whatever their format.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "harness/scenario/entry.h"

namespace tiltcheck {

// Opens a file when its turn comes. Throws BadFile.
using Source = std::function<Input()>;

// Gives every entry of the files in order, on the caller's thread, until `wanted()` is false. A
// file that cannot be read, or that has no entry, gives one with a problem; it hides no other file.
// Throws BadInput if every entry was left out, or if a file lacks the game that was asked for.
void read_entries(
    std::span<const Source> sources, const ReadOptions& options, const EntrySink& sink,
    const std::function<bool()>& wanted = [] { return true; });

// Every entry of a text.
std::vector<Entry> read_entries(const std::string& name, std::string_view bytes,
                                const ReadOptions& options = {});

// The bytes of a scenario file that is to be edited, as they are stored. Throws BadFile, also for a
// file of another format.
std::string read_for_editing(Input input);

}  // namespace tiltcheck
