#pragma once

#include "runtime/dispatch/fit.hpp"

namespace segattn {

// In no unit: it only compares tiles of the Hopper loop that differ in height. That loop has one workgroup on each CU,
// so a few more queries can add a whole round, which no row nearby can know.
double hopper_cost(const Target& target, const Shape& shape, const Config& config);

}  // namespace segattn
