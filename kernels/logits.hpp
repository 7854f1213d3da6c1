#pragma once

#include "kernels/custom_mask.hpp"
#include "kernels/softmax.hpp"

namespace segattn::kernel {

// All that happens to a block of 16 rows between the first product and the softmax. Each step leaves a positive factor
// to the next, and the last to the softmax, whose multiply-add takes it for nothing.
class Logits {
 public:
  // `factors` turn scores into base-2 logits. Returns those that do so after `apply`.
  SEGATTN_DEVICE RowFactors reset(const AttentionArguments& args, const Work& work, int first_row, RowFactors factors) {
    mask_.reset(args, work, first_row);
    if constexpr (kMaskKind != MaskKind::none) custom_.reset(args, work, first_row);
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      if constexpr (kCapped) {
        cap_factors_[slot] = factors[slot] * reciprocal(args.softcap) * (kTanhFactor / kLog2E);
        factors[slot] = args.softcap * kLog2E;
      }
      if constexpr (kAlibi != Alibi::none) {
        const int head = place_row(args, work, first_row + Map::row(lane_index(), slot)).head;
        slopes_[slot] = args.alibi_slopes[head] * kLog2E;
      }
      bias_factors_[slot] = factors[slot];
      if constexpr (kAlibi != Alibi::none || kAdditiveMask) factors[slot] = 1;
    }
    return factors;
  }

  // Before the feed starts its next loads, since AMD's loads return in order.
  SEGATTN_DEVICE void prefetch(const Work& work, int first_key) {
    if constexpr (kMaskKind != MaskKind::none) custom_.load(work, first_key);
  }

  SEGATTN_DEVICE void apply(const AttentionArguments& args, int first_key, Accumulator (&scores)[kKeyBlocks]) const {
    if constexpr (kCapped) {
      for_each_score(scores,
                     [&](float& score, int slot, int /*key*/) { score = scaled_tanh(score * cap_factors_[slot]); });
    }
    if constexpr (kAlibi == Alibi::distance) subtract_distances(first_key, scores);
    if constexpr (kAdditiveMask) {
      add_mask(scores);
    } else if constexpr (kMaskKind != MaskKind::none) {
      custom_.hide_by_bits(scores);
    }
    mask_.apply(args, first_key, scores);
  }

 private:
  static constexpr bool kCapped = kSpec.features.capped;
  static constexpr Alibi kAlibi = kSpec.features.alibi;

  SEGATTN_DEVICE void subtract_distances(int first_key, Accumulator (&scores)[kKeyBlocks]) const {
    const int lane_key = first_key + Map::key(lane_index(), 0);
    for_each_score(scores, [&](float& score, int slot, int key) {
      const float distance = static_cast<float>(lane_key - mask_.position(slot)) + static_cast<float>(key);
      score = multiply_add(score, bias_factors_[slot], -slopes_[slot] * magnitude(distance));
    });
  }

  SEGATTN_DEVICE void add_mask(Accumulator (&scores)[kKeyBlocks]) const {
    int index = 0;
    for_each_score(scores, [&](float& score, int slot, int /*key*/) {
      const float addend = custom_.addend(index++);
      const float logit = kAlibi == Alibi::distance ? score : score * bias_factors_[slot];
      if constexpr (kAlibi == Alibi::mask) {
        // A slope may be zero or negative, and a hidden key stays hidden.
        score = addend == minus_infinity() ? addend : multiply_add(addend, slopes_[slot], logit);
      } else {
        score = multiply_add(addend, kLog2E, logit);
      }
    });
  }

  Mask mask_;
  MaskBlock custom_;
  RowFactors cap_factors_;
  RowFactors bias_factors_;
  RowFactors slopes_;
};

}  // namespace segattn::kernel
