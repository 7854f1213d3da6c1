#pragma once

#include <span>

#include "tuner/emulator/core/wave.hpp"

namespace segattn::emulator {

// The buffer resource for scratch has this base, to which a kernel adds its wave's offset. No allocation lies there.
inline constexpr U64 kScratchBase = 0x7ffffff000;
inline U32 scratch_offset(const Wave& wave) { return (wave.index + 1U) << 20; }

// What the hardware tells a new wave.
struct WaveStart {
  std::span<const U32> user_registers;
  U32 rsrc2 = 0;  // of the kernel descriptor
  U32 workgroup = 0;
  U32 threads = 0;  // of the workgroup
};

void start_wave(Wave& wave, const WaveStart& start);

}  // namespace segattn::emulator
