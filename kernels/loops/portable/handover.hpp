#pragma once

#include "kernels/loops/softmax.hpp"

// How the waves that split a tile's keys join their results, through LDS. Each lane talks to the same lane of the
// others.
namespace segattn::kernel {

class Handover {
 public:
  // `giver` counts the waves that hand over.
  SEGATTN_DEVICE Handover(char* shared, int giver, int row_block)
      : first_(shared +
               (((((giver * kRowBlocks) + row_block) * kBlockChunks * kWaveSize) + lane_index()) * kChunkBytes)) {}

  SEGATTN_DEVICE void give(const Softmax& softmax, const Accumulator (&sums)[kColumnBlocks]) const {
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) write(weight(slot), softmax.rows[slot]);
    SEGATTN_UNROLL
    for (int quad = 0; quad < kQuads * kColumnBlocks; ++quad) {
      const float* from = &sums[quad / kQuads][4 * (quad % kQuads)];
      write(chunk(quad), Quad{from[0], from[1], from[2], from[3]});
    }
  }

  SEGATTN_DEVICE void take(Softmax& softmax, Accumulator (&sums)[kColumnBlocks]) const {
    RowFactors ours;
    RowFactors theirs;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      RowWeight& row = softmax.rows[slot];
      const auto other = read<RowWeight>(weight(slot));
      const float maximum = greater(row.maximum, other.maximum);
      ours[slot] = power_of_two(row.maximum - maximum);
      theirs[slot] = power_of_two(other.maximum - maximum);
      row = {maximum, (row.total * ours[slot]) + (other.total * theirs[slot])};
    }
    SEGATTN_UNROLL
    for (int quad = 0; quad < kQuads * kColumnBlocks; ++quad) {
      const auto other = read<Quad>(chunk(quad));
      SEGATTN_UNROLL
      for (int index = 0; index < 4; ++index) {
        const int element = (4 * (quad % kQuads)) + index;
        float& sum = sums[quad / kQuads][element];
        sum = (sum * ours[Map::slot(element)]) + (other[index] * theirs[Map::slot(element)]);
      }
    }
  }

 private:
  using Quad = Pack<float, 4>;
  static constexpr int kQuads = kElements / 4;
  static constexpr int kBlockChunks = handover_chunks(kSpec) / kRowBlocks;

  SEGATTN_DEVICE char* chunk(int index) const { return first_ + (index * kWaveSize * kChunkBytes); }
  SEGATTN_DEVICE char* weight(int slot) const {
    return chunk((kQuads * kColumnBlocks) + (slot / 2)) + (slot % 2 * sizeof(RowWeight));
  }

  char* first_;
};

}  // namespace segattn::kernel
