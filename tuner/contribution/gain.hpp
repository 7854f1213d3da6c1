#pragma once

#include <vector>

#include "tuner/measure/gpu/machine.hpp"
#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// For a seeded sample of the cells that `after` has measured on this machine: the weighted time of what `before` would
// launch, over that of the row. Both are timed anew, since the times that chose a winner flatter it. Sorted.
std::vector<double> measure_gains(const Machine& machine, const std::vector<TunedRow>& before,
                                  const std::vector<TunedRow>& after);

// Whether the row was measured with this very setup.
bool is_from(const Setup& setup, const TunedRow& row);

}  // namespace segattn::tuner
