#pragma once

#include "kernels/wave_tile.hpp"

// The main loop on WMMA and mma.sync. The program includes a family, a schedule and a feed before it.
namespace segattn::kernel {

// For a feed whose tiles wait in registers, which the end of an item needs for itself.
template <class Keys>
SEGATTN_DEVICE void run_in_turn(const AttentionArguments& args, Schedule& schedule, char* shared) {
  for (Work work; schedule.next(args, work);) {
    WaveTile tile(args, work);
    Keys feed(args, work, shared);
    tile.start(args, work);
    for (int key = work.key_begin; key < work.key_end; key += kTileKeys) {
      feed.advance(args);
      tile.consume(args, feed, key);
    }
    Keys::finish();
    tile.finish(args, work, shared);
    reconverge();
  }
}

// An item's first keys are on their way while the one before it consumes its last, and is stored.
template <class Keys>
SEGATTN_DEVICE void run_ahead(const AttentionArguments& args, Schedule& schedule, char* shared) {
  Work work;
  if (!schedule.next(args, work)) return;
  Keys feed(args, work, shared);
  for (bool more = true; more;) {
    WaveTile tile(args, work);
    tile.start(args, work);
    Work next;
    for (int key = work.key_begin;; key += kTileKeys) {
      const bool last = key + kTileKeys >= work.key_end;
      if (last) {
        more = schedule.next(args, next);
        feed.advance_to_last(args, next, more);
      } else {
        feed.advance(args);
      }
      if (key < work.key_end) tile.consume(args, feed, key);
      if (last) break;
    }
    tile.finish(args, work, feed.finish(shared));
    reconverge();
    work = next;
  }
}

SEGATTN_KERNEL(kThreads, kSpec.occupancy) void segattn_kernel(const AttentionArguments args) {
  SEGATTN_SHARED(shared, shared_bytes(kSpec));
  begin_launch(args);
  Schedule schedule(args);
  if constexpr (kSpec.feed == Feed::asynchronous) {
    run_ahead<KeyFeed>(args, schedule, shared);
  } else {
    run_in_turn<KeyFeed>(args, schedule, shared);
  }
  end_launch(args);
}

}  // namespace segattn::kernel
