#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "runtime/compile/program.hpp"

namespace segattn::test {

// The waves a SIMD that LLVM reported for a kernel of an AMD code object, or -1.
inline int compilers_occupancy(const CodeObject& code, std::string_view kernel = kEntryPoint) {
  constexpr std::string_view kLabel = "Occupancy [waves/SIMD]: ";
  const std::size_t found = code.log.find(kLabel, code.log.find(fmt::format("Function Name: {} ", kernel)));
  return found == std::string::npos ? -1 : std::stoi(code.log.substr(found + kLabel.size()));
}

// A kernel that only takes `shared_bytes` of LDS and registers up to the named ones, such as R"("v202", "s99")".
inline std::string kernel_that_takes(std::string_view name, int threads, std::string_view last_registers,
                                     int shared_bytes) {
  return fmt::format(R"(
    extern "C" __global__ __attribute__((amdgpu_flat_work_group_size({1}, {1}))) void {0}(char* to) {{
      __shared__ char shared[{3}];
      shared[threadIdx.x] = to[1];
      asm volatile("" : : : {2}, "memory");
      to[0] = shared[to[2]];
    }})",
                     name, threads, last_registers, shared_bytes);
}

inline Program program_that_takes(std::string_view arch, int threads, std::string_view last_registers,
                                  int shared_bytes) {
  return {.target = std::string(arch), .text = kernel_that_takes(kEntryPoint, threads, last_registers, shared_bytes)};
}

}  // namespace segattn::test
