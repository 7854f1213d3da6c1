#pragma once

#include "kernels/hopper_shared.hpp"
#include "kernels/paging.hpp"

namespace segattn::kernel {

// The first warpgroup: it follows the schedule and the block table, and keeps the ring full. It copies by cp.async,
// since the tensor copy engine can neither follow pages of any size nor leave out the stale slots of a last page.
class Producer {
 public:
  SEGATTN_DEVICE explicit Producer(const SharedState& shared) : shared_(shared) {}

  SEGATTN_DEVICE void run(const AttentionArguments& args) {
    Schedule schedule(args);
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
  using RawTile = SwizzledTile<kTileKeys, kCacheRowBytes>;
  static constexpr int kWaveKeys = kTileKeys / 4;
  static constexpr int kRawSlots = raw_ring_slots(kSpec);

  static SEGATTN_DEVICE int wave() { return static_cast<int>(threadIdx.x / kWaveSize); }

  SEGATTN_DEVICE void send_queries(const AttentionArguments& args, const Work& work, u32 item) const {
    Control& control = shared_.control();
    control.queries_freed.await((item % 2) ^ 1U);
    if (work.rows > 0) {
      _Pragma("unroll 1") for (int first = wave() * kBlock; first < kTileRows; first += 4 * kBlock) {
        const RowPlace place = place_row(args, work, first + (lane_index() % kBlock));
        QueryTile::copy_rows<kBlock>(shared_.queries(), first,
                                     row_address(args.q, work.first_token + place.query, place.head));
      }
    }
    control.queries_filled.arrive_after_copies();
    if (thread_index() == 0) {
      control.work[item % 2] = work;
      control.queries_filled.arrive();
    }
  }

  SEGATTN_DEVICE void send_cache(const AttentionArguments& args, const Work& work) {
    const Pages pages(args, work);
    const char* k_head = head_address(args.k, work);
    const char* v_head = head_address(args.v, work);
    const int lane_key = (wave() * kWaveKeys) + smaller(lane_index(), kWaveKeys - 1);
    CacheSlot slot = pages.find(args, work.key_begin + lane_key);
    const char* values = nullptr;
    for (int key = work.key_begin; key < work.key_end; key += kTileKeys) {
      const CacheSlot current = slot;
      slot = pages.find(args, key + kTileKeys + lane_key);  // a tile ahead, so that no copy waits for the block table
      send(slot_address(k_head, args.k, current));
      if (key > work.key_begin) send(values);
      values = slot_address(v_head, args.v, current);
    }
    send(values);
    if constexpr (kFp8Cache) {
      while (raw_waiting_ > 0) widen_oldest_after_drain();
    }
  }

  SEGATTN_DEVICE void send(const char* lane_row) {
    if constexpr (kFp8Cache) {
      RawTile::copy_rows<kWaveKeys>(shared_.raw_tile(raw_slot(raw_waiting_)), wave() * kWaveKeys, lane_row);
      commit_copies();
      if (++raw_waiting_ < kRawSlots) return;
      await_copies<larger(kRawSlots - 1, 0)>();
      widen_oldest();
    } else {
      const RingPosition position = claim();
      WideTile::copy_rows<kWaveKeys>(shared_.tile(position.slot), wave() * kWaveKeys, lane_row);
      shared_.control().filled[position.slot].arrive_after_copies();
    }
  }

  SEGATTN_DEVICE RingPosition claim() {
    const RingPosition position = ring_.step();
    shared_.control().freed[position.slot].await(position.parity ^ 1U);
    return position;
  }

  SEGATTN_DEVICE u32 raw_slot(u32 after_oldest) const {
    const u32 slot = raw_oldest_ + after_oldest;
    return slot >= kRawSlots ? slot - kRawSlots : slot;
  }

  SEGATTN_DEVICE void widen_oldest_after_drain() {
    await_copies<0>();
    widen_oldest();
  }

  // Each thread widens the very chunks that it copied, so it need not wait for any other.
  SEGATTN_DEVICE void widen_oldest() {
    constexpr int kSteps = kWaveKeys / RawTile::kRowsPerCopy;
    constexpr int kChunks = kSteps * RawTile::kPanels;
    const u32 first_row = (wave() * kWaveKeys) + (lane_index() / RawTile::kRowLanes);
    const u32 lane_chunk = lane_index() % RawTile::kRowLanes;
    // Half of a row's lanes store their second half first, which keeps the stores off each other's banks.
    const u32 flip = lane_chunk / 4;
    const u32 from = shared_.raw_tile(raw_oldest_);
    Chunk raw[kChunks];
    SEGATTN_UNROLL
    for (int index = 0; index < kChunks; ++index) {
      const int step = index % kSteps;
      raw[index] = load_shared(from + RawTile::offset(first_row + (step % 2 * RawTile::kRowsPerCopy), lane_chunk) +
                               (step / 2 * 2 * RawTile::kRowsPerCopy * RawTile::kWidth) +
                               (index / kSteps * RawTile::kPanelBytes));
    }
    const RingPosition position = claim();
    const u32 to = shared_.tile(position.slot);
    SEGATTN_UNROLL
    for (int index = 0; index < 2 * kChunks; ++index) {
      const Chunk& chunk = raw[index / 2];
      const int step = index / 2 % kSteps;
      const u32 half = (index % 2) ^ flip;
      const Pack<u32, 2> low = widen(half == 0 ? chunk[0] : chunk[2]);
      const Pack<u32, 2> high = widen(half == 0 ? chunk[1] : chunk[3]);
      store_shared(to + WideTile::offset(first_row + (step % 2 * RawTile::kRowsPerCopy), (2 * lane_chunk) + half) +
                       (step / 2 * 2 * RawTile::kRowsPerCopy * WideTile::kWidth) +
                       (index / 2 / kSteps * 2 * WideTile::kPanelBytes),
                   {low[0], low[1], high[0], high[1]});
    }
    publish_to_products();
    shared_.control().filled[position.slot].arrive();
    raw_oldest_ = raw_slot(1);
    --raw_waiting_;
  }

  SharedState shared_;
  RingPosition ring_;
  u32 raw_oldest_ = 0;
  u32 raw_waiting_ = 0;
};

}  // namespace segattn::kernel
