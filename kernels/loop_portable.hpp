#pragma once

#include "kernels/key_runs.hpp"
#include "kernels/wave_tile.hpp"

// The main loop in which all waves do alike. The program includes a family, a schedule, a feed and the products before
// it.
namespace segattn::kernel {

SEGATTN_KERNEL(kThreads, kSpec.occupancy) void segattn_kernel(const AttentionArguments args) {
  SEGATTN_SHARED(shared, shared_bytes(kSpec));
  begin_launch(args);
  Schedule schedule(args);
  for (Work work; schedule.next(args, work);) {
    WaveTile tile(args, work, shared);
    if constexpr (kMaskKind == MaskKind::none) {
      KeyFeed feed(args, work, shared);
      tile.start(args, work);
      tile.consume(args, work, feed);
    } else {
      tile.start(args, work);
      KeyRuns runs(work, shared);
      // With its test at the top, this loop would make LLVM 19 keep a second copy of the sums.
      for (bool more = true; more; more = runs.more(work)) {
        const Work run = runs.next(args, work);
        KeyFeed feed(args, run, shared);
        tile.consume(args, run, feed);
      }
    }
    tile.finish(args, work);
    reconverge();
  }
  end_launch(args);
}

}  // namespace segattn::kernel
