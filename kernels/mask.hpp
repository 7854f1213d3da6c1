#pragma once

#include "kernels/work.hpp"

namespace segattn::kernel {

// Which keys a block of 16 rows sees.
class Mask {
 public:
  SEGATTN_DEVICE void reset(const AttentionArguments& args, const Work& work, int first_row) {
    const int origin = work.first_position;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      positions_[slot] = origin + place_row(args, work, first_row + Map::row(lane_index(), slot)).query;
    }
    key_end_ = work.key_end;
    common_begin_ = origin + place_row(args, work, first_row + kBlock - 1).query - args.keys_behind;
    common_end_ = smaller(origin + place_row(args, work, first_row).query + args.keys_ahead + 1, key_end_);
  }

  // Sets the scores of hidden keys to -inf.
  SEGATTN_DEVICE void apply(const AttentionArguments& args, int first_key, Accumulator (&scores)[kKeyBlocks]) const {
    const int lane_key = first_key + Map::key(lane_index(), 0);
    if (first_key + (kKeyBlocks * kBlock) > common_end_) {
      hide(scores, [&](int slot, int key) {
        return key > smaller(positions_[slot] + args.keys_ahead, key_end_ - 1) - lane_key;
      });
    }
    if (first_key < common_begin_) {
      hide(scores, [&](int slot, int key) { return key < positions_[slot] - args.keys_behind - lane_key; });
    }
  }

 private:
  // `hidden` is asked about keys counted from the lane's first, which are constants.
  template <class Hidden>
  static SEGATTN_DEVICE void hide(Accumulator (&scores)[kKeyBlocks], const Hidden& hidden) {
    SEGATTN_UNROLL
    for (int index = 0; index < kKeyBlocks * 8; ++index) {
      const int element = index % 8;
      if (hidden(Map::slot(element), (index / 8 * kBlock) + Map::key(0, element)))
        scores[index / 8][element] = minus_infinity();
    }
  }

  int positions_[Map::kSlots];
  int key_end_;
  // The keys that all the rows see.
  int common_begin_;
  int common_end_;
};

}  // namespace segattn::kernel
