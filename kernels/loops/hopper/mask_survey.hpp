#pragma once

#include "kernels/loops/hopper/shared.hpp"

// The producer reads the caller's mask ahead of the consumers. Most tiles are wholly hidden or wholly plain, and cost
// them nothing.
namespace segattn::kernel {

// Of a wave's keys of one tile.
struct Survey {
  u32 shown;      // a bit for each key that any row sees
  bool is_plain;  // the mask changes no score
};

class MaskSurvey {
 public:
  // Each lane takes a row.
  static SEGATTN_DEVICE Survey of(const AttentionArguments& args, const Work& work, int first_key) {
    if (first_key >= work.key_end) return {0, true};
    const Sight sight(args, work.request);
    // Where the heads share their mask, one row of each query is enough.
    const int step = args.mask.head_stride == 0 ? args.group.value : 1;
    Survey all{0, true};
    SEGATTN_ROLLED
    for (int last = work.rows - 1; last > -step; last -= kWaveSize * step) {
      const RowPlace place = place_row(args, work, larger(last - (lane_index() * step), 0));
      const int position = work.first_position + place.query;
      const int end = smaller(sight.last_key(args, position) + 1, work.key_end);
      const Survey row = of_row(MaskRow(args.mask, work, place), work, first_key);
      all.shown |= row.shown & keys_below(end - first_key) & ~keys_below(sight.first_key(args, position) - first_key);
      all.is_plain &= row.is_plain;
    }
    return {__reduce_or_sync(kAllLanes, all.shown), ballot(!all.is_plain) == 0};
  }

  static constexpr u32 kAllKeys = ~0U >> (32 - kProducerWaveKeys);

 private:
  static constexpr int kPairs = kProducerWaveKeys / 2;

  static SEGATTN_DEVICE u32 keys_below(int count) { return __funnelshift_lc(~0U, 0, larger(count, 0)) & kAllKeys; }

  static SEGATTN_DEVICE Survey key_by_key(const MaskRow& row, int first_key, int keys) {
    u32 shown = 0;
    u32 any = 0;
#pragma unroll 4
    for (int key = 0; key < keys; ++key) {
      const u32 half = read<u16>(row.address(first_key + key));
      shown |= (half != static_cast<u16>(kHiddenPair) ? 1U : 0U) << key;
      any |= half;
    }
    return {shown, (any & 0x7fffU) == 0};
  }

  static SEGATTN_DEVICE Survey of_row(const MaskRow& row, const Work& work, int key) {
    if constexpr (!kAdditiveMask) {
      const u32 bits = row.bits(work, key) & kAllKeys;
      return {bits, bits == kAllKeys};
    }
    prefetch_line(row.address(smaller(key + (2 * kTileKeys), work.key_end - 1)));
    if (key + kProducerWaveKeys > work.key_end || reinterpret_cast<u64>(row.address(key)) % kChunkBytes != 0)
      return key_by_key(row, key, smaller(work.key_end - key, kProducerWaveKeys));
    const auto pairs = read<Pack<u32, kPairs>>(row.address(key));
    u32 any = 0;
    SEGATTN_UNROLL
    for (const u32 pair : pairs.items) any |= pair;
    if ((any & 0x7fff7fffU) == 0) return {kAllKeys, true};
    u32 shown = 0;
    SEGATTN_UNROLL
    for (int pair = 0; pair < kPairs; ++pair) {
      const u32 differences = pairs[pair] ^ kHiddenPair;
      shown |= ((differences % 0x10000U != 0 ? 1U : 0U) | (differences > 0xffffU ? 2U : 0U)) << (2 * pair);
    }
    return {shown, false};
  }
};

}  // namespace segattn::kernel
