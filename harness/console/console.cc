#include "harness/console/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/os/environment.h"
#include "harness/os/file.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

class StandardError final : public Sink {
 public:
  void write(std::string_view text) override {
    try {
      os::File::standard(os::Stream::kError).write(text);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    }
  }
};

// `bazel run` starts a program in its runfiles, and says in a variable where the user is.
void return_to_the_users_folder() {
  const std::optional<std::string> folder = os::environment_variable("BUILD_WORKING_DIRECTORY");
  if (folder && contains(os::absolute_path("."), ".runfiles")) os::enter_folder(*folder);
}

void use_the_users_language() {
  const std::optional<std::string> chosen = os::environment_variable("TILTCHECK_LANG");
  // English stays in use on a system whose language has no table.
  if (!chosen) return static_cast<void>(use_language(os::system_language()));
  try {
    choose_language(*chosen);
  } catch (const BadInput& error) {
    throw BadInput(std::string("TILTCHECK_LANG: ") + error.what());
  }
}

void print_error(std::string_view message) {
  standard_error().write("tiltcheck: " + say_label("label.error") + printable_lines(trim(message)) +
                         "\n");
}

}  // namespace

bool wants_color(ColorChoice choice, bool is_terminal) {
  if (choice != ColorChoice::kAuto) return choice == ColorChoice::kAlways;
  return is_terminal && !os::environment_variable("NO_COLOR");
}

void choose_language(const std::string& code) {
  if (!use_language(code))
    throw BadInput("it takes " + join(languages(), " or ") + "; not " + cited(code));
}

Sink& standard_error() {
  static StandardError sink;
  return sink;
}

void print_note(const std::string& note) {
  standard_error().write(say_label("label.note") + printable(note) + "\n");
}

bool clear_the_terminal() {
  if (!os::File::standard(os::Stream::kOutput).is_terminal()) return false;
  print_text("\x1b[H\x1b[2J");
  return true;
}

void print_text(std::string_view text) { write_file("-", text, {}); }

void write_file(const std::string& path, std::string_view text, const os::Permit& permit) {
  os::Output output(path, permit);
  output.write(text);
  commit(output);
}

void commit(os::Output& output) {
  if (const std::optional<std::string> note = output.commit()) print_note(*note);
}

ExitStatus run_program(const std::function<ExitStatus()>& command) {
  try {
    os::prepare_process();
    return_to_the_users_folder();
    use_the_users_language();
    return command();
  } catch (const os::PipeClosed&) {
    os::end_for_closed_pipe();
  } catch (const BadFile& error) {
    standard_error().write(to_string(error.diagnostic()));
  } catch (const StartError& error) {
    print_error(error.what());
    return ExitStatus::kNoSubject;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return ExitStatus::kError;
}

ProgressBar::ProgressBar(const Message& unit, std::size_t total)
    : unit_(say(unit)),
      total_(total),
      visible_(total > 0 && os::File::standard(os::Stream::kError).is_terminal()) {
  show(0);
}

ProgressBar::~ProgressBar() {
  if (visible_) standard_error().write("\r\x1b[K");
}

void ProgressBar::show(std::size_t done) const {
  constexpr std::size_t kWidth = 30;
  if (!visible_) return;
  done = std::min(done, total_);
  standard_error().write(fmt::format("\r[{:<{}}] {}/{} {}",
                                     std::string(kWidth * done / total_, '#'), kWidth, done, total_,
                                     unit_));
}

}  // namespace tiltcheck
