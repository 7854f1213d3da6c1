#pragma once

#include "kernels/arch/wgmma.hpp"
#include "kernels/features/features.hpp"
#include "kernels/loops/epilogue.hpp"
#include "kernels/loops/hopper/shared.hpp"
#include "kernels/loops/queries.hpp"

namespace segattn::kernel {

// A warpgroup's 64 rows of a work item, and the steps of which the consumers make their loops.
class WarpgroupTile {
 protected:
  static constexpr bool kQueriesInRegisters = keeps_queries_in_registers(kSpec);

  // `index` counts the warpgroups that have rows of their own.
  SEGATTN_DEVICE WarpgroupTile(const SharedState& shared, int index) : shared_(shared), index_(index) {}

  SEGATTN_DEVICE const Item& await_item(u32 item) const {
    shared_.control().queries_filled.await(item % 2);
    return shared_.control().items[item % 2];
  }

  SEGATTN_DEVICE u32 await_tile() {
    const RingPosition position = ring_.step();
    shared_.control().filled[position.slot].await(position.parity);
    return position.slot;
  }

  // The producer's own fence would wait for its copies.
  static SEGATTN_DEVICE void publish_converted() {
    if constexpr (kConverts) publish_to_products();
  }

  SEGATTN_DEVICE void free_tile(u32 slot) const { shared_.control().freed[slot].arrive_for_wave(); }
  SEGATTN_DEVICE void free_queries() const { shared_.control().queries_freed.arrive(); }

  SEGATTN_DEVICE void start(const AttentionArguments& args, const Item& item) {
    softmax_.reset(features_.start({args, item.work, first_row()}, take_queries(args, item, queries_.dims)));
    clear_sums();
  }

  SEGATTN_DEVICE void clear_sums() {
    SEGATTN_UNROLL
    for (Accumulator& block : sums_) block = {};
    pin(sums_);
  }

  // Over these blocks of dims. `slot` is that of the tile's first.
  template <int kFirst = 0, int kEnd = kDimBlocks>
  SEGATTN_DEVICE void start_scores(u32 slot) {
    const SharedMatrix keys(shared_.tile(slot), kChunkBytes);
    const SharedMatrix queries(untraced(shared_.queries() + (index_ * 64 * QueryTile::kWidth)), kChunkBytes);
    begin_products();
    score_step<(kFirst > 0)>(queries, keys, kFirst / kStepBlocks, queries_.dims);
    SEGATTN_UNROLL
    for (int step = (kFirst / kStepBlocks) + 1; step < kEnd / kStepBlocks; ++step)
      score_step<true>(queries, keys, step, queries_.dims);
    commit_products();
  }

  // Over these blocks of keys.
  SEGATTN_DEVICE void start_sums(u32 slot, int first = 0, int end = kKeyBlocks) {
    const SharedMatrix values(shared_.tile(slot), RingTile::kPanelBytes);
    begin_products();
    SEGATTN_UNROLL
    for (int step = first; step < end; ++step) {
      multiply_async<true, true>(sums_, weights_[step], values.descriptor(step * kBlock * RingTile::kWidth));
    }
    commit_products();
  }

  SEGATTN_DEVICE bool raise_maxima(const AttentionArguments& args, const Work& work, TileNote note, RowFactors& decay) {
    if (kMasked && !note.is_plain()) features_.prefetch(args, work, note.first_key());
    features_.apply(args, note.first_key(), scores_, softmax_.terms, note.is_plain());
    return softmax_.raise_maxima(scores_, decay);
  }

  SEGATTN_DEVICE bool weigh(const AttentionArguments& args, const Work& work, TileNote note, RowFactors& decay) {
    const bool moved = raise_maxima(args, work, note, decay);
    SEGATTN_UNROLL
    for (int block = 0; block < kKeyBlocks; ++block) softmax_.weigh(scores_, block);
    return moved;
  }

  SEGATTN_DEVICE void keep_weights() {
    SEGATTN_UNROLL
    for (int block = 0; block < kKeyBlocks; ++block) weights_[block] = to_fragment(scores_[block]);
    pin(weights_);
  }

  SEGATTN_DEVICE void finish(const AttentionArguments& args, const Item& item, int first_column) {
    Work finished = item.work;
    finished.slot = wave_uniform(finished.slot);
    store_block(args, finished, {first_row(), first_column}, softmax_, sums_,
                is_blocks(kValueElement) ? item.value_factor : 1);
    reconverge();
  }

  SharedState shared_;
  int index_;
  Features features_;
  Softmax softmax_;
  Accumulator scores_[kKeyBlocks];
  Fragment weights_[kKeyBlocks];
  Accumulator sums_[kColumnBlocks];

 private:
  static constexpr int kStepBytes = 32;
  static constexpr int kStepBlocks = kStepBytes / kKeyMathBytes / kBlock;

  SEGATTN_DEVICE int first_row() const {
    return (index_ * 64) + (static_cast<int>(untraced(threadIdx.x) / kWaveSize % 4) * kBlock);
  }

  template <class Words>
  SEGATTN_DEVICE RowFactors take_queries(const AttentionArguments& args, const Item& item, Words (&dims)[kDimBlocks]) {
    constexpr bool kChanged = !kQueriesCopied || QueryBlock::kConverted;
    const auto address = [&](int block) {
      return shared_.queries() + QueryTile::matrix_offset<true>(first_row() / kBlock, block);
    };
    if constexpr (!kQueriesCopied) {
      queries_.load(args, item.work, first_row(), 0);
    } else if constexpr (kQueriesInRegisters || kChanged) {
      SEGATTN_UNROLL
      for (int block = 0; block < kDimBlocks; ++block) dims[block] = load_matrices(address(block));
    }
    const RowFactors factors = queries_.to_math(args, item.work, is_blocks(kKeyElement) ? item.key_factor : 1);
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
  SEGATTN_DEVICE void score_step(const SharedMatrix& queries, const SharedMatrix& keys, int step, const Words* dims) {
    const u32 within_panel = step % 4 * kStepBytes;
    const u64 b = keys.descriptor((step / 4 * RingTile::kPanelBytes) + within_panel);
    if constexpr (kFp8Scores) {
      multiply_fp8_async<kAdd>(scores_, dims + (2 * step), b);
    } else if constexpr (kQueriesInRegisters) {
      multiply_async<kAdd, false>(scores_, dims[step], b);
    } else {
      multiply_async<kAdd, false>(scores_, queries.descriptor((step / 4 * QueryTile::kPanelBytes) + within_panel), b);
    }
  }

  RingPosition ring_;
  QueryBlock queries_;
};

}  // namespace segattn::kernel
