#pragma once

#include "kernels/loops/carry.hpp"

namespace segattn::kernel {

// Completes a row's weight, and returns the factor that turns its sums into its result.
SEGATTN_DEVICE float finish_row(const Rows& rows, int slot, RowWeight& weight) {
  const AttentionArguments& args = rows.args;
  float factor = Features::finish_row(rows, slot, weight);
  if constexpr (is_fp8(kValueElement) && !kTokenScales) factor *= head_scale(args.v_scale, rows.work);
  if (args.output_scale != nullptr) factor *= reciprocal(*args.output_scale);
  return weight.total == 0 ? 0 : factor * reciprocal(weight.total);
}

// A lane's runs of one row, finished.
class RowResult {
 public:
  SEGATTN_DEVICE RowResult(const Accumulator (&sums)[kColumnBlocks], int first_column, int slot, float factor)
      : sums_(sums), first_column_(first_column), slot_(slot), factor_(factor) {}

  SEGATTN_DEVICE void store_partial(float* row) const {
    SEGATTN_UNROLL
    for (int run = 0; run < kRuns; ++run) {
      if (exists(column(run))) write(row + column(run), values(run));
    }
  }

  // The sums past V's last column do not count, since they are of whatever lay in LDS.
  SEGATTN_DEVICE float total() const {
    float sum = 0;
    SEGATTN_UNROLL
    for (int index = 0; index < kRuns * Map::kRun; ++index) {
      if (exists(column(index / Map::kRun))) sum += values(index / Map::kRun)[index % Map::kRun];
    }
    return sum;
  }

  // All lanes must call it, also those whose row is not stored.
  SEGATTN_DEVICE void store_output(char* row, bool stored) const {
    if constexpr (Map::kRun == 2 && kSlotRuns == 2 && is_sixteen_bit(kOutput) && kValueDim % 8 == 0) {
      // Runs of four bytes would fill half a sector for each store, so four lanes trade them for a chunk each.
      SEGATTN_UNROLL
      for (int run = 0; run < kRuns; run += 4) {
        const Chunk chunk = transpose_quad({word(run), word(run + 1), word(run + 2), word(run + 3)});
        const int first = first_column_ + (8 * (run + (lane_index() % 4)));
        if (stored && (kRuns % 4 == 0 ? exists(first) : first < kValueDim)) write(row + (2 * first), chunk);
      }
    } else if (stored) {
      SEGATTN_UNROLL
      for (int run = 0; run < kRuns; ++run) {
        if (exists(column(run))) write_output(row, column(run), values(run));
      }
    }
  }

 private:
  static constexpr int kSlotRuns = kElements / Map::kRun / Map::kSlots;  // of one row in one block
  static constexpr int kRuns = kColumnBlocks * kSlotRuns;

  // The waves' blocks may reach past V's last column.
  static SEGATTN_DEVICE bool exists(int column) {
    return kColumnBlocks * kBlock * kSpec.column_split == kValueDim || column < kValueDim;
  }

  SEGATTN_DEVICE int run_in_block(int run) const { return (run % kSlotRuns * Map::kSlots) + slot_; }
  SEGATTN_DEVICE int column(int run) const {
    return first_column_ + (run / kSlotRuns * kBlock) + Map::run_column(lane_index(), run_in_block(run));
  }

  SEGATTN_DEVICE Pack<float, Map::kRun> values(int run) const {
    Pack<float, Map::kRun> result;
    SEGATTN_UNROLL
    for (int index = 0; index < Map::kRun; ++index) {
      result[index] = sums_[run / kSlotRuns][Map::run_element(run_in_block(run), index)] * factor_;
    }
    return result;
  }

  SEGATTN_DEVICE u32 word(int run) const {
    const Pack<float, Map::kRun> pair = values(smaller(run, kRuns - 1));
    return pack<kOutput>(pair[0], pair[1]);
  }

  // Word w of lane l becomes word l of lane w, within each four lanes.
  static SEGATTN_DEVICE Chunk transpose_quad(Chunk chunk) {
    SEGATTN_UNROLL
    for (int exchange = 0; exchange < 4; ++exchange) {
      const int distance = exchange < 2 ? 1 : 2;
      const int low = exchange < 2 ? 2 * exchange : exchange - 2;
      const bool upper = (lane_index() & distance) != 0;
      const u32 traded = from_other_lane(static_cast<int>(upper ? chunk[low] : chunk[low + distance]), distance);
      chunk[low] = upper ? traded : chunk[low];
      chunk[low + distance] = upper ? chunk[low + distance] : traded;
    }
    return chunk;
  }

  const Accumulator (&sums_)[kColumnBlocks];
  int first_column_;
  int slot_;
  float factor_;
};

SEGATTN_DEVICE void clear_row(Accumulator (&sums)[kColumnBlocks], int slot) {
  SEGATTN_UNROLL
  for (int index = 0; index < kColumnBlocks * kElements; ++index) {
    if (Map::slot(index % kElements) == slot) sums[index / kElements][index % kElements] = 0;
  }
}

// Leaves no minus zero, which a fold would turn into zero.
SEGATTN_DEVICE void normalise(Accumulator (&sums)[kColumnBlocks], const RowFactors& factors) {
  SEGATTN_UNROLL
  for (int index = 0; index < kColumnBlocks * kElements; ++index) {
    float& sum = sums[index / kElements][index % kElements];
    sum = multiply_add(sum, factors[Map::slot(index % kElements)], 0);
  }
}

// Where a wave's block of results lies in its tile.
struct BlockOrigin {
  int row;
  int column;
};

// Writes a block of rows to the output or, if the tile's keys were cut, to its slot in the workspace.
SEGATTN_DEVICE void store_block(const AttentionArguments& args, const Work& work, BlockOrigin origin,
                                const Softmax& softmax, Accumulator (&sums)[kColumnBlocks], float value_factor) {
  RowWeight weights[Map::kSlots];
  RowFactors factors;
  SEGATTN_UNROLL
  for (int slot = 0; slot < Map::kSlots; ++slot) {
    weights[slot] = {softmax.rows[slot].maximum, row_total(softmax.rows[slot].total)};
    if (kTopKeys && weights[slot].total == 0) clear_row(sums, slot);
    factors[slot] = value_factor * finish_row({args, work, origin.row}, slot, weights[slot]);
  }
  if constexpr (kInvariant) {
    normalise(sums, factors);
    const Carry carry(args, (origin.row / kBlock * kSpec.column_split) + (origin.column / (kColumnBlocks * kBlock)));
    carry.pass(work, weights, sums);
    if (work.pauses) return;
  }
  SEGATTN_UNROLL
  for (int slot = 0; slot < Map::kSlots; ++slot) {
    const int row = origin.row + Map::row(lane_index(), slot);
    const RowPlace place = place_row(args, work, row);
    const RowWeight& weight = weights[slot];
    const RowResult result(sums, origin.column, slot, kInvariant ? 1 : factors[slot]);
    const bool speaks_for_row = origin.column + Map::run_column(lane_index(), 0) == 0;
    if (work.slot < 0) {
      const int token = work.first_token + place.query;
      result.store_output(row_address(args.out, token, place.head), row < work.rows);
      if (speaks_for_row && row < work.rows) write_lse(args.lse, token, place.head, weight);
    } else if (row < work.rows) {
      const i64 index = (static_cast<i64>(work.slot) * args.partials.slot_rows) + row;
      if (speaks_for_row) args.partials.weights[index] = weight;
      result.store_partial(args.partials.values + (index * kValueDim));
    }
  }
}

}  // namespace segattn::kernel
