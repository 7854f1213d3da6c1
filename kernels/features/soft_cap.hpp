#pragma once

#include "kernels/features/hooks.hpp"

namespace segattn::kernel {

// A logit becomes cap * tanh(logit / cap).
class SoftCap : public Feature {
 public:
  static constexpr bool kOn = kSpec.features.capped;

  SEGATTN_DEVICE void start(const Rows& rows, Scaling& scaling) {
    const float cap = rows.args.softcap;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      factors_[slot] = scaling.factors[slot] * reciprocal(cap) * (kTanhFactor / kLog2E);
      scaling.factors[slot] = cap * kLog2E;
    }
    scaling.rounds_far = false;
  }

  SEGATTN_DEVICE void apply(const Step& step) const {
    for_each_score(step.scores,
                   [&](float& score, int slot, int /*key*/) { score = scaled_tanh(score * factors_[slot]); });
  }

 private:
  RowFactors factors_;
};

}  // namespace segattn::kernel
