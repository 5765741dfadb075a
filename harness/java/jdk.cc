#include "harness/java/jdk.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <filesystem>
#include <utility>

#include "harness/base/embedded.h"
#include "harness/base/text.h"

namespace tiltcheck {

std::span<const EmbeddedFile> java_sources();

namespace {

namespace fs = std::filesystem;

constexpr Seconds kTimeToCompile{120};

Error no_jdk(const std::string& cause) {
  return Error(
      "no usable JDK: install JDK 11 or later (16 for sp24 and later), and put it on PATH or in "
      "JAVA_HOME; " +
          cause,
      Exit::kNoSubject);
}

std::string find_java() {
  const char* home = std::getenv("JAVA_HOME");
  const char* path = std::getenv("PATH");
  std::vector<fs::path> folders;
  if (home != nullptr && *home != '\0') folders.push_back(fs::path(home) / "bin");
  for (std::string_view rest = path != nullptr ? path : ""; !rest.empty();) {
    folders.emplace_back(take_until(rest, ':'));
  }
  for (const fs::path& folder : folders) {
    if (::access((folder / "java").c_str(), X_OK) == 0) return fs::absolute(folder / "java");
  }
  throw no_jdk("`java` was not found");
}

}  // namespace

Jdk::Jdk() : java_(find_java()) {
  // Inline concatenation spares each adapter the start-up cost of linking call sites.
  std::vector<std::string> arguments = {"-XDstringConcat=inline", "-d",
                                        scratch_.path() / "classes"};
  for (const EmbeddedFile& source : java_sources()) {
    // From JDK 22, a source file runs only from a folder named for its package.
    const fs::path file =
        scratch_.write("tiltcheck" / fs::path(source.path).filename(), source.text);
    if (file.stem() != "Compiler") arguments.push_back(file);
  }
  if (const auto messages = compile(arguments))
    throw no_jdk("it cannot compile the adapter:\n" + *messages);
}

Command Jdk::java_command(const std::vector<std::string>& arguments) const {
  // Quick to start, and small enough to start within 1 GiB of address space.
  Command command = {{"env", "MALLOC_ARENA_MAX=1", java_, "-Xmx256m", "-Xms16m", "-XX:+UseSerialGC",
                      "-XX:TieredStopAtLevel=1", "-XX:CompressedClassSpaceSize=32m",
                      "-XX:ReservedCodeCacheSize=32m", "-XX:-UsePerfData", "-Duser.language=en",
                      "-Djava.awt.headless=true"},
                     scratch_.path()};
  command.words.insert(command.words.end(), arguments.begin(), arguments.end());
  return command;
}

Command Jdk::adapter_command(const std::string& class_path, const std::string& model) const {
  // The older kind of reflection starts and runs faster in a short-lived JVM.
  return java_command({"-ea", "-Djdk.reflect.useDirectMethodHandle=false", "-cp",
                       fmt::format("{}/classes:{}", scratch_.path().string(), class_path),
                       "tiltcheck.Adapter", model});
}

void Jdk::start_compiler() {
  auto started =
      std::make_unique<Connection>(java_command({"-cp", "classes", "tiltcheck/Compiler.java"}));
  const std::optional<std::int64_t> version =
      parse_integer(trim(started->await(kTimeToCompile).text));
  const std::string printed = started->take_printed();
  if (!version)
    throw no_jdk(
        fmt::format("{} could not run a source file:\n{}", java_, indented(printed, "  ")));
  if (version_ == 0) version_ = static_cast<int>(*version);
  compiler_ = std::move(started);
}

std::optional<std::string> Jdk::compile(const std::vector<std::string>& arguments) {
  const std::scoped_lock lock(mutex_);
  if (!compiler_) start_compiler();
  compiler_->send(fmt::format("-proc:none\t-encoding\tUTF-8\t-g\t-nowarn\t-Xlint:none\t{}\n",
                              fmt::join(arguments, "\t")));
  const Connection::Answer answer = compiler_->await(kTimeToCompile);
  std::string messages = compiler_->take_printed();
  if (answer.kind != Reply::Kind::kState) {
    messages += fmt::format("javac broke down: {}\n", answer.text);
    compiler_.reset();
    return messages;
  }
  if (trim(answer.text) == "ok") return {};
  return messages;
}

}  // namespace tiltcheck
