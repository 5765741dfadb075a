#include "harness/java/jdk.h"

#include <fmt/format.h>

#include <utility>

#include "harness/base/streams.h"
#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {

std::span<const EmbeddedFile> java_sources();
std::span<const EmbeddedFile> java_rewriter_sources();

namespace {

// A solution compiles in a second or two. This only ends a compiler that is stuck.
constexpr Seconds kTimeToCompile = 120;

StartError no_jdk(const Message& cause, const std::string& details = "") {
  const std::optional<std::string> home = os::environment_variable("JAVA_HOME");
  return StartError(say(home ? "java.no_jdk_in_home" : "java.no_jdk",
                        {{"home", home.value_or("")}, {"cause", cause}}),
                    details);
}

std::string required_java() {
  if (std::optional<std::string> java = find_java()) return *java;
  throw no_jdk({"java.not_found"});
}

// In the JDK's scratch folder.
constexpr std::string_view kOurClasses = "classes/tiltcheck/";

// A `java` with no release file may be a script that starts another JDK each time, so nothing is
// kept for it.
KeptClasses classes_kept_for(const std::string& java) {
  std::string origin = release_of(java);
  const std::optional<std::string> cache = os::cache_folder();
  if (origin.empty() || !cache) return {std::nullopt, ""};
  for (const auto& sources : {java_sources(), java_rewriter_sources()}) {
    for (const EmbeddedFile& source : sources) origin += source.text;
  }
  const std::size_t jdk = std::hash<std::string>()(os::real_path(java));
  return {os::join_path(*cache, fmt::format("classes-{:x}", jdk)), origin};
}

// The only folder that a solution may write in. It holds none of its classes.
std::string work_folder_in(const std::string& scratch) { return os::join_path(scratch, "work"); }

// javac quotes a line of the solution above a caret. That line may say anything.
bool is_in_a_quoted_line(std::string_view printed, std::size_t at) {
  printed.remove_prefix(at);
  take_until(printed, '\n');
  return trim(take_until(printed, '\n')) == "^";
}

}  // namespace

std::optional<std::string> sign_of_machine_failure(const std::string& printed) {
  // The first is javac's, for a class file, and the others are the JVM's own.
  for (const std::string_view sign :
       {"error: error while writing", "Error occurred during initialization of VM",
        "insufficient memory for the Java Runtime Environment"}) {
    const std::size_t at = printed.find(sign);
    if (at != kNowhere && !is_in_a_quoted_line(printed, at)) return printed.substr(at);
  }
  return {};
}

bool Jdk::check_the_machine(const std::string& printed) const {
  // Far more than the classes of any solution.
  constexpr std::size_t kTrialBytes = std::size_t{1} << 20;
  const std::optional<std::string> sign = sign_of_machine_failure(printed);
  if (!sign) return false;
  // A solution can cause the same words, as with a class whose name is too long for a file.
  try {
    os::Scratch().write("trial", std::string(kTrialBytes, 'x'));
    if (!os::trouble_running(java_command({"-version"}))) return true;
  } catch (const SystemError&) {  // NOLINT(bugprone-empty-catch): the error below says more.
  }
  throw SystemError(
      "Java ran out of disk space or memory on this computer. This is not a fault of the "
      "solution:\n" +
      indented(*sign, "  "));
}

std::string class_path_text(const std::vector<std::string>& entries) {
  return join(entries, std::string(1, os::path_list_separator()));
}

std::vector<std::string> edition_arguments(std::span<const RecognitionRule> rules) {
  std::vector<std::string> arguments;
  for (const RecognitionRule& rule : rules) {
    const Edition* edition = find_edition(rule.edition);
    TILTCHECK_ASSERT(edition != nullptr);
    arguments.push_back(fmt::format(
        "name={}:members={}:called={}:driver={}:modelArguments={}:tilt={}:changed={}:maxScore={}:"
        "countsFinished={}",
        edition->name, rule.members, edition->called_members(), edition->driver(),
        edition->model_arguments, edition->tilt_method, edition->tilt_returns_changed,
        edition->has_max_score, edition->counts_score_of_finished_board));
  }
  return arguments;
}

Jdk::Jdk() : java_(required_java()), kept_(classes_kept_for(java_)) {
  for (const auto& [name, bytes] : kept_.read())
    scratch_.write(std::string(kOurClasses) + name, bytes);
  if (has_our_class("Adapter")) {
    start_compiler();
  } else if (const std::optional<std::string> messages = compile_our_own(java_sources())) {
    throw no_jdk({"java.no_adapter"}, *messages);
  }
}

bool Jdk::has_our_class(const std::string& name) const {
  const std::string file = fmt::format("{}{}.class", kOurClasses, name);
  return os::is_a_file(os::join_path(scratch_.path(), file));
}

std::optional<std::string> Jdk::compile_our_own(std::span<const EmbeddedFile> sources) {
  // Inline concatenation spares each adapter the start-up cost of linking call sites.
  std::vector<std::string> arguments = {"-XDstringConcat=inline", "-d", "classes", "-cp",
                                        "classes"};
  for (const EmbeddedFile& source : sources) {
    // From JDK 22, a source file runs only from a folder named for its package.
    const std::string file = os::join_path("tiltcheck", os::file_name(std::string(source.path)));
    scratch_.write(file, source.text);
    arguments.push_back(file);
  }
  std::optional<std::string> messages = compile(arguments);
  if (!messages) kept_.keep(os::join_path(scratch_.path(), std::string(kOurClasses)));
  return messages;
}

os::Command Jdk::java_command(const std::vector<std::string>& arguments) const {
  // Quick to start, and small enough to start within 1 GiB of address space.
  os::Command command = {
      .words = {java_, "-Xmx256m", "-Xms16m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                "-XX:CompressedClassSpaceSize=32m", "-XX:ReservedCodeCacheSize=32m",
                "-XX:-UsePerfData",
                // The JVM's own warnings would be shown as if the solution or javac printed them.
                "-XX:-PrintWarnings", "-Xlog:disable",
                // From JDK 21, the shared classes are otherwise moved in memory at each start.
                "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0", "-Duser.language=en", "-Djava.awt.headless=true"},
      .directory = scratch_.path(),
      .environment = {{"MALLOC_ARENA_MAX", "1"},
                      // A JVM reads file names in the locale's encoding, and ours are UTF-8.
                      {"LC_ALL", "C.UTF-8"},
                      // Options that the user set for other programs can clash with those above.
                      {"JAVA_TOOL_OPTIONS", std::nullopt},
                      {"JDK_JAVA_OPTIONS", std::nullopt},
                      {"_JAVA_OPTIONS", std::nullopt}}};
  add_all(command.words, arguments);
  return command;
}

std::vector<std::string> Jdk::with_adapter(std::vector<std::string> class_path) const {
  class_path.insert(class_path.begin(), os::join_path(scratch_.path(), "classes"));
  return class_path;
}

os::Command Jdk::untrusted_command(const std::string& scratch,
                                   const std::vector<std::string>& arguments) const {
  os::Command command = java_command(arguments);
  command.directory = work_folder_in(scratch);
  os::make_folders(command.directory);
  if (!user_) return command;
  for (const std::string& folder : {scratch_.path(), scratch}) os::lend_folder(folder, *user_);
  command.user = user_;
  command.inherits_environment = false;
  return command;
}

os::Command Jdk::adapter_command(const AdapterPlan& plan) const {
  // On Windows, Java loses the characters of its arguments that the local code page lacks. The
  // temporary folder's path has the user's name in it, but the way between two scratch folders does
  // not.
  std::vector<std::string> class_path = with_adapter(plan.class_path);
  for (std::string& entry : class_path)
    entry = os::relative_path(entry, work_folder_in(plan.folder));
  // The older kind of reflection starts and runs faster in a short-lived JVM.
  os::Command command = untrusted_command(
      plan.folder,
      {"-ea", "-Djava.io.tmpdir=.", fmt::format("-Dtiltcheck.turns={}", plan.most_turns),
       "-Djdk.reflect.useDirectMethodHandle=false", "-cp", class_path_text(class_path),
       "tiltcheck." + plan.main, plan.model});
  add_all(command.words, edition_arguments(plan.editions));
  if (!sandbox_) return command;
  return sandbox_->around(std::move(command), with_adapter(plan.class_path));
}

std::string_view Jdk::protection() const {
  if (sandbox_) return sandbox_->name();
  return user_ ? "user" : "off";
}

void Jdk::run_as(const std::string& user) {
  user_ = user;
  if (const auto trouble = os::trouble_running(untrusted_command(scratch_.path(), {"-version"})))
    throw SystemError(*trouble);
}

void Jdk::start_sandbox() {
  sandbox_.emplace(home_, untrusted_command(scratch_.path(), {"-version"}));
}

void Jdk::throw_if_java_cannot_start() const {
  const os::Command trial = untrusted_command(scratch_.path(), {"-version"});
  if (const auto trouble = os::trouble_running(sandbox_ ? sandbox_->around(trial, {}) : trial)) {
    throw SystemError(
        "Java cannot start on this computer now; it may lack memory. This is not a fault of the "
        "solution:\n" +
        indented(*trouble, "  "));
  }
}

void Jdk::start_compiler() {
  // This JVM runs only javac and our own classes, which need not be verified. With more room it
  // seldom collects garbage. That saves about a twentieth of the time of `check`.
  const char* main = has_our_class("Compiler") ? "tiltcheck.Compiler" : "tiltcheck/Compiler.java";
  auto started = std::make_unique<Connection>(os::start_process(java_command(
      {"-XX:-BytecodeVerificationRemote", "-Xms128m", "-Xmn64m", "-cp", "classes", main})));
  const std::string greeting(trim(started->await(kTimeToCompile).text));
  std::string_view home = greeting;
  const std::optional<std::int64_t> version = parse_integer(take_until(home, ' '));
  const std::string printed = started->take_printed();
  if (!version) check_the_machine(printed);
  if (!version)
    throw no_jdk({"java.runs_no_source", {{"program", java_}}}, indented(printed, "  "));
  // Only the first start sets these, since other threads read them while the compiler is restarted.
  if (version_ == 0) {
    version_ = static_cast<int>(*version);
    home_ = home;
    // What is on PATH may be a script. The sandbox would lack it, and a .bat file breaks on a `|`.
    java_ = os::find_program("java", {os::join_path(home_, "bin")}).value_or(java_);
  }
  compiler_ = std::move(started);
}

std::string Jdk::ask_compiler(const std::string& line, std::string& printed) {
  const std::scoped_lock lock(mutex_);
  const auto ask = [&] {
    if (!compiler_) start_compiler();
    compiler_->send(line + "\n");
    return compiler_->await(kTimeToCompile);
  };
  const bool was_running = compiler_ != nullptr;
  Connection::Answer answer = ask();
  // It may have ended since it was last used, as it does with the thread that started it.
  if (was_running && answer.kind == Reply::Kind::kCrash) {
    compiler_.reset();
    answer = ask();
  }
  const std::string reply(trim(answer.text));
  printed = replace_all(compiler_->take_printed(), "\r\n", "\n");
  if (answer.kind == Reply::Kind::kState) return reply;
  compiler_.reset();
  check_the_machine(printed);
  throw StartError(say("java.compiler_broke_down", {{"cause", answer.cause}}), printed);
}

std::optional<std::string> Jdk::compile(const std::vector<std::string>& arguments) {
  std::string messages;
  // With no processor path of its own, javac would run any plug-in that a solution's jar holds.
  const std::string options =
      "-proc:none\t-processorpath\tnone\t-encoding\tUTF-8\t-g\t-nowarn\t-Xlint:none\t";
  const auto compiles = [&] {
    return ask_compiler("compile\t" + options + join(arguments, "\t"), messages) == "ok";
  };
  if (compiles()) return {};
  // The disk may have been full for only a moment.
  if (check_the_machine(messages) && compiles()) return {};
  check_the_machine(messages);
  return messages;
}

void Jdk::rewrite(const std::string& rewriter, const std::vector<std::string>& arguments,
                  std::span<const std::string> sources) {
  // Right code never needs these classes, so they are not compiled with the adapter.
  std::call_once(rewriters_are_compiled_, [&] {
    if (has_our_class("Instrumenter")) return;
    if (const std::optional<std::string> messages = compile_our_own(java_rewriter_sources())) {
      throw StartError("this JDK cannot compile our own classes:\n" + *messages);
    }
  });
  std::string printed;
  if (ask_compiler(rewriter + "\t" + join(arguments, "\t") + "\t" + join(sources, "\t"), printed) !=
      "ok") {
    throw StartError("the solution cannot be rewritten: " + printed);
  }
}

}  // namespace tiltcheck
