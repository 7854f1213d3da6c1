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

constexpr int kSlotRuns = 8 / Map::kRun / Map::kSlots;  // of one row in one block

// A lane's runs of one row, finished.
class RowResult {
 public:
  SEGATTN_DEVICE RowResult(const Accumulator (&sums)[kColumnBlocks], int slot, float factor)
      : sums_(sums), slot_(slot), factor_(factor) {}

  SEGATTN_DEVICE void store_partial(float* to) const {
    SEGATTN_UNROLL
    for (int run = 0; run < kColumnBlocks * kSlotRuns; ++run) write(to + column(run), values(run));
  }

  // All lanes must call it, also those whose row is not stored.
  SEGATTN_DEVICE void store_output(char* to, bool stored) const {
    if constexpr (Map::kRun == 2) {
      // Runs of four bytes would fill half a sector for each store, so four lanes trade them for a chunk each.
      SEGATTN_UNROLL
      for (int run = 0; run < kColumnBlocks * kSlotRuns; run += 4) {
        const Chunk chunk = transpose_quad({words(run)[0], words(run + 1)[0], words(run + 2)[0], words(run + 3)[0]});
        if (stored) write(to + ((run + (lane_index() % 4)) * kChunkBytes), chunk);
      }
    } else if (stored) {
      SEGATTN_UNROLL
      for (int run = 0; run < kColumnBlocks * kSlotRuns; ++run) write(to + (2 * column(run)), words(run));
    }
  }

 private:
  SEGATTN_DEVICE int run_in_block(int run) const { return (run % kSlotRuns * Map::kSlots) + slot_; }
  SEGATTN_DEVICE int column(int run) const {
    return (run / kSlotRuns * kBlock) + Map::run_column(lane_index(), run_in_block(run));
  }

  SEGATTN_DEVICE Pack<float, Map::kRun> values(int run) const {
    Pack<float, Map::kRun> result;
    SEGATTN_UNROLL
    for (int index = 0; index < Map::kRun; ++index) {
      result[index] = sums_[run / kSlotRuns][Map::run_element(run_in_block(run), index)] * factor_;
    }
    return result;
  }

  SEGATTN_DEVICE Pack<u32, Map::kRun / 2> words(int run) const {
    const Pack<float, Map::kRun> wide = values(run);
    Pack<u32, Map::kRun / 2> result;
    SEGATTN_UNROLL
    for (int word = 0; word < Map::kRun / 2; ++word) result[word] = pack<kDtype>(wide[2 * word], wide[(2 * word) + 1]);
    return result;
  }

  // Word w of lane l becomes word l of lane w, within each four lanes.
  static SEGATTN_DEVICE Chunk transpose_quad(Chunk chunk) {
    SEGATTN_UNROLL
    for (int exchange = 0; exchange < 4; ++exchange) {
      const int distance = exchange < 2 ? 1 : 2;
      const int low = exchange < 2 ? 2 * exchange : exchange - 2;
      const bool upper = (lane_index() & distance) != 0;
      const u32 traded =
          from_lane(static_cast<int>(upper ? chunk[low] : chunk[low + distance]), lane_index() ^ distance);
      chunk[low] = upper ? traded : chunk[low];
      chunk[low + distance] = upper ? chunk[low + distance] : traded;
    }
    return chunk;
  }

  const Accumulator (&sums_)[kColumnBlocks];
  int slot_;
  float factor_;
};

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
    const RowResult result(sums, slot, finish_row(args, work, place.head, weight));
    if (work.slot < 0) {
      char* to = row_address(args.out, work.first_token + place.query, place.head);
      result.store_output(to + (2 * origin.column), row < work.rows);
    } else if (row < work.rows) {
      const i64 index = (static_cast<i64>(work.slot) * args.partials.slot_rows) + row;
      if (origin.column + Map::run_column(lane_index(), 0) == 0) args.partials.weights[index] = weight;
      result.store_partial(args.partials.values + (index * kDim) + origin.column);
    }
  }
}

}  // namespace segattn::kernel
