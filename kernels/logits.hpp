#pragma once

#include "kernels/custom_mask.hpp"
#include "kernels/softmax.hpp"

namespace segattn::kernel {

// All that happens to a block of 16 rows between the first product and the softmax. Each step leaves a positive factor
// to the next, and the last to the softmax, whose multiply-add takes it for nothing.
class Logits {
 public:
  // `factors` turn scores into base-2 logits. The softmax is given those that do so after `apply`.
  SEGATTN_DEVICE void reset(const AttentionArguments& args, const Work& work, int first_row, RowFactors factors,
                            Softmax& softmax) {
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
        if constexpr (kAlibi == Alibi::distance) slopes_[slot] /= factors[slot];
      }
      bias_factors_[slot] = factors[slot];
      if constexpr (kAdditiveMask) factors[slot] = 1;
    }
    softmax.reset(factors, kCapBoundsWeights && args.softcap <= kLargestBoundingCap);
  }

  SEGATTN_DEVICE void start_run(const AttentionArguments& args, const Work& run) { mask_.end_at(args, run.key_end); }

  // Before the feed starts its next loads, since AMD's loads return in order.
  SEGATTN_DEVICE void prefetch(const Work& work, int first_key) {
    if constexpr (kMaskKind != MaskKind::none) custom_.load(work, first_key);
  }

  SEGATTN_DEVICE void apply(const AttentionArguments& args, int first_key, Accumulator (&scores)[kKeyBlocks],
                            Softmax& softmax) const {
    if constexpr (kCapped) {
      for_each_score(scores,
                     [&](float& score, int slot, int /*key*/) { score = scaled_tanh(score * cap_factors_[slot]); });
    }
    if constexpr (kAlibi == Alibi::distance) subtract_distances(first_key, scores, softmax.shifts);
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
  // Capped weights lie within 2^-74 and 2^74, which leaves bf16 and the sums room for the values.
  static constexpr bool kCapBoundsWeights =
      kCapped && kValueMath == Element::bf16 && kAlibi == Alibi::none && !kAdditiveMask;
  static constexpr float kLargestBoundingCap = 51;

  // Behind all the rows, the distance falls by one with each key, and what a lane's keys have in common is a shift.
  SEGATTN_DEVICE void subtract_distances(int first_key, Accumulator (&scores)[kKeyBlocks], RowFactors& shifts) const {
    const auto ahead = [&](int slot) {
      return static_cast<float>(first_key + Map::key(lane_index(), 0) - mask_.position(slot));
    };
    const bool behind = first_key + (kKeyBlocks * kBlock) <= mask_.first_position();
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot)
      shifts[slot] = behind ? ahead(slot) * slopes_[slot] * bias_factors_[slot] : 0;
    if (behind) {
      for_each_score(scores, [&](float& score, int slot, int key) {
        score = multiply_add(static_cast<float>(key), slopes_[slot], score);
      });
    } else {
      for_each_score(scores, [&](float& score, int slot, int key) {
        score = multiply_add(magnitude(ahead(slot) + static_cast<float>(key)), -slopes_[slot], score);
      });
    }
  }

  SEGATTN_DEVICE void add_mask(Accumulator (&scores)[kKeyBlocks]) const {
    int index = 0;
    for_each_score(scores, [&](float& score, int slot, int /*key*/) {
      const float addend = custom_.addend(index++);
      const float logit = score * bias_factors_[slot];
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
