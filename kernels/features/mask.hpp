#pragma once

#include "kernels/features/alibi.hpp"
#include "kernels/formats/numbers.hpp"

// The caller's mask.
namespace segattn::kernel {

constexpr MaskKind kMaskKind = kSpec.features.mask;
constexpr bool kMasked = kMaskKind != MaskKind::none;
constexpr bool kAdditiveMask = kMaskKind == MaskKind::additive;
constexpr u32 kHiddenPair = 0xfc00fc00U;  // minus infinity, twice

// One query head's row. Keys past the work's last are never read.
class MaskRow {
 public:
  MaskRow() = default;
  SEGATTN_DEVICE MaskRow(const MaskView& mask, const Work& work, RowPlace place)
      : row_(mask.data + (work.request * mask.request_stride) + (work.first_token * mask.first_token_stride) +
             (place.query * mask.query_stride) + (place.head * mask.head_stride)) {}

  // Of the 32 keys from `key` on.
  SEGATTN_DEVICE u32 bits(const Work& work, int key) const {
    const int origin = kMaskKind == MaskKind::tree ? work.first_position : 0;
    const auto word = [&](int index) {
      const int held = smaller(index, (work.key_end - 1 - origin) >> 5);
      return kMaskKind == MaskKind::tree && held < 0 ? ~0U : read<u32>(row_ + (4 * static_cast<u32>(held)));
    };
    const int bit = key - origin;
    return static_cast<u32>(((static_cast<u64>(word((bit >> 5) + 1)) << 32U) | word(bit >> 5)) >> (bit & 31));
  }

  SEGATTN_DEVICE const char* address(int key) const { return row_ + (2 * static_cast<u32>(key)); }

  // The offset is a constant, so that the compiler can join neighbouring loads.
  SEGATTN_DEVICE u32 pair(int key, int offset) const {
    return read_unaligned<1>(row_ + (2 * static_cast<u32>(key)) + (2 * offset))[0];
  }

  SEGATTN_DEVICE u32 clamped_pair(const Work& work, int key) const {
    const auto half = [&](int at) { return read<u16>(row_ + (2 * static_cast<u32>(smaller(at, work.key_end - 1)))); };
    return low_halves(half(key), half(key + 1));
  }

  // Whether any key of the tile that starts at `key` is visible.
  SEGATTN_DEVICE bool shows(const Work& work, int key) const {
    const int keys = smaller(kTileKeys, work.key_end - key);
    u32 shown = 0;
    if constexpr (!kAdditiveMask) {
      SEGATTN_UNROLL
      for (int first = 0; first < kTileKeys; first += 32) {
        if (first < keys) shown |= bits(work, key + first) << larger(first + 32 - keys, 0);
      }
    } else if (keys == kTileKeys) {
      constexpr int kStep = smaller(kTileKeys, 32);
      shown = pair(key, 0) ^ kHiddenPair;  // which usually settles it
      SEGATTN_ROLLED
      for (int first = 0; first < kTileKeys && shown == 0; first += kStep) {
        SEGATTN_UNROLL
        for (int offset = 0; offset < kStep; offset += 2) shown |= pair(key + first, offset) ^ kHiddenPair;
      }
    } else {
      SEGATTN_ROLLED
      for (int first = 0; first < keys && shown == 0; first += 2) {
        shown = clamped_pair(work, key + first) ^ kHiddenPair;
      }
    }
    return shown != 0;
  }

 private:
  const char* row_;
};

class MaskRows : public Feature {
 protected:
  SEGATTN_DEVICE void find_rows(const Rows& rows) {
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) rows_[slot] = MaskRow(rows.args.mask, rows.work, rows.place(slot));
  }
  SEGATTN_DEVICE const MaskRow& row(int slot) const { return rows_[slot]; }

 private:
  MaskRow rows_[Map::kSlots];
};

class BitMask : public MaskRows {
 public:
  static constexpr bool kOn = kMasked && !kAdditiveMask;

  SEGATTN_DEVICE void start(const Rows& rows, Scaling& /*scaling*/) { find_rows(rows); }

  SEGATTN_DEVICE void prefetch(const AttentionArguments& /*args*/, const Work& run, int first_key) {
    SEGATTN_UNROLL
    for (int index = 0; index < Map::kSlots * kRowWords; ++index) {
      words_[index] =
          row(index / kRowWords).bits(run, first_key + (index % kRowWords * 32)) >> Map::key(lane_index(), 0);
    }
  }

  SEGATTN_DEVICE void apply(const Step& step) const {
    if (kSpec.feed == Feed::producer && !SEGATTN_RARELY(!step.is_plain)) return;
    hide(step.scores,
         [&](int slot, int key) { return (words_[(slot * kRowWords) + (key / 32)] & (1U << (key % 32))) == 0; });
  }

 private:
  static constexpr int kRowWords = parts(kKeyBlocks, 2);

  u32 words_[Map::kSlots * kRowWords];
};

// In ggml's form of ALiBi, the head's slope multiplies it.
class AdditiveMask : public MaskRows {
 public:
  static constexpr bool kOn = kAdditiveMask;

  SEGATTN_DEVICE void start(const Rows& rows, Scaling& scaling) {
    find_rows(rows);
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      slopes_[slot] = in_score_units(kSloped ? read_slope(rows, slot) : kLog2E, scaling, slot);
    }
  }

  SEGATTN_DEVICE void prefetch(const AttentionArguments& args, const Work& run, int first_key) {
    if constexpr (kReadsLate) return;
    if (first_key + (kKeyBlocks * kBlock) <= run.key_end && (!kReadsWords || is_aligned(args.mask, first_key))) {
      load_pairs(first_key, [&](const MaskRow& of, int key, int offset) {
        return kReadsWords ? read<u32>(of.address(key) + (2 * offset)) : of.pair(key, offset);
      });
    } else {
      load_pairs(first_key, [&](const MaskRow& of, int key, int offset) { return of.clamped_pair(run, key + offset); });
    }
  }

  SEGATTN_DEVICE void apply(const Step& step) const {
    if (kSpec.feed == Feed::producer && !SEGATTN_RARELY(!step.is_plain)) return;
    if constexpr (kReadsLate) {
      read_and_add(step);
    } else {
      int index = 0;
      add(step.scores, [&](int /*slot*/, int /*key*/) { return prefetched(index++); });
    }
  }

 private:
  static constexpr bool kSloped = kSpec.features.alibi == Alibi::mask;
  // The Hopper loop has no registers for a step's mask, and its producer has brought that into the cache.
  static constexpr bool kReadsLate = kSpec.feed == Feed::producer;
  // NVIDIA has no unaligned loads, and joining two halves would wait for them at once.
  static constexpr bool kReadsWords = kSpec.unit == Unit::mma;
  static constexpr int kPairs = kKeyBlocks * kElements / 2;

  static SEGATTN_DEVICE bool is_aligned(const MaskView& mask, int key) {
    const i64 strides = mask.request_stride | mask.first_token_stride | mask.query_stride | mask.head_stride;
    return ((static_cast<u32>(reinterpret_cast<u64>(mask.data) | strides) / 2) | key) % 2 == 0;
  }

  template <class Addend>
  SEGATTN_DEVICE void add(Scores& scores, const Addend& addend_of) const {
    for_each_score(scores, [&](float& score, int slot, int key) {
      const float addend = addend_of(slot, key);
      // A slope may be zero or negative, and a hidden key stays hidden.
      const bool hidden = kSloped && addend == minus_infinity();
      score = hidden ? addend : multiply_add(addend, slopes_[slot], score);
    });
  }

  SEGATTN_DEVICE void read_and_add(const Step& step) const {
    const auto lane_key = static_cast<int>(untraced(step.first_key + Map::key(lane_index(), 0)));
    const auto lane_keys = static_cast<int>(untraced(step.key_end - lane_key));
    const char* firsts[Map::kSlots];
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) firsts[slot] = row(slot).address(lane_key);
    add(step.scores,
        [&](int slot, int key) { return unpack_fp16(key < lane_keys ? read<u16>(firsts[slot] + (2 * key)) : 0).low; });
  }

  SEGATTN_DEVICE float prefetched(int index) const {
    const Pair pair = unpack_fp16(pairs_[index / 2]);
    return index % 2 == 0 ? pair.low : pair.high;
  }

  template <class Read>
  SEGATTN_DEVICE void load_pairs(int first_key, const Read& read_pair) {
    SEGATTN_UNROLL
    for (int pair = 0; pair < kPairs; ++pair) {
      const int element = 2 * pair % kElements;
      pairs_[pair] = read_pair(row(Map::slot(element)), first_key + Map::key(lane_index(), 0),
                               (2 * pair / kElements * kBlock) + Map::key(0, element));
    }
  }

  RowFactors slopes_;  // in the scores' unit
  u32 pairs_[kPairs];  // in the order of the scores
};

}  // namespace segattn::kernel
