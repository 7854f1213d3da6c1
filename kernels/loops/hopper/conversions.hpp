#pragma once

#include "kernels/arch/padded_tile.hpp"
#include "kernels/formats/blocks.hpp"
#include "kernels/loops/hopper/shared.hpp"

// How the producer turns a raw tile that has landed into one that wgmma can read. Each wave converts the very rows
// that it copied, so it need not wait for any other. `claim` waits for a free tile, and gives its address.
namespace segattn::kernel {

// As the copies leave a side: in the ring if it has 16 bits, else in the raw ring.
template <int kRowDim>
using CopiedTile =
    Choice<is_blocks(kKeyElement), PaddedTile<kKeyElement, kRowDim>,
           SwizzledTile<kTileKeys, row_bytes({kKeyElement, kRowDim}), kConverts ? raw_width(kSpec) : 128>>::Type;

// Widens each chunk to fp16 or, for the keys of fp8 products, moves it as it is.
template <class CopiedKeys = CopiedTile<kDim>>
class Fp8Conversion {
 public:
  template <bool kWidens, class Claim>
  static SEGATTN_DEVICE void run(u32 from, const Claim& claim) {
    constexpr int kChunks = kCopySteps * CopiedKeys::kPanels;
    constexpr int kAhead = smaller(kChunks, kConsumers == 1 ? 8 : 2);  // as many as the registers allow
    Chunk raw[kChunks];
    SEGATTN_UNROLL
    for (int index = 0; index < kAhead; ++index) raw[index] = load_shared(from + raw_offset(index));
    const u32 to = claim();
    SEGATTN_UNROLL
    for (int index = 0; index < kChunks; ++index) {
      if (index + kAhead < kChunks) raw[index + kAhead] = load_shared(from + raw_offset(index + kAhead));
      if constexpr (!kWidens) {
        store_shared(to + raw_offset(index), raw[index]);
      } else {
        store_wide(to, index, raw[index]);
      }
    }
  }

 private:
  static constexpr int kCopySteps = kProducerWaveKeys / CopiedKeys::kRowsPerCopy;

  static SEGATTN_DEVICE u32 lane_chunk() { return lane_index() % CopiedKeys::kRowLanes; }

  // Where `chunk` of the row that this lane copied in `step` lies in a tile. The swizzle repeats every two steps.
  template <class Tile>
  static SEGATTN_DEVICE u32 step_offset(int step, u32 chunk) {
    const u32 row =
        producer_first_key() + (lane_index() / CopiedKeys::kRowLanes) + (step % 2 * CopiedKeys::kRowsPerCopy);
    return Tile::offset(row, chunk) + (step / 2 * 2 * CopiedKeys::kRowsPerCopy * Tile::kWidth);
  }

  static SEGATTN_DEVICE u32 raw_offset(int index) {
    return step_offset<CopiedKeys>(index % kCopySteps, lane_chunk()) + (index / kCopySteps * CopiedKeys::kPanelBytes);
  }

  static SEGATTN_DEVICE void store_wide(u32 tile, int index, const Chunk& raw) {
    SEGATTN_UNROLL
    for (u32 turn = 0; turn < 2; ++turn) {
      // Half of a row's lanes store their second half first, which keeps the stores off each other's banks.
      const u32 half = turn ^ (lane_chunk() / 4);
      const Pack<u32, 2> low = widen<kKeyElement>(half == 0 ? raw[0] : raw[2]);
      const Pack<u32, 2> high = widen<kKeyElement>(half == 0 ? raw[1] : raw[3]);
      const u32 offset = step_offset<RingTile>(index % kCopySteps, (2 * lane_chunk()) + half);
      store_shared(tile + offset + (index / kCopySteps * 2 * RingTile::kPanelBytes),
                   {low[0], low[1], high[0], high[1]});
    }
  }
};

// Decodes ggml's blocks. A lane takes a row, or half of one.
template <Element kElement = kKeyElement>
class BlockConversion {
 public:
  // `from` is the tile's first row.
  template <class Claim>
  static SEGATTN_DEVICE void run(const char* from, Gain<kElement>& gain, const Claim& claim) {
    const u32 row = afresh(producer_first_key() + (lane_index() % kProducerWaveKeys));
    const u32 part = lane_index() / kProducerWaveKeys;
    from += (row * raw_pitch(kSpec)) + (part * kPartBytes);
    // The row adds nothing. It keeps this out of a uniform register, from which it would be fetched for each word.
    const u32 bias = afresh(Layout::bias_of(gain) + (row >> 20U));
    Grain grains[kGrains];
    const auto load = [&](int block) SEGATTN_INLINED {
      SEGATTN_UNROLL
      for (int index = 0; index < kGrains; ++index) {
        if (((index * kGrainBytes) / Layout::kBytes) == block)
          grains[index] = read<Grain>(from + (index * kGrainBytes));
      }
    };
    load(0);
    const u32 to = claim();
    SEGATTN_UNROLL
    for (int block = 0; block < kPartBlocks; ++block) {
      load(block + 1);  // since no load passes a store
      SEGATTN_UNROLL
      for (int chunk = 0; chunk < 4; ++chunk) {
        store_shared(to + RingTile::offset(row, (4 * ((part * kPartBlocks) + block)) + chunk),
                     decode(grains, block * Layout::kBytes, chunk, gain, bias));
      }
    }
  }

 private:
  using Layout = Block<kElement>;
  static constexpr int kPartBlocks = kDim / kBlockPair * kProducerWaveKeys / kWaveSize;
  static constexpr int kPartBytes = kPartBlocks * Layout::kBytes;
  static constexpr int kGrainBytes = row_alignment({kElement, kPartBlocks * kBlockPair});
  static constexpr int kGrains = kPartBytes / kGrainBytes;
  using Grain = Pack<u32, kGrainBytes / 4>;

  // Eight values of the block that starts `lead` bytes into the grains.
  static SEGATTN_DEVICE Chunk decode(const Grain* grains, int lead, int chunk, Gain<kElement>& gain, u32 bias) {
    const auto word_at = [&](int offset) {
      return grains[(lead + offset) / kGrainBytes][(lead + offset) % kGrainBytes / 4];
    };
    const auto pick = [&](int offset, bool apart) {
      const int byte = (lead + offset) % 4;
      const u32 word = word_at(offset);
      return apart ? pick_bytes(word, 0, byte, byte, byte + 1, byte + 1)
                   : pick_bytes(word, 0, byte, byte + 1, byte, byte + 1);
    };
    const int part = chunk / 2;
    const u32 scales = pick(0, false);
    const u32 minima = has_minimum(kElement) ? pick(Layout::kMinimumOffset, false) : 0;
    const u32 fifths = has_fifth_bits(kElement) ? Layout::spread(pick(Layout::fifths_offset(part), false) >> 16U) : 0;
    if (chunk == 0) gain.note_factors(has_minimum(kElement) ? low_halves(scales, minima) : scales);
    Chunk values;
    SEGATTN_UNROLL
    for (int word = 0; word < 4; ++word) {
      const int value = (chunk % 2 * 8) + (2 * word);
      const int offset = Layout::codes_offset(part) + value;
      values[word] = Layout::kWholeBytes
                         ? Layout::decode_bytes(word_at(offset), (lead + offset) % 4, scales, bias)
                         : Layout::decode({pick(offset, true), fifths >> value, scales, minima}, part, gain);
    }
    return values;
  }
};

}  // namespace segattn::kernel
