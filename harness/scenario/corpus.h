// Reads many scenario files at once.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "harness/base/embedded.h"
#include "harness/scenario/reader.h"

namespace tiltcheck {

// The files to read, in order.
class Corpus {
 public:
  // Files as they are named, and the .yaml and .yml files under folders, sorted. "-" is standard
  // input. What cannot be listed is kept, as a Diagnostic in its place.
  explicit Corpus(std::span<const std::string> paths);
  explicit Corpus(std::span<const EmbeddedFile> files);

  bool built_in() const { return !embedded_.empty(); }
  // The files on disk, and the problems in listing them.
  std::vector<std::string> paths() const;
  std::vector<Diagnostic> problems() const;

  // Parses on `jobs` threads, and gives every entry in order on the caller's, until `wanted()` is
  // false.
  void read(
      Purpose purpose, int jobs, const EntrySink& sink,
      const std::function<bool()>& wanted = [] { return true; }) const;

 private:
  struct File {
    std::string path;
    std::string problem;
  };

  void add_folder(const std::string& folder, std::vector<std::string>& ancestors);

  std::vector<File> files_;
  std::span<const EmbeddedFile> embedded_;
};

}  // namespace tiltcheck
