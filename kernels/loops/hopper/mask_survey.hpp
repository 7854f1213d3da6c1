#pragma once

#include "kernels/loops/hopper/shared.hpp"

// The producer reads the caller's mask ahead of the consumers. Most tiles are wholly hidden or wholly plain, and cost
// them nothing.
namespace segattn::kernel {

struct Survey {
  u32 shown;      // a bit for each of this wave's keys that any row sees
  bool is_plain;  // the mask changes none of the tile's scores
  bool is_hidden;
};

class MaskSurvey {
 public:
  static constexpr u32 kAllKeys = ~0U >> (32 - kProducerWaveKeys);

  SEGATTN_DEVICE MaskSurvey(const AttentionArguments& args, const Work& work, int first_key) {
    if constexpr (!kAdditiveMask) return;
    const RowPlace first = place_row(args, work, 0);
    const char* row = MaskRow(args.mask, work, first).address(0);
    const u64 offsets = reinterpret_cast<u64>(row) | args.mask.query_stride | (2 * work.key_begin);
    const bool is_regular =
        args.mask.head_stride == 0 && offsets % kChunkBytes == 0 && args.mask.query_stride < 1 << 23;
    last_query_ = broadcast(is_regular ? place_row(args, work, work.rows - 1).query - first.query : -1, 0);
    first_chunk_ = row + (threadIdx.x % kRowThreads * kChunkBytes);
    if (can_glance(work, first_key)) load(args, first_key, 0);
  }

  // All of the producer's threads call it, for one tile after another.
  SEGATTN_DEVICE Survey of_tile(const AttentionArguments& args, const Work& work, int key, int next_key) {
    const bool glances = can_glance(work, key);
    Glance glance{};
    if (glances) {
      look(glance);
      SEGATTN_ROLLED
      for (int query = kGlanceQueries; query <= last_query_; query += kGlanceQueries) {
        load(args, key, query);
        look(glance);
      }
    }
    if (can_glance(work, next_key)) load(args, next_key, 0);
    if (glances) {
      if (!any_in_first_warpgroup(glance.set_bits != 0)) return {kAllKeys, true, false};
      if (!any_in_first_warpgroup(glance.shown_bits != 0)) return {0, false, true};
    }
    const Survey own = of_wave(args, work, key + afresh(producer_first_key()));
    return {own.shown, !any_in_first_warpgroup(!own.is_plain), !any_in_first_warpgroup(own.shown != 0)};
  }

 private:
  // A glance tells only whether an additive mask is all zero or all hidden. Its loads are whole chunks, and the first
  // are made a tile ahead.
  struct Glance {
    u32 set_bits;
    u32 shown_bits;
  };
  static constexpr int kRowThreads = kTileKeys <= 64 ? 8 : 16;
  static constexpr int kGlanceLoads =
      parts(smaller(kTileRows / 4, 32 * 16 / kRowThreads) * kRowThreads, kWarpgroupThreads);
  static constexpr int kGlanceQueries = kGlanceLoads * kWarpgroupThreads / kRowThreads;

  SEGATTN_DEVICE bool can_glance(const Work& work, int key) const {
    return kAdditiveMask && kTileKeys % 64 == 0 && last_query_ >= 0 && key + kTileKeys <= work.key_end;
  }

  SEGATTN_DEVICE void load(const AttentionArguments& args, int key, int first_query) {
    const u32 thread = afresh(threadIdx.x);
    SEGATTN_UNROLL
    for (int index = 0; index < kGlanceLoads; ++index) {
      const int query =
          first_query + static_cast<int>(thread / kRowThreads) + (index * kWarpgroupThreads / kRowThreads);
      const u32 offset = (smaller(query, last_query_) * static_cast<u32>(args.mask.query_stride)) + (2 * key);
      chunks_[index] = read<Chunk>(first_chunk_ + offset);
    }
  }

  SEGATTN_DEVICE void look(Glance& glance) const {
    SEGATTN_UNROLL
    for (int index = 0; index < 4 * kGlanceLoads; ++index) {
      glance.set_bits |= chunks_[index / 4][index % 4];
      glance.shown_bits |= chunks_[index / 4][index % 4] ^ kHiddenPair;
    }
  }

  // Each lane takes a row.
  static SEGATTN_DEVICE Survey of_wave(const AttentionArguments& args, const Work& work, int first_key) {
    const Sight sight(args, work.request);
    // Where the heads share their mask, one row of each query is enough.
    const int step = args.mask.head_stride == 0 ? args.group.value : 1;
    const int first_row = step == 1 ? 0 : -split(work.first_row, args.group).rest;
    Survey all{0, true};
    SEGATTN_ROLLED
    for (int row = first_row; row < work.rows; row += kWaveSize * step) {
      const RowPlace place = place_row(args, work, larger(row + (afresh(lane_index()) * step), 0));
      const int position = work.first_position + place.query;
      const int end = smaller(sight.last_key(args, position) + 1, work.key_end);
      const Survey own = of_row(MaskRow(args.mask, work, place), work, first_key);
      all.shown |= own.shown & keys_below(end - first_key) & ~keys_below(sight.first_key(args, position) - first_key);
      all.is_plain &= own.is_plain;
    }
    return {__reduce_or_sync(kAllLanes, all.shown), all.is_plain};
  }

  static SEGATTN_DEVICE u32 keys_below(int count) { return __funnelshift_lc(~0U, 0, larger(count, 0)) & kAllKeys; }

  static SEGATTN_DEVICE Survey of_row(const MaskRow& row, const Work& work, int first_key) {
    if constexpr (!kAdditiveMask) {
      const u32 bits = row.bits(work, first_key) & kAllKeys;
      return {bits, bits == kAllKeys};
    }
    u32 shown = 0;
    u32 set_bits = 0;
#pragma unroll 8
    for (int key = 0; key < kProducerWaveKeys; ++key) {
      const u32 half = read<u16>(row.address(smaller(first_key + key, work.key_end - 1)));
      shown |= (half != static_cast<u16>(kHiddenPair) ? 1U : 0U) << key;
      set_bits |= half;
    }
    return {shown, set_bits == 0};
  }

  const char* first_chunk_;
  int last_query_ = -1;  // counted from the work's first; negative if there are no glances
  Chunk chunks_[kGlanceLoads];
};

}  // namespace segattn::kernel
