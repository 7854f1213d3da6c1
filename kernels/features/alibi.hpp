#pragma once

#include "kernels/features/hooks.hpp"

namespace segattn::kernel {

SEGATTN_DEVICE float read_slope(const Rows& rows, int slot) {
  return rows.args.alibi_slopes[rows.place(slot).head] * kLog2E;
}

SEGATTN_DEVICE float in_score_units(float logit, Scaling& scaling, int slot) {
  constexpr float kSmallestFactor = 1e-28F;  // so that a distance or a mask's value over it stays finite
  if (scaling.factors[slot] < kSmallestFactor) scaling.factors[slot] = kSmallestFactor;
  return logit / scaling.factors[slot];
}

// A logit loses its head's slope times the distance between query and key.
class AlibiByDistance : public Feature {
 public:
  static constexpr bool kOn = kSpec.features.alibi == Alibi::distance;
  static constexpr bool kShiftsLogits = true;
  static constexpr bool kRisesTowardsQuery = !kInvariant;

  SEGATTN_DEVICE void start(const Rows& rows, Scaling& scaling) {
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      slopes_[slot] = in_score_units(read_slope(rows, slot), scaling, slot);
    }
    factors_ = scaling.factors;
  }

  // Behind all the rows, the distance falls by one with each key, and what a lane's keys have in common is a shift.
  SEGATTN_DEVICE void apply(const Step& step) const {
    const auto ahead = [&](int slot) {
      return static_cast<float>(step.first_key + Map::key(lane_index(), 0) - step.positions.of_slot[slot]);
    };
    const bool behind = !kInvariant && step.first_key + (kKeyBlocks * kBlock) <= step.positions.first;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot)
      step.terms.shifts[slot] = behind ? ahead(slot) * slopes_[slot] * factors_[slot] : 0;
    if (behind) {
      for_each_score(step.scores, [&](float& score, int slot, int key) {
        score = multiply_add(static_cast<float>(key), slopes_[slot], score);
      });
    } else {
      for_each_score(step.scores, [&](float& score, int slot, int key) {
        score = multiply_add(magnitude(ahead(slot) + static_cast<float>(key)), -slopes_[slot], score);
      });
    }
  }

 private:
  RowFactors slopes_;  // in the scores' unit
  RowFactors factors_;
};

}  // namespace segattn::kernel
