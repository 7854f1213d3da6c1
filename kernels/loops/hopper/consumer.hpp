#pragma once

#include "kernels/arch/wgmma.hpp"
#include "kernels/features/features.hpp"
#include "kernels/loops/epilogue.hpp"
#include "kernels/loops/hopper/shared.hpp"
#include "kernels/loops/queries.hpp"

namespace segattn::kernel {

// A warpgroup that owns 64 rows. A tile's softmax runs while the matrix units work on the tile before it, and on the
// other warpgroups' tiles.
class Consumer {
 public:
  SEGATTN_DEVICE explicit Consumer(const SharedState& shared)
      : shared_(shared), index_(wave_uniform(thread_index() / kWarpgroupThreads) - 1) {}

  SEGATTN_DEVICE void run(const AttentionArguments& args) {
    for (u32 item = 0;; ++item) {
      shared_.control().queries_filled.await(item % 2);
      const Work& work = shared_.control().work[item % 2];
      if (work.rows == 0) break;
      if (kConsumers > 1 && wave_uniform(work.rows) <= index_ * 64) {
        stand_by(work);
      } else {
        attend(args, work);
      }
    }
  }

 private:
  // Queries in registers spare the products a third of their reads of shared memory.
  static constexpr bool kQueriesInRegisters =
      kFp8Scores || (4 * kDimBlocks) + (8 * kColumnBlocks) + (12 * kKeyBlocks) + 32 <= consumer_registers(kSpec);
  static constexpr int kStepBytes = 32;
  static constexpr int kStepBlocks = kStepBytes / kKeyMathBytes / kBlock;

  SEGATTN_DEVICE int first_row() const {
    return (index_ * 64) + (static_cast<int>(threadIdx.x / kWaveSize % 4) * kBlock);
  }

  SEGATTN_DEVICE u32 await_tile() {
    const RingPosition position = ring_.step();
    shared_.control().filled[position.slot].await(position.parity);
    return position.slot;
  }

  SEGATTN_DEVICE void free_tile(u32 slot) const { shared_.control().freed[slot].arrive_for_wave(); }
  SEGATTN_DEVICE void free_queries() const { shared_.control().queries_freed.arrive(); }

  template <class Words>
  SEGATTN_DEVICE RowFactors take_queries(const AttentionArguments& args, const Work& work, Words (&dims)[kDimBlocks]) {
    constexpr bool kChanged = !kQueriesCopied || QueryBlock::kConverted;
    const auto address = [&](int block) {
      return shared_.queries() + QueryTile::matrix_offset<true>(first_row() / kBlock, block);
    };
    if constexpr (!kQueriesCopied) {
      queries_.load(args, work, first_row(), 0);
    } else if constexpr (kQueriesInRegisters || kChanged) {
      SEGATTN_UNROLL
      for (int block = 0; block < kDimBlocks; ++block) dims[block] = load_matrices(address(block));
    }
    const RowFactors factors = queries_.to_math(args, work, 1);
    if constexpr (kQueriesInRegisters) {
      pin(dims);
      free_queries();
    } else if constexpr (kChanged) {
      SEGATTN_UNROLL
      for (int block = 0; block < kDimBlocks; ++block) store_matrices(address(block), dims[block]);
      publish_to_products();
      warpgroup_barrier(index_);
    }
    return factors;
  }

  // A step takes 32 bytes of each row.
  template <bool kAdd, class Words>
  SEGATTN_DEVICE void score_step(const SharedMatrix& keys, int step, const Words* dims) {
    const u32 within_panel = step % 4 * kStepBytes;
    const u64 b = keys.descriptor((step / 4 * RingTile::kPanelBytes) + within_panel);
    if constexpr (kFp8Scores) {
      multiply_fp8_async<kAdd>(scores_, dims + (2 * step), b);
    } else if constexpr (kQueriesInRegisters) {
      multiply_async<kAdd, false>(scores_, dims[step], b);
    } else {
      const SharedMatrix queries(shared_.queries() + (index_ * 64 * QueryTile::kWidth), kChunkBytes);
      multiply_async<kAdd, false>(scores_, queries.descriptor((step / 4 * QueryTile::kPanelBytes) + within_panel), b);
    }
  }

  SEGATTN_DEVICE void start_scores(u32 slot) {
    const SharedMatrix keys(shared_.tile(slot), kChunkBytes);
    begin_products();
    score_step<false>(keys, 0, queries_.dims);
    SEGATTN_UNROLL
    for (int step = 1; step < kDimBlocks / kStepBlocks; ++step) score_step<true>(keys, step, queries_.dims);
    commit_products();
  }

  SEGATTN_DEVICE void start_sums(u32 slot) {
    const SharedMatrix values(shared_.tile(slot), RingTile::kPanelBytes);
    begin_products();
    SEGATTN_UNROLL
    for (int step = 0; step < kKeyBlocks; ++step) {
      multiply_async<true, true>(sums_, weights_[step], values.descriptor(step * kBlock * RingTile::kWidth));
    }
    commit_products();
  }

  SEGATTN_DEVICE void clear_sums() {
    SEGATTN_UNROLL
    for (Accumulator& block : sums_) block = {};
  }

  SEGATTN_DEVICE bool weigh(const AttentionArguments& args, int key, RowFactors& decay) {
    features_.apply(args, key, scores_, softmax_.terms);
    const bool moved = softmax_.raise_maxima(scores_, decay);
    SEGATTN_UNROLL
    for (int block = 0; block < kKeyBlocks; ++block) softmax_.weigh(scores_, block);
    return moved;
  }

  SEGATTN_DEVICE void keep_weights() {
    SEGATTN_UNROLL
    for (int block = 0; block < kKeyBlocks; ++block) weights_[block] = to_fragment(scores_[block]);
    pin(weights_);
  }

  SEGATTN_DEVICE void consume(const AttentionArguments& args, int key_begin, int key_end) {
    RowFactors decay;
    u32 keys = await_tile();
    publish_to_products();
    start_scores(keys);
    await_products<0>();
    pin(scores_);
    free_tile(keys);
    weigh(args, walked_key(key_begin, key_end, key_begin), decay);
    keep_weights();

    for (int key = key_begin + kTileKeys; key < key_end; key += kTileKeys) {
      keys = await_tile();
      const u32 values = await_tile();
      publish_to_products();
      start_scores(keys);
      start_sums(values);
      await_products<1>();
      pin(scores_);
      free_tile(keys);
      const bool moved = weigh(args, walked_key(key_begin, key_end, key), decay);
      pin(scores_);
      await_products<0>();
      pin(sums_);
      free_tile(values);
      keep_weights();
      if (moved) scale_rows(sums_, decay);
      pin(sums_);
    }

    if constexpr (!kQueriesInRegisters) free_queries();
    const u32 values = await_tile();
    publish_to_products();
    start_sums(values);
    await_products<0>();
    pin(sums_);
    free_tile(values);
  }

  // For an item whose rows all belong to other warpgroups, such as a decode in a mixed batch.
  SEGATTN_DEVICE void stand_by(const Work& work) {
    const int tiles = 2 * wave_uniform(key_tiles(work));
    free_queries();
    for (int tile = 0; tile < tiles; ++tile) {
      free_tile(await_tile());
      reconverge();  // or the ring's position leaves the uniform registers, which slows the main loop by 3%
    }
    reconverge();
  }

  SEGATTN_DEVICE void attend(const AttentionArguments& args, const Work& work) {
    softmax_.reset(features_.start({args, work, first_row()}, take_queries(args, work, queries_.dims)));
    clear_sums();
    pin(sums_);
    const int key_begin = wave_uniform(work.key_begin);
    const int key_end = wave_uniform(work.key_end);
    if (key_begin < key_end) {
      consume(args, key_begin, key_end);
    } else if constexpr (!kQueriesInRegisters) {
      free_queries();
    }
    Work finished = work;
    finished.slot = wave_uniform(finished.slot);
    store_block(args, finished, {first_row(), 0}, softmax_, sums_, 1);
    reconverge();
  }

  SharedState shared_;
  int index_;
  RingPosition ring_;
  QueryBlock queries_;
  Features features_;
  Softmax softmax_;
  Accumulator scores_[kKeyBlocks];
  Fragment weights_[kKeyBlocks];
  Accumulator sums_[kColumnBlocks];
};

}  // namespace segattn::kernel
