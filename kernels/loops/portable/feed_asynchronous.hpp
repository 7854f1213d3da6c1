#pragma once

#include "kernels/loops/portable/box_copies.hpp"
#include "kernels/loops/portable/copied_side.hpp"
#include "kernels/schedules/tiling.hpp"

namespace segattn::kernel {

// Copies K and V to a ring of tiles as they are, several tiles ahead.
class KeyFeed {
 public:
  SEGATTN_DEVICE KeyFeed(const AttentionArguments& args, const Work& work, char* shared, Gains& gains)
      : pages_(args, work),
        keys_(args.k, work, shared, gains.k),
        values_(args.v, work, shared, gains.v),
        boxes_(args, work, shared),
        next_key_(work.key_begin),
        key_end_(work.key_end),
        reads_once_(reads_keys_once(args, work)) {
    if (next_key_ >= key_end_) return;
    CacheSlot first[kStages - 1];
    SEGATTN_UNROLL
    for (int stage = 0; stage < kStages - 1; ++stage) first[stage] = find_slot(args, stage);
    slot_ = find_slot(args, kStages - 1);
    SEGATTN_UNROLL
    for (int stage = 0; stage < kStages - 1; ++stage) copy(args, first[stage], stage * kStageBytes);
  }

  // Makes the next tile the one that `keys` and `values` read, and refills the one before it.
  SEGATTN_DEVICE void advance(const AttentionArguments& args) {
    const int next = stage_ == kLastStage ? 0 : stage_ + kStageBytes;
    await_copies<kStages - 2>();
    boxes_.await(next);
    workgroup_barrier();  // also where each wave reads only its own rows, which is slower without it
    copy(args, slot_, stage_);
    slot_ = find_slot(args, 0);  // a tile ahead, so that no copy waits for the block table
    stage_ = next;
  }

  // ptxas counts these loads with those that follow, so the copies would otherwise wait for the step's mask too.
  SEGATTN_DEVICE void await_slots() {
    if constexpr (!kUnpaged) slot_.block = from_other_lane(static_cast<int>(slot_.block), 0);
  }

  SEGATTN_DEVICE void finish() const {
    workgroup_barrier();
    boxes_.finish();
  }

  // Two fragments that are neighbours along the dims.
  SEGATTN_DEVICE Pack<Fragment, 2> keys(int key_block, int pair) const { return keys_.keys(stage_, key_block, pair); }
  SEGATTN_DEVICE Pack<Fragment, 2> values(int key_block, int pair) const {
    return values_.values(stage_, key_block, pair);
  }

 private:
  static constexpr bool kValuesInKeys = kSpec.features.v_in_k;
  using Keys = CopiedSide<kKeyElement, kDim, 0>;
  using Values = CopiedSide<kValueElement, loaded_values(kSpec).dim, kValuesInKeys ? 0 : Keys::kTileBytes>;
  static constexpr int kStageBytes = copied_stage_bytes(kSpec);
  static constexpr int kLastStage = (kStages - 1) * kStageBytes;

  SEGATTN_DEVICE CacheSlot find_slot(const AttentionArguments& args, int tiles_ahead) const {
    return pages_.find(args, next_key_ + (tiles_ahead * kTileKeys) + Keys::lane_key());
  }

  SEGATTN_DEVICE void copy(const AttentionArguments& args, const CacheSlot& slot, int stage) {
    if (next_key_ < key_end_ && !boxes_.copy(args, pages_, next_key_, slot, stage)) {
      keys_.copy(args.k, slot, stage, reads_once_);
      if constexpr (!kValuesInKeys) values_.copy(args.v, slot, stage, reads_once_);
    }
    commit_copies();
    next_key_ += kTileKeys;
  }

  Pages pages_;
  Keys keys_;
  Values values_;
  Choice<kSpec.feed == Feed::boxes, BoxCopies<Keys::kWaveKeys>, NoBoxCopies>::Type boxes_;
  int next_key_;
  int key_end_;
  bool reads_once_;
  int stage_ = kLastStage;
  CacheSlot slot_{};
};

}  // namespace segattn::kernel
