#pragma once

#include "kernels/arch/nvidia_tiles.hpp"
#include "kernels/paging.hpp"

namespace segattn::kernel {

// Copies K and V to a ring of tiles as they are, several tiles ahead. fp8 is widened when a fragment is read.
class KeyFeed {
 public:
  SEGATTN_DEVICE KeyFeed(const AttentionArguments& args, const Work& work, char* shared)
      : pages_(args, work),
        k_head_(head_address(args.k, work)),
        v_head_(head_address(args.v, work)),
        ring_(shared_address(shared)),
        next_key_(work.key_begin),
        key_end_(work.key_end),
        reads_once_(reads_keys_once(args, work)) {
    if (next_key_ >= key_end_) return;
    CacheSlot first[kStages - 1];
    SEGATTN_UNROLL
    for (int stage = 0; stage < kStages - 1; ++stage) first[stage] = find_slot(args, stage);
    slot_ = find_slot(args, kStages - 1);
    SEGATTN_UNROLL
    for (int stage = 0; stage < kStages - 1; ++stage) copy(args, first[stage], stage * kStageBytes);
  }

  // Makes the next tile the one that `keys` and `values` read, and refills the one before it.
  SEGATTN_DEVICE void advance(const AttentionArguments& args) {
    await_copies<kStages - 2>();
    workgroup_barrier();
    copy(args, slot_, stage_);
    slot_ = find_slot(args, 0);  // a tile ahead, so that no copy waits for the block table
    stage_ = stage_ == kLastStage ? 0 : stage_ + kStageBytes;
  }

  static SEGATTN_DEVICE void finish() { workgroup_barrier(); }

  // Two fragments that are neighbours along the dims.
  SEGATTN_DEVICE Pack<Fragment, 2> keys(int key_block, int dim_block) const {
    const u32 tile = ring_ + stage_;
    if constexpr (kFp8Cache) {
      return widen_matrices(load_matrices(tile + Tile::matrix_offset<true>(key_block, dim_block / 2)));
    } else {
      return {load_matrices(tile + Tile::matrix_offset<false>(key_block, dim_block)),
              load_matrices(tile + Tile::matrix_offset<false>(key_block, dim_block + 1))};
    }
  }

  SEGATTN_DEVICE Pack<Fragment, 2> values(int key_block, int dim_block) const {
    const u32 tile = ring_ + stage_ + kTileBytes;
    if constexpr (kFp8Cache) {
      // A word holds two columns of two keys. Each column goes to an accumulator of its own.
      const Fragment raw = load_matrices_transposed(tile + Tile::matrix_offset<true>(key_block, dim_block / 2));
      Pack<Fragment, 2> fragments;
      SEGATTN_UNROLL
      for (int matrix = 0; matrix < 4; ++matrix) {
        const Pack<u32, 2> columns = widen(__byte_perm(raw[matrix], 0, 0x3120));
        fragments[matrix / 2][matrix % 2] = columns[0];
        fragments[matrix / 2][(matrix % 2) + 2] = columns[1];
      }
      return fragments;
    } else {
      return {load_matrices_transposed(tile + Tile::matrix_offset<true>(key_block, dim_block)),
              load_matrices_transposed(tile + Tile::matrix_offset<true>(key_block, dim_block + 1))};
    }
  }

 private:
  using Tile = SwizzledTile<kTileKeys, kCacheRowBytes>;
  static constexpr int kTileBytes = raw_tile_bytes(kSpec);
  static constexpr int kStageBytes = 2 * kTileBytes;
  static constexpr int kLastStage = (kStages - 1) * kStageBytes;
  static constexpr int kWaveKeys = kTileKeys / kSpec.waves;

  static SEGATTN_DEVICE int first_key() { return static_cast<int>(threadIdx.x / kWaveSize) * kWaveKeys; }

  static SEGATTN_DEVICE Pack<Fragment, 2> widen_matrices(const Fragment& raw) {
    Pack<Fragment, 2> fragments;
    SEGATTN_UNROLL
    for (int matrix = 0; matrix < 4; ++matrix) {
      const Pack<u32, 2> dims = widen(raw[matrix]);
      fragments[matrix / 2][2 * (matrix % 2)] = dims[0];
      fragments[matrix / 2][(2 * (matrix % 2)) + 1] = dims[1];
    }
    return fragments;
  }

  SEGATTN_DEVICE CacheSlot find_slot(const AttentionArguments& args, int tiles_ahead) const {
    return pages_.find(args, next_key_ + (tiles_ahead * kTileKeys) + first_key() + Tile::row_of_lane<kWaveKeys>());
  }

  SEGATTN_DEVICE void copy(const AttentionArguments& args, const CacheSlot& slot, int stage) {
    if (next_key_ < key_end_) {
      Tile::copy_rows<kWaveKeys>(ring_ + stage, first_key(), slot_address(k_head_, args.k, slot), reads_once_);
      Tile::copy_rows<kWaveKeys>(ring_ + stage + kTileBytes, first_key(), slot_address(v_head_, args.v, slot),
                                 reads_once_);
    }
    commit_copies();
    next_key_ += kTileKeys;
  }

  Pages pages_;
  const char* k_head_;
  const char* v_head_;
  u32 ring_;
  int next_key_;
  int key_end_;
  bool reads_once_;
  int stage_ = kLastStage;
  CacheSlot slot_{};
};

}  // namespace segattn::kernel
