#pragma once

#include "kernels/queries.hpp"
#include "kernels/softmax.hpp"

namespace segattn::kernel {

SEGATTN_DEVICE float read_sink(const AttentionArguments& args, int head) {
  if (args.sinks_element == Element::fp32) return static_cast<const float*>(args.sinks)[head];
  const u32 bits = static_cast<const unsigned short*>(args.sinks)[head];
  return args.sinks_element == Element::fp16 ? unpack<Element::fp16>(bits).low : unpack<Element::bf16>(bits).low;
}

// Completes a row's weight, and returns the factor that turns its sums into its result.
SEGATTN_DEVICE float finish_row(const AttentionArguments& args, const Work& work, int head, RowWeight& weight) {
  weight.total = row_total(weight.total);
  float factor = 1;
  if (args.sinks != nullptr && work.counts_sink) {
    const float sink = read_sink(args, head) * kLog2E;
    const float maximum = greater(weight.maximum, sink);
    factor = power_of_two(weight.maximum - maximum);
    weight = {maximum, (weight.total * factor) + power_of_two(sink - maximum)};
  }
  if constexpr (kFp8Cache) factor *= *args.v.scale;
  return weight.total == 0 ? 0 : factor * reciprocal(weight.total);
}

template <bool kPartial>
SEGATTN_DEVICE void store_row(char* to, const Accumulator (&sums)[kColumnBlocks], int slot, float factor) {
  SEGATTN_UNROLL
  for (int block = 0; block < kColumnBlocks; ++block) {
    SEGATTN_UNROLL
    for (int run = slot; run < 8 / Map::kRun; run += Map::kSlots) {
      const int column = (block * kBlock) + Map::run_column(lane_index(), run);
      Pack<float, Map::kRun> values;
      SEGATTN_UNROLL
      for (int index = 0; index < Map::kRun; ++index)
        values[index] = sums[block][Map::run_element(run, index)] * factor;
      if constexpr (kPartial) {
        write(to + (4 * column), values);
      } else {
        Pack<u32, Map::kRun / 2> words;
        SEGATTN_UNROLL
        for (int word = 0; word < Map::kRun / 2; ++word)
          words[word] = pack<kDtype>(values[2 * word], values[(2 * word) + 1]);
        write(to + (2 * column), words);
      }
    }
  }
}

// Where a wave's block of results lies in its tile.
struct BlockOrigin {
  int row;
  int column;
};

// Writes a block of rows to the output or, if the tile's keys were cut, to its slot in the workspace.
SEGATTN_DEVICE void store_block(const AttentionArguments& args, const Work& work, BlockOrigin origin,
                                const Softmax& softmax, const Accumulator (&sums)[kColumnBlocks]) {
  SEGATTN_UNROLL
  for (int slot = 0; slot < Map::kSlots; ++slot) {
    const int row = origin.row + Map::row(lane_index(), slot);
    const RowPlace place = place_row(args, work, row);
    RowWeight weight = softmax.rows[slot];
    const float factor = finish_row(args, work, place.head, weight);
    if (row >= work.rows) continue;
    if (work.slot < 0) {
      char* to = row_address(args.out, work.first_token + place.query, place.head);
      store_row<false>(to + (2 * origin.column), sums, slot, factor);
    } else {
      const i64 index = (static_cast<i64>(work.slot) * args.partials.slot_rows) + row;
      if (origin.column + Map::run_column(lane_index(), 0) == 0) args.partials.weights[index] = weight;
      store_row<true>(reinterpret_cast<char*>(args.partials.values + (index * kDim) + origin.column), sums, slot,
                      factor);
    }
  }
}

}  // namespace segattn::kernel
