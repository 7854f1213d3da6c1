#pragma once

#include "kernels/arch/padded_tile.hpp"
#include "kernels/features/paging.hpp"
#include "kernels/formats/blocks.hpp"

namespace segattn::kernel {

// K's or V's tiles, as cp.async leaves them, kOffset bytes into each stage. They are decoded when a fragment is read.
template <Element kElement, int kRowDim, int kOffset>
class CopiedSide {
 public:
  static constexpr int kWaveKeys = kTileKeys / kSpec.waves;
  static constexpr int kPitch = copied_pitch(kSpec, {kElement, kRowDim});
  static constexpr int kTileBytes = kTileKeys * kPitch;

  SEGATTN_DEVICE CopiedSide(const CacheView& cache, const Work& work, const char* ring, Gain<kElement>& gain)
      : head_(head_address(cache, work)), ring_(ring), gain_(&gain), lead_(Padded::lead(cache, head_)) {}

  // Whose slot this lane looks up, for both sides.
  static SEGATTN_DEVICE int lane_key() { return first_key() + Tile::template row_of_lane<kWaveKeys>(); }

  SEGATTN_DEVICE void copy(const CacheView& cache, const CacheSlot& slot, int stage, bool reads_once) const {
    const char* row = slot_address(head_, cache, slot);
    if constexpr (kSwizzled) {
      Tile::template copy_rows<kWaveKeys>(tile(stage), first_key(), row, reads_once);
    } else {
      Tile::template copy_rows<kWaveKeys>(tile(stage), first_key(), row, cache, lead_);
    }
  }

  // Two fragments that are neighbours along the dims.
  SEGATTN_DEVICE Pack<Fragment, 2> keys(int stage, int key_block, int pair) const {
    Pack<Fragment, 2> fragments;
    if constexpr (is_blocks(kElement)) {
      fragments = block_keys(block(stage, key_block, pair));
    } else if constexpr (is_fp8(kElement)) {
      const Chunk raw = load_matrices(tile(stage) + Tile::template matrix_offset<true>(key_block, pair));
      SEGATTN_UNROLL
      for (int matrix = 0; matrix < 4; ++matrix) {
        const Pack<u32, 2> dims = widen<kElement>(raw[matrix]);
        fragments[matrix / 2][2 * (matrix % 2)] = dims[0];
        fragments[matrix / 2][(2 * (matrix % 2)) + 1] = dims[1];
      }
    } else {
      fragments = {load_matrices(tile(stage) + Tile::template matrix_offset<false>(key_block, 2 * pair)),
                   load_matrices(tile(stage) + Tile::template matrix_offset<false>(key_block, (2 * pair) + 1))};
    }
    if constexpr (kDimBlocks * kBlock != kRowDim && kRowDim % kBlockPair != 0) clear_past_head(fragments, pair);
    return fragments;
  }

  SEGATTN_DEVICE Pack<Fragment, 2> values(int stage, int key_block, int pair) const {
    if constexpr (is_blocks(kElement)) {
      return block_values(block(stage, key_block, pair));
    } else if constexpr (is_fp8(kElement)) {
      // A word holds two columns of two keys. Each column goes to an accumulator of its own.
      const Chunk raw = load_matrices_transposed(tile(stage) + Tile::template matrix_offset<true>(key_block, pair));
      Pack<Fragment, 2> fragments;
      SEGATTN_UNROLL
      for (int matrix = 0; matrix < 4; ++matrix) {
        const Pack<u32, 2> columns = widen<kElement>(pick_bytes(raw[matrix], 0, 0, 2, 1, 3));
        fragments[matrix / 2][matrix % 2] = columns[0];
        fragments[matrix / 2][(matrix % 2) + 2] = columns[1];
      }
      return fragments;
    } else {
      return {load_matrices_transposed(tile(stage) + Tile::template matrix_offset<true>(key_block, 2 * pair)),
              load_matrices_transposed(tile(stage) + Tile::template matrix_offset<true>(key_block, (2 * pair) + 1))};
    }
  }

 private:
  static constexpr bool kSwizzled = is_swizzled(kSpec);
  using Padded = PaddedTile<kElement, kRowDim>;
  using Tile = Choice<kSwizzled, SwizzledTile<kTileKeys, kPitch, panel_width(kSpec.k)>, Padded>::Type;
  using Layout = Block<kElement>;

  static SEGATTN_DEVICE int first_key() { return static_cast<int>(threadIdx.x / kWaveSize) * kWaveKeys; }

  SEGATTN_DEVICE u32 tile(int stage) const { return shared_address(ring_) + stage + kOffset; }

  // Of the first of 16 keys.
  SEGATTN_DEVICE const char* block(int stage, int key_block, int pair) const {
    return ring_ + lead_ + stage + kOffset + (key_block * kBlock * kPitch) + (pair * Layout::kBytes);
  }

  SEGATTN_DEVICE void note_factors(u32 scales, u32 minima) const {
    gain_->note_factors(scales);
    if constexpr (has_minimum(kElement)) gain_->note_factors(minima);
  }

  // What lies there was never written, and NaN times zero is NaN.
  static SEGATTN_DEVICE void clear_past_head(Pack<Fragment, 2>& fragments, int pair) {
    SEGATTN_UNROLL
    for (int index = 0; index < 8; ++index) {
      const int run = Map::kQueryRun == 2 ? index % 2 : 0;
      if (Map::query_dim(lane_index(), (2 * pair) + (index / 4), run) >= kRowDim) fragments[index / 4][index % 4] = 0;
    }
  }

  // Blocks are aligned to two bytes alone, so they are read in such units, in the order in which fp8 comes out.
  SEGATTN_DEVICE Pack<Fragment, 2> block_keys(const char* first) const {
    const int dim = 4 * (lane_index() % 4);
    Pack<Fragment, 2> fragments;
    SEGATTN_UNROLL
    for (int index = 0; index < 8; ++index) {
      const int part = index / 4;
      const int word = index % 4;
      const char* row = first + (Map::row(lane_index(), word / 2) * kPitch);
      const auto half = [&](int offset) -> u32 { return read<u16>(row + offset); };
      const int value = dim + (word % 2 * 2);
      const u32 fifths = has_fifth_bits(kElement) ? Layout::spread(half(Layout::fifths_offset(part))) >> value : 0;
      const u32 minimum = has_minimum(kElement) ? half(Layout::kMinimumOffset) : 0;
      const u32 scales = low_halves(half(0), half(0));
      const u32 minima = low_halves(minimum, minimum);
      if (part == 0 && word % 2 == 0) note_factors(scales, minima);
      const u32 codes = pick_bytes(half(Layout::codes_offset(part) + value), 0, 0, 0, 1, 1);
      fragments[part][word] = Layout::decode({codes, fifths, scales, minima}, part, *gain_);
    }
    return fragments;
  }

  SEGATTN_DEVICE Pack<Fragment, 2> block_values(const char* first) const {
    const int even_column = 2 * (lane_index() / 4);
    Pack<Fragment, 2> fragments;
    SEGATTN_UNROLL
    for (int index = 0; index < 8; ++index) {
      const int part = index / 4;
      const int odd = index / 2 % 2;
      const char* row = first + (Map::key(lane_index(), index % 2 * 4) * kPitch);
      const auto of_two_keys = [&](int offset) {
        return low_halves(read<u16>(row + offset), read<u16>(row + kPitch + offset));
      };
      const u32 fifths = has_fifth_bits(kElement) ? of_two_keys(Layout::fifths_offset(part)) >> (even_column + odd) : 0;
      const u32 scales = of_two_keys(0);
      const u32 minima = has_minimum(kElement) ? of_two_keys(Layout::kMinimumOffset) : 0;
      if (index < 2) note_factors(scales, minima);
      const u32 codes = of_two_keys(Layout::codes_offset(part) + even_column) >> (8 * odd);
      fragments[part][index % 4] = Layout::decode({codes, fifths, scales, minima}, part, *gain_);
    }
    return fragments;
  }

  const char* head_;
  const char* ring_;
  Gain<kElement>* gain_;
  u32 lead_;
};

}  // namespace segattn::kernel
