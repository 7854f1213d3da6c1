#pragma once

#include "kernels/arch/hopper.hpp"
#include "kernels/features/features.hpp"
#include "kernels/schedules/tiling.hpp"

// What the Hopper loop's producer and consumers share.
namespace segattn::kernel {

constexpr int kConsumers = kSpec.waves / 4;  // warpgroups
constexpr int kRingSlots = 2 * kStages;
constexpr int kRingTileBytes = ring_tile_bytes(kSpec);
// Other queries are loaded by the consumers, which convert and pad them on the way.
constexpr bool kQueriesCopied = is_sixteen_bit(kDtype) && kDim % kBlock == 0;

using QueryTile = SwizzledTile<kTileRows, 2 * kDim>;
using RingTile = SwizzledTile<kTileKeys, kRingTileBytes / kTileKeys>;
// As cp.async leaves them: in the ring if they have 16 bits, else in the raw ring.
constexpr int kCopiedWidth = is_fp8(kKeyElement) ? raw_width(kSpec) : 128;
using CopiedKeys = SwizzledTile<kTileKeys, row_bytes(kSpec.k), kCopiedWidth>;
using CopiedValues = SwizzledTile<kTileKeys, row_bytes(kSpec.v), kCopiedWidth>;

// The first key of a work's step, where steps count from key_begin by kTileKeys.
SEGATTN_DEVICE int walked_key(int key_begin, int key_end, int step_key) {
  if constexpr (!Features::kRisesTowardsQuery) return step_key;
  const int last = (divide_up(key_end - key_begin, kTileKeys) - 1) * kTileKeys;
  return larger(key_begin + last - (step_key - key_begin), key_begin);
}

// Tiles pass through one ring in the order in which they are used and freed: K0, K1, V0, K2, V1, and so on.
struct RingPosition {
  u32 slot = 0;
  u32 parity = 0;

  SEGATTN_DEVICE RingPosition step() {
    const RingPosition before = *this;
    if (++slot == kRingSlots) *this = {0, parity ^ 1U};
    return before;
  }
};

struct Control {
  Barrier filled[kRingSlots];
  Barrier freed[kRingSlots];
  Barrier queries_filled;  // and the work item written
  Barrier queries_freed;
  // The producer runs at most one item ahead. No rows means that there is no more work.
  Work work[2];
};
static_assert(sizeof(Control) <= kHopperControlBytes);

class SharedState {
 public:
  SEGATTN_DEVICE explicit SharedState(char* shared) : shared_(shared) {}

  SEGATTN_DEVICE Control& control() const { return *reinterpret_cast<Control*>(shared_ + kControlOffset); }
  SEGATTN_DEVICE u32 queries() const { return shared_address(shared_); }
  SEGATTN_DEVICE u32 tile(u32 slot) const { return queries() + ring_offset(kSpec) + (slot * kRingTileBytes); }
  SEGATTN_DEVICE u32 raw_tile(u32 slot) const {
    return queries() + raw_ring_offset(kSpec) + (slot * raw_tile_bytes(kSpec));
  }

  SEGATTN_DEVICE void initialise() const {
    // No copy writes the part of a product's last step that lies past the head, and NaN times zero is NaN.
    if constexpr (kDim * kKeyMathBytes % 32 != 0) {
      for (int offset = thread_index() * kChunkBytes; offset < kControlOffset; offset += kThreads * kChunkBytes) {
        write(shared_ + offset, Chunk{});
      }
      publish_to_products();
    }
    if (thread_index() < kRingSlots) {
      control().filled[thread_index()].expect(kWarpgroupThreads);
      control().freed[thread_index()].expect(kSpec.waves);
    }
    if (thread_index() == 0) {
      control().queries_filled.expect(kWarpgroupThreads + 1);
      control().queries_freed.expect(kConsumers * kWarpgroupThreads);
    }
    workgroup_barrier();
  }

 private:
  static constexpr int kControlOffset = control_offset(kSpec);

  char* shared_;
};

}  // namespace segattn::kernel
