#pragma once

#include "kernels/spec/spec.hpp"

// What lies where in a workgroup's LDS, for each feed.
namespace segattn::kernel {

// Waves that split the keys hand their sums to the first of them, a chunk for each lane at a time.
SEGATTN_CONSTEXPR int handover_chunks(Spec spec) {
  const int weight_chunks = spec.unit == Unit::dot ? 2 : 1;
  return row_blocks(spec) * ((column_blocks(spec) * accumulator_elements(spec) / 4) + weight_chunks);
}
SEGATTN_CONSTEXPR int handover_bytes(Spec spec, int givers) {
  return givers * handover_chunks(spec) * wave_size(spec) * kChunkBytes;
}

// Feed::registers. A thread loads a row in pieces of this many dims.
SEGATTN_CONSTEXPR int piece_dims(Spec spec, Side side) {
  const bool is_short = pair_bytes(side.element) >= 64 || (is_fp8(side.element) && fills_registers(spec));
  return smaller(side.dim & -side.dim, is_short ? 8 : 16);
}
SEGATTN_CONSTEXPR Side loaded_values(Spec spec) { return spec.features.v_in_k ? spec.k : spec.v; }
// Of 12 or 24 waves, a third load nothing.
SEGATTN_CONSTEXPR int loading_threads(Spec spec) { return spec.waves % 3 == 0 ? threads(spec) / 3 * 2 : threads(spec); }
// A thread loads pieces of neighbouring keys, at least as many as make a word of transposed V. Eight lanes on a row
// cover a cache line.
SEGATTN_CONSTEXPR int loading_lanes(Spec spec) {
  const Side v = loaded_values(spec);
  const int pieces = larger(spec.k.dim / piece_dims(spec, spec.k), v.dim / piece_dims(spec, v));
  const int most = larger(8, 2 * loading_threads(spec) / spec.tile_keys);
  int lanes = 2;
  while (lanes < pieces && lanes < most) lanes *= 2;
  return lanes;
}
SEGATTN_CONSTEXPR int loaded_keys(Spec spec) {
  return larger(2, spec.tile_keys * loading_lanes(spec) / loading_threads(spec));
}
// Where that leaves half of an AMD workgroup idle, those waves take V from the others, in the same registers.
SEGATTN_CONSTEXPR bool splits_sides(Spec spec) {
  const int loaders = spec.tile_keys / loaded_keys(spec) * loading_lanes(spec);
  return has_amd_matrices(spec) && !spec.features.v_in_k && spec.k.element == spec.v.element &&
         spec.k.dim == spec.v.dim && loaders % wave_size(spec) == 0 && 2 * loaders <= threads(spec);
}
// Each row is padded by one read, so that the lanes of a fragment's read meet different banks.
SEGATTN_CONSTEXPR int key_padding(Spec spec) { return smaller(4 * key_fragment_words(spec), kChunkBytes); }
SEGATTN_CONSTEXPR int value_padding(Spec spec) { return smaller(4 * fragment_words(spec), kChunkBytes); }
SEGATTN_CONSTEXPR int key_pitch(Spec spec) {
  return (key_math_bytes(spec) * padded(spec.k.dim, kBlockPair)) + key_padding(spec);
}
SEGATTN_CONSTEXPR int value_pitch(Spec spec) { return (2 * spec.tile_keys) + value_padding(spec); }
SEGATTN_CONSTEXPR int decoded_stage_bytes(Spec spec) {
  const int columns = padded(spec.v.dim, kBlockPair);
  return (spec.tile_keys * key_pitch(spec)) + (columns * value_pitch(spec)) +
         (columns / piece_dims(spec, loaded_values(spec)) * value_padding(spec));
}

// Feed::asynchronous swizzles rows that are whole panels, and pads all others to an odd number of chunks.
SEGATTN_CONSTEXPR int panel_width(Side side) { return row_bytes(side) <= 64 ? 64 : 128; }
SEGATTN_CONSTEXPR bool is_swizzled(Spec spec) {
  const Side v = loaded_values(spec);
  const int width = panel_width(spec.k);
  return !is_blocks(spec.k.element) && !is_blocks(v.element) && panel_width(v) == width &&
         row_bytes(spec.k) % width == 0 && row_bytes(v) % width == 0;
}
SEGATTN_CONSTEXPR int copied_pitch(Spec spec, Side side) {
  if (is_swizzled(spec)) return row_bytes(side);
  const int lead = is_blocks(side.element) ? kChunkBytes - row_alignment(side) : 0;
  return (parts(lead + row_bytes({side.element, padded(side.dim, kBlockPair)}), kChunkBytes) | 1) * kChunkBytes;
}
SEGATTN_CONSTEXPR int copied_stage_bytes(Spec spec) {
  return spec.tile_keys * (copied_pitch(spec, spec.k) + (spec.features.v_in_k ? 0 : copied_pitch(spec, spec.v)));
}

// Feed::boxes has the same tiles. TMA takes rows in eights, of at most 512 bytes.
SEGATTN_CONSTEXPR bool suits_boxes(Spec spec) {
  return is_blocks(spec.k.element) && is_blocks(spec.v.element) && !spec.features.v_in_k && !spec.features.top_keys &&
         larger(copied_pitch(spec, spec.k), copied_pitch(spec, spec.v)) <= 512 && spec.tile_keys >= 8 * spec.waves;
}

// Waves that split the dims add up their scores behind the tiles. With Feed::registers, one stage is the registers.
SEGATTN_CONSTEXPR int partial_scores_offset(Spec spec) {
  return spec.feed == Feed::registers ? padded((spec.stages - 1) * decoded_stage_bytes(spec), kChunkBytes)
                                      : spec.stages * copied_stage_bytes(spec);
}
SEGATTN_CONSTEXPR int partial_scores_bytes(Spec spec) {
  return spec.dim_split == 1 ? 0 : spec.dim_split * spec.tile_rows * spec.tile_keys * 4;
}

// Feed::producer keeps the queries, a ring of K and V tiles, a ring of raw tiles that wait to be converted, the weights
// that one warpgroup hands to another, and barriers. V's tiles are as large as K's. fp8 queries that meet fp8 keys stay
// in registers.
constexpr int kHopperSharedBytes = 227 << 10;
constexpr int kHopperControlBytes = 1 << 10;
SEGATTN_CONSTEXPR bool converts_tiles(Spec spec) { return !is_sixteen_bit(spec.k.element); }
SEGATTN_CONSTEXPR int raw_width(Spec spec) { return has_fp8_scores(spec) ? 128 : panel_width(spec.k); }
SEGATTN_CONSTEXPR int raw_pitch(Spec spec) {
  return is_blocks(spec.k.element) ? copied_pitch(spec, spec.k) : padded(row_bytes(spec.k), raw_width(spec));
}
SEGATTN_CONSTEXPR int raw_tile_bytes(Spec spec) { return spec.tile_keys * raw_pitch(spec); }
SEGATTN_CONSTEXPR int ring_tile_bytes(Spec spec) {
  return is_fp8(spec.k.element) ? 2 * raw_tile_bytes(spec) : spec.tile_keys * padded(2 * spec.k.dim, 128);
}
SEGATTN_CONSTEXPR int ring_offset(Spec spec) {
  return has_fp8_scores(spec) ? 0 : spec.tile_rows * padded(2 * spec.k.dim, 128);
}
SEGATTN_CONSTEXPR int raw_ring_offset(Spec spec) {
  return ring_offset(spec) + ((spec.features.v_in_k ? 1 : 2) * spec.stages * ring_tile_bytes(spec));
}
SEGATTN_CONSTEXPR int raw_ring_slots(Spec spec) {
  const int room = (kHopperSharedBytes - kHopperControlBytes - raw_ring_offset(spec)) / raw_tile_bytes(spec);
  return converts_tiles(spec) ? larger(2, smaller(room, 6)) : 0;
}
SEGATTN_CONSTEXPR int weights_offset(Spec spec) {
  return raw_ring_offset(spec) + (raw_ring_slots(spec) * raw_tile_bytes(spec));
}
SEGATTN_CONSTEXPR int control_offset(Spec spec) {
  return weights_offset(spec) + (spec.column_split > 1 ? 128 * ((key_blocks(spec) * kChunkBytes) + 8) : 0);
}
// The bytes of a row that one copy by TMA takes: a swizzled panel, or a padded row of blocks.
SEGATTN_CONSTEXPR int box_width(Spec spec, Side side) {
  return is_blocks(side.element) ? copied_pitch(spec, side) : 128;
}
// Each of the producer's waves copies a quarter of a tile. TMA takes rows in eights, and is slow at those that fill no
// whole panels. A producer that widens fp8 is quicker with cp.async.
SEGATTN_CONSTEXPR int most_box_keys(Spec spec) {
  if (spec.feed == Feed::boxes) return spec.tile_keys / spec.waves;
  const bool fills_panels = !converts_tiles(spec) && spec.k.dim % 64 == 0 && spec.v.dim % 64 == 0;
  const bool copies_boxes = spec.feed == Feed::producer && !spec.features.top_keys && spec.tile_keys % 32 == 0;
  return copies_boxes && (fills_panels || is_blocks(spec.k.element)) ? spec.tile_keys / 4 : 0;
}

// Feed::boxes has a barrier for each wave and stage, behind all else.
SEGATTN_CONSTEXPR int barriers_offset(Spec spec) {
  return larger(partial_scores_offset(spec) + partial_scores_bytes(spec),
                handover_bytes(spec, spec.waves - (spec.waves / spec.key_split)));
}

SEGATTN_CONSTEXPR int shared_bytes(Spec spec) {
  if (spec.feed == Feed::producer) return control_offset(spec) + kHopperControlBytes;
  return barriers_offset(spec) + (spec.feed == Feed::boxes ? 8 * spec.waves * spec.stages : 0);
}

}  // namespace segattn::kernel
