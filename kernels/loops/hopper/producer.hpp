#pragma once

#include "kernels/features/paging.hpp"
#include "kernels/formats/results.hpp"
#include "kernels/loops/hopper/conversions.hpp"

namespace segattn::kernel {

// The first warpgroup: it follows the schedule and the block table, and keeps the ring full. It copies by cp.async,
// since the tensor copy engine can neither follow pages of any size nor leave out the stale slots of a last page.
class Producer {
 public:
  SEGATTN_DEVICE explicit Producer(const SharedState& shared) : shared_(shared) {}

  template <class Items>
  SEGATTN_DEVICE void run(const AttentionArguments& args, Items& schedule) {
    // The end is sent as an item too. With a second call for it, ptxas would take the warps for divergent, and spill.
    for (u32 item = 0;; ++item) {
      Work work;
      const bool more = schedule.next(args, work);
      if (!more) work.rows = 0;
      send_queries(args, work, item);
      if (!more) break;
      if (work.key_begin < work.key_end) send_cache(args, work);
    }
    commit_copies();
    await_copies<0>();
  }

 private:
  static constexpr bool kConverts = is_fp8(kKeyElement);
  static constexpr int kRawSlots = raw_ring_slots(kSpec);

  static SEGATTN_DEVICE int wave() { return static_cast<int>(threadIdx.x / kWaveSize); }

  SEGATTN_DEVICE void send_queries(const AttentionArguments& args, const Work& work, u32 item) const {
    Control& control = shared_.control();
    control.queries_freed.await((item % 2) ^ 1U);
    if (kQueriesCopied && work.rows > 0) {
      SEGATTN_ROLLED
      for (int first = wave() * kBlock; first < kTileRows; first += 4 * kBlock) {
        const RowPlace place = place_row(args, work, first + QueryTile::row_of_lane<kBlock>());
        QueryTile::copy_rows<kBlock>(shared_.queries(), first,
                                     row_address(args.q, work.first_token + place.query, place.head), true);
      }
    }
    control.queries_filled.arrive_after_copies();
    if (thread_index() == 0) {
      control.work[item % 2] = work;
      control.queries_filled.arrive();
    }
    reconverge();
  }

  SEGATTN_DEVICE void send_cache(const AttentionArguments& args, const Work& work) {
    const Pages pages(args, work);
    const char* k_head = head_address(args.k, work);
    const char* v_head = head_address(args.v, work);
    const int lane_key = producer_first_key() + CopiedKeys::row_of_lane<kProducerWaveKeys>();
    const auto find = [&](int key) {
      return pages.find(args, walked_key(work.key_begin, work.key_end, key) + lane_key);
    };
    CacheSlot slot = find(work.key_begin);
    const char* values = nullptr;
    const bool reads_once = reads_keys_once(args, work);
    for (int key = work.key_begin; key < work.key_end; key += kTileKeys) {
      const CacheSlot current = slot;
      slot = find(key + kTileKeys);  // a tile ahead, so that no copy waits for the block table
      send_tile<false>(slot_address(k_head, args.k, current), reads_once);
      if (key > work.key_begin) send_tile<true>(values, reads_once);
      values = slot_address(v_head, args.v, current);
    }
    send_tile<true>(values, reads_once);
    while (kConverts && raw_waiting_ > 0) {
      await_copies<0>();
      convert_oldest();
    }
  }

  template <bool kValues>
  SEGATTN_DEVICE void send_tile(const char* lane_row, bool reads_once) {
    using Tile = Choice<kValues, CopiedValues, CopiedKeys>::Type;
    const auto copy = [&](u32 to) {
      Tile::template copy_rows<kProducerWaveKeys>(to, producer_first_key(), lane_row, reads_once);
    };
    if constexpr (kConverts) {
      copy(shared_.raw_tile(raw_slot(raw_waiting_)));
      commit_copies();
      if constexpr (kValues) raw_values_ |= 1U << raw_waiting_;
      if (++raw_waiting_ < kRawSlots) return;
      await_copies<larger(kRawSlots - 1, 0)>();
      convert_oldest();
    } else {
      const RingPosition position = claim();
      copy(shared_.tile(position.slot));
      shared_.control().filled[position.slot].arrive_after_copies();
    }
  }

  SEGATTN_DEVICE RingPosition claim() {
    const RingPosition position = ring_.step();
    shared_.control().freed[position.slot].await(position.parity ^ 1U);
    return position;
  }

  SEGATTN_DEVICE int raw_slot(int after_oldest) const {
    const int slot = raw_oldest_ + after_oldest;
    return slot >= kRawSlots ? slot - kRawSlots : slot;
  }

  SEGATTN_DEVICE void convert_oldest() {
    RingPosition position;
    const auto claim_tile = [&] {
      position = claim();
      return shared_.tile(position.slot);
    };
    if (kFp8Scores && raw_values_ % 2 == 0) {
      RowConversion::run<false>(shared_.raw_tile(raw_oldest_), claim_tile);
    } else {
      RowConversion::run<true>(shared_.raw_tile(raw_oldest_), claim_tile);
    }
    shared_.control().filled[position.slot].arrive();
    raw_oldest_ = raw_slot(1);
    raw_values_ /= 2;
    --raw_waiting_;
  }

  SharedState shared_;
  RingPosition ring_;
  int raw_oldest_ = 0;
  int raw_waiting_ = 0;
  u32 raw_values_ = 0;  // a bit for each tile that waits, from the oldest on
};

}  // namespace segattn::kernel
