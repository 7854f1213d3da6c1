#pragma once

#include "kernels/loops/portable/attempt.hpp"
#include "kernels/loops/portable/key_runs.hpp"
#include "kernels/loops/portable/wave_tile.hpp"

// The main loop in which all waves do alike. The program includes a feed and the products before it.
namespace segattn::kernel {

class MainLoop {
 public:
  using Arguments = AttentionArguments;
  static constexpr int kSchedulingThreads = kThreads;

  SEGATTN_DEVICE explicit MainLoop(char* shared) : shared_(shared) {}

  static SEGATTN_DEVICE bool takes_schedule() { return true; }
  static SEGATTN_DEVICE void follow(const AttentionArguments& /*args*/) {}

  // One loop for items and their attempts. Out of an inner one, the compiler would hoist all that it can, and spill.
  template <class Items>
  SEGATTN_DEVICE void run(const AttentionArguments& args, Items schedule) const {
    Attempt attempt;
    bool repeats = false;
    for (Work work; repeats || schedule.next(args, work);) {
      WaveTile tile(args, work, shared_);
      take_keys(args, work, attempt, tile);
      repeats = attempt.repeats(shared_, tile.is_finite());
      if (!repeats) {
        tile.finish(args, work, attempt.gains);
        attempt = {};
      }
      reconverge();
    }
  }

 private:
  SEGATTN_DEVICE void take_keys(const AttentionArguments& args, const Work& work, Attempt& attempt,
                                WaveTile& tile) const {
    if constexpr (kMasked) {
      tile.start(args, work, attempt.gains);
      KeyRuns runs(work, shared_, attempt.skips_hidden_keys());
      // With its test at the top, this loop would make LLVM 19 keep a second copy of the sums.
      for (bool more = true; more; more = runs.more(work)) {
        const Work run = runs.next(args, work);
        KeyFeed feed(args, run, shared_, attempt.gains);
        tile.consume(args, run, feed);
      }
    } else {
      KeyFeed feed(args, work, shared_, attempt.gains);
      tile.start(args, work, attempt.gains);
      tile.consume(args, work, feed);
    }
  }

  char* shared_;
};

}  // namespace segattn::kernel
