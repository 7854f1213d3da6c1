#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "runtime/compile/program.hpp"

namespace segattn::test {

// The waves a SIMD that LLVM reported for an AMD code object, or -1.
inline int compilers_occupancy(const CodeObject& code) {
  constexpr std::string_view kLabel = "Occupancy [waves/SIMD]: ";
  const std::size_t found = code.log.find(kLabel);
  return found == std::string::npos ? -1 : std::stoi(code.log.substr(found + kLabel.size()));
}

// A kernel that takes `shared_bytes` of LDS and registers up to the named ones, such as R"("v202", "s99")". Each of its
// threads writes its own number in the grid.
inline Program program_that_takes(std::string_view arch, int threads, std::string_view last_registers,
                                  int shared_bytes) {
  return {.target = std::string(arch),
          .text = fmt::format(R"(
    extern "C" __global__ __attribute__((amdgpu_flat_work_group_size({0}, {0}))) void segattn_kernel(unsigned* to) {{
      __shared__ unsigned shared[{2} / 4];
      const unsigned thread = threadIdx.x;
      shared[thread] = blockIdx.x * {0} + thread;
      asm volatile("" : : : {1}, "memory");
      to[blockIdx.x * {0} + thread] = shared[thread];
    }})",
                              threads, last_registers, shared_bytes)};
}

}  // namespace segattn::test
