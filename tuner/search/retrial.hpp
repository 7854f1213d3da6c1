#pragma once

#include "tuner/search/venue.hpp"

namespace segattn::tuner {

// Runs the trials for which the store bars variants again, and lifts each bar whose trials all pass now: the GPU may
// have been at fault. Throws as Venue::work_through and Blame.
void retry_barred(Venue& venue);

}  // namespace segattn::tuner
