#pragma once

#include <array>

#include "tuner/emulator/core/instruction.hpp"

namespace segattn::emulator {

// LDS has 32 banks of 4 bytes. A pass serves 32 consecutive lanes for accesses of up to 4 bytes, 16 for 8 bytes, and 8
// for wider ones. Each further word in its fullest bank is a conflict. Kernels have few patterns, so it remembers them.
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
