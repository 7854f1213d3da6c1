#pragma once

#include "kernels/epilogue.hpp"
#include "kernels/handover.hpp"
#include "kernels/mask.hpp"

// The two products on WMMA and mma.sync. The program includes a family and a feed before it.
namespace segattn::kernel {

// One wave's part of a work item.
class WaveTile {
 public:
  SEGATTN_DEVICE WaveTile(const AttentionArguments& args, const Work& work)
      : wave_(static_cast<u32>(wave_uniform(thread_index())) / kWaveSize), idle_(first_row() >= work.rows) {
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) queries_[block].load(args, work, first_row() + (block * kBlock));
  }

  SEGATTN_DEVICE void start(const AttentionArguments& args, const Work& work) {
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      softmax_[block].reset(queries_[block].to_math(args));
      masks_[block].reset(args, work, first_row() + (block * kBlock));
    }
  }

  SEGATTN_DEVICE void consume(const AttentionArguments& args, const KeyFeed& feed, int tile_key) {
    if (kRowWaves > 1 && idle_) return;
    Accumulator scores[kRowBlocks][kKeyBlocks] = {};
    score(feed, scores);
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      masks_[block].apply(args, tile_key + (first_key_block() * kBlock), scores[block]);
      if (RowFactors decay; softmax_[block].raise_maxima(scores[block], decay)) scale_rows(sums_[block], decay);
    }
    accumulate(feed, scores);
  }

  SEGATTN_DEVICE void finish(const AttentionArguments& args, const Work& work, char* shared) {
    if constexpr (kKeySplit > 1) join(shared);
    if (key_part() != 0 || idle_) return;
    SEGATTN_UNROLL
    for (int block = 0; block < kRowBlocks; ++block) {
      const BlockOrigin origin{first_row() + (block * kBlock), first_column_block() * kBlock};
      store_block(args, work, origin, softmax_[block], sums_[block]);
    }
  }

 private:
  static constexpr int kKeySplit = kSpec.key_split;
  static constexpr int kColumnSplit = kSpec.column_split;
  static constexpr int kRowWaves = row_waves(kSpec);

  SEGATTN_DEVICE int key_part() const { return static_cast<int>(wave_ % kKeySplit); }
  SEGATTN_DEVICE int first_key_block() const { return key_part() * kKeyBlocks; }
  SEGATTN_DEVICE int first_column_block() const {
    return static_cast<int>(wave_ / kKeySplit % kColumnSplit) * kColumnBlocks;
  }
  SEGATTN_DEVICE int first_row() const {
    return static_cast<int>(wave_ / (kKeySplit * kColumnSplit) % kRowWaves) * kRowBlocks * kBlock;
  }

  // Both products read their next fragments before they multiply the ones in hand.
  SEGATTN_DEVICE void score(const KeyFeed& feed, Accumulator (&scores)[kRowBlocks][kKeyBlocks]) const {
    constexpr int kSteps = kKeyBlocks * kDimBlocks / 2;
    const auto fetch = [&](int step) {
      return feed.keys(first_key_block() + (step % kKeyBlocks), step / kKeyBlocks * 2);
    };
    Pack<Fragment, 2> next = fetch(0);
    SEGATTN_UNROLL
    for (int step = 0; step < kSteps; ++step) {
      const Pack<Fragment, 2> keys = next;
      if (step + 1 < kSteps) next = fetch(step + 1);
      scheduling_fence();
      SEGATTN_UNROLL
      for (int index = 0; index < 2 * kRowBlocks; ++index) {
        const int block = index % kRowBlocks;
        const int half = index / kRowBlocks;
        multiply(scores[block][step % kKeyBlocks], queries_[block].dims[(step / kKeyBlocks * 2) + half], keys[half]);
      }
    }
  }

  SEGATTN_DEVICE void accumulate(const KeyFeed& feed, Accumulator (&scores)[kRowBlocks][kKeyBlocks]) {
    constexpr int kPairs = kColumnBlocks / 2;
    constexpr int kSteps = kKeyBlocks * kPairs;
    const auto fetch = [&](int step) {
      return feed.values(first_key_block() + (step / kPairs), first_column_block() + (step % kPairs * 2));
    };
    Fragment weights[kRowBlocks];
    Pack<Fragment, 2> next = fetch(0);
    SEGATTN_UNROLL
    for (int step = 0; step < kSteps; ++step) {
      const Pack<Fragment, 2> values = next;
      if (step + 1 < kSteps) next = fetch(step + 1);
      scheduling_fence();
      SEGATTN_UNROLL
      for (int block = 0; block < kRowBlocks; ++block) {
        if (step % kPairs == 0) {
          softmax_[block].weigh(scores[block][step / kPairs]);
          weights[block] = to_fragment(scores[block][step / kPairs]);
        }
        multiply(sums_[block][step % kPairs * 2], weights[block], values[0]);
        multiply(sums_[block][(step % kPairs * 2) + 1], weights[block], values[1]);
      }
    }
  }

  SEGATTN_DEVICE void join(char* shared) {
    const int first_giver = static_cast<int>(wave_ / kKeySplit) * (kKeySplit - 1);
    if (key_part() != 0) {
      SEGATTN_UNROLL
      for (int block = 0; block < kRowBlocks; ++block) {
        Handover(shared, first_giver + key_part() - 1, block).give(softmax_[block], sums_[block]);
      }
    }
    workgroup_barrier();
    if (key_part() == 0) {
      SEGATTN_ROLLED
      for (int giver = first_giver; giver < first_giver + kKeySplit - 1; ++giver) {
        SEGATTN_UNROLL
        for (int block = 0; block < kRowBlocks; ++block)
          Handover(shared, giver, block).take(softmax_[block], sums_[block]);
      }
    }
    workgroup_barrier();
  }

  u32 wave_;
  bool idle_;  // all its rows lie past the tile's last
  QueryBlock queries_[kRowBlocks];
  Mask masks_[kRowBlocks];
  Softmax softmax_[kRowBlocks];
  Accumulator sums_[kRowBlocks][kColumnBlocks] = {};
};

}  // namespace segattn::kernel
