#include "harness/java/build.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

namespace fs = std::filesystem;

constexpr int kFirstJdkForSp24 = 16;
constexpr int kMostRepairs = 8;

// The lines of `file` at which javac reports an error.
std::set<int> error_lines(std::string_view messages, const std::string& file) {
  std::set<int> lines;
  while (!messages.empty()) {
    std::string_view line = take_until(messages, '\n');
    if (!line.starts_with(file + ":")) continue;
    line.remove_prefix(file.size() + 1);
    const std::optional<std::int64_t> number = parse_integer(take_until(line, ':'));
    if (number && line.starts_with(" error")) lines.insert(static_cast<int>(*number));
  }
  return lines;
}

// As `static final int BOARD_SIZE = 4;`.
bool is_numeric_constant(std::string_view line) {
  const std::string_view declaration = take_until(line, '=');
  const std::string_view value = trim(line.substr(0, line.find(';')));
  return contains(declaration, "static final ") && declaration.find_first_of("/*(") == kNowhere &&
         contains(line, ";") && !value.empty() &&
         value.find_first_not_of("0123456789.") == kNowhere;
}

}  // namespace

JavaBuild::JavaBuild(Jdk& jdk, Solution solution)
    : solution_(std::move(solution)), class_path_(scratch_.path() / "classes") {
  std::set<fs::path> staged;
  std::erase_if(solution_.sources,
                [&](const JavaSource& source) { return !staged.insert(copy_of(source)).second; });
  for (const JavaSource& source : solution_.sources) stage(source);

  const JavaSource& model = solution_.sources[0];
  const auto compile = [&] {
    return jdk.compile({"-d", scratch_.path() / "classes", "-sourcepath", scratch_.path() / "src",
                        "-Xprefer:source", "-cp", class_path_, copy_of(model)});
  };
  std::optional<std::string> messages = compile();
  for (int i = 0; messages && i < kMostRepairs && repair(*messages); ++i) messages = compile();

  if (messages) {
    std::string text = *messages;
    for (const JavaSource& source : solution_.sources) {
      text = replace_all(text, copy_of(source).string(), source.path.string());
    }
    for (const std::string& note : solution_.notes) text += "note: " + note + "\n";
    const bool old_jdk =
        model.package.ends_with("game2048logic") && jdk.version() < kFirstJdkForSp24;
    throw Error(old_jdk ? fmt::format("this edition needs JDK {} or later, and this is JDK {}\n{}",
                                      kFirstJdkForSp24, jdk.version(), text)
                        : "the solution does not compile:\n" + text,
                Exit::kNoSubject);
  }
  command_ =
      jdk.adapter_command(class_path_, model.package.empty() ? "Model" : model.package + ".Model");
  command_.directory = scratch_.path();
}

fs::path JavaBuild::copy_of(const JavaSource& source) const {
  return scratch_.path() / "src" / replace_all(source.package, ".", "/") / source.path.filename();
}

void JavaBuild::stage(const JavaSource& source) const {
  scratch_.write(copy_of(source), source.text);
}

bool JavaBuild::repair(const std::string& messages) {
  if (add_jars()) return true;
  bool repaired = false;
  for (JavaSource& source : solution_.sources) {
    const std::set<int> lines = error_lines(messages, copy_of(source));
    const bool is_gui = source.path.stem() == "Main" || source.path.stem() == "GUI";
    if (!lines.empty() && is_gui && reduce_main_to_constants()) return true;
  }
  for (JavaSource& source : solution_.sources) {
    for (const int line : error_lines(messages, copy_of(source)))
      repaired |= drop_import(source, line);
  }
  return repaired;
}

bool JavaBuild::add_jars() {
  const std::vector<fs::path> jars = std::exchange(solution_.jars, {});
  bool added = false;
  for (std::size_t i = 0; i < jars.size(); ++i) {
    // javac stops at a jar that is no archive, as a Git LFS pointer is not.
    std::string magic(2, '\0');
    std::ifstream(jars[i], std::ios::binary).read(magic.data(), 2);
    if (magic != "PK") continue;
    // A link's name is safe in a class path, whatever the jar's is.
    const fs::path link = scratch_.path() / fmt::format("{}.jar", i);
    fs::create_symlink(fs::absolute(jars[i]), link);
    class_path_ += ":" + link.string();
    added = true;
  }
  return added;
}

bool JavaBuild::drop_import(JavaSource& source, int line) {
  std::string_view rest = source.text;
  for (int i = 1; i < line; ++i) take_until(rest, '\n');
  const std::size_t start = source.text.size() - rest.size();
  const std::string_view text = take_until(rest, '\n');
  if (!trim(text).starts_with("import ") || !contains(text, ";")) return false;
  const std::size_t length = text.find(';') + 1;
  solution_.notes.push_back(fmt::format("{}:{}: left out {}, which cannot be resolved",
                                        source.path.string(), line,
                                        cited(trim(text.substr(0, length)))));
  source.text.erase(start, length);
  stage(source);
  return true;
}

// A Model that reads Main.BOARD_SIZE would otherwise need the whole GUI and its library.
bool JavaBuild::reduce_main_to_constants() {
  for (JavaSource& source : solution_.sources) {
    if (source.path.stem() != "Main" || !contains(source.text, "void main")) continue;
    std::string stub = source.package.empty() ? "" : fmt::format("package {};", source.package);
    stub += "public class Main {\n";
    for (std::string_view rest = source.text; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      if (is_numeric_constant(line)) stub.append(line.substr(0, line.find(';'))).append(";\n");
    }
    source.text = stub + "}\n";
    stage(source);
    solution_.notes.push_back(source.path.string() +
                              ": used only its constants, as the GUI does not compile here");
    return true;
  }
  return false;
}

}  // namespace tiltcheck
