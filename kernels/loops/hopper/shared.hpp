#pragma once

#include "kernels/arch/hopper.hpp"
#include "kernels/features/features.hpp"
#include "kernels/schedules/tiling.hpp"

// What the Hopper loop's producer and consumers share.
namespace segattn::kernel {

constexpr int kConsumers = kSpec.waves / 4;  // warpgroups
constexpr bool kValuesInKeys = kSpec.features.v_in_k;
constexpr bool kConverts = converts_tiles(kSpec);
constexpr int kRingSlots = 2 * kStages;
constexpr int kRawSlots = raw_ring_slots(kSpec);
constexpr int kRingTileBytes = ring_tile_bytes(kSpec);
// Other queries are loaded by the consumers, which convert them on the way.
constexpr bool kQueriesCopied = is_sixteen_bit(kDtype);
constexpr int kProducerWaveKeys = kTileKeys / 4;
// Where V lies in K, a tile passes through the ring in two halves, which are cut after this many dims.
constexpr int kFirstHalfDims = kValuesInKeys ? kValueDim / 2 : kDim;
constexpr int kSecondHalfDims = kValuesInKeys ? kDim - kFirstHalfDims : kValueDim;

using QueryTile = SwizzledTile<kTileRows, 2 * kDim>;
using RingTile = SwizzledTile<kTileKeys, kRingTileBytes / kTileKeys>;

SEGATTN_DEVICE int producer_first_key() {
  return static_cast<int>(untraced(threadIdx.x) / kWaveSize) * kProducerWaveKeys;
}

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

// Under a mask the producer leaves tiles out, so it says what each one is.
struct TileNote {
  static constexpr int kValues = -1;
  static constexpr int kLastValues = -2;
  static constexpr u32 kKept = 16;  // more than both rings hold

  int code;

  static SEGATTN_DEVICE TileNote of_keys(int first_key, bool is_plain) {
    return {(2 * first_key) + (is_plain ? 1 : 0)};
  }
  SEGATTN_DEVICE int first_key() const { return code >> 1; }
  SEGATTN_DEVICE bool is_plain() const { return (code & 1) != 0; }
};

struct Item {
  Work work;         // no rows means that there is no more
  float key_factor;  // these two undo the gains
  float value_factor;
};

struct Control {
  Barrier filled[kRingSlots];
  Barrier freed[kRingSlots];
  Barrier landed[larger(4 * kRawSlots, 1)];  // for each raw tile of blocks and each of the producer's waves
  Barrier queries_filled;                    // and the item written
  Barrier queries_freed;
  Barrier weights_filled;
  Barrier weights_freed;
  Item items[2];  // the producer runs at most one ahead
  TileNote notes[TileNote::kKept];
};
static_assert(sizeof(Control) <= kHopperControlBytes);

class SharedState {
 public:
  SEGATTN_DEVICE explicit SharedState(char* shared) : shared_(shared) {}

  SEGATTN_DEVICE Control& control() const { return *reinterpret_cast<Control*>(shared_ + kControlOffset); }
  SEGATTN_DEVICE u32 queries() const { return shared_address(shared_); }
  SEGATTN_DEVICE u32 tile(u32 slot) const {
    const u32 half = kValuesInKeys ? slot % 2 * kFirstHalfDims / 64 * RingTile::kPanelBytes : 0;
    return queries() + ring_offset(kSpec) + ((kValuesInKeys ? slot / 2 : slot) * kRingTileBytes) + half;
  }
  SEGATTN_DEVICE const char* raw_tile(u32 slot) const { return shared_ + kRawOffset + (slot * raw_tile_bytes(kSpec)); }
  SEGATTN_DEVICE char* weights() const { return shared_ + kWeightsOffset; }

  SEGATTN_DEVICE void initialise() const {
    // No copy writes the part of a product's last step that lies past the head, and NaN times zero is NaN.
    if constexpr (kDim * kKeyMathBytes % 32 != 0) {
      for (int offset = thread_index() * kChunkBytes; offset < kControlOffset; offset += kThreads * kChunkBytes) {
        write(shared_ + offset, Chunk{});
      }
    }
    if (thread_index() < kRingSlots) {
      // An arrival after copies does not publish the note, so each wave arrives once more.
      control().filled[thread_index()].expect(kWarpgroupThreads + (kMasked && !kConverts ? 4 : 0));
      control().freed[thread_index()].expect(kSpec.waves);
    }
    if (is_blocks(kKeyElement) && thread_index() < 4 * kRawSlots) control().landed[thread_index()].expect(kWaveSize);
    if (thread_index() == 0) {
      control().queries_filled.expect(kWarpgroupThreads + 1);
      control().queries_freed.expect(kConsumers * kWarpgroupThreads);
      control().weights_filled.expect(kWarpgroupThreads);
      control().weights_freed.expect(kWarpgroupThreads);
    }
    publish_to_products();
    workgroup_barrier();
  }

 private:
  static constexpr int kRawOffset = raw_ring_offset(kSpec);
  static constexpr int kWeightsOffset = weights_offset(kSpec);
  static constexpr int kControlOffset = control_offset(kSpec);

  char* shared_;
};

}  // namespace segattn::kernel
