#pragma once

#include "kernels/arch/basics.hpp"

// Conversions that every family builds from its own few.
namespace segattn::kernel {

SEGATTN_DEVICE u32 low_halves(u32 first, u32 second) { return pick_bytes(first, second, 0, 1, 4, 5); }
SEGATTN_DEVICE u32 high_halves(u32 first, u32 second) { return pick_bytes(first, second, 2, 3, 6, 7); }

template <Element kElement>
SEGATTN_DEVICE Pair unpack(u32 word) {
  if constexpr (kElement == Element::fp16) return unpack_fp16(word);
  return {__uint_as_float(word << 16U), __uint_as_float(word & 0xffff0000U)};
}

// A block of weights, as the second product takes it.
SEGATTN_DEVICE Pack<Fragment, kWeightTerms> to_terms(const Accumulator& weights) {
  Pack<Fragment, kWeightTerms> terms;
  Accumulator rest = weights;
  if constexpr (kWeightTerms > 1) {
    Accumulator leading;
    SEGATTN_UNROLL
    for (int element = 0; element < kElements; ++element) {
      leading[element] = __uint_as_float(__float_as_uint(weights[element]) & 0xffff0000U);
      rest[element] -= leading[element];
    }
    terms[0] = to_fragment(leading);
  }
  terms[kWeightTerms - 1] = to_fragment(rest);
  return terms;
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

}  // namespace segattn::kernel
