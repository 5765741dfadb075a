#include "harness/java/build.h"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <utility>

#include "harness/base/streams.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/course/edition.h"
#include "harness/java/compile_error.h"
#include "harness/java/loop_counting.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {

std::span<const EmbeddedFile> java_stand_ins();

namespace {

// Each repair lets javac reach further files, so several rounds may be needed.
constexpr int kMostRepairs = 8;
// For each second of the time-out. No right solution has a loop that comes near it.
constexpr double kTurnsPerSecond = 1'000'000;

// As `static final int BOARD_SIZE = 4;`.
bool is_numeric_constant(std::string_view line) {
  const std::string_view declaration = take_until(line, '=');
  const std::string_view value = trim(line.substr(0, line.find(';')));
  return contains(declaration, "static final ") && declaration.find_first_of("/*(") == kNowhere &&
         contains(line, ";") && !value.empty() &&
         value.find_first_not_of("0123456789.") == kNowhere;
}

// The JDK that the course's own code needs.
int oldest_jdk_for(const Solution& solution) {
  if (solution.edition != nullptr) return solution.edition->oldest_jdk;
  const std::string& package = solution.sources[0].package;
  for (const Edition& edition : all_editions()) {
    if (package.ends_with(edition.model_package)) return edition.oldest_jdk;
  }
  return all_editions().front().oldest_jdk;
}

std::string class_name_of(const JavaSource& source) {
  return (source.package.empty() ? "" : source.package + ".") + os::file_stem(source.path);
}

// They come last, so each is used only if the solution lacks the course's own file.
void add_stand_ins(Solution& solution) {
  for (const EmbeddedFile& file : java_stand_ins()) {
    std::string_view first_line = file.text;
    take_until(first_line, ' ');  // The word `package`.
    solution.sources.push_back(
        {std::string(file.path), std::string(take_until(first_line, ';')), std::string(file.text)});
  }
}

}  // namespace

JavaBuild::JavaBuild(Jdk& jdk, Solution solution, Seconds timeout)
    : solution_(std::move(solution)) {
  if (solution_.edition != nullptr && !solution_.edition->has_model()) add_stand_ins(solution_);
  // Of several files for one class, only the first is kept.
  std::set<std::string> staged;
  std::erase_if(solution_.sources,
                [&](const JavaSource& source) { return !staged.insert(copy_of(source)).second; });

  const std::string classes = os::join_path(scratch_.path(), "classes");
  class_path_ = {classes};
  const auto compile = [&](bool counts_turns) {
    int loops = 0;
    for (const JavaSource& source : solution_.sources) {
      const bool is_counted = counts_turns && !is_a_given_class(os::file_stem(source.path));
      scratch_.write(copy_of(source),
                     is_counted ? with_counted_loops(source.text, loops) : source.text);
    }
    return jdk.compile({"-d", classes, "-sourcepath", os::join_path(scratch_.path(), "src"),
                        "-Xprefer:source", "-cp", class_path_text(jdk.with_adapter(class_path_)),
                        copy_of(solution_.sources[0])});
  };
  std::optional<std::string> messages = compile(/*counts_turns=*/true);
  for (int i = 0; messages && i < kMostRepairs && repair(*messages); ++i)
    messages = compile(/*counts_turns=*/true);
  // Only the untouched code can be said not to compile. If it does, the time-out ends its loops.
  if (messages) messages = compile(/*counts_turns=*/false);
  if (messages) throw_compile_error(*messages, jdk.version());
  command_ = jdk.adapter_command({"Adapter", scratch_.path(), class_path_, class_name(),
                                  solution_.editions(), std::llround(kTurnsPerSecond * timeout)});
  if (solution_.takes_only_own_file) return;
  add_all(solution_.notes, notes_on_what_is_not_handed_in(compiled_sources()));
}

void JavaBuild::throw_compile_error(const std::string& messages, int jdk_version) {
  const JavaSource& model = solution_.sources[0];
  std::string text = messages;
  for (const JavaSource& source : solution_.sources) {
    text = replace_all(text, copy_of(source), source.path);
  }
  const CompileError first = first_error_in(text, solution_.sources);
  text = first.quoted;
  std::vector<Message> notes = solution_.notes;
  for (const JavaSource& source : solution_.sources) {
    // Bytes that are not UTF-8 do no harm in a comment, but anywhere else they may be the cause.
    if (contains(source.text, kReplacement) && contains(text, source.path + ":")) {
      notes.push_back({"java.not_utf8", {{"file", source.path}}});
    }
  }
  if (solution_.takes_only_own_file && contains(text, "cannot find symbol")) {
    notes.push_back({"java.only_own_file", {{"file", os::file_name(model.path)}}});
  }
  notes.push_back({"java.version", {{"version", jdk_version}}});
  const bool lacks_the_skeleton =
      solution_.sources.size() == 1 && contains(messages, "class Board");
  for (const Message& sentence : first.meaning) text += say(sentence) + "\n";
  for (const Message& note : notes) text += say_label("label.note") + say(note) + "\n";
  if (const int needed = oldest_jdk_for(solution_); jdk_version < needed) {
    throw StartError(say("java.old_jdk", {{"needed", needed}, {"version", jdk_version}}), text);
  }
  if (lacks_the_skeleton) {
    throw StartError(say("java.needs_the_skeleton", {{"file", model.path}}));
  }
  throw StartError(say("java.does_not_compile"), text);
}

std::string JavaBuild::class_name() const { return class_name_of(solution_.sources[0]); }

std::vector<JavaSource> JavaBuild::compiled_sources() const {
  std::vector<JavaSource> compiled;
  for (const JavaSource& source : solution_.sources) {
    const std::string file = replace_all(class_name_of(source), ".", "/") + ".class";
    if (os::is_a_file(os::join_path(class_path_[0], file))) {
      compiled.push_back(source);
    }
  }
  return compiled;
}

std::string JavaBuild::copy_of(const JavaSource& source) const {
  const std::string folder = os::join_path("src", replace_all(source.package, ".", "/"));
  // This path is looked for in javac's messages, so it must be spelt as javac spells it.
  return os::as_the_system_writes(
      os::join_path(os::join_path(scratch_.path(), folder), os::file_name(source.path)));
}

bool JavaBuild::repair(const std::string& messages) {
  if (add_jars()) return true;
  for (JavaSource& source : solution_.sources) {
    const bool is_gui = os::file_stem(source.path) == "Main" || os::file_stem(source.path) == "GUI";
    if (is_gui && !error_lines(messages, copy_of(source)).empty() && reduce_main_to_constants()) {
      return true;
    }
  }
  bool repaired = false;
  for (JavaSource& source : solution_.sources) {
    for (const int line : error_lines(messages, copy_of(source))) {
      const std::optional<Message> note = drop_import(source.text, line);
      if (!note) continue;
      solution_.notes.push_back(
          {"label.at", {{"place", place(source.path, {line})}, {"what", *note}}});
      repaired = true;
    }
  }
  return repaired;
}

bool JavaBuild::add_jars() {
  const std::size_t before = class_path_.size();
  for (const std::string& jar : std::exchange(solution_.jars, {})) {
    // javac would stop at a file that is no archive, such as a Git LFS pointer.
    const std::string bytes = os::read_if_readable(jar);
    if (!bytes.starts_with("PK")) continue;
    // A copy has a name that is safe in a class path, whatever the jar's own is.
    class_path_.push_back(scratch_.write(fmt::format("{}.jar", class_path_.size()), bytes));
  }
  return class_path_.size() > before;
}

// A Model that reads Main.BOARD_SIZE would otherwise need the whole GUI and its library.
bool JavaBuild::reduce_main_to_constants() {
  for (JavaSource& source : solution_.sources) {
    if (os::file_stem(source.path) != "Main" || !contains(source.text, "void main")) continue;
    std::string stub = source.package.empty() ? "" : fmt::format("package {};", source.package);
    stub += "public class Main {\n";
    for (const std::string_view line : split(source.text, '\n')) {
      if (is_numeric_constant(line)) stub.append(line.substr(0, line.find(';'))).append(";\n");
    }
    source.text = stub + "}\n";
    solution_.notes.push_back({"java.only_constants", {{"file", source.path}}});
    return true;
  }
  return false;
}

}  // namespace tiltcheck
