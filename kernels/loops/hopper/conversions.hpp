#pragma once

#include "kernels/formats/numbers.hpp"
#include "kernels/loops/hopper/shared.hpp"

// How the producer turns an fp8 tile that has landed into one that wgmma can read. Each wave converts the very rows
// that it copied, so it need not wait for any other. `claim` waits for a free tile, and gives its address.
namespace segattn::kernel {

constexpr int kProducerWaveKeys = kTileKeys / 4;

SEGATTN_DEVICE int producer_first_key() { return static_cast<int>(threadIdx.x / kWaveSize) * kProducerWaveKeys; }

// Widens each chunk to fp16 or, for the keys of fp8 products, moves it as it is.
class RowConversion {
 public:
  template <bool kWidens, class Claim>
  static SEGATTN_DEVICE void run(u32 from, const Claim& claim) {
    constexpr int kChunks = kCopySteps * CopiedKeys::kPanels;
    constexpr int kAhead = smaller(kChunks, kConsumers == 1 ? 8 : 2);  // as many as the registers allow
    Chunk raw[kChunks];
    SEGATTN_UNROLL
    for (int index = 0; index < kAhead; ++index) raw[index] = load_shared(from + raw_offset(index));
    const u32 to = claim();
    SEGATTN_UNROLL
    for (int index = 0; index < kChunks; ++index) {
      if (index + kAhead < kChunks) raw[index + kAhead] = load_shared(from + raw_offset(index + kAhead));
      if constexpr (!kWidens) {
        store_shared(to + raw_offset(index), raw[index]);
      } else {
        store_wide(to, index, raw[index]);
      }
    }
  }

 private:
  static constexpr int kCopySteps = kProducerWaveKeys / CopiedKeys::kRowsPerCopy;

  static SEGATTN_DEVICE u32 lane_chunk() { return lane_index() % CopiedKeys::kRowLanes; }

  // Where `chunk` of the row that this lane copied in `step` lies in a tile. The swizzle repeats every two steps.
  template <class Tile>
  static SEGATTN_DEVICE u32 step_offset(int step, u32 chunk) {
    const u32 row =
        producer_first_key() + (lane_index() / CopiedKeys::kRowLanes) + (step % 2 * CopiedKeys::kRowsPerCopy);
    return Tile::offset(row, chunk) + (step / 2 * 2 * CopiedKeys::kRowsPerCopy * Tile::kWidth);
  }

  static SEGATTN_DEVICE u32 raw_offset(int index) {
    return step_offset<CopiedKeys>(index % kCopySteps, lane_chunk()) + (index / kCopySteps * CopiedKeys::kPanelBytes);
  }

  static SEGATTN_DEVICE void store_wide(u32 tile, int index, const Chunk& raw) {
    SEGATTN_UNROLL
    for (u32 turn = 0; turn < 2; ++turn) {
      // Half of a row's lanes store their second half first, which keeps the stores off each other's banks.
      const u32 half = turn ^ (lane_chunk() / 4);
      const Pack<u32, 2> low = widen<kKeyElement>(half == 0 ? raw[0] : raw[2]);
      const Pack<u32, 2> high = widen<kKeyElement>(half == 0 ? raw[1] : raw[3]);
      const u32 offset = step_offset<RingTile>(index % kCopySteps, (2 * lane_chunk()) + half);
      store_shared(tile + offset + (index / kCopySteps * 2 * RingTile::kPanelBytes),
                   {low[0], low[1], high[0], high[1]});
    }
  }
};

}  // namespace segattn::kernel
