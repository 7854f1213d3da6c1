#pragma once

#include "kernels/schedules/tiling.hpp"

namespace segattn::kernel {

struct CacheSlot {
  u32 block;
  u32 token;
};

// The way from a key's number to its slot in the cache.
class Pages {
 public:
  SEGATTN_DEVICE Pages(const AttentionArguments& args, const Work& work)
      : table_(args.block_table + (work.request * args.block_table_stride)), last_key_(work.key_end - 1) {}

  // Slots and table entries past the last key may hold anything, NaN too, so the last key is read in their place.
  SEGATTN_DEVICE CacheSlot find(const AttentionArguments& args, int key) const {
    const Quotient place = split(smaller(key, last_key_), args.page);
    return {static_cast<u32>(table_[static_cast<u32>(place.whole)]), static_cast<u32>(place.rest)};
  }

 private:
  const int* table_;
  int last_key_;
};

SEGATTN_DEVICE const char* head_address(const CacheView& cache, const Work& work) {
  return cache.data + (work.kv_head * cache.head_stride);
}

SEGATTN_DEVICE const char* slot_address(const char* head, const CacheView& cache, const CacheSlot& slot) {
  return head + (slot.block * cache.block_stride) + (static_cast<u64>(slot.token) * cache.token_stride);
}

}  // namespace segattn::kernel
