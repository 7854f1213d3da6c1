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

  SEGATTN_DEVICE void keep(const RowWeight (&weights)[Map::kSlots], const Accumulator (&values)[kColumnBlocks]) const {
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) write(weight(slot), weights[slot]);
    SEGATTN_UNROLL
    for (int quad = 0; quad < kQuads; ++quad) {
      const float* from = &values[4 * quad / kElements][4 * quad % kElements];
      write(chunk(quad), Quad{from[0], from[1], from[2], from[3]});
    }
  }

  // Also where nothing is carried, since a branch around it would keep two copies of the values.
  SEGATTN_DEVICE void fold_into(bool carries, RowWeight (&weights)[Map::kSlots],
                                Accumulator (&values)[kColumnBlocks]) const {
    Fold folds[Map::kSlots];
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      folds[slot] = Fold(carries ? read<RowWeight>(weight(slot)) : RowWeight{kNoMaximum, 0}, weights[slot]);
      weights[slot] = folds[slot].weight();
    }
    SEGATTN_UNROLL
    for (int quad = 0; quad < kQuads; ++quad) {
      // No sum has these bits. Later loads wait for the test, or ptxas would make all at once, and spill.
      if (kSpec.unit == Unit::wgmma && quad > 0 && quad % 16 == 0)
        carries &= __float_as_uint(values[(4 * quad / kElements) - 1][0]) != ~0U;
      const Quad earlier = carries ? read<Quad>(chunk(quad)) : Quad{};
      SEGATTN_UNROLL
      for (int index = 0; index < 4; ++index) {
        const int element = (4 * quad % kElements) + index;
        float& value = values[4 * quad / kElements][element];
        value = folds[Map::slot(element)].value(earlier[index], value);
      }
    }
  }

 private:
  using Quad = Pack<float, 4>;
  static constexpr int kQuads = kColumnBlocks * kElements / 4;
  static constexpr int kChunks = handover_chunks(kSpec) / kRowBlocks;
  static constexpr int kWorkgroupBytes = handover_bytes(kSpec, kSpec.waves);

  SEGATTN_DEVICE char* chunk(int index) const { return first_ + (index * kWaveSize * kChunkBytes); }
  SEGATTN_DEVICE char* weight(int slot) const { return chunk(kQuads + (slot / 2)) + (slot % 2 * sizeof(RowWeight)); }

  char* first_;
};

}  // namespace segattn::kernel
