#pragma once

#include "kernels/queries.hpp"
#include "kernels/wave_place.hpp"

// The two products on packed dot products, for DotMap. Eight lanes share four rows, so each word that a lane reads
// from LDS feeds four instructions, and no lane holds a copy of another's queries or sums.
namespace segattn::kernel {

constexpr int kDotLanes = 8;
constexpr int kDotRows = kRowBlocks * Map::kSlots;

// No family has such an instruction for bf16.
SEGATTN_DEVICE float dot(u32 a, u32 b, float sum) {
  if constexpr (kMath == Element::fp16) return dot_fp16(a, b, sum);
  const Pair first = unpack<Element::bf16>(a);
  const Pair second = unpack<Element::bf16>(b);
  return multiply_add(first.high, second.high, multiply_add(first.low, second.low, sum));
}

// A lane takes an eighth of the dims, for two keys at a time: those that the lane `kTurn` away owns.
template <int kTurn>
SEGATTN_DEVICE void score_turn(const KeyFeed& feed, const WavePlace& place, const QueryBlock (&queries)[kRowBlocks],
                               int key_block, Accumulator (&scores)[kRowBlocks][kKeyBlocks]) {
  const int first_key = (place.key_block(key_block) * kBlock) + Map::key(lane_index() ^ kTurn, 0);
  float partial[kDotRows][2] = {};
  SEGATTN_UNROLL
  for (int index = 0; index < 2 * WavePlace::kDimPairs; ++index) {
    const int pair = index / 2;
    const int key = index % 2;
    const int dim = (place.dim_pair(pair) * kBlockPair) + Map::query_dim(lane_index(), 0, 0);
    const auto words = read<Pack<u32, 2>>(feed.key_address(first_key + key, dim));
    SEGATTN_UNROLL
    for (int step = 0; step < 2 * kDotRows; ++step) {
      const int row = step % kDotRows;
      const u32 query = queries[row / Map::kSlots].dims[(2 * pair) + (step / kDotRows)][row % Map::kSlots];
      partial[row][key] = dot(query, words[step / kDotRows], partial[row][key]);
    }
  }
  SEGATTN_UNROLL
  for (int index = 0; index < 2 * kDotRows; ++index) {
    float& total = scores[index / kElements][key_block][index % kElements];
    const float part = partial[index / 2][index % 2];
    total = kTurn == 0 ? part : total + from_partner<kTurn>(part);
  }
  scheduling_fence();
  if constexpr (kTurn + 1 < kDotLanes) score_turn<kTurn + 1>(feed, place, queries, key_block, scores);
}

SEGATTN_DEVICE void score(const KeyFeed& feed, const WavePlace& place, const QueryBlock (&queries)[kRowBlocks],
                          Accumulator (&scores)[kRowBlocks][kKeyBlocks]) {
  SEGATTN_UNROLL
  for (int key_block = 0; key_block < kKeyBlocks; ++key_block) score_turn<0>(feed, place, queries, key_block, scores);
}

// A lane takes an eighth of the columns, for the eight keys whose weights four of the lanes hold.
template <int kHalf>
SEGATTN_DEVICE void accumulate_half(const KeyFeed& feed, const WavePlace& place, const Fragment (&own)[kRowBlocks],
                                    int key_block, Accumulator (&sums)[kRowBlocks][kColumnBlocks]) {
  Chunk weights[kDotRows];
  SEGATTN_UNROLL
  for (int row = 0; row < kDotRows; ++row) {
    const u32 pair = own[row / Map::kSlots][row % Map::kSlots];
    constexpr int kFirst = 4 * kHalf;
    weights[row] = {from_member<kFirst>(pair), from_member<kFirst + 1>(pair), from_member<kFirst + 2>(pair),
                    from_member<kFirst + 3>(pair)};
  }
  const int first_key = (place.key_block(key_block) * kBlock) + (8 * kHalf);
  SEGATTN_UNROLL
  for (int block = 0; block < kColumnBlocks; ++block) {
    const char* first = feed.value_address((2 * place.column_pair(block / 2)) + (block % 2),
                                           Map::run_column(lane_index(), 0), first_key);
    const Chunk values[2] = {read<Chunk>(first), read<Chunk>(first + KeyFeed::kValuePitch)};
    SEGATTN_UNROLL
    for (int step = 0; step < 8 * kDotRows; ++step) {
      const int word = step / (2 * kDotRows);
      const int index = step % (2 * kDotRows);
      float& sum = sums[index / kElements][block][index % kElements];
      sum = dot(weights[index / 2][word], values[index % 2][word], sum);
    }
    if (block % 2 == 1) scheduling_fence();
  }
}

SEGATTN_DEVICE void accumulate(const KeyFeed& feed, const WavePlace& place, Softmax (&softmax)[kRowBlocks],
                               Accumulator (&scores)[kRowBlocks][kKeyBlocks],
                               Accumulator (&sums)[kRowBlocks][kColumnBlocks]) {
  SEGATTN_UNROLL
  for (int key_block = 0; key_block < kKeyBlocks; ++key_block) {
    Fragment weights[kRowBlocks];
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      softmax[block].weigh(scores[block][key_block]);
      weights[block] = to_fragment(scores[block][key_block]);
    }
    accumulate_half<0>(feed, place, weights, key_block, sums);
    accumulate_half<1>(feed, place, weights, key_block, sums);
  }
}

}  // namespace segattn::kernel
