#pragma once

#include "kernels/loops/boxes.hpp"
#include "kernels/loops/hopper/conversions.hpp"
#include "kernels/loops/hopper/mask_survey.hpp"

namespace segattn::kernel {

// Where a wave's keys of one tile are.
struct TileSource {
  CacheSlot slot;  // of the key that this lane looks up
  u32 shown;       // under a mask, the keys to copy; the others may hold anything, and get zeros
  bool in_boxes;   // TMA can copy them
};

// The producer's end of the ring. It copies by TMA where it can.
class RingWriter {
 public:
  Gains gains;

  SEGATTN_DEVICE explicit RingWriter(const SharedState& shared)
      : shared_(shared), first_key_(broadcast(producer_first_key(), 0)) {}

  // Of this wave, in a uniform register.
  SEGATTN_DEVICE int first_key() const { return first_key_; }

  // Of the wave's keys.
  static SEGATTN_DEVICE int lane_key() { return CopiedTile<kDim>::row_of_lane<kProducerWaveKeys>(); }

  SEGATTN_DEVICE void start(const AttentionArguments& args, const Work& work) {
    kv_head_ = work.kv_head;
    k_head_ = head_address(args.k, work);
    v_head_ = head_address(args.v, work);
    reads_once_ = reads_keys_once(args, work);
  }

  template <bool kValues>
  SEGATTN_DEVICE void send(const HopperArguments& args, const TileSource& source, TileNote note) {
    if constexpr (kMasked) shared_.control().notes[sent_ % TileNote::kKept] = note;
    ++sent_;
    if constexpr (kConverts) {
      const int slot = raw_slot(raw_waiting_);
      if constexpr (kBlocks) {
        copy<kValues>(args, shared_address(shared_.raw_tile(slot)), source, landed(slot));
      } else {
        copy_rows<kValues>(args, shared_address(shared_.raw_tile(slot)), source);
        commit_copies();
      }
      if constexpr (kValues) raw_values_ |= 1U << raw_waiting_;
      if (++raw_waiting_ == kRawSlots) convert_oldest<larger(kRawSlots - 1, 0)>(args);
    } else {
      const u32 slot = claim();
      Barrier& filled = shared_.control().filled[slot];
      copy<kValues>(args, shared_.tile(slot), source, filled);
      if constexpr (kMasked) filled.arrive_for_wave();
    }
  }

  SEGATTN_DEVICE void drain(const AttentionArguments& args) {
    while (kConverts && raw_waiting_ > 0) convert_oldest<0>(args);
  }

 private:
  static constexpr bool kBlocks = is_blocks(kKeyElement);
  using Blocks = PaddedTile<kKeyElement, kDim>;

  SEGATTN_DEVICE Barrier& landed(int raw_slot) const {
    return shared_.control().landed[(4 * raw_slot) + (static_cast<u32>(first_key_) / kProducerWaveKeys)];
  }

  template <bool kValues>
  SEGATTN_DEVICE void copy(const HopperArguments& args, u32 tile, const TileSource& source, Barrier& done) const {
    if (source.in_boxes) {
      copy_boxes<kValues>(args, tile, source.slot, done);
    } else {
      copy_rows<kValues>(args, tile, source);
    }
    done.arrive_after_copies();
  }

  template <bool kValues>
  SEGATTN_DEVICE void copy_boxes(const HopperArguments& args, u32 tile, CacheSlot slot, Barrier& done) const {
    constexpr int kWidth = box_width(kSpec, kSpec.k);
    constexpr int kPanels = parts(row_bytes({kKeyElement, kValues ? kSecondHalfDims : kFirstHalfDims}), kWidth);
    const int first_half = kValues && kValuesInKeys ? kFirstHalfDims : 0;
    const int first = kBlocks ? first_of_blocks(kValues ? args.v : args.k, kv_head_) : first_half;
    done.expect_bytes(kProducerWaveKeys * kPanels * kWidth);
    for_each_box<CopiedTile<kDim>, kProducerWaveKeys>(args, slot, [&](int key, int token, int block) {
      const u32 to = tile + ((first_key_ + key) * kWidth);
      SEGATTN_UNROLL
      for (int panel = 0; panel < kPanels; ++panel) {
        copy_box(to + (panel * kTileKeys * kWidth), kValues && !kValuesInKeys ? args.v_map : args.k_map,
                 {first + (kWidth / 2 * panel), token, kBlocks ? 0 : kv_head_, block}, done,
                 eviction_policy(reads_once_ && !kBlocks));
      }
    });
  }

  template <bool kValues>
  SEGATTN_DEVICE void copy_rows(const AttentionArguments& args, u32 tile, const TileSource& source) const {
    using Tile = CopiedTile<kValues ? kSecondHalfDims : kFirstHalfDims>;
    const CacheView& cache = kValues ? args.v : args.k;
    const char* head = kValues ? v_head_ : k_head_;
    const char* row = slot_address(head, cache, source.slot) + (kValues && kValuesInKeys ? 2 * kFirstHalfDims : 0);
    const Choice<kMasked, u32, AllRows>::Type rows(source.shown);
    if constexpr (is_blocks(kKeyElement)) {
      Tile::template copy_rows<kProducerWaveKeys>(tile, producer_first_key(), row, cache, Tile::lead(cache, head),
                                                  rows);
    } else {
      Tile::template copy_rows<kProducerWaveKeys>(tile, producer_first_key(), row, reads_once_, rows);
    }
  }

  SEGATTN_DEVICE u32 claim() {
    const RingPosition position = ring_.step();
    shared_.control().freed[position.slot].await(position.parity ^ 1U);
    return position.slot;
  }

  SEGATTN_DEVICE int raw_slot(int after_oldest) const {
    const int slot = raw_oldest_ + after_oldest;
    return slot >= kRawSlots ? slot - kRawSlots : slot;
  }

  // The element is a parameter, so that only the conversion of the layer's format is compiled.
  template <int kStillInFlight, Element kElement = kKeyElement>
  SEGATTN_DEVICE void convert_oldest(const AttentionArguments& args) {
    u32 slot = 0;
    const auto claim_tile = [&] { return shared_.tile(slot = claim()); };
    const char* raw = shared_.raw_tile(raw_oldest_);
    const bool of_keys = raw_values_ % 2 == 0;
    if constexpr (is_fp8(kElement)) await_copies<kStillInFlight>();
    if constexpr (is_blocks(kElement)) {
      landed(raw_oldest_).await(raw_parity_);
      Gain<kElement> gain = of_keys ? gains.k : gains.v;
      BlockConversion<kElement>::run(raw + (of_keys ? Blocks::lead(args.k, k_head_) : Blocks::lead(args.v, v_head_)),
                                     gain, claim_tile);
      gains = {of_keys ? gain : gains.k, of_keys ? gains.v : gain};
    } else if constexpr (is_fp8(kElement)) {
      using Conversion = Fp8Conversion<CopiedTile<is_fp8(kElement) ? kDim : 0>>;
      if (kFp8Scores && of_keys) {
        Conversion::template run<false>(shared_address(raw), claim_tile);
      } else {
        Conversion::template run<true>(shared_address(raw), claim_tile);
      }
    }
    shared_.control().filled[slot].arrive();
    if constexpr (kBlocks) reconverge();  // the next copy to this raw tile may be another lane's
    raw_oldest_ = raw_slot(1);
    if (raw_oldest_ == 0) raw_parity_ ^= 1U;
    raw_values_ /= 2;
    --raw_waiting_;
  }

  SharedState shared_;
  int first_key_;
  RingPosition ring_;
  u32 sent_ = 0;
  int raw_oldest_ = 0;
  u32 raw_parity_ = 0;
  int raw_waiting_ = 0;
  u32 raw_values_ = 0;  // a bit for each tile that waits, from the oldest on
  // Of the work at hand.
  int kv_head_ = 0;
  const char* k_head_ = nullptr;
  const char* v_head_ = nullptr;
  bool reads_once_ = false;
};

}  // namespace segattn::kernel
