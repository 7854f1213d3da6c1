#pragma once

#include "kernels/features/hooks.hpp"

// Sparse attention. A tile holds the heads of one query, and the loops walk that query's list as if it were its keys.
namespace segattn::kernel {

class KeyList {
 public:
  SEGATTN_DEVICE KeyList(const AttentionArguments& args, const Work& work)
      : list_(args.key_indices + ((work.first_token + divide(work.first_row, args.group)) * args.key_indices_stride)),
        end_(work.key_end),
        first_seen_(work.first_seen),
        last_seen_(work.last_seen) {}

  // The key in this place, or -1 if there is none that the query sees.
  SEGATTN_DEVICE int at(int place) const {
    const int key = list_[static_cast<u32>(larger(smaller(place, end_ - 1), 0))];
    return place < end_ && key >= first_seen_ && key <= last_seen_ ? key : -1;
  }

  // One that the query sees, to be read in the place of those that may hold anything. All lanes call it.
  SEGATTN_DEVICE int stand_in(int first_place) const {
    SEGATTN_ROLLED
    for (int place = first_place; place < end_; place += kWaveSize) {
      const int key = at(place + lane_index());
      if (const LaneMask seen = ballot(key >= 0)) return broadcast(key, lowest_lane(seen));
    }
    return first_seen_;  // the epilogue drops the sums of a row without weight
  }

 private:
  const int* list_;
  int end_;
  int first_seen_;
  int last_seen_;
};

class TopKeys : public Feature {
 public:
  static constexpr bool kOn = kTopKeys;

  SEGATTN_DEVICE void prefetch(const AttentionArguments& args, const Work& run, int first_key) {
    const KeyList list(args, run);
    SEGATTN_UNROLL
    for (int word = 0; word < kWords; ++word) keys_[word] = list.at(first_key + (word * kWaveSize) + lane_index());
  }

  SEGATTN_DEVICE void apply(const Step& step) const {
    LaneMask unseen[kWords];
    LaneMask any = 0;
    SEGATTN_UNROLL
    for (int word = 0; word < kWords; ++word) any |= unseen[word] = ballot(keys_[word] < 0);
    if (any == 0) return;
    hide(step.scores, [&](int /*slot*/, int key) {
      return ((unseen[key / kWaveSize] >> Map::key(lane_index(), 0)) & (LaneMask{1} << (key % kWaveSize))) != 0;
    });
  }

 private:
  static constexpr int kWords = parts(kKeyBlocks * kBlock, kWaveSize);

  int keys_[kWords];
};

}  // namespace segattn::kernel
