#pragma once

#include "kernels/paging.hpp"

namespace segattn::kernel {

// Brings K and V to LDS through registers, for GPUs that have no asynchronous copy. The next tile waits in registers
// while this one is consumed. On the way in, fp8 is widened and V is transposed, so that each fragment is one read.
class KeyFeed {
 public:
  SEGATTN_DEVICE KeyFeed(const AttentionArguments& args, const Work& work, char* shared)
      : pages_(args, work),
        k_head_(head_address(args.k, work)),
        v_head_(head_address(args.v, work)),
        shared_(shared),
        next_key_(work.key_begin),
        key_end_(work.key_end) {
    if (next_key_ >= key_end_) return;
    find_slots(args);
    load(args);
  }

  // Makes the next tile the one that `keys` and `values` read.
  SEGATTN_DEVICE void advance(const AttentionArguments& args) {
    if constexpr (kBuffers == 1) {
      workgroup_barrier();
    } else {
      stage_ = kStageBytes - stage_;
    }
    if (loads()) {
      store_keys();
      store_values();
    }
    workgroup_barrier();
    // Not before the barrier, which under ROCm 6 waits for every load.
    if (next_key_ < key_end_) load(args);
  }

  static SEGATTN_DEVICE void finish() { workgroup_barrier(); }

  // Two fragments that are neighbours along the dims.
  SEGATTN_DEVICE Pack<Fragment, 2> keys(int key_block, int dim_block) const {
    const char* row = shared_ + stage_ + (((key_block * kBlock) + Map::row(lane_index(), 0)) * kKeyPitch);
    const char* first = row + (2 * ((dim_block * kBlock) + Map::key(lane_index(), 0)));
    return {read<Fragment>(first), read<Fragment>(first + (2 * kBlock))};
  }

  SEGATTN_DEVICE Pack<Fragment, 2> values(int key_block, int dim_block) const {
    const char* first = shared_ + stage_ + value_row(Map::row(lane_index(), 0)) + (dim_block * kValueBlockBytes) +
                        (2 * ((key_block * kBlock) + Map::key(lane_index(), 0)));
    return {read<Fragment>(first), read<Fragment>(first + kValueBlockBytes)};
  }

 private:
  static constexpr int kBuffers = kStages - 1;
  static constexpr int kStageBytes = padded_stage_bytes(kSpec);
  static constexpr int kKeyPitch = key_pitch(kSpec);
  static constexpr int kValuePitch = value_pitch(kSpec);
  static constexpr int kRowChunks = kCacheRowBytes / kChunkBytes;
  static constexpr int kChunkDims = kDim / kRowChunks;
  static constexpr int kValueBlockBytes = (kBlock * kValuePitch) + (kBlock / kChunkDims * kChunkBytes);
  // A thread loads kChunks chunks of each of kKeys neighbouring keys: at least two, which make a word of transposed V.
  // Eight lanes on a row cover a cache line.
  static constexpr int kRowLanes = smaller(kRowChunks, larger(8, 2 * kThreads / kTileKeys));
  static constexpr int kChunks = kRowChunks / kRowLanes;
  static constexpr int kKeys = larger(2, kTileKeys* kRowLanes / kThreads);
  static constexpr int kLoaders = kTileKeys / kKeys * kRowLanes;

  static SEGATTN_DEVICE bool loads() { return kLoaders == kThreads || wave_uniform(thread_index()) < kLoaders; }
  static SEGATTN_DEVICE int first_key() { return static_cast<int>(threadIdx.x / kRowLanes) * kKeys; }
  static SEGATTN_DEVICE int first_chunk() { return static_cast<int>(threadIdx.x % kRowLanes); }

  // The rows of each chunk are moved on by a further chunk, so that the lanes of a store meet different banks too.
  static SEGATTN_DEVICE int value_row(u32 dim) {
    return static_cast<int>((kTileKeys * kKeyPitch) + (dim * kValuePitch) + (dim / kChunkDims * kChunkBytes));
  }

  static SEGATTN_DEVICE Pack<u32, kChunkDims / 2> to_math(const Chunk& chunk) {
    Pack<u32, kChunkDims / 2> words;
    SEGATTN_UNROLL
    for (int dim = 0; dim < kChunkDims; dim += 2) {
      words[dim / 2] = kFp8Cache ? widen_pair(chunk[dim / 4], dim % 4, chunk[dim / 4], (dim % 4) + 1) : chunk[dim / 2];
    }
    return words;
  }

  // One dim of two keys.
  static SEGATTN_DEVICE u32 interleave(const Chunk& even, const Chunk& odd, int dim) {
    if constexpr (kFp8Cache) return widen_pair(even[dim / 4], dim % 4, odd[dim / 4], dim % 4);
    return dim % 2 == 0 ? low_halves(even[dim / 2], odd[dim / 2]) : high_halves(even[dim / 2], odd[dim / 2]);
  }

  SEGATTN_DEVICE void find_slots(const AttentionArguments& args) {
    SEGATTN_UNROLL
    for (int key = 0; key < kKeys; ++key) slots_[key] = pages_.find(args, next_key_ + first_key() + key);
  }

  // The block table is read a tile ahead, so that no load of the cache waits for it.
  SEGATTN_DEVICE void load(const AttentionArguments& args) {
    next_key_ += kTileKeys;
    if (!loads()) return;
    SEGATTN_UNROLL
    for (int key = 0; key < kKeys; ++key) {
      const char* k = slot_address(k_head_ + (first_chunk() * kChunkBytes), args.k, slots_[key]);
      const char* v = slot_address(v_head_ + (first_chunk() * kChunkBytes), args.v, slots_[key]);
      SEGATTN_UNROLL
      for (int chunk = 0; chunk < kChunks; ++chunk) {
        k_[chunk][key] = read<Chunk>(k + (chunk * kRowLanes * kChunkBytes));
        v_[chunk][key] = read<Chunk>(v + (chunk * kRowLanes * kChunkBytes));
      }
    }
    find_slots(args);
  }

  SEGATTN_DEVICE void store_keys() const {
    char* first = shared_ + stage_ + (first_key() * kKeyPitch) + (first_chunk() * 2 * kChunkDims);
    SEGATTN_UNROLL
    for (int chunk = 0; chunk < kChunks; ++chunk) {
      SEGATTN_UNROLL
      for (int key = 0; key < kKeys; ++key) {
        write(first + (key * kKeyPitch) + (chunk * kRowLanes * 2 * kChunkDims), to_math(k_[chunk][key]));
      }
    }
  }

  SEGATTN_DEVICE void store_values() const {
    SEGATTN_UNROLL
    for (int chunk = 0; chunk < kChunks; ++chunk) {
      char* first = shared_ + stage_ + value_row(first_chunk() * kChunkDims) + (2 * first_key()) +
                    (chunk * kRowLanes * kChunkDims / kBlock * kValueBlockBytes);
      SEGATTN_UNROLL
      for (int dim = 0; dim < kChunkDims; ++dim) {
        Pack<u32, kKeys / 2> column;
        SEGATTN_UNROLL
        for (int pair = 0; pair < kKeys / 2; ++pair) {
          column[pair] = interleave(v_[chunk][2 * pair], v_[chunk][(2 * pair) + 1], dim);
        }
        write(first + (dim * kValuePitch), column);
      }
    }
  }

  Pages pages_;
  const char* k_head_;
  const char* v_head_;
  char* shared_;
  int next_key_;
  int key_end_;
  int stage_ = 0;
  CacheSlot slots_[kKeys];
  Chunk k_[kChunks][kKeys];
  Chunk v_[kChunks][kKeys];
};

}  // namespace segattn::kernel
