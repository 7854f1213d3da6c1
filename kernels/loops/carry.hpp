#pragma once

#include "kernels/formats/results.hpp"
#include "kernels/loops/softmax.hpp"

namespace segattn::kernel {

// Under invariance, the result of a tile's segments so far. It waits in the workspace, where each lane reads back only
// what it wrote itself.
class Carry {
 public:
  // `block` counts a tile's blocks of 16 rows, and the parts of their columns.
  SEGATTN_DEVICE Carry(const AttentionArguments& args, int block)
      : first_(args.partials.carried + (static_cast<i64>(workgroup_index()) * kWorkgroupBytes) +
               (((block * kChunks * kWaveSize) + lane_index()) * kChunkBytes)) {}

  // Folds what is carried into the segment's result, and keeps that if the work pauses. A branch around either would
  // make the compiler hold two copies of the values.
  SEGATTN_DEVICE void pass(const Work& work, RowWeight (&weights)[Map::kSlots],
                           Accumulator (&values)[kColumnBlocks]) const {
    const bool resumes = work.resumes != 0;
    const bool pauses = work.pauses != 0;
    Fold folds[Map::kSlots];
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      folds[slot] = Fold(resumes ? read<RowWeight>(weight(slot)) : RowWeight{kNoMaximum, 0}, weights[slot]);
      weights[slot] = folds[slot].weight();
    }
    SEGATTN_UNROLL
    for (int first = 0; first < kQuads; first += kInFlight) {
      Quad quads[kInFlight];
      SEGATTN_UNROLL
      for (int quad = 0; quad < kInFlight; ++quad) quads[quad] = resumes ? read<Quad>(chunk(first + quad)) : Quad{};
      SEGATTN_UNROLL
      for (int index = 0; index < 4 * kInFlight; ++index) {
        const int element = index % kElements;
        float& value = values[((4 * first) + index) / kElements][element];
        float& earlier = quads[index / 4][index % 4];
        earlier = value = folds[Map::slot(element)].value(earlier, value);
        if (pauses && index % 4 == 3) write(chunk(first + (index / 4)), quads[index / 4]);
      }
    }
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      if (pauses) write(weight(slot), weights[slot]);
    }
  }

 private:
  using Quad = Pack<float, 4>;
  static constexpr int kQuads = kColumnBlocks * kElements / 4;
  static constexpr int kInFlight = smaller(kQuads & -kQuads, kSpec.unit == Unit::wgmma && kQuads <= 16 ? 16 : 8);
  static constexpr int kChunks = handover_chunks(kSpec) / kRowBlocks;
  static constexpr int kWorkgroupBytes = handover_bytes(kSpec, kSpec.waves);

  SEGATTN_DEVICE char* chunk(int index) const { return first_ + (index * kWaveSize * kChunkBytes); }
  SEGATTN_DEVICE char* weight(int slot) const { return chunk(kQuads + (slot / 2)) + (slot % 2 * sizeof(RowWeight)); }

  char* first_;
};

}  // namespace segattn::kernel
