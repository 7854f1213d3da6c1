#pragma once

#include "kernels/basics.hpp"

// Conversions that every family builds from its own few.
namespace segattn::kernel {

SEGATTN_DEVICE u32 low_halves(u32 first, u32 second) { return pick_bytes(first, second, 0, 1, 4, 5); }
SEGATTN_DEVICE u32 high_halves(u32 first, u32 second) { return pick_bytes(first, second, 2, 3, 6, 7); }

template <Element kElement>
SEGATTN_DEVICE Pair unpack(u32 word) {
  if constexpr (kElement == Element::fp16) return unpack_fp16(word);
  return {__uint_as_float(word << 16U), __uint_as_float(word & 0xffff0000U)};
}

// Two 16-bit values of the cache, as the products take them.
template <Element kElement>
SEGATTN_DEVICE u32 to_math(u32 word) {
  if constexpr (kElement == kMath) return word;
  const Pair pair = unpack<kElement>(word);
  return pack<Element::fp16>(pair.low, pair.high);
}

// To the nearest, ties to even, and saturating.
SEGATTN_DEVICE u8 to_e4m3(float value) {
  constexpr u32 kLargest = 0x43e00000U;         // 448
  constexpr u32 kSmallestNormal = 0x3c800000U;  // 2^-6
  constexpr float kSubnormalRounder = 16384;    // its last place is 2^-9, the step of the subnormals
  const u32 magnitude = __float_as_uint(value) & 0x7fffffffU;
  const u32 bits = magnitude < kLargest ? magnitude : kLargest;
  const u32 normal = ((bits + 0x7ffffU + ((bits >> 20U) & 1U)) >> 20U) - (120U << 3U);
  const u32 subnormal = __float_as_uint(__uint_as_float(bits) + kSubnormalRounder) & 0xfU;
  const u32 code = bits < kSmallestNormal ? subnormal : normal;
  return static_cast<u8>(((__float_as_uint(value) >> 24U) & 0x80U) | (magnitude > 0x7f800000U ? 0x7fU : code));
}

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

  // To two fp16, with one rounding. A small integer under the bits of 1024 adds itself to it, and so does a high
  // nibble under those of 64.
  static SEGATTN_DEVICE u32 decode(const Coded& pair, int part) {
    constexpr u32 kBoth = 0x10001U;
    constexpr u32 kNibbleCodes = has_fifth_bits(kElement) ? 32 : 16;
    constexpr u32 kCodes = kWholeBytes ? 256 : kNibbleCodes;
    constexpr u32 kZeroCode = has_minimum(kElement) ? 0 : kCodes / 2;
    const u32 shift = kWholeBytes ? 0 : 4 * part;
    const u32 bias = (0x6400U - (shift << 10U)) * kBoth;
    u32 flips = kWholeBytes ? bias | (kZeroCode * kBoth) : bias;
    if constexpr (has_fifth_bits(kElement))
      flips = mask_and_flip(pair.fifths << (4 + shift), kBoth << (4 + shift), bias);
    const u32 biased = mask_and_flip(pair.codes, ((kWholeBytes ? 0xffU : 0xfU) << shift) * kBoth, flips);
    const u32 integers = add_halves(biased, bias | ((0x8000U | (kZeroCode << shift)) * kBoth));
    return has_minimum(kElement) ? multiply_add_halves(integers, pair.scales, pair.minima)
                                 : multiply_halves(integers, pair.scales);
  }
};

}  // namespace segattn::kernel
