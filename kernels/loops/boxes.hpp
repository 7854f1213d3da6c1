#pragma once

#include "kernels/arch/hopper.hpp"
#include "kernels/features/paging.hpp"

// Copies of the cache by TMA, a box of keys at a time. That cannot leave out the stale slots of a last page, nor follow
// small pages, so cp.async does the rest.
namespace segattn::kernel {

// Whether no box of the work would cross a page's end.
SEGATTN_DEVICE bool fits_boxes(const HopperArguments& args, const Work& work) {
  if (most_box_keys(kSpec) == 0 || args.box_keys == 0) return false;
  const int within_box = args.box_keys - 1;
  return kUnpaged || work.key_end <= args.page.value ||
         ((args.page.value | work.key_begin | args.box_keys) & within_box) == 0;
}

// Blocks come with the whole chunks that they touch, so their maps have all heads along the first axis, of 16 bits.
SEGATTN_DEVICE int first_of_blocks(const CacheView& cache, int kv_head) {
  return static_cast<int>(kv_head * static_cast<u32>(cache.head_stride) / kChunkBytes * 8);
}

// Calls copy(key, token, block) for the boxes of a wave's keys. `slot` is that of the Tile's row_of_lane().
template <class Tile, int kWaveKeys, class Copy>
SEGATTN_DEVICE void for_each_box(const HopperArguments& args, CacheSlot slot, const Copy& copy) {
  int key = 0;
  SEGATTN_ROLLED
  do {
    const int lane = Tile::lane_of_row(key);
    copy(key, broadcast(static_cast<int>(slot.token), lane), broadcast(static_cast<int>(slot.block), lane));
    key += args.box_keys;
  } while (key < kWaveKeys);
}

}  // namespace segattn::kernel
