#include <fmt/format.h>

#include "harness/java/build.h"
#include "harness/java/compile_error.h"
#include "harness/java/loop_counting.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

constexpr const char* kTable = "table";
// javac looks for a variable with no value only once the types are right, so errors come in rounds.
constexpr int kMostTriesToEdit = 3;

}  // namespace

RewrittenBuild::RewrittenBuild(Jdk& jdk, const JavaBuild& untouched, Rewriting kind)
    : files_(untouched.compiled_sources()), class_path_(untouched.class_path()) {
  std::erase_if(files_,
                [](const JavaSource& file) { return is_a_given_class(os::file_stem(file.path)); });
  // The classes that are not rewritten come from the untouched build.
  class_path_.insert(class_path_.begin(), os::join_path(scratch_.path(), "classes"));
  const bool is_observed = kind == Rewriting::kObserved;
  if (const auto messages = is_observed ? make_observed(jdk, untouched) : make_edited(jdk))
    throw StartError("the rewritten copy does not compile:\n" + *messages);
  table_ = os::read_file(os::join_path(scratch_.path(), kTable));
  command_ =
      jdk.adapter_command({is_observed ? "Observer" : "EditedAdapter", scratch_.path(), class_path_,
                           untouched.class_name(), untouched.solution().editions()});
}

std::vector<std::string> RewrittenBuild::stage(std::span<const JavaSource> sources) const {
  std::vector<std::string> copies;
  for (const JavaSource& source : sources) {
    // Each has a folder of its own, as two packages may have a file of one name.
    const std::string copy = fmt::format("src{}/{}", copies.size(), os::file_name(source.path));
    // This path is looked for in javac's messages, so it must be spelt as javac spells it.
    copies.push_back(os::as_the_system_writes(scratch_.write(copy, source.text)));
  }
  return copies;
}

std::optional<std::string> RewrittenBuild::compile(Jdk& jdk,
                                                   std::vector<std::string> copies) const {
  copies.insert(copies.begin(), {"-d", class_path_[0], "-implicit:none", "-cp",
                                 class_path_text(jdk.with_adapter(class_path_))});
  return jdk.compile(copies);
}

std::optional<std::string> RewrittenBuild::make_observed(Jdk& jdk, const JavaBuild& untouched) {
  std::vector<JavaSource> sources = files_;
  // The Board has no sites, but reports the calls that it gets. The Instrumenter needs it last.
  for (const JavaSource& source : untouched.compiled_sources()) {
    if (os::file_stem(source.path) == "Board") sources.push_back(source);
  }
  const std::vector<std::string> copies = stage(sources);
  jdk.rewrite("Instrumenter", {os::join_path(scratch_.path(), kTable)}, copies);
  return compile(jdk, copies);
}

std::optional<std::string> RewrittenBuild::make_edited(Jdk& jdk) {
  std::optional<std::string> messages;
  std::string to_leave = " ";  // The places at which an edit did not compile.
  for (int tries = 0; tries < kMostTriesToEdit; ++tries) {
    const std::vector<std::string> copies = stage(files_);
    jdk.rewrite("Editor",
                {os::join_path(scratch_.path(), kTable), class_path_text(class_path_), to_leave},
                copies);
    int loops = 0;  // Many an edit makes a loop endless.
    for (const std::string& copy : copies)
      scratch_.write(copy, with_counted_loops(os::read_file(copy), loops));
    messages = compile(jdk, copies);
    if (!messages) break;
    for (std::size_t file = 0; file < copies.size(); ++file) {
      for (const int line : error_lines(*messages, copies[file]))
        to_leave += fmt::format("{}:{} ", file, line);
    }
  }
  return messages;
}

}  // namespace tiltcheck
