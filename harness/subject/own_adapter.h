// A course solution shares its process with our adapter, and could write replies itself. It must
// not gain by leaving a value out or declining a case, so its replies must be as whole as the
// adapter's.
#pragma once

#include "harness/subject/subject.h"

namespace tiltcheck {

// Whether the adapter could have given that reply. Requires traits with an edition, and a scenario
// in which no request has been declined or has failed.
bool could_be_our_adapters(const Reply& reply, const Request& request, const Traits& traits,
                           const Focus& focus);

}  // namespace tiltcheck
