#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/base/streams.h"
#include "harness/formats/read.h"

namespace tiltcheck {

// The files that a command is to read, in order.
class CaseFiles {
 public:
  // Files as they are named, and under folders, sorted, the .yaml and .yml files and the .json
  // files that hold cases. A hidden YAML file must hold cases too. "-" is standard input. What
  // cannot be listed is kept, and is a problem when its turn comes.
  explicit CaseFiles(std::span<const std::string> paths);
  explicit CaseFiles(std::span<const EmbeddedFile> files);

  bool is_built_in() const { return is_built_in_; }
  const std::vector<Source>& sources() const { return sources_; }
  // The files on disk, and the problems in listing them.
  const std::vector<std::string>& paths() const { return paths_; }
  const std::vector<Diagnostic>& problems() const { return problems_; }

 private:
  void add_file(const std::string& path);
  void add_problem(const std::string& path, const std::string& message);
  void add_folder(const std::string& folder, bool is_hidden, std::vector<std::string>& ancestors);
  void add_found_file(const std::string& path, bool is_hidden);

  bool is_built_in_ = false;
  std::vector<Source> sources_;
  std::vector<std::string> paths_;
  std::vector<Diagnostic> problems_;
};

// "-" is standard input.
Source file_source(const std::string& path);

}  // namespace tiltcheck
