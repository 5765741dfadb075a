#include "harness/java/kept_classes.h"

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"

namespace tiltcheck {

KeptClasses::KeptClasses(std::optional<std::string> file, const std::string& origin)
    : file_(std::move(file)), origin_(std::hash<std::string>()(origin)) {}

std::string KeptClasses::checksum_line(std::string_view files) const {
  return fmt::format("{:x} {:x}", origin_, std::hash<std::string_view>()(files));
}

// After the checksum, each file has a line with its name and its size, and then its bytes.
KeptClasses::Files KeptClasses::read() const {
  const std::string bytes = file_ ? os::read_if_readable(*file_) : "";
  std::string_view rest = bytes;
  const std::string_view checksum = take_until(rest, '\n');
  if (checksum != checksum_line(rest)) return {};
  Files files;
  while (!rest.empty()) {
    const std::string name(take_until(rest, ' '));
    const auto size = static_cast<std::size_t>(asserted(parse_integer(take_until(rest, '\n'))));
    files[name] = rest.substr(0, size);
    rest.remove_prefix(size);
  }
  return files;
}

void KeptClasses::keep(const std::string& folder) const {
  if (!file_) return;
  try {
    std::string files;
    for (const std::string& path : os::list_folder(folder)) {
      const std::string bytes = os::read_file(path);
      files += fmt::format("{} {}\n", os::file_name(path), bytes.size()) + bytes;
    }
    os::make_folders(os::parent_path(*file_));
    os::Output output(*file_, {os::Permit::To::kOverwrite});
    output.write(checksum_line(files) + "\n" + files);
    std::ignore = output.commit();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the next run compiles them again.
  }
}

}  // namespace tiltcheck
