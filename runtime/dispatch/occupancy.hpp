#pragma once

#include "runtime/compile/program.hpp"
#include "runtime/support/arch.hpp"

namespace segattn {

struct Occupancy {
  int workgroups = 0;  // that one multiprocessor (an SM or a WGP) holds at once
  // LLVM's figure. It counts the waves that the registers leave room for, even where they make no whole workgroup.
  int waves_per_simd = 0;
};

// From the code object and the arch table alone, since some drivers answer 0 for a kernel that runs. `shared_bytes` in
// `resources` is all that a workgroup takes.
Occupancy occupancy_of(const Arch& arch, int threads, const Resources& resources);

}  // namespace segattn
