#pragma once

#include "kernels/mask.hpp"
#include "kernels/numbers.hpp"

// The caller's mask.
namespace segattn::kernel {

constexpr MaskKind kMaskKind = kSpec.features.mask;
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

// What a block of 16 rows needs of the mask for one step.
class MaskBlock {
 public:
  SEGATTN_DEVICE void reset(const AttentionArguments& args, const Work& work, int first_row) {
    SEGATTN_UNROLL
    for (int slot = 0; slot < Map::kSlots; ++slot) {
      rows_[slot] = MaskRow(args.mask, work, place_row(args, work, first_row + Map::row(lane_index(), slot)));
    }
  }

  SEGATTN_DEVICE void load(const Work& work, int first_key) {
    if constexpr (kAdditiveMask) {
      if (first_key + (kKeyBlocks * kBlock) <= work.key_end) {
        for_each_pair(first_key, [&](const MaskRow& row, int key, int offset) { return row.pair(key, offset); });
      } else {
        for_each_pair(first_key,
                      [&](const MaskRow& row, int key, int offset) { return row.clamped_pair(work, key + offset); });
      }
    } else {
      SEGATTN_UNROLL
      for (int index = 0; index < Map::kSlots * kBitWords; ++index) {
        words_[index] =
            rows_[index / kBitWords].bits(work, first_key + (index % kBitWords * 32)) >> Map::key(lane_index(), 0);
      }
    }
  }

  SEGATTN_DEVICE void hide_by_bits(Accumulator (&scores)[kKeyBlocks]) const {
    hide(scores,
         [&](int slot, int key) { return (words_[(slot * kBitWords) + (key / 32)] & (1U << (key % 32))) == 0; });
  }

  // In the order of the scores.
  SEGATTN_DEVICE float addend(int index) const {
    const Pair pair = unpack_fp16(words_[index / 2]);
    return index % 2 == 0 ? pair.low : pair.high;
  }

 private:
  static constexpr int kBitWords = parts(kKeyBlocks, 2);
  static constexpr int kPairs = kKeyBlocks * kElements / 2;

  template <class Read>
  SEGATTN_DEVICE void for_each_pair(int first_key, const Read& read_pair) {
    SEGATTN_UNROLL
    for (int pair = 0; pair < kPairs; ++pair) {
      const int element = 2 * pair % kElements;
      words_[pair] = read_pair(rows_[Map::slot(element)], first_key + Map::key(lane_index(), 0),
                               (2 * pair / kElements * kBlock) + Map::key(0, element));
    }
  }

  MaskRow rows_[Map::kSlots];
  u32 words_[kAdditiveMask ? kPairs : Map::kSlots * kBitWords];
};

}  // namespace segattn::kernel
