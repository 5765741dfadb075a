#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/streams.h"
#include "harness/course/edition.h"
#include "harness/java/kept_classes.h"
#include "harness/java/sandbox.h"
#include "harness/os/paths.h"
#include "harness/os/process.h"
#include "harness/subject/connection.h"

namespace tiltcheck {

// The user's JDK, with the adapter compiled. One JVM does all its compiling, since starting javac
// costs more than running it.
class Jdk {
 public:
  // Throws StartError if there is no JDK 11 or later.
  Jdk();

  int version() const { return version_; }

  // From now on, each adapter runs as that user. Throws SystemError if it cannot.
  void run_as(const std::string& user);
  // From now on, each adapter runs in a sandbox of its own. Throws SystemError if none works here.
  void start_sandbox();
  // The sandbox's name; or with none, "user" or "off".
  std::string_view protection() const;
  bool is_protected() const { return sandbox_ || user_; }

  // For an adapter that did not start. Throws SystemError if no JVM can start at present.
  void throw_if_java_cannot_start() const;

  // Returns javac's messages if it fails. Throws SystemError if that is not the sources' fault.
  // This and the next may be called from any thread.
  std::optional<std::string> compile(const std::vector<std::string>& arguments);

  // Has the Java class `rewriter` rewrite the scratch files at `sources`. Its other `arguments`
  // come before those. Throws StartError.
  void rewrite(const std::string& rewriter, const std::vector<std::string>& arguments,
               std::span<const std::string> sources);

  // `class_path`, after the adapter's own classes.
  std::vector<std::string> with_adapter(std::vector<std::string> class_path) const;

  struct AdapterPlan {
    std::string main;    // "Adapter", or a class that extends it.
    std::string folder;  // The scratch folder of its classes.
    std::vector<std::string> class_path;
    std::string model;                      // The full name of the student's class.
    std::vector<RecognitionRule> editions;  // Those that it may be of.
    // After so many turns a loop is endless. With 0, it gets only a few for each square.
    std::int64_t most_turns = 0;
  };
  os::Command adapter_command(const AdapterPlan& plan) const;

 private:
  os::Command java_command(const std::vector<std::string>& arguments) const;
  // The same for code that is not ours, less its sandbox. It runs in a folder within `scratch`.
  os::Command untrusted_command(const std::string& scratch,
                                const std::vector<std::string>& arguments) const;
  // Throws SystemError if `printed` shows a sign of the machine's failure, and the machine then
  // fails a trial of ours too. Returns whether there was such a sign.
  bool check_the_machine(const std::string& printed) const;
  bool has_our_class(const std::string& name) const;
  // Returns javac's messages if it fails.
  std::optional<std::string> compile_our_own(std::span<const EmbeddedFile> sources);
  void start_compiler();
  // Sends one line to the compiler's JVM. Returns its reply, and sets what it printed.
  std::string ask_compiler(const std::string& line, std::string& printed);

  std::string java_;
  KeptClasses kept_;
  int version_ = 0;
  std::string home_;
  std::optional<Sandbox> sandbox_;
  std::optional<std::string> user_;
  os::Scratch scratch_;
  std::once_flag rewriters_are_compiled_;
  std::mutex mutex_;
  std::unique_ptr<Connection> compiler_;
};

// The part of what a JVM printed that says it lacked disk space or memory of its own, if any does.
std::optional<std::string> sign_of_machine_failure(const std::string& printed);

// The entries as the one argument of `-cp`.
std::string class_path_text(const std::vector<std::string>& entries);

// The tables of editions, as the adapter's Edition class reads them from its arguments.
std::vector<std::string> edition_arguments(std::span<const RecognitionRule> rules);

// The `java` program to use: that of JAVA_HOME, or else from PATH or where IntelliJ and the usual
// installers put a JDK. One that can compile every edition is preferred to one that comes earlier.
std::optional<std::string> find_java();
// The `release` file beside that program's `bin`, which describes its JDK. Empty if there is none.
std::string release_of(const std::string& java);

}  // namespace tiltcheck
