#include "harness/edit/update.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class UpdateCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.repeatable("PATH", "", paths_,
                     "Files and folders; - reads standard input and prints the result");
    flags.require("PATH");
    flags.toggle("--overwrite", overwrite_, "Also correct stated values that are wrong");
    flags.toggle("--check", check_, "Only show the diff, and exit 1 if there is one");
  }

  Exit run() override {
    const Corpus corpus(paths_);
    for (const Diagnostic& problem : corpus.problems()) report(problem);
    for (const std::string& path : corpus.paths()) {
      try {
        update(path);
      } catch (const InputError& error) {
        report(error.diagnostic());
      } catch (const Error& error) {
        report({path, {}, error.what()});
      }
    }
    return status_;
  }

 private:
  void report(const Diagnostic& problem) {
    print_error(to_string(problem));
    status_ = Exit::kBadInput;
  }

  void update(const std::string& path) {
    const bool piped = path == "-";
    const Descriptor lock = lock_for_editing(path);
    const Update result = update_expectations(
        ScenarioFile(piped ? "<stdin>" : path, read_stored_bytes(path)), overwrite_);
    for (const std::string& wrong : result.wrong_values) {
      print_error(fmt::format(
          "note: {} states a value that the rules do not give; --overwrite corrects it\n",
          printable(wrong)));
    }
    if (check_ && !result.diff.empty()) status_ = std::max(status_, Exit::kFailed);
    if (!check_ && (piped || !result.diff.empty())) write_file(path, result.bytes);
    if (check_ || !piped) write_file("-", result.diff);
  }

  std::vector<std::string> paths_;
  bool overwrite_ = false;
  bool check_ = false;
  Exit status_ = Exit::kOk;
};

}  // namespace

CommandEntry update_command() {
  return {"update", "Fill in missing expectations, in place", "tiltcheck update my.yaml",
          std::make_unique<UpdateCommand>()};
}

}  // namespace tiltcheck
