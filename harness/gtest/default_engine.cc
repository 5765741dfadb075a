#include "harness/subject/engine_subject.h"

namespace tiltcheck {

std::unique_ptr<Engine> make_engine() { return std::make_unique<BuiltInEngine>(); }

}  // namespace tiltcheck
