#pragma once

#include "kernels/wave_tile.hpp"

// The main loop on WMMA and mma.sync. The program includes a family, a schedule and a feed before it.
namespace segattn::kernel {

SEGATTN_KERNEL(kThreads, kSpec.occupancy) void segattn_kernel(const AttentionArguments args) {
  SEGATTN_SHARED(shared, shared_bytes(kSpec));
  await_previous_kernel();
  Schedule schedule(args);
  for (Work work; schedule.next(args, work);) {
    WaveTile tile(args, work);
    KeyFeed feed(args, work, shared);
    tile.start(args, work);
    for (int key = work.key_begin; key < work.key_end; key += kTileKeys) {
      feed.advance(args);
      tile.consume(args, feed, key);
    }
    KeyFeed::finish();
    tile.finish(args, work, shared);
    reconverge();
  }
}

}  // namespace segattn::kernel
