#pragma once

#include "kernels/work.hpp"

namespace segattn::kernel {

template <Element kElement>
SEGATTN_DEVICE Pair unpack(u32 word) {
  if constexpr (kElement == Element::fp16) return unpack_fp16(word);
  return {__uint_as_float(word << 16U), __uint_as_float(word & 0xffff0000U)};
}

// 16 rows of queries, as the matrix unit takes them.
struct QueryBlock {
  Fragment dims[kDimBlocks];

  SEGATTN_DEVICE void load(const AttentionArguments& args, const Work& work, int first_row) {
    const char* rows[Map::kSlots];
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      const RowPlace place = place_row(args, work, first_row + Map::row(lane_index(), slot));
      rows[slot] = row_address(args.q, work.first_token + place.query, place.head);
    }
    SEGATTN_UNROLL
    for (int block = 0; block < kDimBlocks; ++block) dims[block] = load_query(rows, block);
  }

  // Converts to kMath. Returns, for each row, the positive factor that turns a score into a base-2 logit.
  SEGATTN_DEVICE Pack<float, Map::kSlots> to_math(const AttentionArguments& args) {
    Pack<float, Map::kSlots> factors;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      factors[slot] = args.sm_scale * kLog2E;
      if constexpr (kFp8Cache) factors[slot] *= normalise(slot, *args.k.scale);
      // A masked score is -inf, which a factor of zero would turn into NaN.
      factors[slot] = factors[slot] < kSmallestFactor ? kSmallestFactor : factors[slot];
    }
    return factors;
  }

 private:
  static constexpr float kSmallestFactor = 1.2e-38F;

  // bf16 has more range than fp16, so each row is scaled by a power of two, which is exact, to put its largest value
  // just under 2^15. The row also takes the sign of the cache's scale. Returns what is left of that scale.
  SEGATTN_DEVICE float normalise(int slot, float cache_scale) {
    u32 largest = 0;
    SEGATTN_UNROLL
    for (Fragment& block : dims) {
      SEGATTN_UNROLL
      for (int word = slot; word < 4; word += Map::kSlots) {
        const Pair pair = unpack<kDtype>(block[word] & 0x7fff7fffU);
        largest = __float_as_uint(greater(__uint_as_float(largest), greater(pair.low, pair.high)));
      }
    }
    const int exponent =
        larger(static_cast<int>(__float_as_uint(row_maximum(__uint_as_float(largest))) >> 23U) - 127 - 14, -60);
    const u32 sign = __float_as_uint(cache_scale) & 0x80000000U;
    const float gain = __uint_as_float(sign | (static_cast<u32>(127 - exponent) << 23U));
    SEGATTN_UNROLL
    for (Fragment& block : dims) {
      SEGATTN_UNROLL
      for (int word = slot; word < 4; word += Map::kSlots) {
        const Pair pair = unpack<kDtype>(block[word]);
        block[word] = pack<kMath>(pair.low * gain, pair.high * gain);
      }
    }
    return cache_scale * __uint_as_float(sign | (static_cast<u32>(127 + exponent) << 23U));
  }
};

}  // namespace segattn::kernel
