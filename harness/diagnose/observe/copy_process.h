// The running adapter of a rewritten copy. It is spoken to directly, as it gives no verdict.
#pragma once

#include <memory>
#include <string_view>

#include "harness/subject/connection.h"

namespace tiltcheck {

class CopyProcess {
 public:
  explicit CopyProcess(Launcher launch) : launch_(std::move(launch)) {}

  // Starts it, in place of any that is running. Throws StartError.
  void start();
  void stop() { program_.reset(); }
  bool is_running() const { return program_ != nullptr; }
  // Whether it has been sent nothing since it started.
  bool is_fresh() const { return is_running() && is_fresh_; }

  // These require that it is running.
  Seconds now() const { return program_->now(); }
  void send(std::string_view lines);
  // It is valid until the next call. Throws StartError if none comes.
  std::string_view next_reply();

 private:
  Launcher launch_;
  std::unique_ptr<Connection> program_;
  bool is_fresh_ = false;
};

}  // namespace tiltcheck
