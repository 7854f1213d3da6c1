#include "runtime/dispatch/occupancy.hpp"

#include <algorithm>

#include "runtime/support/arithmetic.hpp"

namespace segattn {
namespace {

// On CDNA, a code object's count of vector registers includes the accumulators, which share their file.
int waves_by_registers(const Arch& arch, const Resources& resources) {
  const int registers = round_up(std::max(resources.vector_registers, 1), arch.register_granule);
  const int waves = std::min(arch.max_waves_per_simd, arch.registers_per_simd_lane / registers);
  if (arch.scalar_registers_per_simd == 0) return waves;
  return std::min(waves, arch.scalar_registers_per_simd / std::max(resources.scalar_registers, 1));
}

}  // namespace

Occupancy occupancy_of(const Arch& arch, int threads, const Resources& resources) {
  const int simds = arch.simds_per_cu * arch.cus_per_multiprocessor;
  const int waves = ceil_div(threads, arch.wave_size);
  const int shared = std::max(resources.shared_bytes + arch.shared_bytes_reserved, 1);
  const int workgroups =
      std::min(arch.max_waves_per_simd * simds / waves, arch.shared_bytes_per_multiprocessor / shared);
  const int by_registers = waves_by_registers(arch, resources);
  return {.workgroups = std::min(workgroups, by_registers * simds / waves),
          .waves_per_simd = std::min(ceil_div(workgroups * waves, simds), by_registers)};
}

}  // namespace segattn
