#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/course/edition.h"
#include "harness/course/task.h"

namespace tiltcheck {

struct JavaSource {
  std::string path;
  std::string package;
  std::string text;  // With U+FFFD for each byte that is not UTF-8.
};

// The files of a course solution that the student's class may need.
struct Solution {
  // The student's own file, Model.java or GameLogic.java, is first.
  std::vector<JavaSource> sources;
  std::vector<std::string> jars;
  std::vector<Message> notes;
  // Set if the files decide it. Otherwise the adapter recognises it from the compiled class.
  const Edition* edition = nullptr;
  std::vector<RecognitionRule> rules;  // By which it does that.
  bool edition_is_a_guess = false;
  bool is_untouched = false;         // A GameLogic.java with no work in it.
  bool takes_only_own_file = false;  // The other files are a skeleton's.

  // Those rules, or one that gives the edition whatever the class has.
  std::vector<RecognitionRule> editions() const {
    return edition == nullptr ? rules : std::vector<RecognitionRule>{{edition->name}};
  }
};

// Throws BadInput if there is no such folder.
void require_folder(const std::string& folder);

// `folder` may be a whole course repository, its proj0, or the package's folder. `demanded` may be
// null. Only reads. Throws BadInput if it is not a folder, and StartError if there is not one clear
// solution in it.
Solution find_solution(const std::string& folder, const Edition* demanded = nullptr);

// The skeleton's files, with the student's own file from `folder` in place of the skeleton's.
// Requires a skeleton whose edition is set. Throws as find_solution does.
Solution own_file_with(const Solution& skeleton, const std::string& folder);

// Drops the files that lie outside `folder`, as one behind a link may. Throws StartError if the
// student's own file does. A skeleton's files stay.
void keep_inside(const std::string& folder, Solution& solution);

// Whether there is any solution, or several, under `folder`.
bool holds_a_solution(const std::string& folder);

// The folder to test for a user who is in `folder`: that one, or the nearest above it that holds a
// solution. It does not leave the user's repository. Nothing if there is none.
std::optional<std::string> project_around(const std::string& folder);

// A note for each thing that the first of `compiled` needs, and that the course's project lacks.
// Only that file is handed in.
std::vector<Message> notes_on_what_is_not_handed_in(std::span<const JavaSource> compiled);

// The tasks for which a solution has more text than any skeleton has, whatever that text does.
// `sources` are those that the student's class needs.
std::set<Task> written_tasks(std::span<const JavaSource> sources, const Edition& edition);
// How much of a GameLogic.java is the student's. The skeleton has no loop, and indexes no array.
std::size_t amount_of_work(const JavaSource& source);

// Tells a project's edition from its source alone. It needs no JDK, and the code need not compile.

// The edition of the nearest project that `path` lies in. The path need not exist. Null if it is in
// no project, or in one whose edition is unknown.
const Edition* edition_of_project_around(const std::string& path);

}  // namespace tiltcheck
