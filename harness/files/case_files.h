#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "harness/base/streams.h"
#include "harness/formats/read.h"

namespace tiltcheck {

struct BuiltInCases {
  std::span<const EmbeddedFile> files;
  bool are_all_wanted = false;  // They then come first. Otherwise only a FILE:LINE can name one.
};

// The files that a command is to read, in order.
class CaseFiles {
 public:
  // Files as they are named, and under folders, sorted, those that suit the purpose. "-" is
  // standard input. To be run, a path may be a FILE:LINE. What cannot be listed is kept, and is a
  // problem when its turn comes.
  explicit CaseFiles(std::span<const std::string> paths, Purpose purpose = Purpose::kRun,
                     BuiltInCases built_in = {});

  bool has_built_in() const { return built_in_files_ > 0; }
  bool names_a_line() const { return !lines_.empty(); }
  // The files on disk, and the problems in listing them.
  const std::vector<std::string>& paths() const { return paths_; }
  const std::vector<Diagnostic>& problems() const { return problems_; }

  // As read_entries() does. Of a FILE:LINE, it gives only what starts on that line.
  void read(
      const ReadOptions& options, const EntrySink& sink,
      const std::function<bool()>& wanted = [] { return true; }) const;

 private:
  // A FILE:LINE, and what has been seen of its file.
  struct WantedLine {
    std::string file;
    int line = 0;
    bool is_found = false;
    int start_above = 0;  // Of the nearest case before it.
    std::vector<Entry> problems;
  };

  // False if `word` is not a FILE:LINE.
  bool add_line(const std::string& word, std::span<const EmbeddedFile> built_in);
  void add_built_in(const EmbeddedFile& file);
  void add_file(const std::string& path);
  void add_problem(const std::string& path, const std::string& message);
  void add_folder(const std::string& folder, bool is_hidden, std::vector<std::string>& ancestors);
  void add_found_file(const std::string& path, bool is_hidden);

  Purpose purpose_;
  std::vector<Source> sources_;
  std::size_t built_in_files_ = 0;
  std::map<std::size_t, WantedLine> lines_;  // By source.
  std::vector<std::string> paths_;
  std::vector<Diagnostic> problems_;
  bool has_met_a_solution_ = false;  // In the folder that is being listed.
};

// "-" is standard input.
Source file_source(const std::string& path);

// Whether a file that was found in a folder is meant for the purpose. In a hidden place, it must
// plainly be.
bool suits(const std::string& path, Purpose purpose, bool is_hidden);
// The same, if its name is enough to say so.
bool is_named_to_suit(const std::string& path, Purpose purpose);

}  // namespace tiltcheck
