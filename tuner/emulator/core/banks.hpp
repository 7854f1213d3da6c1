#pragma once

#include <array>

#include "tuner/emulator/core/instruction.hpp"

namespace segattn::emulator {

// The model of LDS's banks that docs/emulator.md states. Kernels have few patterns of access, so it remembers them.
class Banks {
 public:
  // Passes beyond those that an access of this width always takes. `in_pairs` is for CDNA's reads of 16 bytes.
  U32 conflicts(const std::array<U32, kLanes>& addresses, U32 active_lanes, int lane_bytes, bool in_pairs);

 private:
  static constexpr int kHashBits = 6;

  struct Pattern {
    std::array<U32, kLanes> offsets{};
    U32 active_lanes = 0;
    int lane_bytes = 0;

    bool operator==(const Pattern&) const = default;
  };
  struct Known {
    Pattern pattern;
    U32 conflicts = 0;
  };

  std::array<std::array<Known, 1 << kHashBits>, 2> known_{};
};

}  // namespace segattn::emulator
