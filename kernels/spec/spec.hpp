#pragma once

#include "kernels/spec/arguments.hpp"

// A variant, and the sizes that follow from it. The host and the kernels both take them from here.
namespace segattn::kernel {

constexpr int kBlock = 16;       // the side of a matrix fragment
constexpr int kBlockPair = 32;   // fragments are read in pairs, which is also one of ggml's blocks
constexpr int kChunkBytes = 16;  // of the widest load

// What takes the products.
enum class Unit : int { wmma_gfx12, wmma_gfx11, mfma, dot, mma, wgmma };

// How K and V reach LDS.
enum class Feed : int {
  registers,     // loaded, then decoded and transposed on the way in
  asynchronous,  // copied as they are, with cp.async
  boxes,         // the same with TMA, for ggml's blocks
  producer,      // with either, by a warpgroup of their own
};

enum class Alibi : int { none, distance, mask };
enum class MaskKind : int { none, bits, tree, additive };
enum class Spans : int { none, whole, ahead };

// A row of K or of V.
struct Side {
  Element element;
  int dim;
};

struct FeatureFlags {
  bool v_in_k;
  bool causal_per_request;
  bool chunked;
  bool capped;
  Alibi alibi;
  MaskKind mask;
  bool lse;
  bool unpaged;
  bool token_scales;
  bool top_keys;
  Spans spans;
  bool invariant;
  bool shares_prefixes;
};

struct Spec {
  Element dtype;
  Element output;
  Side k;
  Side v;
  FeatureFlags features;
  Unit unit;
  Feed feed;
  int tile_rows;
  int tile_keys;
  int waves;
  int key_split;
  int column_split;
  int dim_split;
  int stages;
  int occupancy;
  bool flushes_fp16;  // the matrix unit reads subnormals as zero
};

SEGATTN_CONSTEXPR int smaller(int a, int b) { return a < b ? a : b; }
SEGATTN_CONSTEXPR int larger(int a, int b) { return a > b ? a : b; }
SEGATTN_CONSTEXPR int parts(int value, int part) { return (value + part - 1) / part; }
SEGATTN_CONSTEXPR int padded(int value, int multiple) { return parts(value, multiple) * multiple; }

SEGATTN_CONSTEXPR int row_bytes(Side side) { return side.dim * pair_bytes(side.element) / kBlockPair; }
// What the addresses of such rows are multiples of.
SEGATTN_CONSTEXPR int row_alignment(Side side) { return smaller(row_bytes(side) & -row_bytes(side), kChunkBytes); }

// The operands of each product follow its side of the cache. bf16 stays as it is, for its range. All else meets in
// fp16, which the narrow formats reach far more cheaply. The weights are never fp8, which has too little range for
// them.
SEGATTN_CONSTEXPR Element value_math(Spec spec) {
  return spec.v.element == Element::bf16 ? Element::bf16 : Element::fp16;
}
SEGATTN_CONSTEXPR Element key_math(Spec spec) {
  const bool takes_fp8 = spec.unit == Unit::wmma_gfx12 || (spec.unit == Unit::wgmma && !spec.features.invariant);
  if (takes_fp8 && spec.dtype == Element::fp8_e4m3 && spec.k.element == spec.dtype) return spec.dtype;
  return spec.k.element == Element::bf16 ? Element::bf16 : Element::fp16;
}
SEGATTN_CONSTEXPR bool has_fp8_scores(Spec spec) { return is_fp8(key_math(spec)); }
SEGATTN_CONSTEXPR int key_math_bytes(Spec spec) { return has_fp8_scores(spec) ? 1 : 2; }

SEGATTN_CONSTEXPR bool has_fine_result(Spec spec) {
  return is_finer_than_bf16(spec.dtype) && is_finer_than_bf16(spec.output);
}
// Tall tiles' partial results take as long as several steps to write and to merge. Where the output has fewer bits,
// they are fp16, under a power of two for each row.
SEGATTN_CONSTEXPR bool packs_partials(Spec spec) {
  return spec.unit == Unit::wgmma && !is_finer_than_bf16(spec.output) && !spec.features.invariant;
}
// Where bf16 would lose the caller's precision, an operand is the sum of two terms, each with a product of its own.
SEGATTN_CONSTEXPR int query_terms(Spec spec) {
  return key_math(spec) == Element::bf16 && is_finer_than_bf16(spec.dtype) ? 2 : 1;
}
SEGATTN_CONSTEXPR int weight_terms(Spec spec) {
  return value_math(spec) == Element::bf16 && has_fine_result(spec) ? 2 : 1;
}

// Whether the portable loop finds K and V in LDS as they are in the cache.
SEGATTN_CONSTEXPR bool reads_raw_tiles(Spec spec) {
  return spec.feed == Feed::asynchronous || spec.feed == Feed::boxes;
}

SEGATTN_CONSTEXPR bool has_wmma(Spec spec) { return spec.unit == Unit::wmma_gfx12 || spec.unit == Unit::wmma_gfx11; }
SEGATTN_CONSTEXPR bool has_amd_matrices(Spec spec) { return has_wmma(spec) || spec.unit == Unit::mfma; }

SEGATTN_CONSTEXPR int wave_size(Spec spec) { return spec.unit == Unit::mfma ? 64 : 32; }
SEGATTN_CONSTEXPR int accumulator_elements(Spec spec) { return kBlock * kBlock / wave_size(spec); }
// Of 16-bit operands. On gfx11 both halves of a wave hold the whole operand.
SEGATTN_CONSTEXPR int fragment_words(Spec spec) {
  return accumulator_elements(spec) / (spec.unit == Unit::wmma_gfx11 ? 1 : 2);
}
SEGATTN_CONSTEXPR int key_fragment_words(Spec spec) { return fragment_words(spec) * key_math_bytes(spec) / 2; }

SEGATTN_CONSTEXPR int row_waves(Spec spec) { return spec.waves / (spec.key_split * spec.column_split); }
SEGATTN_CONSTEXPR int threads(Spec spec) {
  return (spec.waves + (spec.feed == Feed::producer ? 4 : 0)) * wave_size(spec);
}

// Fragments of one wave along each axis. Where the last reaches past the head, queries are zero and sums are dropped.
SEGATTN_CONSTEXPR int row_blocks(Spec spec) { return spec.tile_rows / row_waves(spec) / kBlock; }
SEGATTN_CONSTEXPR int key_blocks(Spec spec) { return spec.tile_keys / spec.key_split / kBlock; }
SEGATTN_CONSTEXPR int dim_blocks(Spec spec) {
  const bool in_pairs =
      spec.dim_split > 1 || spec.unit == Unit::dot || (spec.unit == Unit::wgmma && has_fp8_scores(spec));
  return in_pairs ? 2 * parts(spec.k.dim, kBlockPair * spec.dim_split) : parts(spec.k.dim, kBlock);
}
SEGATTN_CONSTEXPR int column_blocks(Spec spec) {
  if (spec.column_split > 1) return 2 * parts(spec.v.dim, kBlockPair * spec.column_split);
  const bool whole_panels = spec.unit == Unit::wgmma && (spec.v.dim < 64 || spec.v.dim > 128);
  return whole_panels ? 4 * parts(spec.v.dim, 64) : parts(spec.v.dim, kBlock);
}

// On gfx12 a wave can take heads of 256 whole. Its sums and queries then leave it 48 registers, if six share a SIMD.
SEGATTN_CONSTEXPR bool fills_registers(Spec spec) { return spec.unit == Unit::wmma_gfx12 && column_blocks(spec) > 12; }

// Whether a step of the main loop holds nothing in registers but the products' operands and the next tile.
SEGATTN_CONSTEXPR bool has_light_steps(Spec spec) {
  const FeatureFlags& on = spec.features;
  return !is_blocks(spec.k.element) && spec.k.element != Element::fp32 && spec.v.element == spec.k.element &&
         on.mask == MaskKind::none && on.alibi == Alibi::none && !on.token_scales && !on.top_keys;
}

// An invariant layer's keys are cut at the multiples of this. Shorter segments give a decode more workgroups, and cost
// a prompt more folds.
constexpr int kFixedSegmentKeys = 2048;
SEGATTN_CONSTEXPR int fixed_segment(int key) { return key / kFixedSegmentKeys; }
SEGATTN_CONSTEXPR int fixed_segment_start(int segment) { return segment * kFixedSegmentKeys; }

// Against a shared prefix, the waves that would split the keys take rows of their own.
SEGATTN_CONSTEXPR int group_tile_rows(Spec spec) { return spec.tile_rows * spec.key_split; }

// Stream-K has a line of their own for requests of up to this many rows, where tiles are taller. Neither the tallest
// nor a producer that converts has a register to spare for it.
constexpr int kShortRows = 32;
SEGATTN_CONSTEXPR bool has_short_line(Spec spec) {
  const FeatureFlags& features = spec.features;
  const bool has_registers = spec.tile_rows <= 256 && (spec.feed != Feed::producer || is_sixteen_bit(spec.k.element));
  return features.shares_prefixes ||
         (spec.tile_rows > kShortRows && has_registers && !features.top_keys && !features.invariant);
}

// Of a lane, for 16 rows.
SEGATTN_CONSTEXPR int query_words(Spec spec) { return query_terms(spec) * dim_blocks(spec) * key_fragment_words(spec); }

// The warpgroups share out the registers that the launch gave them: 168 each if they are three, 128 if four.
// A producer that converts, or reads a mask, takes more of them, and the consumers then leave their queries in LDS.
SEGATTN_CONSTEXPR int producer_registers(Spec spec) {
  if (spec.waves != 8 || (is_sixteen_bit(spec.k.element) && spec.features.mask == MaskKind::none)) return 56;
  return spec.v.dim <= 128 ? 88 : 72;
}
SEGATTN_CONSTEXPR int consumer_registers(Spec spec) {
  if (spec.waves == 4) return 255;
  return spec.waves == 8 ? (504 - producer_registers(spec)) / 2 : 152;
}

// In the Hopper loop that spares the products a third of their reads of shared memory, and lets the next item's queries
// land early.
SEGATTN_CONSTEXPR bool keeps_queries_in_registers(Spec spec) {
  const int registers = (4 * dim_blocks(spec)) + (8 * column_blocks(spec)) + (12 * key_blocks(spec)) + 32;
  return has_fp8_scores(spec) || registers <= consumer_registers(spec);
}

// On NVIDIA, wide heads with such work leave no registers for what could be worked out before the loops.
SEGATTN_CONSTEXPR bool is_short_of_registers(Spec spec) {
  const bool is_nvidia = spec.unit == Unit::mma || spec.unit == Unit::wgmma;
  const bool converts = spec.feed == Feed::producer && !is_sixteen_bit(spec.k.element);
  return is_nvidia && spec.v.dim > 192 && (converts || spec.features.mask != MaskKind::none || spec.features.capped);
}

}  // namespace segattn::kernel
