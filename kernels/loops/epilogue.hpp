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

  SEGATTN_DEVICE void store_floats(float* row) const {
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

  // The power of two that puts the row's largest finite value under 2^15. All lanes must call it.
  SEGATTN_DEVICE float packing_scale() const {
    float top = largest([](float sum) { return magnitude(sum); }) * magnitude(factor_);
    if (SEGATTN_RARELY(ballot(top == -minus_infinity()) != 0))
      top = largest([&](float sum) { return multiply_add(sum * factor_, 0, magnitude(sum * factor_)); });
    const int exponent = static_cast<int>(__float_as_uint(row_maximum(greater(top, 0))) >> 23U);
    return __uint_as_float(static_cast<u32>(larger(exponent - 14, 1)) << 23U);
  }

  // Runs of four bytes would fill half a sector for each store, so four lanes trade them for a chunk each. All lanes
  // must call it, also those whose row is not stored.
  template <Element kElement>
  SEGATTN_DEVICE void store_chunks(char* row, bool stored, float gain = 1) const {
    const auto word = [&](int run) {
      const Pack<float, Map::kRun> pair = values(smaller(run, kRuns - 1));
      return pack<kElement>(pair[0] * gain, pair[1] * gain);
    };
    SEGATTN_UNROLL
    for (int run = 0; run < kRuns; run += 4) {
      const Chunk chunk = transpose_quad({word(run), word(run + 1), word(run + 2), word(run + 3)});
      const int first = first_column_ + (8 * (run + (lane_index() % 4)));
      if (stored && (kRuns % 4 == 0 ? exists(first) : first < kValueDim)) write(row + (2 * first), chunk);
    }
  }

  SEGATTN_DEVICE void store_output(char* row, bool stored) const {
    if constexpr (Map::kRun == 2 && kSlotRuns == 2 && is_sixteen_bit(kOutput) && kValueDim % 8 == 0) {
      store_chunks<kOutput>(row, stored);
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

  // NaN does not count.
  template <class Measure>
  SEGATTN_DEVICE float largest(const Measure& measure) const {
    float tops[2] = {0, 0};
    SEGATTN_UNROLL
    for (int index = 0; index < kRuns * Map::kRun; ++index) {
      const int run = index / Map::kRun;
      const float sum = sums_[run / kSlotRuns][Map::run_element(run_in_block(run), index % Map::kRun)];
      if (exists(column(run))) tops[index % 2] = greater(tops[index % 2], measure(sum));
    }
    return greater(tops[0], tops[1]);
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

SEGATTN_DEVICE void store_partial(const Partials& partials, i64 row, int first_column, const RowResult& result,
                                  bool stored) {
  if constexpr (packs_partials(kSpec)) {
    const float scale = result.packing_scale();
    const int half = kSpec.column_split > 1 ? smaller(first_column, 1) : lane_index() % 2;
    if (stored) partials.scales[(2 * row) + half] = scale;
    result.store_chunks<Element::fp16>(reinterpret_cast<char*>(partials.values) + (row * 2 * kValueDim), stored,
                                       __uint_as_float(0x7f000000U - __float_as_uint(scale)));
  } else if (stored) {
    result.store_floats(partials.values + (row * kValueDim));
  }
}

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
    // Most rows are empty in a decode.
    if (kSpec.unit == Unit::wgmma && wave_uniform(origin.row + Map::row(0, slot) - work.rows) >= 0) break;
    if (kSpec.unit == Unit::mma && slot > 0 && origin.row + Map::row(0, slot) >= work.rows) break;
    const int row = origin.row + Map::row(lane_index(), slot);
    const RowPlace place = place_row(args, work, row);
    const RowWeight& weight = weights[slot];
    const RowResult result(sums, origin.column, slot, kInvariant ? 1 : factors[slot]);
    const bool speaks_for_row = origin.column + Map::run_column(lane_index(), 0) == 0;
    if (work.slot < 0) {
      const int token = work.first_token + place.query;
      result.store_output(row_address(args.out, token, place.head), row < work.rows);
      if (speaks_for_row && row < work.rows) write_lse(args.lse, token, place.head, weight);
    } else {
      const i64 index = (static_cast<i64>(work.slot) * args.partials.slot_rows) + row;
      if (speaks_for_row && row < work.rows) args.partials.weights[index] = weight;
      store_partial(args.partials, index, origin.column, result, row < work.rows);
    }
  }
}

}  // namespace segattn::kernel
