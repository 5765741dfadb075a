#include "harness/terminal/recorder.h"

#include <fcntl.h>

#include <cerrno>
#include <tuple>
#include <utility>

#include "harness/base/output.h"
#include "harness/scenario/writer.h"

namespace tiltcheck {

Recorder::Recorder(std::string path, bool overwrite)
    : path_(std::move(path)),
      file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (overwrite ? O_TRUNC : O_EXCL),
                   0666)) {
  if (file_) return;
  if (errno == EEXIST) throw Error(path_ + " exists; choose another name, or add --overwrite");
  throw os_error("cannot write " + path_);
}

void Recorder::append(std::string_view text) {
  if (!write_all(file_.get(), text)) {
    const int cause = errno;
    std::ignore = ::ftruncate(file_.get(), length_);  // Takes back a part of a line.
    errno = cause;
    throw os_error("cannot write " + path_);
  }
  length_ += std::ssize(text);
}

void Recorder::begin_game(const Scenario& heading) {
  has_steps_ = false;
  append(to_yaml_document(heading));
}

void Recorder::add(const Step& step) {
  append((std::exchange(has_steps_, true) ? "" : "steps:\n") + to_yaml_item(step));
}

void Recorder::end_game(const Game& game) {
  Scenario rest{.start = Start::of(game)};
  expect_the_result(rest);
  add(rest.steps.back());
}

}  // namespace tiltcheck
