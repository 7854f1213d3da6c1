#pragma once

#include "kernels/custom_mask.hpp"

namespace segattn::kernel {

// Cuts a work's keys into runs of tiles, and leaves out the tiles that the caller's mask hides from all its rows. Each
// lane looks at one tile, and the waves share out the rows. They join their findings through LDS, which is free
// between runs.
class KeyRuns {
 public:
  SEGATTN_DEVICE KeyRuns(const Work& work, char* shared)
      : shared_(shared), key_(work.key_begin), window_end_(work.key_begin) {}

  SEGATTN_DEVICE bool more(const Work& work) const { return key_ < work.key_end; }

  // The last may be empty.
  SEGATTN_DEVICE Work next(const AttentionArguments& args, const Work& work) {
    Work run = work;
    // One loop finds both ends, so that there is one copy of the search.
    SEGATTN_ROLLED
    for (int end = 0; end < 2; ++end) {
      run.key_begin = run.key_end;
      run.key_end = seek(args, work, end == 0);
    }
    return run;
  }

 private:
  static constexpr int kWindowKeys = kWaveSize * kTileKeys;

  static SEGATTN_DEVICE bool shows_to_wave(const AttentionArguments& args, const Work& work, int key) {
    if (key >= work.key_end) return false;
    // Where the heads share their mask, one row of each query is enough. The last usually sees the most.
    const int step = args.mask.head_stride == 0 ? args.group.value : 1;
    bool shown = false;
    const int wave = thread_index() / kWaveSize;
    for (int row = work.rows - 1 - (wave * step); row > -step && !shown; row -= kSpec.waves * step) {
      shown = MaskRow(args.mask, work, place_row(args, work, larger(row, 0))).shows(work, key);
    }
    return shown;
  }

  SEGATTN_DEVICE bool in_any_wave(bool found) const {
    write<u8>(shared_ + thread_index(), found ? 1 : 0);
    workgroup_barrier();
    u32 any = 0;
    SEGATTN_UNROLL
    for (int wave = 0; wave < kSpec.waves; ++wave) any |= read<u8>(shared_ + (wave * kWaveSize) + lane_index());
    workgroup_barrier();
    return any != 0;
  }

  // Moves on to the next tile that is shown, or that is not.
  SEGATTN_DEVICE int seek(const AttentionArguments& args, const Work& work, bool shown) {
    while (key_ < work.key_end) {
      if (key_ == window_end_) {
        shown_ = ballot(in_any_wave(shows_to_wave(args, work, key_ + (lane_index() * kTileKeys))));
        window_end_ += kWindowKeys;
      }
      const int passed = static_cast<int>(static_cast<u32>(key_ + kWindowKeys - window_end_) / kTileKeys);
      if (const LaneMask found = (shown ? shown_ : ~shown_) >> passed) {
        key_ += lowest_lane(found) * kTileKeys;
        break;
      }
      key_ = window_end_;
    }
    return smaller(key_, work.key_end);
  }

  char* shared_;
  int key_;
  int window_end_;
  LaneMask shown_ = 0;
};

}  // namespace segattn::kernel
