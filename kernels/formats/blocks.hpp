#pragma once

#include "kernels/formats/gain.hpp"

namespace segattn::kernel {

// One of ggml's blocks: an fp16 scale, perhaps an fp16 minimum, perhaps 32 fifth bits, and then the codes. Its first 16
// values are `part` 0, which has the low nibbles where a byte holds two.
template <Element kElement>
struct Block {
  static constexpr bool kWholeBytes = kElement == Element::q8_0;
  static constexpr int kBytes = pair_bytes(kElement);
  static constexpr int kMinimumOffset = 2;

  static SEGATTN_DEVICE int fifths_offset(int part) { return (has_minimum(kElement) ? 4 : 2) + (2 * part); }
  static SEGATTN_DEVICE int codes_offset(int part) { return kWholeBytes ? 2 + (16 * part) : kBytes - 16; }

  // Moves the fifth bits of two neighbouring values 16 places apart.
  static SEGATTN_DEVICE u32 spread(u32 fifths) { return fifths | (fifths << 15U); }

  // Each half of these words belongs to one value, and has its byte or its fifth bit lowest.
  struct Coded {
    u32 codes;
    u32 fifths;
    u32 scales;
    u32 minima;
  };

  // To two fp16 under the gain, with one rounding. A small integer under the bits of 1024 adds itself to it, and so
  // does a high nibble under those of 64. Under a lower exponent it adds a fraction of itself, so the gain costs
  // nothing.
  static SEGATTN_DEVICE u32 decode(const Coded& pair, int part, Gain<kElement>& gain) {
    constexpr bool kLookedUp = kElement == Element::iq4_nl;
    constexpr bool kBytewise = kWholeBytes || kLookedUp;
    const u32 codes = kLookedUp ? look_up(pair.codes >> (4 * part)) : pair.codes;
    constexpr u32 kNibbleCodes = has_fifth_bits(kElement) ? 32 : 16;
    constexpr u32 kCodes = kBytewise ? 256 : kNibbleCodes;
    constexpr u32 kZeroCode = has_minimum(kElement) ? 0 : kCodes / 2;
    const u32 shift = kBytewise ? 0 : 4 * part;
    const u32 bias = gain.lowered((0x6400U - (shift << 10U)) * kBoth);
    u32 flips = kBytewise ? bias | (kZeroCode * kBoth) : bias;
    if constexpr (has_fifth_bits(kElement))
      flips = mask_and_flip(pair.fifths << (4 + shift), kBoth << (4 + shift), bias);
    const u32 biased = mask_and_flip(codes, ((kBytewise ? 0xffU : 0xfU) << shift) * kBoth, flips);
    const u32 integers = add_halves(biased, bias | ((0x8000U | (kZeroCode << shift)) * kBoth));
    if constexpr (!has_minimum(kElement)) return gain.raised(multiply_halves(integers, pair.scales));
    return gain.raised(
        multiply_add_halves(integers, pair.scales, multiply_halves(pair.minima, gain.lowered(kHalfOnes))));
  }

  // The same for two of a word's four q8_0 codes, which share the flip of their signs. `bias` is bias_of(gain).
  static SEGATTN_DEVICE u32 decode_bytes(u32 codes, int first, u32 scales, u32 bias) {
    const u32 biased = pick_bytes(codes ^ 0x80808080U, bias, first, 5, first + 1, 5);
    return multiply_halves(add_halves(biased, bias | 0x80808080U), scales);
  }

  static SEGATTN_DEVICE u32 bias_of(const Gain<kElement>& gain) { return gain.lowered(0x6400U * kBoth); }

 private:
  static constexpr u32 kBoth = 0x10001U;

  // The signed bytes that iq4_nl's nibbles stand for.
  static SEGATTN_DEVICE u32 look_up(u32 nibbles) {
    const u32 first = nibbles & 7U;
    const u32 second = (nibbles >> 16U) & 7U;
    const u32 negative = pick_bytes(0xbfad9881U, 0xf6eaddcfU, first, 0, second, 0);
    const u32 positive = pick_bytes(0x26190d01U, 0x71594535U, first, 0, second, 0);
    return mask_and_flip(negative ^ positive, ((nibbles >> 3U) & kBoth) * 0xffU, negative);
  }
};

}  // namespace segattn::kernel
