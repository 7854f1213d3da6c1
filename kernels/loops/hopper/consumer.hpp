#pragma once

#include "kernels/loops/hopper/warpgroup_tile.hpp"

namespace segattn::kernel {

// A warpgroup that owns 64 rows. A tile's softmax runs while the matrix units work on the tile before it, and on the
// other warpgroups' tiles.
class Consumer : WarpgroupTile {
 public:
  SEGATTN_DEVICE explicit Consumer(const SharedState& shared)
      : WarpgroupTile(shared, wave_uniform(thread_index() / kWarpgroupThreads) - 1) {}

  SEGATTN_DEVICE void run(const AttentionArguments& args) {
    for (u32 number = 0;; ++number) {
      const Item& item = await_item(number);
      if (item.work.rows == 0) break;
      if (kConsumers > 1 && wave_uniform(item.work.rows) <= index_ * 64) {
        stand_by(item.work);
      } else {
        attend(args, item);
      }
    }
  }

 private:
  // Of the tile that was awaited last, and which is the step's keys unless a mask hides them.
  SEGATTN_DEVICE TileNote take_note(int key_begin, int key_end, int key) {
    if constexpr (kMasked) return {wave_uniform(shared_.control().notes[received_++ % TileNote::kKept].code)};
    return TileNote::of_keys(walked_key(key_begin, key_end, key), true);
  }

  SEGATTN_DEVICE void consume(const AttentionArguments& args, const Work& work, int key_begin, int key_end) {
    RowFactors decay;
    if constexpr (!kMasked) features_.prefetch(args, work, key_begin);
    u32 next = await_tile();
    publish_converted();
    start_scores(next);
    await_products<0>();
    pin(scores_);
    free_tile(next);
    weigh(args, work, take_note(key_begin, key_end, key_begin), decay);
    keep_weights();

    next = await_tile();  // keys, or the last values
    for (int key = key_begin + kTileKeys;; key += kTileKeys) {
      const TileNote note = take_note(key_begin, key_end, key);
      if (kMasked ? note.code == TileNote::kLastValues : key >= key_end) break;
      if constexpr (!kMasked) features_.prefetch(args, work, key);
      const u32 keys = next;
      const u32 values = await_tile();
      ++received_;
      publish_converted();
      start_scores(keys);
      start_sums(values);
      await_products<1>();
      pin(scores_);
      free_tile(keys);
      const bool moved = weigh(args, work, note, decay);
      pin(scores_);
      await_products<0>();
      pin(sums_);
      free_tile(values);
      keep_weights();
      if (SEGATTN_RARELY(moved)) scale_rows(sums_, decay);
      pin(sums_);
      next = await_tile();
    }

    if constexpr (!kQueriesInRegisters) free_queries();
    publish_converted();
    start_sums(next);
    await_products<0>();
    pin(sums_);
    free_tile(next);
  }

  // For an item whose rows all belong to other warpgroups, such as a decode in a mixed batch.
  SEGATTN_DEVICE void stand_by(const Work& work) {
    int tiles = 2 * wave_uniform(key_tiles(work));
    free_queries();
    for (; tiles > 0; --tiles) {
      const u32 slot = await_tile();
      if (kMasked && take_note(0, 0, 0).code == TileNote::kLastValues) tiles = 0;
      free_tile(slot);
      reconverge();  // or the ring's position leaves the uniform registers, which slows the main loop by 3%
    }
    reconverge();
  }

  SEGATTN_DEVICE void attend(const AttentionArguments& args, const Item& item) {
    start(args, item);
    const int key_begin = wave_uniform(item.work.key_begin);
    const int key_end = wave_uniform(item.work.key_end);
    if (key_begin < key_end) {
      consume(args, item.work, key_begin, key_end);
    } else if constexpr (!kQueriesInRegisters) {
      free_queries();
    }
    finish(args, item, 0);
  }

  u32 received_ = 0;
};

}  // namespace segattn::kernel
