#pragma once

#include "runtime/dispatch/cost_rates.hpp"
#include "runtime/dispatch/likely_lengths.hpp"
#include "runtime/dispatch/target.hpp"
#include "segattn/config.hpp"

namespace segattn {

// What is known of a variant once it is built. The model guesses whatever is 0.
struct Compiled {
  int resident_workgroups = 0;  // on an SM or a WGP
  double step_us = 0;           // of a CU's time, for a full tile's step
};

struct LaunchTime {
  double time = 0;
  double idle = 0;  // of CUs, which a launch that follows can use
};

LaunchTime cost_of_launch(const Target& target, const Launch& launch, const Compiled& compiled, const Rates& rates,
                          const Lengths& lengths);

}  // namespace segattn
