#pragma once

#include "kernels/arch/nvidia_tiles.hpp"

namespace segattn::kernel {

// A tile of rows of any length, an odd number of chunks apart. The heads of a token share their cache lines, so its
// copies fetch whole lines and have no eviction hint.
template <Element kElement, int kRowDim>
struct PaddedTile {
  static constexpr int kPitch = copied_pitch(kSpec, {kElement, kRowDim});

  // Copies narrower than a chunk go through L1, which has little room beside the tiles. So where all rows lie equally
  // far into a chunk, ggml's blocks come with the whole chunks that they touch. This is how far that is.
  static SEGATTN_DEVICE u32 lead(const CacheView& cache, const char* head) {
    return copies_around(cache) ? static_cast<u32>(reinterpret_cast<u64>(head) % kChunkBytes) : 0;
  }

  template <int kCount>
  static SEGATTN_DEVICE int row_of_lane() {
    return smaller(lane_index(), kCount - 1);
  }

  static SEGATTN_DEVICE int lane_of_row(int row) { return row; }

  // A wave copies kCount rows, from `first_row` on. `lane_row` is where row_of_lane() is in global memory.
  template <int kCount, class RowSet = AllRows>
  static SEGATTN_DEVICE void copy_rows(u32 tile, int first_row, const char* lane_row, const CacheView& cache,
                                       u32 row_lead, RowSet rows = {}) {
    const u32 first = tile + (first_row * kPitch);
    const u64 row = reinterpret_cast<u64>(lane_row);
    if (copies_around(cache)) {
      copy_grains<kCount, kChunkBytes, kRowBytes + kChunkBytes - kGrain>(first, row - row_lead, row_lead + kRowBytes,
                                                                         rows);
    } else {
      copy_grains<kCount, kGrain, kRowBytes>(first, row, kRowBytes, rows);
    }
  }

  // As SwizzledTile's.
  template <bool kDownFirst>
  static SEGATTN_DEVICE u32 matrix_offset(int row_block, int chunk_pair) {
    return (((row_block * kBlock) + matrix_row<kDownFirst>()) * kPitch) +
           (((2 * chunk_pair) + matrix_chunk<kDownFirst>()) * kChunkBytes);
  }

 private:
  static constexpr int kRowBytes = row_bytes({kElement, kRowDim});
  static constexpr int kGrain = row_alignment({kElement, kRowDim});

  static SEGATTN_DEVICE bool copies_around(const CacheView& cache) {
    return is_blocks(kElement) && kGrain < kChunkBytes &&
           (cache.token_stride | static_cast<u32>(cache.block_stride)) % kChunkBytes == 0;
  }

  template <int kCount, int kBytes, int kMostBytes, class RowSet>
  static SEGATTN_DEVICE void copy_grains(u32 first, u64 lane_row, u32 bytes, RowSet rows) {
    constexpr u32 kGrains = parts(kMostBytes, kBytes);
    // Narrow copies are many, and their addresses would fill the registers. Beside TMA, all are rare.
    constexpr int kUnrolled =
        kBytes == kChunkBytes && kSpec.feed != Feed::boxes ? parts(kCount * kGrains, kWaveSize) : 1;
    const u32 lane = afresh(threadIdx.x) % kWaveSize;
#pragma unroll kUnrolled
    for (u32 step = 0; step < kCount * kGrains; step += kWaveSize) {
      const u32 index = step + lane;
      const u32 row = index / kGrains;
      const u32 offset = index % kGrains * kBytes;
      const u64 from = __shfl_sync(kAllLanes, lane_row, static_cast<int>(row));
      const bool needed = ((kGrains - 1) * kBytes < kRowBytes || offset < bytes) &&
                          (step + kWaveSize <= kCount * kGrains || row < kCount);
      if (needed) copy_grain<kBytes>(first + (row * kPitch) + offset, from + offset, copied_bytes(rows, row, kBytes));
    }
  }

  template <int kBytes>
  static SEGATTN_DEVICE void copy_grain(u32 to, u64 from, int bytes) {
    if constexpr (kBytes == kChunkBytes) {
      asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(to), "l"(from), "r"(bytes)
                   : "memory");
    } else {
      asm volatile("cp.async.ca.shared.global.L2::128B [%0], [%1], %2, %3;" ::"r"(to), "l"(from), "n"(kBytes),
                   "r"(bytes)
                   : "memory");
    }
  }
};

}  // namespace segattn::kernel
