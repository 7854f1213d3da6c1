#pragma once

#include "kernels/loops/portable/wave_place.hpp"
#include "kernels/loops/softmax.hpp"

namespace segattn::kernel {

// How the waves that split the dims add up a block's scores, through LDS. All add in the same order, and so agree.
class PartialScores {
 public:
  SEGATTN_DEVICE PartialScores(char* shared, const WavePlace& place, int row_block)
      : first_(shared + kOffset + ((place.wave() - (place.dim_part() * WavePlace::kKeySplit)) * kWaveBytes) +
               (row_block * kBlockBytes) + (lane_index() * kChunkBytes)) {}

  // Each wave has scaled its own part of the queries, so the factors differ.
  SEGATTN_DEVICE void give(int part, Accumulator (&scores)[kKeyBlocks], const RowFactors& factors) const {
    for_each_score(scores, [&](float& score, int slot, int /*key*/) { score *= factors[slot]; });
    SEGATTN_UNROLL
    for (int quad = 0; quad < kQuads; ++quad) {
      const float* from = &scores[4 * quad / kElements][4 * quad % kElements];
      write(address(part, quad), Quad{from[0], from[1], from[2], from[3]});
    }
  }

  SEGATTN_DEVICE void take(Accumulator (&scores)[kKeyBlocks]) const {
    SEGATTN_UNROLL
    for (int index = 0; index < kQuads * WavePlace::kDimSplit; ++index) {
      const int part = index % WavePlace::kDimSplit;
      const int quad = index / WavePlace::kDimSplit;
      const auto other = read<Quad>(address(part, quad));
      float* to = &scores[4 * quad / kElements][4 * quad % kElements];
      SEGATTN_UNROLL
      for (int element = 0; element < 4; ++element)
        to[element] = part == 0 ? other[element] : to[element] + other[element];
    }
  }

 private:
  using Quad = Pack<float, 4>;
  static constexpr int kOffset = partial_scores_offset(kSpec);
  static constexpr int kQuads = kKeyBlocks * kElements / 4;
  static constexpr int kBlockBytes = kQuads * kWaveSize * kChunkBytes;
  static constexpr int kWaveBytes = kRowBlocks * kBlockBytes;

  SEGATTN_DEVICE char* address(int part, int quad) const {
    return first_ + (part * WavePlace::kKeySplit * kWaveBytes) + (quad * kWaveSize * kChunkBytes);
  }

  char* first_;
};

}  // namespace segattn::kernel
