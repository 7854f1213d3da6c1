#pragma once

#include "kernels/features/work.hpp"

// The hooks by which a feature enters every main loop.
namespace segattn::kernel {

using RowFactors = Pack<float, Map::kSlots>;
using Scores = Accumulator[kKeyBlocks];

// A wave's block of 16 rows.
struct Rows {
  const AttentionArguments& args;
  const Work& work;
  int first;

  // Of one of this lane's rows.
  SEGATTN_DEVICE RowPlace place(int slot) const { return place_row(args, work, first + Map::row(lane_index(), slot)); }
};

// What is left to make base-2 logits of the scores. The softmax's multiply-add takes the last factors for nothing.
struct Scaling {
  RowFactors factors;  // positive
  bool rounds_far;     // a score times its factor may be both far from zero and inexact
};

// The positions of a block's queries among their keys.
struct Positions {
  int first;
  int of_slot[Map::kSlots];
};

// What features hand to the softmax with a step's scores.
struct StepTerms {
  RowFactors shifts;    // added to the logits, if a feature has kShiftsLogits
  Scores value_scales;  // under kTokenScales, of each score's key
};

// A block of rows against one step's keys.
struct Step {
  const Positions& positions;
  int first_key;
  int key_end;  // of the run
  Scores& scores;
  StepTerms& terms;
  bool is_plain;  // the loop knows that the caller's mask changes none of its scores, and has not prefetched it
};

// A feature derives from this, sets kOn, and hides the hooks that it needs. features.hpp lists it.
struct Feature {
  static constexpr bool kShiftsLogits = false;
  static constexpr bool kRisesTowardsQuery =
      false;  // so that the logits' maxima move least if keys are walked backwards

  // Before a work item's first keys.
  static SEGATTN_DEVICE void start(const Rows& /*rows*/, Scaling& /*scaling*/) {}
  // Before the feed starts its next loads, since AMD's loads return in order.
  static SEGATTN_DEVICE void prefetch(const AttentionArguments& /*args*/, const Work& /*run*/, int /*first_key*/) {}
  // Between the first product and the softmax.
  static SEGATTN_DEVICE void apply(const Step& /*step*/) {}
  // Completes a row's weight. Returns a factor for its sums.
  static SEGATTN_DEVICE float finish_row(const Rows& /*rows*/, int /*slot*/, RowWeight& /*weight*/) { return 1; }
};

// A feature that limits the keys by the query's position alone derives from this. sight.hpp lists it. Schedules ask it
// too, so the keys outside are never read. Neither end may fall as the position rises.
struct KeyLimit {
  static SEGATTN_DEVICE void start(const AttentionArguments& /*args*/, int /*request*/) {}
  static SEGATTN_DEVICE int first_key(const AttentionArguments& /*args*/, int /*position*/, int so_far) {
    return so_far;
  }
  static SEGATTN_DEVICE int last_key(const AttentionArguments& /*args*/, int /*position*/, int so_far) {
    return so_far;
  }
};

// A feature that is off leaves its base's hooks, which cost nothing.
template <class Some, class Base>
struct Off : Base {};
template <class Some, class Base>
using IfOn = Choice<Some::kOn, Some, Off<Some, Base>>::Type;

// Calls visit(score, slot, key), with keys counted from the lane's first, so that they are constants.
template <class Visit>
SEGATTN_DEVICE void for_each_score(Scores& scores, const Visit& visit) {
  SEGATTN_UNROLL
  for (int index = 0; index < kKeyBlocks * kElements; ++index) {
    const int element = index % kElements;
    visit(scores[index / kElements][element], Map::slot(element), (index / kElements * kBlock) + Map::key(0, element));
  }
}

template <class Hidden>
SEGATTN_DEVICE void hide(Scores& scores, const Hidden& hidden) {
  for_each_score(scores, [&](float& score, int slot, int key) {
    if (hidden(slot, key)) score = minus_infinity();
  });
}

}  // namespace segattn::kernel
