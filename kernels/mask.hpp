#pragma once

#include "kernels/work.hpp"

namespace segattn::kernel {

// Calls visit(score, slot, key), with keys counted from the lane's first, so that they are constants.
template <class Visit>
SEGATTN_DEVICE void for_each_score(Accumulator (&scores)[kKeyBlocks], const Visit& visit) {
  SEGATTN_UNROLL
  for (int index = 0; index < kKeyBlocks * kElements; ++index) {
    const int element = index % kElements;
    visit(scores[index / kElements][element], Map::slot(element), (index / kElements * kBlock) + Map::key(0, element));
  }
}

template <class Hidden>
SEGATTN_DEVICE void hide(Accumulator (&scores)[kKeyBlocks], const Hidden& hidden) {
  for_each_score(scores, [&](float& score, int slot, int key) {
    if (hidden(slot, key)) score = minus_infinity();
  });
}

// Which keys a block of 16 rows sees by their positions.
class Mask {
 public:
  SEGATTN_DEVICE void reset(const AttentionArguments& args, const Work& work, int first_row) {
    const int origin = work.first_position;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      positions_[slot] = origin + place_row(args, work, first_row + Map::row(lane_index(), slot)).query;
    }
    first_position_ = origin + place_row(args, work, first_row).query;
    sight_ = Sight(args, work.request);
    common_begin_ = Sight::first(args, origin + place_row(args, work, first_row + kBlock - 1).query);
    end_at(args, work.key_end);
  }

  SEGATTN_DEVICE void end_at(const AttentionArguments& args, int key_end) {
    key_end_ = key_end;
    common_end_ = smaller(sight_.last(args, first_position_) + 1, key_end_);
  }

  // Sets the scores of hidden keys to -inf.
  SEGATTN_DEVICE void apply(const AttentionArguments& args, int first_key, Accumulator (&scores)[kKeyBlocks]) const {
    const int lane_key = first_key + Map::key(lane_index(), 0);
    int bounds[Map::kSlots];
    if (first_key + (kKeyBlocks * kBlock) > common_end_) {
      SEGATTN_UNROLL
      for (int slot = 0; slot < Map::kSlots; ++slot)
        bounds[slot] = smaller(sight_.last(args, positions_[slot]), key_end_ - 1) - lane_key;
      hide(scores, [&](int slot, int key) { return key > bounds[slot]; });
    }
    if (first_key < common_begin_) {
      SEGATTN_UNROLL
      for (int slot = 0; slot < Map::kSlots; ++slot) bounds[slot] = Sight::first(args, positions_[slot]) - lane_key;
      hide(scores, [&](int slot, int key) { return key < bounds[slot]; });
    }
  }

  SEGATTN_DEVICE int first_position() const { return first_position_; }
  SEGATTN_DEVICE int position(int slot) const { return positions_[slot]; }

 private:
  Sight sight_;
  int positions_[Map::kSlots];
  int first_position_;
  int key_end_;
  // The keys that all the rows see.
  int common_begin_;
  int common_end_;
};

}  // namespace segattn::kernel
