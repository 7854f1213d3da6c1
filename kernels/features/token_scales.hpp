#pragma once

#include "kernels/features/paging.hpp"

// An fp8 cache with a scale for each token and head. K's scales multiply the scores, and V's the weights.
namespace segattn::kernel {

class TokenScales : public Feature {
 public:
  static constexpr bool kOn = kTokenScales;

  // Each lane loads those of one key.
  SEGATTN_DEVICE void prefetch(const AttentionArguments& args, const Work& run, int first_key) {
    const Pages pages(args, run);
    SEGATTN_UNROLL
    for (int word = 0; word < kWords; ++word) {
      const CacheSlot slot = pages.find(args, first_key + (word * kWaveSize) + lane_index());
      const auto of = [&](const ScaleView& view) {
        return view.data[(slot.block * view.block_stride) + (slot.token * view.token_stride) +
                         (run.kv_head * view.head_stride)];
      };
      scales_[word] = {of(args.k_scale), of(args.v_scale)};
    }
  }

  SEGATTN_DEVICE void apply(const Step& step) const {
    SEGATTN_UNROLL
    for (int index = 0; index < kKeyBlocks * kElements; ++index) {
      const int block = index / kElements;
      if (Map::slot(index % kElements) != 0) continue;
      const int key = (block * kBlock) + Map::key(0, index % kElements);
      const int lane = (key % kWaveSize) + Map::key(lane_index(), 0);
      const float of_key = __int_as_float(from_lane(__float_as_int(scales_[key / kWaveSize].low), lane));
      const float of_value = __int_as_float(from_lane(__float_as_int(scales_[key / kWaveSize].high), lane));
      SEGATTN_UNROLL
      for (int element = 0; element < kElements; ++element) {
        if (Map::key(0, element) != key % kBlock) continue;
        step.scores[block][element] *= of_key;
        step.terms.value_scales[block][element] = of_value;
      }
    }
  }

 private:
  static constexpr int kWords = parts(kKeyBlocks * kBlock, kWaveSize);

  Pair scales_[kWords];
};

// The weights have too little range for V's scales. So each row's sums count in a unit of their own, a power of two
// above every scale that the row has seen.
class ValueUnits {
 public:
  RowFactors units;

  SEGATTN_DEVICE void reset() {
    SEGATTN_UNROLL
    for (float& unit : units.items) unit = 0x1p-100F;
  }

  // As Softmax::raise_maxima, whose answer `moved` is.
  SEGATTN_DEVICE bool raise(const Scores& scores, const Scores& scales, bool moved, RowFactors& decay) {
    RowFactors tops = units;
    bool outgrown = false;
    SEGATTN_UNROLL
    for (int index = 0; index < kKeyBlocks * kElements; ++index) {
      const int block = index / kElements;
      const int element = index % kElements;
      float& top = tops[Map::slot(element)];
      top = greater(top, scores[block][element] == minus_infinity() ? 0 : magnitude(scales[block][element]));
    }
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) outgrown |= tops[slot] > units[slot];
    if (ballot(outgrown) == 0) return moved;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      const float unit = __uint_as_float((__float_as_uint(row_maximum(tops[slot])) + 0x7fffffU) & 0x7f800000U);
      decay[slot] = (moved ? decay[slot] : 1) * units[slot] * inverse(unit);
      units[slot] = unit;
    }
    return true;
  }

  SEGATTN_DEVICE float scaled(float weight, float scale, int slot) const {
    return weight * scale * inverse(units[slot]);
  }

 private:
  static SEGATTN_DEVICE float inverse(float unit) { return __uint_as_float(0x7f000000U - __float_as_uint(unit)); }
};

}  // namespace segattn::kernel
