// Makes each loop of a solution count its turns, so that an endless one is known without a wait.
// It adds tokens and does not parse, as every check pays for it. If the copy does not compile and
// the untouched code does, the time-out ends its loops instead.
#pragma once

#include <string>
#include <string_view>

namespace tiltcheck {

// `source` with calls of the adapter's class Turns. Every line keeps its number. `loops` is how
// many have been numbered so far, in all of the solution's files. If the source is not valid Java,
// the result may have other errors than its own.
std::string with_counted_loops(std::string_view source, int& loops);

}  // namespace tiltcheck
