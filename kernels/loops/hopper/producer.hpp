#pragma once

#include "kernels/formats/results.hpp"
#include "kernels/loops/hopper/ring_writer.hpp"

namespace segattn::kernel {

// The first warpgroup: it follows the schedule, the block table and the mask, and keeps the ring full.
class Producer {
 public:
  SEGATTN_DEVICE explicit Producer(const SharedState& shared) : shared_(shared), ring_(shared) {}

  template <class Items>
  SEGATTN_DEVICE void run(const HopperArguments& args, Items& schedule) {
    if (most_box_keys(kSpec) > 0 && args.box_keys > 0) {
      prefetch_map(args.k_map);
      if constexpr (!kValuesInKeys) prefetch_map(args.v_map);
    }
    Work work{};
    bool repeats = false;
    // The end is sent as an item too. With a second call for it, ptxas would take the warps for divergent, and spill.
    for (u32 item = 0;; ++item) {
      if (!repeats) work = {};
      const bool more = repeats || schedule.next(args, work);
      if (!more) work.rows = 0;
      move_to_uniform_registers(work);
      const bool has_keys = more && work.key_begin < work.key_end;
      // The block table is read while the queries wait for their room.
      CacheSlot slot{};
      if (has_keys) slot = find(args, Pages(args, work), work, work.key_begin);
      send_queries(args, work, item);
      if (!more) break;
      if (has_keys) send_cache(args, work, slot);
      repeats = suit_gains(repeats);
    }
    commit_copies();
    await_copies<0>();
  }

 private:
  static SEGATTN_DEVICE int wave() { return static_cast<int>(threadIdx.x / kWaveSize); }

  // Unless ptxas knows that all lanes have the same, it takes the loop over the keys for divergent, and spills.
  static SEGATTN_DEVICE void move_to_uniform_registers(Work& work) {
    work.request = broadcast(work.request, 0);
    work.kv_head = broadcast(work.kv_head, 0);
    work.first_token = broadcast(work.first_token, 0);
    work.first_position = broadcast(work.first_position, 0);
    work.first_row = broadcast(work.first_row, 0);
    work.rows = broadcast(work.rows, 0);
    work.key_begin = broadcast(work.key_begin, 0);
    work.key_end = broadcast(work.key_end, 0);
  }

  SEGATTN_DEVICE void send_queries(const AttentionArguments& args, const Work& work, u32 item) const {
    Control& control = shared_.control();
    control.queries_freed.await((item % 2) ^ 1U);
    if (kQueriesCopied && work.rows > 0) {
      // A loop that ptxas takes for divergent costs registers, which the survey of an additive mask has taken.
      const int own = kAdditiveMask ? broadcast(afresh(wave()), 0) : afresh(wave());
      SEGATTN_ROLLED
      for (int first = own * kBlock; first < padded(work.rows, 64); first += 4 * kBlock) {
        const RowPlace place = place_row(args, work, first + QueryTile::row_of_lane<kBlock>());
        QueryTile::copy_rows<kBlock>(shared_.queries(), first,
                                     row_address(args.q, token_of(args, work, place.query), place.head), true);
      }
    }
    control.queries_filled.arrive_after_copies();
    if (thread_index() == 0) {
      control.items[item % 2] = {work, ring_.gains.k.inverse(), ring_.gains.v.inverse()};
      control.queries_filled.arrive();
    }
    reconverge();
  }

  static SEGATTN_DEVICE CacheSlot find(const AttentionArguments& args, const Pages& pages, const Work& work, int key) {
    return pages.find(args,
                      walked_key(work.key_begin, work.key_end, key) + producer_first_key() + RingWriter::lane_key());
  }

  SEGATTN_DEVICE void send_cache(const HopperArguments& args, const Work& work, CacheSlot slot) {
    const Pages pages(args, work);
    ring_.start(args, work);
    const auto tile_key = [&](int key) { return walked_key(work.key_begin, work.key_end, key); };
    const bool in_boxes = fits_boxes(args, work);
    TileSource values{};
    bool started = false;
    MaskSurvey mask(args, work, tile_key(work.key_begin));
    for (int key = work.key_begin; key < work.key_end; key += kTileKeys) {
      const int wave_key = tile_key(key) + ring_.first_key();
      const bool is_inside =
          wave_key + kProducerWaveKeys <= work.key_end && (!kInvariant || wave_key >= work.first_seen);
      TileSource keys{slot, MaskSurvey::kAllKeys, in_boxes && is_inside};
      slot = find(args, pages, work, key + kTileKeys);  // a tile ahead, so that no copy waits for the block table
      bool is_plain = true;
      if constexpr (kMasked) {
        const Survey survey = mask.of_tile(args, work, tile_key(key), tile_key(key + kTileKeys));
        // The consumers expect at least one tile.
        if (survey.is_hidden && (started || key + kTileKeys < work.key_end)) continue;
        is_plain = survey.is_plain;
        keys.shown = survey.shown;
        keys.in_boxes &= survey.shown == MaskSurvey::kAllKeys;
      }
      ring_.send<false>(args, keys, TileNote::of_keys(tile_key(key), is_plain));
      if (kValuesInKeys || started) ring_.send<true>(args, kValuesInKeys ? keys : values, {TileNote::kValues});
      values = keys;
      started = true;
    }
    if constexpr (!kValuesInKeys) ring_.send<true>(args, values, {TileNote::kLastValues});
    ring_.drain(args);
  }

  // Whether blocks were too large for fp16. The item is then sent again, and its second result replaces the first.
  SEGATTN_DEVICE bool suit_gains(bool was_repeated) {
    using Findings = Gain<kKeyElement>;
    if constexpr (!Findings::kVaries) return false;
    const bool keys = any_in_first_warpgroup(!was_repeated && Findings::is_unusual(ring_.gains.k.take_findings()));
    const bool values = any_in_first_warpgroup(!was_repeated && Findings::is_unusual(ring_.gains.v.take_findings()));
    ring_.gains = {};
    ring_.gains.k.suit(keys ? Findings::kOverflow : 0);
    ring_.gains.v.suit(values ? Findings::kOverflow : 0);
    return keys || values;
  }

  SharedState shared_;
  RingWriter ring_;
};

}  // namespace segattn::kernel
