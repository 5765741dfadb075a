#include "harness/diagnose/observe/copy_process.h"

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

// A JVM starts in a fraction of this, even on a busy computer.
constexpr Seconds kTimeToStart = 30;
// Each copy ends an endless loop by itself, so only code that waits can reach this.
constexpr Seconds kTimeToReply = 10;

}  // namespace

void CopyProcess::start() {
  program_ = std::make_unique<Connection>(launch_());
  program_->send("hello\n");
  if (!program_->await(kTimeToStart).text.starts_with("hello")) throw StartError("no greeting");
  is_fresh_ = true;
}

void CopyProcess::send(std::string_view lines) {
  TILTCHECK_ASSERT(is_running());
  is_fresh_ = false;
  program_->send(lines);
}

std::string_view CopyProcess::next_reply() {
  const Connection::Answer answer = program_->await(kTimeToReply);
  if (answer.kind != Reply::Kind::kState) throw StartError("no reply");
  return trim(answer.text);
}

}  // namespace tiltcheck
