// Compiling the adapter would take half of the time of `check`, so its classes are kept between
// runs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tiltcheck {

// One file, which holds a folder of class files and a checksum. Whatever is wrong with that file,
// the only effect is that the classes are compiled again.
class KeptClasses {
 public:
  // Nothing is kept if there is no `file`. `origin` is all that the classes depend on.
  KeptClasses(std::optional<std::string> file, const std::string& origin);

  // The files that were kept for this origin, by name. Empty if there are none, or they are
  // damaged.
  using Files = std::map<std::string, std::string>;
  Files read() const;
  // Keeps the files of `folder`, if it can.
  void keep(const std::string& folder) const;

 private:
  std::string checksum_line(std::string_view files) const;

  std::optional<std::string> file_;
  std::size_t origin_;
};

}  // namespace tiltcheck
