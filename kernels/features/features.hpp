#pragma once

#include "kernels/features/alibi.hpp"
#include "kernels/features/mask.hpp"
#include "kernels/features/sight.hpp"
#include "kernels/features/sinks.hpp"
#include "kernels/features/soft_cap.hpp"
#include "kernels/features/token_scales.hpp"
#include "kernels/features/top_keys.hpp"

namespace segattn::kernel {

// Calls the hooks of the features that are on, in their order, for a block of 16 rows.
template <class... All>
class FeatureList : IfOn<All, Feature>... {
 public:
  static constexpr bool kShiftsLogits = (IfOn<All, Feature>::kShiftsLogits || ...);
  static constexpr bool kRisesTowardsQuery = (IfOn<All, Feature>::kRisesTowardsQuery || ...);

  // `factors` turn the first product's scores into base-2 logits. Returns what does so after `apply`.
  SEGATTN_DEVICE Scaling start(const Rows& rows, const RowFactors& factors) {
    sight_.start(rows);
    Scaling scaling{factors, true};
    (static_cast<IfOn<All, Feature>&>(*this).start(rows, scaling), ...);
    return scaling;
  }

  // For a loop that takes a work item's keys in several runs.
  SEGATTN_DEVICE void start_run(const AttentionArguments& args, const Work& run) { sight_.end_at(args, run.key_end); }

  SEGATTN_DEVICE void prefetch(const AttentionArguments& args, const Work& run, int first_key) {
    (static_cast<IfOn<All, Feature>&>(*this).prefetch(args, run, first_key), ...);
  }

  SEGATTN_DEVICE void apply(const AttentionArguments& args, int first_key, Scores& scores, StepTerms& terms,
                            bool is_plain = false) const {
    const Step step{sight_.positions(), first_key, sight_.key_end(), scores, terms, is_plain};
    (static_cast<const IfOn<All, Feature>&>(*this).apply(step), ...);
    if constexpr (!kTopKeys) sight_.apply(args, first_key, scores);
  }

  static SEGATTN_DEVICE float finish_row(const Rows& rows, int slot, RowWeight& weight) {
    float factor = 1;
    ((factor *= IfOn<All, Feature>::finish_row(rows, slot, weight)), ...);
    return factor;
  }

 private:
  SightMask sight_;
};

using Features = FeatureList<TokenScales, SoftCap, AlibiByDistance, AdditiveMask, BitMask, TopKeys, Sinks>;

}  // namespace segattn::kernel
