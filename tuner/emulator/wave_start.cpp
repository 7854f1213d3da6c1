// What the hardware tells a new wave.
#include <algorithm>

#include "tuner/emulator/workgroup.hpp"

namespace segattn::emulator {
namespace {

// Bits of rsrc2.
constexpr U32 kScratch = 1 << 0;
constexpr U32 kWorkgroupX = 1 << 7;
constexpr U32 kWorkgroupY = 1 << 8;
constexpr U32 kWorkgroupZ = 1 << 9;
constexpr U32 kWorkgroupInfo = 1 << 10;

// They follow as many user registers as the kernel declares, which on gfx11 may be more than it asks for.
void set_system_registers(Wave& wave, const WorkgroupSetup& setup, U32 workgroup) {
  U32 next = bit_field(setup.rsrc2, 1, 5);
  const auto set_if = [&](U32 bit, U32 value) {
    if ((setup.rsrc2 & bit) != 0) wave.scalar[next++] = value;
  };
  set_if(kWorkgroupX, workgroup);
  set_if(kWorkgroupY, 0);
  set_if(kWorkgroupZ, 0);
  set_if(kWorkgroupInfo, kPoison);
  if (!has_architected_scratch(setup.generation)) set_if(kScratch, scratch_offset(wave));
}

}  // namespace

void start_wave(Wave& wave, const WorkgroupSetup& setup, U32 workgroup) {
  std::ranges::copy(setup.user_registers, wave.scalar.begin());
  wave.scalar[kExec + 1] = 0;
  wave.scalar[kScc] = 0;
  wave.for_each_half([&] {
    const U32 first_thread = (wave.index * wave.lanes()) + (wave.half * kLanes);
    for (U32 lane = 0; lane < kLanes; ++lane) wave.vector[0][lane] = first_thread + lane;
    wave.scalar[kExec + wave.half] = bit_field(kAllLanes, 0, setup.threads - std::min(first_thread, setup.threads));
  });
  if (setup.generation == Generation::rdna2) {  // the others pack a thread's y and z into v0
    for (U32 axis = 1; axis <= bit_field(setup.rsrc2, 11, 2); ++axis) wave.vector[axis].fill(0);
  }
  if (setup.generation == Generation::rdna4) {
    wave.scalar[kTrapTemporaries + 7] = 0;  // the workgroup's y and z
    wave.scalar[kTrapTemporaries + 8] = U32{wave.index} << 25;
    wave.scalar[kTrapTemporaries + 9] = workgroup;
  } else {
    set_system_registers(wave, setup, workgroup);
  }
}

}  // namespace segattn::emulator
