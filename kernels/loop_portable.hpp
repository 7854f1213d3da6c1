#pragma once

#include "kernels/attempt.hpp"
#include "kernels/key_runs.hpp"
#include "kernels/unserved.hpp"
#include "kernels/wave_tile.hpp"

// The main loop in which all waves do alike. The program includes a family, a schedule, a feed and the products before
// it.
namespace segattn::kernel {

SEGATTN_DEVICE void take_keys(const AttentionArguments& args, const Work& work, char* shared, Attempt& attempt,
                              WaveTile& tile) {
  if constexpr (kMaskKind == MaskKind::none) {
    KeyFeed feed(args, work, shared, attempt.gains);
    tile.start(args, work, attempt.gains);
    tile.consume(args, work, feed);
  } else {
    tile.start(args, work, attempt.gains);
    KeyRuns runs(work, shared, attempt.skips_hidden_keys());
    // With its test at the top, this loop would make LLVM 19 keep a second copy of the sums.
    for (bool more = true; more; more = runs.more(work)) {
      const Work run = runs.next(args, work);
      KeyFeed feed(args, run, shared, attempt.gains);
      tile.consume(args, run, feed);
    }
  }
}

SEGATTN_KERNEL(kThreads, kSpec.occupancy) void segattn_kernel(const AttentionArguments args) {
  SEGATTN_SHARED(shared, shared_bytes(kSpec));
  begin_launch(args);
  Schedule schedule(args);
  for (Work work; schedule.next(args, work);) {
    Attempt attempt;
    for (bool repeats = true; repeats;) {
      WaveTile tile(args, work, shared);
      take_keys(args, work, shared, attempt, tile);
      repeats = attempt.repeats(shared, tile.is_finite());
      if (!repeats) tile.finish(args, work, attempt.gains);
      reconverge();
    }
  }
  mark_unserved_requests<kThreads>(args);
  end_launch(args);
}

}  // namespace segattn::kernel
