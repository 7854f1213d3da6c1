#pragma once

#include "kernels/loops/portable/attempt.hpp"
#include "kernels/loops/portable/key_runs.hpp"
#include "kernels/loops/portable/wave_tile.hpp"

// The main loop in which all waves do alike. The program includes a feed and the products before it.
namespace segattn::kernel {

class MainLoop {
 public:
  using Arguments = Choice<kSpec.feed == Feed::boxes, HopperArguments, AttentionArguments>::Type;
  static constexpr int kSchedulingThreads = kThreads;

  SEGATTN_DEVICE explicit MainLoop(char* shared) : shared_(shared) {}

  static SEGATTN_DEVICE bool takes_schedule() { return true; }
  static SEGATTN_DEVICE void follow(const AttentionArguments& /*args*/) {}

  // One loop for items and their attempts. Out of an inner one, the compiler would hoist all that it can, and spill.
  template <class Items>
  SEGATTN_DEVICE void run(const AttentionArguments& args, Items schedule) const {
    Attempt attempt;
    bool repeats = false;
    for (Work work; repeats || schedule.next(read_again(args), work);) {
      hold_in_scalars(work.request, work.kv_head, work.first_token, work.first_position, work.first_row, work.rows,
                      work.key_begin, work.key_end, work.slot, work.counts_sink);
      attempt.hold_in_scalars();
      const AttentionArguments& item_args = read_again(args);
      WaveTile tile(item_args, work, shared_);
      take_keys(item_args, work, attempt, tile);
      repeats = attempt.repeats(shared_, tile.is_finite());
      if (!repeats) {
        tile.finish(read_again(args), work, attempt.gains);
        attempt = {};
      }
      reconverge();
    }
  }

 private:
  // All lanes have the same. Where one of them has written a record, the compiler no longer knows that.
  template <class... Int>
  static SEGATTN_DEVICE void hold_in_scalars(Int&... values) {
    ((values = static_cast<int>(untraced_scalar(values))), ...);
  }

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
