#pragma once

#include "tuner/search/cell/context.hpp"

namespace segattn::tuner {

// Runs the trials for which the store bars variants again, and lifts each bar whose trials all pass now: the GPU may
// have been at fault. Throws as SearchContext::work_through and FaultIsolator.
void retry_barred(SearchContext& context);

}  // namespace segattn::tuner
