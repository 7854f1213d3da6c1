#pragma once

#include "kernels/features/causal_per_request.hpp"
#include "kernels/features/chunk.hpp"
#include "kernels/features/spans.hpp"
#include "kernels/features/window.hpp"

namespace segattn::kernel {

// The keys that a request's query sees by its position.
template <class... Limits>
class SightOf : IfOn<Limits, KeyLimit>... {
 public:
  SightOf() = default;
  SEGATTN_DEVICE SightOf(const AttentionArguments& args, int request) {
    (static_cast<IfOn<Limits, KeyLimit>&>(*this).start(args, request), ...);
  }

  SEGATTN_DEVICE int first_key(const AttentionArguments& args, int position) const {
    int key = -kLargestInt - 1;
    ((key = static_cast<const IfOn<Limits, KeyLimit>&>(*this).first_key(args, position, key)), ...);
    return key;
  }

  SEGATTN_DEVICE int last_key(const AttentionArguments& args, int position) const {
    int key = kLargestInt;
    ((key = static_cast<const IfOn<Limits, KeyLimit>&>(*this).last_key(args, position, key)), ...);
    return key;
  }

 private:
  static constexpr int kLargestInt = 0x7fffffff;
};

using Sight = SightOf<Window, CausalPerRequest, Chunked, TwoWaySpans>;

// Hides the keys of a step that lie outside a row's sight, or past the run's end.
class SightMask {
 public:
  SEGATTN_DEVICE void start(const Rows& rows) {
    const int origin = rows.work.first_position;
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) positions_.of_slot[slot] = origin + rows.place(slot).query;
    positions_.first = origin + place_row(rows.args, rows.work, rows.first).query;
    sight_ = Sight(rows.args, rows.work.request);
    common_begin_ =
        sight_.first_key(rows.args, origin + place_row(rows.args, rows.work, rows.first + kBlock - 1).query);
    end_at(rows.args, rows.work.key_end);
  }

  SEGATTN_DEVICE void end_at(const AttentionArguments& args, int key_end) {
    key_end_ = key_end;
    common_end_ = smaller(sight_.last_key(args, positions_.first) + 1, key_end_);
  }

  SEGATTN_DEVICE void apply(const AttentionArguments& args, int first_key, Scores& scores) const {
    // One branch for both ends, but not on AMD, where it would cost a second copy of the scores.
    const bool crosses_any = smaller(first_key - common_begin_, common_end_ - first_key - (kKeyBlocks * kBlock)) < 0;
    if (kSpec.unit == Unit::wgmma && !SEGATTN_RARELY(crosses_any)) return;
    // WMMA's loop has no register to spare for it, and works it out only where it is needed.
    const auto find_lane_key = [&] { return first_key + Map::key(lane_index(), 0); };
    const auto lane_key = [&, found = find_lane_key()] { return has_wmma(kSpec) ? find_lane_key() : found; };
    int bounds[Map::kSlots];
    if (first_key + (kKeyBlocks * kBlock) > common_end_) {
      SEGATTN_UNROLL
      for (int slot = 0; slot < Map::kSlots; ++slot)
        bounds[slot] = smaller(sight_.last_key(args, position(slot)), key_end_ - 1) - lane_key();
      hide(scores, [&](int slot, int key) { return key > bounds[slot]; });
    }
    if (first_key < common_begin_) {
      SEGATTN_UNROLL
      for (int slot = 0; slot < Map::kSlots; ++slot) bounds[slot] = sight_.first_key(args, position(slot)) - lane_key();
      hide(scores, [&](int slot, int key) { return key < bounds[slot]; });
    }
  }

  SEGATTN_DEVICE int key_end() const { return key_end_; }
  SEGATTN_DEVICE const Positions& positions() const { return positions_; }

 private:
  SEGATTN_DEVICE int position(int slot) const { return static_cast<int>(untraced(positions_.of_slot[slot])); }

  Sight sight_;
  Positions positions_;
  int key_end_;
  // The keys that all the rows see.
  int common_begin_;
  int common_end_;
};

}  // namespace segattn::kernel
