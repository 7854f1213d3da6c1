#pragma once

#include "kernels/arch/basics.hpp"

namespace segattn::kernel {

// Joins eight bits of each lane with those of the same lane in the other waves. LDS must be free.
SEGATTN_DEVICE u32 or_across_waves(char* shared, u32 bits) {
  write(shared + thread_index(), static_cast<u8>(bits));
  workgroup_barrier();
  u32 any = 0;
  SEGATTN_UNROLL
  for (int wave = 0; wave < kSpec.waves; ++wave) any |= read<u8>(shared + (wave * kWaveSize) + lane_index());
  workgroup_barrier();
  return any;
}

// Of all threads, and the same in all.
template <int kBits>
SEGATTN_DEVICE u32 or_across_workgroup(char* shared, u32 bits) {
  const u32 of_lane = or_across_waves(shared, bits);
  u32 any = 0;
  SEGATTN_UNROLL
  for (u32 bit = 1; bit < 1U << kBits; bit *= 2) any |= ballot((of_lane & bit) != 0) != 0 ? bit : 0;
  return broadcast(static_cast<int>(any), 0);  // which tells ptxas that it fits a uniform register
}

}  // namespace segattn::kernel
