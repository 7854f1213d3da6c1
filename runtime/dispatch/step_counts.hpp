#pragma once

#include <optional>

#include "runtime/dispatch/variant.hpp"

namespace segattn {

// What one workgroup executes for one key tile, as the emulator counts it. Instructions count once for each wave.
struct StepCounts {
  double matrix = 0;  // products of 16 x 16 x 16
  double other = 0;   // other vector instructions, those for memory included
  double shared_bytes = 0;
  double global_bytes = 0;

  bool operator==(const StepCounts&) const = default;
};

// Of a CU's time, if nothing ever waits.
double counted_step_us(const Variant& variant, const StepCounts& step);

// The rate that the arch's example card cannot pass with this main loop. Only WMMA's loops have such a bound.
std::optional<double> bound_teraflops(const Variant& variant, const StepCounts& step);

}  // namespace segattn
