// The cases that one implementation is known to fail. The list can only be true: a listed case that
// passes is a failure, and so is a line that names no case.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "harness/base/input.h"
#include "harness/judge/outcome.h"

namespace tiltcheck {

class KnownFailures {
 public:
  // Each line is a case's name, a glob of names or a FILE:LINE, and `#` starts a comment. A list
  // that `is_rewritten` takes in every failure, and objects to nothing. Throws BadFile.
  KnownFailures(Input input, bool is_rewritten);

  const std::string& file() const { return file_; }

  // Call it for every case that is read, even one that is not run.
  void notice(const Scenario& scenario);
  // What the outcome becomes, given the list.
  Outcome applied_to(const Scenario& scenario, Outcome outcome);
  // A failed result for each line that names no case that was noticed.
  std::vector<std::pair<Scenario, Outcome>> idle_lines() const;

  struct Rewritten {
    std::string bytes;
    std::size_t added = 0;
    std::vector<std::string> removed;  // The patterns.
  };
  // The file, listing exactly what has failed. Its comments stay, and so does each line that is
  // still true. Throws BadInput if it does not seem to be a list of these cases at all.
  Rewritten rewritten() const;

 private:
  struct Line {
    std::string text;     // With its line end.
    std::string pattern;  // Empty if the line has only a comment.
    std::string comment;  // One that follows the pattern, with the line end.
    bool names_a_case = false;
    bool names_a_failure = false;
    bool names_a_pass = false;

    bool is_true() const { return names_a_failure && !names_a_pass; }
  };
  struct Failed {
    std::string title;
    std::string place;
    std::vector<std::size_t> lines;
  };

  void add_line(std::string_view text);
  std::vector<std::size_t> lines_that_name(const Scenario& scenario) const;
  std::string place_of(std::size_t line) const;

  std::string file_;
  Input::Encoding encoding_ = Input::Encoding::kPlain;
  bool is_rewritten_;
  std::vector<Line> lines_;
  // A long list is nearly all plain names, so only the lines with wildcards are tried one by one.
  std::unordered_multimap<std::string, std::size_t> lines_by_name_;
  std::vector<std::size_t> globs_;
  // These two are kept only for rewriting.
  std::vector<Failed> failed_;
  std::unordered_set<std::string> titles_that_passed_;
};

}  // namespace tiltcheck
