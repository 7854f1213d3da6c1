#pragma once

#include "kernels/arguments.hpp"

#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__) || defined(__HIP__)
#define SEGATTN_CONSTEXPR __host__ __device__ constexpr
#else
#define SEGATTN_CONSTEXPR constexpr
#endif

// A variant, and the sizes that follow from it. The host and the kernels both take them from here.
namespace segattn::kernel {

constexpr int kWaveSize = 32;
constexpr int kBlock = 16;       // the side of a matrix fragment
constexpr int kChunkBytes = 16;  // of every load from the cache

// How K and V reach LDS.
enum class Feed : int {
  registers,     // loaded, then widened and transposed on the way in
  asynchronous,  // copied as they are, with cp.async
  producer,      // the same, by a warpgroup of their own
};

struct Spec {
  Element dtype;
  Element cache;
  int dim;
  Feed feed;
  int tile_rows;
  int tile_keys;
  int waves;
  int key_split;
  int column_split;
  int stages;
  int occupancy;
};

SEGATTN_CONSTEXPR int smaller(int a, int b) { return a < b ? a : b; }
SEGATTN_CONSTEXPR int larger(int a, int b) { return a > b ? a : b; }

SEGATTN_CONSTEXPR bool has_fp8_cache(Spec spec) {
  return spec.cache == Element::fp8_e4m3 || spec.cache == Element::fp8_e4m3fnuz;
}
SEGATTN_CONSTEXPR int cache_row_bytes(Spec spec) { return has_fp8_cache(spec) ? spec.dim : 2 * spec.dim; }
SEGATTN_CONSTEXPR int row_waves(Spec spec) { return spec.waves / (spec.key_split * spec.column_split); }
SEGATTN_CONSTEXPR int threads(Spec spec) { return (spec.waves + (spec.feed == Feed::producer ? 4 : 0)) * kWaveSize; }

// Fragments of one wave along each axis.
SEGATTN_CONSTEXPR int row_blocks(Spec spec) { return spec.tile_rows / row_waves(spec) / kBlock; }
SEGATTN_CONSTEXPR int key_blocks(Spec spec) { return spec.tile_keys / spec.key_split / kBlock; }
SEGATTN_CONSTEXPR int column_blocks(Spec spec) { return spec.dim / spec.column_split / kBlock; }

// Feed::registers pads each LDS row by a chunk, so that the lanes of a fragment read meet different banks.
SEGATTN_CONSTEXPR int key_pitch(Spec spec) { return (2 * spec.dim) + kChunkBytes; }
SEGATTN_CONSTEXPR int value_pitch(Spec spec) { return (2 * spec.tile_keys) + kChunkBytes; }
SEGATTN_CONSTEXPR int padded_stage_bytes(Spec spec) {
  return (spec.tile_keys * key_pitch(spec)) + (spec.dim * value_pitch(spec)) + cache_row_bytes(spec);
}

// Waves that split the keys hand their sums to the first of them, a chunk for each lane at a time.
SEGATTN_CONSTEXPR int handover_chunks(Spec spec) { return row_blocks(spec) * ((2 * column_blocks(spec)) + 1); }
SEGATTN_CONSTEXPR int handover_bytes(Spec spec) {
  return (spec.waves - (spec.waves / spec.key_split)) * handover_chunks(spec) * kWaveSize * kChunkBytes;
}

// Feed::producer keeps the queries, a ring of K and V tiles, a ring of fp8 tiles that wait to be widened, and barriers.
constexpr int kHopperSharedBytes = 227 << 10;
constexpr int kHopperControlBytes = 1 << 10;
SEGATTN_CONSTEXPR int query_tile_bytes(Spec spec) { return spec.tile_rows * spec.dim * 2; }
SEGATTN_CONSTEXPR int wide_tile_bytes(Spec spec) { return spec.tile_keys * spec.dim * 2; }
SEGATTN_CONSTEXPR int raw_tile_bytes(Spec spec) { return spec.tile_keys * cache_row_bytes(spec); }
SEGATTN_CONSTEXPR int raw_ring_offset(Spec spec) {
  return query_tile_bytes(spec) + (2 * spec.stages * wide_tile_bytes(spec));
}
SEGATTN_CONSTEXPR int raw_ring_slots(Spec spec) {
  const int room = (kHopperSharedBytes - kHopperControlBytes - raw_ring_offset(spec)) / raw_tile_bytes(spec);
  return has_fp8_cache(spec) ? larger(2, smaller(room, 6)) : 0;
}
SEGATTN_CONSTEXPR int control_offset(Spec spec) {
  return raw_ring_offset(spec) + (raw_ring_slots(spec) * raw_tile_bytes(spec));
}

// The warpgroups share out the registers that the launch gave them: 168 each if they are three, 128 if four.
SEGATTN_CONSTEXPR int producer_registers(Spec spec) { return spec.waves == 8 && has_fp8_cache(spec) ? 72 : 56; }
SEGATTN_CONSTEXPR int consumer_registers(Spec spec) {
  if (spec.waves == 4) return 255;
  return spec.waves == 8 ? (504 - producer_registers(spec)) / 2 : 152;
}

SEGATTN_CONSTEXPR int shared_bytes(Spec spec) {
  if (spec.feed == Feed::producer) return control_offset(spec) + kHopperControlBytes;
  // With Feed::registers, one of the stages is the registers.
  const int pipeline = spec.feed == Feed::registers ? (spec.stages - 1) * padded_stage_bytes(spec)
                                                    : spec.stages * 2 * raw_tile_bytes(spec);
  return larger(pipeline, handover_bytes(spec));
}

}  // namespace segattn::kernel
