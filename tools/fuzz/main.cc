#include <cerrno>
#include <cstddef>
#include <cstdint>

#include "tools/fuzz/readers.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tiltcheck::exercise(program_invocation_short_name, {reinterpret_cast<const char*>(data), size});
  return 0;
}
