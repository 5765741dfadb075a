#pragma once

#include "harness/findings/examination.h"
#include "harness/judge/known_failures.h"
#include "harness/os/output.h"

namespace tiltcheck {

struct KnownFailuresFile {
  // A list that is to be rewritten need not exist yet. Throws BadFile.
  KnownFailuresFile(const std::string& path, bool is_rewritten);

  // Replaces the file, unless the examination left a case unjudged. It adds a note on that.
  void rewrite(Examination& examination) const;

  os::Permit permit;  // It is made before the list is read.
  KnownFailures list;
};

}  // namespace tiltcheck
