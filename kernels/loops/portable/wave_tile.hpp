#pragma once

#include "kernels/features/features.hpp"
#include "kernels/formats/gain.hpp"
#include "kernels/loops/epilogue.hpp"
#include "kernels/loops/portable/handover.hpp"
#include "kernels/loops/portable/partial_scores.hpp"

// The program includes a family, a feed and the products before it.
namespace segattn::kernel {

// One wave's part of a work item.
class WaveTile {
 public:
  SEGATTN_DEVICE WaveTile(const AttentionArguments& args, const Work& work, char* shared)
      : place_(work),
        shared_(shared),
        idle_((WavePlace::kRowWaves > 1 || kSharesPrefixes) && place_.row(0) >= work.rows) {
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block)
      queries_[block].load(args, work, place_.row(block), place_.first_dim());
  }

  SEGATTN_DEVICE void start(const AttentionArguments& args, const Work& work, const Gains& gains) {
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      RowFactors factors = score_factors_[block] = queries_[block].to_math(args, work, gains.k.inverse());
      queries_[block].await();
      if constexpr (kSplitsDims) {
        SEGATTN_UNROLL
        for (float& factor : factors.items) factor = 1;
      }
      softmax_[block].reset(features_[block].start({args, work, place_.row(block)}, factors));
    }
  }

  // Takes all the feed's tiles, which are those of `run`.
  SEGATTN_DEVICE void consume(const AttentionArguments& args, const Work& run, KeyFeed& feed) {
    SEGATTN_UNROLL
    for (Features& features : features_) features.start_run(args, run);
    for (int key = run.key_begin; key < run.key_end;) {
      const int tile_key = key;
      const auto first_key = [&] { return tile_key + (place_.key_block(0) * kBlock); };
      // At the loop's end, LLVM would give this a branch of its own for idle waves, and that a second copy of the sums.
      key += kTileKeys;
      if constexpr (kMasked) feed.await_slots();
      SEGATTN_UNROLL
      for (Features& features : features_) features.prefetch(args, run, first_key());
      feed.advance(args);
      if constexpr (kSharesPrefixes) {
        SEGATTN_ROLLED
        for (int turns = place_.takes_all_keys() ? kKeySplit : 1; turns > 0; --turns) {
          step(args, feed, first_key());
          if (place_.takes_all_keys()) place_.turn_to_next_keys();
        }
      } else {
        step(args, feed, first_key());
      }
    }
    feed.finish();
  }

  SEGATTN_DEVICE bool is_finite() const {
    float zero = 0;
    SEGATTN_UNROLL
    for (int index = 0; index < kRowBlocks * Map::kSlots; ++index) {
      const int block = index / Map::kSlots;
      const int slot = index % Map::kSlots;
      zero += (softmax_[block].rows[slot].total * 0) + RowResult(sums_[block], place_.first_column(), slot, 0).total();
    }
    return zero == 0;
  }

  SEGATTN_DEVICE void finish(const AttentionArguments& args, const Work& work, const Gains& gains) {
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) softmax_[block].settle(sums_[block]);
    const bool joins = kKeySplit > 1 && !place_.takes_all_keys();
    if (joins) join();
    if ((joins && place_.key_part() != 0) || idle_) return;
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      store_block(args, work, {place_.row(block), place_.first_column()}, softmax_[block], sums_[block],
                  gains.v.inverse());
    }
  }

 private:
  static constexpr int kKeySplit = WavePlace::kKeySplit;
  static constexpr bool kSplitsDims = WavePlace::kDimSplit > 1;

  SEGATTN_DEVICE void step(const AttentionArguments& args, const KeyFeed& feed, int first_key) {
    Accumulator scores[kRowBlocks][kKeyBlocks] = {};
    if constexpr (kSplitsDims) {
      if (!idle_) {
        score(feed, place_, queries_, scores);
        SEGATTN_UNROLL
        for (int block = 0; block < kRowBlocks; ++block) {
          PartialScores(shared_, place_, block).give(place_.dim_part(), scores[block], score_factors_[block]);
        }
      }
      workgroup_barrier();
    }
    if (idle_) return;
    if constexpr (!kSplitsDims) score(feed, place_, queries_, scores);
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      if constexpr (kSplitsDims) PartialScores(shared_, place_, block).take(scores[block]);
      features_[block].apply(args, first_key, scores[block], softmax_[block].terms);
      softmax_[block].start_step(scores[block], sums_[block]);
    }
    accumulate(feed, place_, softmax_, scores, sums_);
  }

  SEGATTN_DEVICE void join() {
    const int first_giver = place_.wave() / kKeySplit * (kKeySplit - 1);
    if (place_.key_part() != 0) {
      SEGATTN_UNROLL
      for (int block = 0; block < kRowBlocks; ++block) {
        Handover(shared_, first_giver + place_.key_part() - 1, block).give(softmax_[block], sums_[block]);
      }
    }
    workgroup_barrier();
    if (place_.key_part() == 0) {
      SEGATTN_ROLLED
      for (int giver = first_giver; giver < first_giver + kKeySplit - 1; ++giver) {
        SEGATTN_UNROLL
        for (int block = 0; block < kRowBlocks; ++block)
          Handover(shared_, giver, block).take(softmax_[block], sums_[block]);
      }
    }
    workgroup_barrier();
  }

  WavePlace place_;
  char* shared_;
  bool idle_;  // all its rows lie past the tile's last
  QueryBlock queries_[kRowBlocks];
  RowFactors score_factors_[kRowBlocks];
  Features features_[kRowBlocks];
  WaveSoftmax softmax_[kRowBlocks];
  Accumulator sums_[kRowBlocks][kColumnBlocks] = {};
};

}  // namespace segattn::kernel
