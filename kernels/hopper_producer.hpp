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
  static constexpr int kCopySteps = kWaveKeys / RawTile::kRowsPerCopy;
  static constexpr int kRawSlots = raw_ring_slots(kSpec);

  static SEGATTN_DEVICE int wave() { return static_cast<int>(threadIdx.x / kWaveSize); }

  SEGATTN_DEVICE void send_queries(const AttentionArguments& args, const Work& work, u32 item) const {
    Control& control = shared_.control();
    control.queries_freed.await((item % 2) ^ 1U);
    if (work.rows > 0) {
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
    const int lane_key = (wave() * kWaveKeys) + RawTile::row_of_lane<kWaveKeys>();
    CacheSlot slot = pages.find(args, work.key_begin + lane_key);
    const char* values = nullptr;
    const bool reads_once = reads_keys_once(args, work);
    for (int key = work.key_begin; key < work.key_end; key += kTileKeys) {
      const CacheSlot current = slot;
      slot = pages.find(args, key + kTileKeys + lane_key);  // a tile ahead, so that no copy waits for the block table
      send(slot_address(k_head, args.k, current), reads_once);
      if (key > work.key_begin) send(values, reads_once);
      values = slot_address(v_head, args.v, current);
    }
    send(values, reads_once);
    if constexpr (kFp8Cache) {
      while (raw_waiting_ > 0) widen_oldest_after_drain();
    }
  }

  SEGATTN_DEVICE void send(const char* lane_row, bool reads_once) {
    if constexpr (kFp8Cache) {
      RawTile::copy_rows<kWaveKeys>(shared_.raw_tile(raw_slot(raw_waiting_)), wave() * kWaveKeys, lane_row, reads_once);
      commit_copies();
      if (++raw_waiting_ < kRawSlots) return;
      await_copies<larger(kRawSlots - 1, 0)>();
      widen_oldest();
    } else {
      const RingPosition position = claim();
      WideTile::copy_rows<kWaveKeys>(shared_.tile(position.slot), wave() * kWaveKeys, lane_row, reads_once);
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

  SEGATTN_DEVICE void widen_oldest_after_drain() {
    await_copies<0>();
    widen_oldest();
  }

  static SEGATTN_DEVICE u32 lane_chunk() { return lane_index() % RawTile::kRowLanes; }

  // Where `chunk` of the row that this lane copied in `step` lies in a tile. The swizzle repeats every two steps.
  template <class Tile>
  static SEGATTN_DEVICE u32 step_offset(int step, u32 chunk) {
    const u32 row = (wave() * kWaveKeys) + (lane_index() / RawTile::kRowLanes) + (step % 2 * RawTile::kRowsPerCopy);
    return Tile::offset(row, chunk) + (step / 2 * 2 * RawTile::kRowsPerCopy * Tile::kWidth);
  }

  static SEGATTN_DEVICE u32 raw_offset(int index) {
    return step_offset<RawTile>(index % kCopySteps, lane_chunk()) + (index / kCopySteps * RawTile::kPanelBytes);
  }

  static SEGATTN_DEVICE void store_wide(u32 tile, int index, const Chunk& raw) {
    SEGATTN_UNROLL
    for (u32 turn = 0; turn < 2; ++turn) {
      // Half of a row's lanes store their second half first, which keeps the stores off each other's banks.
      const u32 half = turn ^ (lane_chunk() / 4);
      const Pack<u32, 2> low = widen(half == 0 ? raw[0] : raw[2]);
      const Pack<u32, 2> high = widen(half == 0 ? raw[1] : raw[3]);
      const u32 offset = step_offset<WideTile>(index % kCopySteps, (2 * lane_chunk()) + half);
      store_shared(tile + offset + (index / kCopySteps * 2 * WideTile::kPanelBytes),
                   {low[0], low[1], high[0], high[1]});
    }
  }

  // Each thread widens the very chunks that it copied, so it need not wait for any other.
  SEGATTN_DEVICE void widen_oldest() {
    constexpr int kChunks = kCopySteps * RawTile::kPanels;
    constexpr int kAhead = smaller(kChunks, kConsumers == 1 ? 8 : 2);  // as many as the registers allow
    const u32 from = shared_.raw_tile(raw_oldest_);
    Chunk raw[kChunks];
    SEGATTN_UNROLL
    for (int index = 0; index < kAhead; ++index) raw[index] = load_shared(from + raw_offset(index));
    const RingPosition position = claim();
    SEGATTN_UNROLL
    for (int index = 0; index < kChunks; ++index) {
      if (index + kAhead < kChunks) raw[index + kAhead] = load_shared(from + raw_offset(index + kAhead));
      store_wide(shared_.tile(position.slot), index, raw[index]);
    }
    shared_.control().filled[position.slot].arrive();
    raw_oldest_ = raw_slot(1);
    --raw_waiting_;
  }

  SharedState shared_;
  RingPosition ring_;
  int raw_oldest_ = 0;
  int raw_waiting_ = 0;
};

}  // namespace segattn::kernel
