#pragma once

#include "kernels/basics.hpp"

namespace segattn::kernel {

using RowFactors = Pack<float, Map::kSlots>;

// The online softmax of a block of 16 rows, in base 2. A lane's totals cover its own keys until the very end.
struct Softmax {
  // A logit is its score times the factor and, under ALiBi, plus this step's shift.
  RowFactors logit_factors;
  RowFactors shifts;
  RowWeight rows[Map::kSlots];
  bool bounded;  // no logit is so far from zero that it needs a maximum

  SEGATTN_DEVICE void reset(const RowFactors& factors, bool logits_bounded) {
    bounded = logits_bounded;
    logit_factors = factors;
    SEGATTN_UNROLL
    for (RowWeight& row : rows) row = {bounded ? 0 : kNoMaximum, 0};
  }

  // Returns whether the maxima moved. If so, the sums so far must be multiplied by `decay`.
  //
  // Any reference point gives the same quotient, so the maxima move only when a logit has outgrown them by far. That
  // spares nearly every tile the exchange between lanes and the pass over the sums.
  SEGATTN_DEVICE bool raise_maxima(const Accumulator (&scores)[kKeyBlocks], RowFactors& decay) {
    if (bounded) return false;
    RowFactors tops;
    bool outgrown = false;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      tops[slot] = top_score(scores, slot) * logit_factors[slot];
      if constexpr (kShifted) tops[slot] += shifts[slot];
      outgrown |= tops[slot] - rows[slot].maximum > kLargestWeight;
    }
    if (ballot(outgrown) == 0) return false;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      const float maximum = greater(rows[slot].maximum, row_maximum(tops[slot]) - kTopWeight);
      decay[slot] = power_of_two(rows[slot].maximum - maximum);
      rows[slot] = {maximum, rows[slot].total * decay[slot]};
    }
    return true;
  }

  // Turns scores into weights.
  SEGATTN_DEVICE void weigh(Accumulator& scores) {
    SEGATTN_UNROLL
    for (int element = 0; element < kElements; ++element) {
      const int slot = Map::slot(element);
      const float offset = kShifted ? shifts[slot] - rows[slot].maximum : -rows[slot].maximum;
      scores[element] = power_of_two(multiply_add(scores[element], logit_factors[slot], offset));
      rows[slot].total += scores[element];
    }
  }

 private:
  static constexpr bool kShifted = kSpec.features.alibi == Alibi::distance;
  // As powers of two: the weight that a row's top logit gets when the maxima move, and the most that any may reach.
  // They lie high in the format's range, to keep small weights from its subnormals, which gfx90a also flushes.
  static constexpr float kTopWeight = kMath == Element::bf16 ? 0 : 8 - kMathBytes;
  static constexpr float kLargestWeight = kFp8Math ? 8.75F : kTopWeight + 8;

  static SEGATTN_DEVICE float top_score(const Accumulator (&scores)[kKeyBlocks], int slot) {
    // Two chains, so that an instruction need not wait for the one before it.
    float tops[2] = {scores[0][2 * slot], scores[0][(2 * slot) + 1]};
    SEGATTN_UNROLL
    for (int index = (2 * slot) + 2; index < kKeyBlocks * kElements; ++index) {
      const int element = index % kElements;
      if (Map::slot(element) == slot) tops[index % 2] = greater(tops[index % 2], scores[index / kElements][element]);
    }
    return greater(tops[0], tops[1]);
  }
};

SEGATTN_DEVICE void scale_rows(Accumulator (&sums)[kColumnBlocks], const RowFactors& factors) {
  SEGATTN_UNROLL
  for (int index = 0; index < kColumnBlocks * kElements; ++index) {
    sums[index / kElements][index % kElements] *= factors[Map::slot(index % kElements)];
  }
}

}  // namespace segattn::kernel
