#pragma once

#include "kernels/arch/padded_tile.hpp"
#include "kernels/loops/boxes.hpp"

namespace segattn::kernel {

// For Feed::boxes: a wave's rows of blocks, by TMA. With cp.async such short rows would keep the wave from its products
// for a fifth of the time. `stage` is a stage's offset in the ring.
template <int kWaveKeys>
class BoxCopies {
 public:
  SEGATTN_DEVICE BoxCopies(const AttentionArguments& args, const Work& work, char* shared)
      : wave_(broadcast(thread_index() / kWaveSize, 0)),
        ring_(shared_address(shared)),
        landed_(reinterpret_cast<Barrier*>(shared + barriers_offset(kSpec)) + (wave_ * kStages)),
        kv_head_(work.kv_head),
        fits_(fits_boxes(with_maps(args), work)) {
    if (lane_index() < kStages) landed_[lane_index()].expect(1);
    publish_to_products();  // TMA takes their path too
    reconverge();
  }

  // Returns whether it could. `await` needs the call in either case.
  SEGATTN_DEVICE bool copy(const AttentionArguments& args, const Pages& pages, int tile_key, CacheSlot slot,
                           int stage) const {
    const HopperArguments& maps = with_maps(args);
    Barrier& landed = landed_[stage / kStageBytes];
    const bool copies = !SEGATTN_RARELY(!fits_ || !pages.has_keys(tile_key + (wave_ * kWaveKeys), kWaveKeys));
    if (copies) {
      landed.expect_bytes(kWaveKeys * (Keys::kPitch + kValuePitch));
      for_each_box<Keys, kWaveKeys>(maps, slot, [&](int key, int token, int block) {
        const int row = (wave_ * kWaveKeys) + key;
        const u64 policy = eviction_policy(false);
        copy_box(ring_ + stage + (row * Keys::kPitch), maps.k_map, {first_of_blocks(args.k, kv_head_), token, 0, block},
                 landed, policy);
        copy_box(ring_ + stage + (kTileKeys * Keys::kPitch) + (row * kValuePitch), maps.v_map,
                 {first_of_blocks(args.v, kv_head_), token, 0, block}, landed, policy);
      });
    }
    landed.arrive_for_wave();
    return copies;
  }

  // For one stage after another.
  SEGATTN_DEVICE void await(int stage) {
    if (stage == 0) parity_ ^= 1U;
    landed_[stage / kStageBytes].await(parity_);
  }

  SEGATTN_DEVICE void finish() const {
    if (lane_index() < kStages) landed_[lane_index()].retire();
  }

 private:
  using Keys = PaddedTile<kKeyElement, kDim>;
  static constexpr int kValuePitch = copied_pitch(kSpec, kSpec.v);
  static constexpr u32 kStageBytes = copied_stage_bytes(kSpec);

  static SEGATTN_DEVICE const HopperArguments& with_maps(const AttentionArguments& args) {
    return static_cast<const HopperArguments&>(args);  // NOLINT(*-static-cast-downcast): MainLoop::Arguments
  }

  int wave_;
  u32 ring_;
  Barrier* landed_;  // one for each stage
  int kv_head_;
  bool fits_;
  u32 parity_ = 1;
};

struct NoBoxCopies {
  SEGATTN_DEVICE NoBoxCopies(const AttentionArguments& /*args*/, const Work& /*work*/, char* /*shared*/) {}
  static SEGATTN_DEVICE bool copy(const AttentionArguments& /*args*/, const Pages& /*pages*/, int /*tile_key*/,
                                  CacheSlot /*slot*/, int /*stage*/) {
    return false;
  }
  static SEGATTN_DEVICE void await(int /*stage*/) {}
  static SEGATTN_DEVICE void finish() {}
};

}  // namespace segattn::kernel
