#pragma once

#include "kernels/arch/amd.hpp"

// gfx103x: no matrix unit, but dot products of two fp16 into a float32, and cheap exchanges among eight lanes.
namespace segattn::kernel {

using Map = DotMap;

// From the lane whose number differs in these bits.
template <int kBits>
SEGATTN_DEVICE float from_partner(float value) {
  constexpr int kRowXorMask = 0x160;
  return __int_as_float(__builtin_amdgcn_update_dpp(0, __float_as_int(value), kRowXorMask + kBits, 0xf, 0xf, true));
}

// From one lane of each eight.
template <int kMember>
SEGATTN_DEVICE u32 from_member(u32 value) {
  constexpr u32 kInEverySelector = 0x249249;
  return __builtin_amdgcn_mov_dpp8(value, kMember * kInEverySelector);
}

// From the lane that many further round the eight.
template <int kDistance>
SEGATTN_DEVICE u32 from_later_member(u32 value) {
  constexpr u32 kOwnSelectors = 076543210;
  constexpr u32 kSelectors =
      ((kOwnSelectors >> (3 * kDistance)) | (kOwnSelectors << (24 - (3 * kDistance)))) & 0xffffffU;
  return __builtin_amdgcn_mov_dpp8(value, kSelectors);
}

SEGATTN_DEVICE float row_maximum(float value) {
  value = greater(value, from_partner<1>(value));
  value = greater(value, from_partner<2>(value));
  return greater(value, from_partner<4>(value));
}

SEGATTN_DEVICE float row_total(float value) {
  value += from_partner<1>(value);
  value += from_partner<2>(value);
  return value + from_partner<4>(value);
}

SEGATTN_DEVICE Fragment to_fragment(const Accumulator& weights) { return pack_weights(weights); }

SEGATTN_DEVICE float dot_fp16(u32 a, u32 b, float sum) {
  return __builtin_amdgcn_fdot2(as_halves(a), as_halves(b), sum, false);
}

}  // namespace segattn::kernel
