#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/base/message.h"
#include "harness/java/jdk.h"
#include "harness/java/solution.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

// The student's class and the classes that it needs, compiled from a scratch copy.
class JavaBuild {
 public:
  // Throws StartError, with javac's first error, if the solution does not compile. The longer the
  // `timeout` of a reply, the more turns a loop may take.
  JavaBuild(Jdk& jdk, Solution solution, Seconds timeout = SubjectLimits().timeout);

  // Runs the adapter on it, for as long as this and the Jdk live.
  const os::Command& command() const { return command_; }
  // Its notes say what was done to make it compile.
  const Solution& solution() const { return solution_; }

  // The full name of the student's class.
  std::string class_name() const;
  // Its own classes are first.
  const std::vector<std::string>& class_path() const { return class_path_; }
  // Those of the solution's files that the student's class turned out to need, itself first.
  std::vector<JavaSource> compiled_sources() const;

 private:
  // Where the scratch copy of the source is.
  std::string copy_of(const JavaSource& source) const;

  // Works around the errors that do not touch the game's logic. False if there are none.
  bool repair(const std::string& messages);
  // Adds the solution's jars to the class path. Most solutions need none, so this is a repair.
  // False if there is none left to add.
  bool add_jars();
  bool reduce_main_to_constants();
  // Throws StartError, with javac's first error at the user's own path, and its likely cause.
  [[noreturn]] void throw_compile_error(const std::string& messages, int jdk_version);

  Solution solution_;
  os::Scratch scratch_;
  std::vector<std::string> class_path_;
  os::Command command_;
};

// Another scratch copy of a solution, in which the student's own files are rewritten.
class RewrittenBuild {
 public:
  // Throws StartError if the copy cannot be made or compiled.
  RewrittenBuild(Jdk& jdk, const JavaBuild& untouched, Rewriting kind);

  // Runs that kind's adapter on it, for as long as this, the Jdk and the other build live.
  const os::Command& command() const { return command_; }
  // The student's own files, in the order in which the table numbers them.
  const std::vector<JavaSource>& files() const { return files_; }
  // Of its sites, or of its edits.
  const std::string& table() const { return table_; }

 private:
  // Writes a copy of each source, and returns their paths.
  std::vector<std::string> stage(std::span<const JavaSource> sources) const;
  // Returns javac's messages if it fails.
  std::optional<std::string> compile(Jdk& jdk, std::vector<std::string> copies) const;
  std::optional<std::string> make_observed(Jdk& jdk, const JavaBuild& untouched);
  std::optional<std::string> make_edited(Jdk& jdk);

  os::Scratch scratch_;
  std::vector<JavaSource> files_;
  std::vector<std::string> class_path_;
  std::string table_;
  os::Command command_;
};

// Works around imports that cannot be resolved. Editors add many that the code never uses.

// Blanks out the import on that line of `source`, unless the code uses it. An import that is used
// only for annotations, which do not change what the code does, is blanked out along with them.
// Every line keeps its number. Returns a note on what was done, or nothing if nothing was.
std::optional<Message> drop_import(std::string& source, int line);

// Compiles a solution, and starts the adapter on it. Throws StartError, or SystemError if it is the
// machine that fails.
std::unique_ptr<Subject> start_solution(const std::shared_ptr<Jdk>& jdk, Solution solution,
                                        const SubjectLimits& limits = {},
                                        const Traits& traits = {});

}  // namespace tiltcheck
