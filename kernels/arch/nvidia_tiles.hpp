#pragma once

#include "kernels/arch/nvidia.hpp"

// Tiles in shared memory: filled by cp.async, read by ldmatrix or wgmma. Addresses are those of the shared window.
namespace segattn::kernel {

// Data that is read once should not push the lengths, the block table, the partial results and the code out of L2.
// Other data gets evict_unchanged, which is like no hint. Under evict_normal, an H100 takes up to a quarter longer.
SEGATTN_DEVICE u64 eviction_policy(bool read_once) {
  u64 first = 0;
  u64 unchanged = 0;
  asm("createpolicy.fractional.L2::evict_first.b64 %0, 1.0;" : "=l"(first));
  asm("createpolicy.fractional.L2::evict_unchanged.b64 %0, 1.0;" : "=l"(unchanged));
  return read_once ? first : unchanged;
}

// What the compiler works out from the lane it keeps through all loops. The Hopper loop's producer has too few
// registers for that where it also reads a mask or converts, so there it is given a value that it cannot trace. So
// are the rare copies that Feed::boxes leaves to cp.async.
template <class Int>
SEGATTN_DEVICE Int afresh(Int value) {
  constexpr bool kIsBusy = converts_tiles(kSpec) || kSpec.features.mask != MaskKind::none;
  if constexpr (kSpec.feed == Feed::boxes || (kSpec.feed == Feed::producer && kIsBusy)) asm volatile("" : "+r"(value));
  return value;
}

// A bit for each of the rows that a wave copies. Where it is not set, the row gets zeros.
struct AllRows {
  AllRows() = default;
  SEGATTN_DEVICE explicit AllRows(u32 /*rows*/) {}
};
SEGATTN_DEVICE int copied_bytes(AllRows /*rows*/, u32 /*row*/, int bytes) { return bytes; }
SEGATTN_DEVICE int copied_bytes(u32 rows, u32 row, int bytes) { return (rows >> row) % 2 != 0 ? bytes : 0; }

SEGATTN_DEVICE void copy_chunk(u32 to, u64 from, int bytes, u64 policy) {
  asm volatile("cp.async.cg.shared.global.L2::cache_hint.L2::256B [%0], [%1], 16, %2, %3;" ::"r"(to), "l"(from),
               "r"(bytes), "l"(policy)
               : "memory");
}

SEGATTN_DEVICE void commit_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }

template <int kStillInFlight>
SEGATTN_DEVICE void await_copies() {
  asm volatile("cp.async.wait_group %0;" ::"n"(kStillInFlight) : "memory");
}

SEGATTN_DEVICE Chunk load_matrices_transposed(u32 row) {
  Chunk f;
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(f[0]), "=r"(f[1]), "=r"(f[2]), "=r"(f[3])
               : "r"(row)
               : "memory");
  return f;
}

// The row and the chunk whose address a lane gives to ldmatrix, for 16 rows by two chunks. The four matrices go down
// first, or across first.
template <bool kDownFirst>
SEGATTN_DEVICE u32 matrix_row() {
  const u32 lane = lane_index();
  return kDownFirst ? lane % 16 : (lane % 8) + (lane / 16 * 8);
}
template <bool kDownFirst>
SEGATTN_DEVICE u32 matrix_chunk() {
  const u32 lane = lane_index();
  return kDownFirst ? lane / 16 : (lane / 8) % 2;
}

// Rows are cut into panels of 128 or 64 bytes, and their chunks are swizzled as wgmma expects, which also keeps
// ldmatrix free of bank conflicts.
template <int kRows, int kRowBytes, int kPanelWidth = 128>
struct SwizzledTile {
  static constexpr int kWidth = kPanelWidth;
  static constexpr int kPanels = parts(kRowBytes, kWidth);
  static constexpr int kPanelBytes = kRows * kWidth;
  static constexpr int kRowLanes = kWidth / kChunkBytes;
  static constexpr int kRowsPerCopy = kWaveSize / kRowLanes;

  static SEGATTN_DEVICE u32 swizzle(u32 row) { return (row * kWidth / 128) % kRowLanes; }

  static SEGATTN_DEVICE u32 offset(u32 row, u32 chunk) {
    return (chunk / kRowLanes * kPanelBytes) + (row * kWidth) + (((chunk % kRowLanes) ^ swizzle(row)) * kChunkBytes);
  }

  // Which of the kCount rows that a wave copies this lane must look up.
  template <int kCount>
  static SEGATTN_DEVICE int row_of_lane() {
    return smaller((lane_index() % kRowLanes * kRowsPerCopy) + (lane_index() / kRowLanes), kCount - 1);
  }

  static SEGATTN_DEVICE int lane_of_row(u32 row) { return (row % kRowsPerCopy * kRowLanes) + (row / kRowsPerCopy); }

  // A wave copies kCount rows, from `first_row` on. `lane_row` is where row_of_lane() is in global memory.
  template <int kCount, class RowSet = AllRows>
  static SEGATTN_DEVICE void copy_rows(u32 tile, int first_row, const char* lane_row, bool read_once,
                                       RowSet rows = {}) {
    const u64 policy = eviction_policy(read_once);
    const u32 lane = afresh(threadIdx.x) % kWaveSize;
    const u32 chunk = lane % kRowLanes;
    SEGATTN_UNROLL
    for (int step = 0; step < kCount / kRowsPerCopy; ++step) {
      const int row = first_row + (step % 2 * kRowsPerCopy) + (lane / kRowLanes);
      const u64 from = __shfl_sync(kAllLanes, reinterpret_cast<u64>(lane_row), step, kRowLanes) + (chunk * kChunkBytes);
      // The exclusive or comes after the sum. Otherwise ptxas may move `tile` into the instruction as a uniform
      // register, a form that versions 13.0 to 13.3 encode illegally when there is a cache hint.
      const u32 swizzled = (tile + (row * kWidth) + (chunk * kChunkBytes)) ^ (swizzle(row) * kChunkBytes);
      // The swizzle repeats every two steps, and saying so leaves the compiler two addresses to keep.
      const u32 to = swizzled + (step / 2 * 2 * kRowsPerCopy * kWidth);
      const int bytes = copied_bytes(rows, (step * kRowsPerCopy) + (lane / kRowLanes), kChunkBytes);
      SEGATTN_UNROLL
      for (int panel = 0; panel < kPanels; ++panel) {
        if ((panel + 1) * kWidth > kRowBytes && (panel * kWidth) + (chunk * kChunkBytes) >= kRowBytes) continue;
        copy_chunk(to + (panel * kPanelBytes), from + (panel * kWidth), bytes, policy);
      }
    }
  }

  // What this lane adds to the tile's address for ldmatrix.
  template <bool kDownFirst>
  static SEGATTN_DEVICE u32 matrix_offset(int row_block, int chunk_pair) {
    const u32 first_chunk = 2 * chunk_pair;
    return (offset(matrix_row<kDownFirst>(), matrix_chunk<kDownFirst>()) ^ (first_chunk % kRowLanes * kChunkBytes)) +
           (first_chunk / kRowLanes * kPanelBytes) + (row_block * kBlock * kWidth);
  }
};

}  // namespace segattn::kernel
