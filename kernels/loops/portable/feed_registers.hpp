#pragma once

#include "kernels/loops/portable/tile_loader.hpp"

namespace segattn::kernel {

// Brings K and V to LDS through registers. The next tile waits there while this one is consumed. On the way in, both
// are decoded and V is transposed, so that each fragment is one read.
class KeyFeed : public DecodedTile {
 public:
  SEGATTN_DEVICE KeyFeed(const AttentionArguments& args, const Work& work, char* shared, Gains& gains)
      : loader_(args, work), shared_(shared), gains_(&gains) {}

  // Makes the next tile the one that is read.
  SEGATTN_DEVICE void advance(const AttentionArguments& /*args*/) {
    if constexpr (kBuffers == 1) {
      workgroup_barrier();
    } else {
      stage_ = kStageBytes - stage_;
    }
    loader_.store_tile(shared_ + stage_, *gains_);
    workgroup_barrier();
    loader_.load_next();  // not before the barrier, which under ROCm 6 waits for every load
  }

  static SEGATTN_DEVICE void await_slots() {}
  static SEGATTN_DEVICE void finish() { workgroup_barrier(); }

  SEGATTN_DEVICE char* key_address(int key, int dim) const { return shared_ + stage_ + key_offset(key, dim); }
  SEGATTN_DEVICE char* value_address(int column_block, u32 column, int key) const {
    return shared_ + stage_ + value_offset(column_block, column, key);
  }

  // Two fragments that are neighbours along the dims.
  SEGATTN_DEVICE Pack<KeyFragment, 2> keys(int key_block, int pair) const {
    const char* first = key_address(key_block * kBlock, pair * kBlockPair) + reads_.k;
    return {read_fragment<kKeyFragmentWords>(first),
            read_fragment<kKeyFragmentWords>(first + (kKeyMathBytes * kBlock))};
  }

  SEGATTN_DEVICE Pack<Fragment, 2> values(int key_block, int pair) const {
    const char* first = shared_ + stage_ + (2 * pair * kValueBlockBytes) + (2 * key_block * kBlock) + reads_.v;
    return {read_fragment<kFragmentWords>(first), read_fragment<kFragmentWords>(first + kValueBlockBytes)};
  }

 private:
  static constexpr int kBuffers = kStages - 1;
  static constexpr int kStageBytes = decoded_stage_bytes(kSpec);

  // Dot products have no such operands.
  template <class Matrix = Map>
  static SEGATTN_DEVICE Offsets first_reads() {
    if constexpr (kSpec.unit == Unit::dot) {
      return {};
    } else {
      const int row = Matrix::operand_row(lane_index());
      const int start = Matrix::operand_start(lane_index());
      return {untraced(key_offset(row, start)), untraced(value_offset(0, row, start))};
    }
  }

  TileLoader loader_;
  Offsets reads_ = first_reads();
  char* shared_;
  Gains* gains_;
  int stage_ = 0;
};

}  // namespace segattn::kernel
