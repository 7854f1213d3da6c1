#pragma once

#include "kernels/arch/basics.hpp"

// What one lane of an NVIDIA GPU computes by itself.
namespace segattn::kernel {

SEGATTN_DEVICE float greater(float a, float b) { return fmaxf(a, b); }
SEGATTN_DEVICE float multiply_add(float a, float b, float c) { return fmaf(a, b, c); }

SEGATTN_DEVICE float power_of_two(float exponent) {
  float result = 0;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(exponent));
  return result;
}

SEGATTN_DEVICE float reciprocal(float value) {
  float result = 0;
  asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(value));
  return result;
}

SEGATTN_DEVICE float log_two(float value) {
  float result = 0;
  asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(value));
  return result;
}

// Of value / kTanhFactor. The instruction's relative error is up to 2^-11, which the cap magnifies, so it serves only
// results as coarse as bf16. Others take an exponential and a reciprocal.
constexpr float kTanhFactor = has_fine_result(kSpec) ? 2 * kLog2E : 1;
SEGATTN_DEVICE float scaled_tanh(float value) {
  if constexpr (has_fine_result(kSpec)) return multiply_add(reciprocal(1 + power_of_two(value)), -2, 1);
  float result = 0;
  asm("tanh.approx.f32 %0, %1;" : "=f"(result) : "f"(value));
  return result;
}

// Bytes 0 to 3 are those of `first`, and 4 to 7 those of `second`.
SEGATTN_DEVICE u32 pick_bytes(u32 first, u32 second, u32 a, u32 b, u32 c, u32 d) {
  return __byte_perm(first, second, a | (b << 4U) | (c << 8U) | (d << 12U));
}

// (word & mask) ^ flips, of which the compiler would make two instructions.
SEGATTN_DEVICE u32 mask_and_flip(u32 word, u32 mask, u32 flips) {
  u32 result = 0;
  asm("lop3.b32 %0, %1, %2, %3, 0x6a;" : "=r"(result) : "r"(word), "r"(mask), "r"(flips));
  return result;
}

// In each half. `largest` has no signs.
SEGATTN_DEVICE u32 greater_magnitudes(u32 largest, u32 halves) {
  u32 result = 0;
  asm("{ .reg .b32 m; abs.f16x2 m, %2; max.f16x2 %0, %1, m; }" : "=r"(result) : "r"(largest), "r"(halves));
  return result;
}

SEGATTN_DEVICE u32 add_halves(u32 a, u32 b) {
  u32 result = 0;
  asm("add.rn.f16x2 %0, %1, %2;" : "=r"(result) : "r"(a), "r"(b));
  return result;
}

SEGATTN_DEVICE u32 multiply_halves(u32 a, u32 b) {
  u32 result = 0;
  asm("mul.rn.f16x2 %0, %1, %2;" : "=r"(result) : "r"(a), "r"(b));
  return result;
}

SEGATTN_DEVICE u32 multiply_add_halves(u32 a, u32 b, u32 c) {
  u32 result = 0;
  asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(result) : "r"(a), "r"(b), "r"(c));
  return result;
}

template <Element kElement>
SEGATTN_DEVICE u32 pack(float low, float high) {
  u32 word = 0;
  if constexpr (kElement == Element::fp16) {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(high), "f"(low));
  } else {
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(high), "f"(low));
  }
  return word;
}

SEGATTN_DEVICE Pair unpack_fp16(u32 word) {
  Pair pair;
  asm("{ .reg .f16 l, h; mov.b32 {l, h}, %2; cvt.f32.f16 %0, l; cvt.f32.f16 %1, h; }"
      : "=f"(pair.low), "=f"(pair.high)
      : "r"(word));
  return pair;
}

// Four fp8 values as fp16, in their order.
template <Element kElement>
SEGATTN_DEVICE Pack<u32, 2> widen(u32 bytes) {
  if constexpr (kElement == Element::fp8_e5m2) return {__byte_perm(bytes, 0, 0x1404), __byte_perm(bytes, 0, 0x3424)};
  Pack<u32, 2> words;
#if __CUDA_ARCH__ >= 890
  if constexpr (kElement == Element::fp8_e4m3) {
    asm("{ .reg .b16 l, h; mov.b32 {l, h}, %2; cvt.rn.f16x2.e4m3x2 %0, l; cvt.rn.f16x2.e4m3x2 %1, h; }"
        : "=r"(words[0]), "=r"(words[1])
        : "r"(bytes));
    return words;
  }
#endif
  // Under an fp16's sign, the seven other bits give the value over 2^8, or over 2^7 for fnuz, subnormals included.
  constexpr u32 kFactors = kElement == Element::fp8_e4m3 ? 0x5c005c00U : 0x58005800U;
  SEGATTN_UNROLL
  for (int half = 0; half < 2; ++half) {
    const u32 spread = __byte_perm(bytes, 0, half == 0 ? 0x1404 : 0x3424);
    const u32 bits = (spread & 0x80008000U) | ((spread >> 1U) & 0x3f803f80U);
    // fnuz's NaN is minus zero, the one number that grows by losing one, and then to fp16's NaN.
    const u32 kept = kElement == Element::fp8_e4m3 ? with_e4m3_nans(bits) : __vmaxs2(bits, __vsub2(bits, 0x10001U));
    words[half] = multiply_halves(kept, kFactors);
  }
  return words;
}

// One fp8 byte of each of two words, as a pair of fp16.
template <Element kElement>
SEGATTN_DEVICE u32 widen_pair(u32 low, int low_index, u32 high, int high_index) {
  return widen<kElement>(pick_bytes(low, high, low_index, 4 + high_index, 0, 0))[0];
}

}  // namespace segattn::kernel
