#pragma once

#include "kernels/formats/numbers.hpp"

namespace segattn::kernel {

constexpr u32 kHalfOnes = 0x3c003c00U;

// The power of two by which K or V is multiplied on its way to fp16. ggml's blocks reach 2^23 and may have to be
// lowered. Where the matrix unit flushes subnormals, small values must be raised.
//
// Nearly every cache suits the usual gain. So the loads only note what they meet, and a tile that met something else is
// computed again.
template <Element kElement>
class Gain {
 public:
  static constexpr bool kRaises = kSpec.flushes_fp16 && (kElement == Element::fp16 || is_blocks(kElement));
  static constexpr bool kVaries = kRaises || is_blocks(kElement);

  // What a lane has met. Each implies those before it, so the greatest of the lanes' findings holds for all.
  static constexpr u32 kNonzero = 1;
  static constexpr u32 kUsual = 2;
  static constexpr u32 kLarge = 4;     // too large to be raised
  static constexpr u32 kOverflow = 8;  // too large for fp16

  // A block's scale or minimum, in each half.
  SEGATTN_DEVICE void note_factors(u32 halves) {
    if constexpr (!kRaises) largest_ = greater_magnitudes(largest_, halves);
  }

  // For halves of 1 or more.
  SEGATTN_DEVICE u32 lowered(u32 halves) const { return halves - exponent_bits(lowering()); }

  SEGATTN_DEVICE u32 raised(u32 halves) {
    if constexpr (!kRaises) return halves;
    largest_ = greater_magnitudes(largest_, halves);
    return multiply_halves(halves, kHalfOnes + exponent_bits(raising()));
  }

  SEGATTN_DEVICE float inverse() const {
    return __uint_as_float(static_cast<u32>(127 + lowering() - raising()) << 23U);
  }

  // Of the loads since the last call.
  SEGATTN_DEVICE u32 take_findings() {
    if constexpr (!kVaries) return 0;
    const int top = larger(static_cast<int>(largest_ & 0xffffU), static_cast<int>(largest_ >> 16U));
    largest_ = 0;
    if (!kRaises) return top >= kLargeFactor ? kNonzero | kUsual | kLarge | kOverflow : 0;
    return (top > 0 ? kNonzero : 0) | (top >= kSmallestUsual ? kUsual : 0) | (top >= kSmallestLarge ? kLarge : 0) |
           (top >= kInfinite ? kOverflow : 0);
  }

  static SEGATTN_DEVICE bool is_unusual(u32 findings) { return findings == kNonzero || (findings & kLarge) != 0; }
  SEGATTN_DEVICE void suit(u32 findings) { suited_ = findings; }

 private:
  // As fp16.
  static constexpr int kSmallestUsual = 0x2c00;  // 2^-4
  static constexpr int kSmallestLarge = 0x6400;  // 2^10
  static constexpr int kInfinite = 0x7c00;
  static constexpr int kLargeFactor = 0x5c00;  // 2^8, below which no block's value overflows

  static SEGATTN_DEVICE u32 exponent_bits(int exponent) { return static_cast<u32>(exponent) * 0x4000400U; }

  SEGATTN_DEVICE int lowering() const { return is_blocks(kElement) && (suited_ & kOverflow) != 0 ? 8 : 0; }
  SEGATTN_DEVICE int raising() const {
    if (!kRaises || (suited_ & kLarge) != 0) return 0;
    return suited_ == kNonzero ? 10 : 6;  // 2^10 leaves no subnormal
  }

  u32 suited_ = 0;
  u32 largest_ = 0;
};

// fp32 may lie anywhere, so its findings are the exponent of the largest finite value.
template <>
class Gain<Element::fp32> {
 public:
  static constexpr bool kVaries = true;
  static constexpr u32 kLarge = 0xff;

  SEGATTN_DEVICE u32 narrowed(float low, float high) {
    const auto finite = [](float value) { return multiply_add(value, 0, magnitude(value)); };  // or NaN
    largest_ = greater(largest_, greater(finite(low), finite(high)));
    const float gain = __uint_as_float((127 + kTopExponent - suited_) << 23U);
    return pack<Element::fp16>(low * gain, high * gain);
  }

  SEGATTN_DEVICE float inverse() const { return __uint_as_float((127 + suited_ - kTopExponent) << 23U); }

  SEGATTN_DEVICE u32 take_findings() {
    const u32 exponent = __float_as_uint(largest_) >> 23U;
    largest_ = 0;
    return exponent;
  }

  static SEGATTN_DEVICE bool is_unusual(u32 findings) {
    return findings != 0 && (findings < kSmallestUsual || findings > kLargestUsual);
  }
  SEGATTN_DEVICE void suit(u32 findings) { suited_ = larger(static_cast<int>(findings), 40); }

 private:
  static constexpr u32 kTopExponent = 127 + 14;  // which the largest value is given
  static constexpr u32 kSmallestUsual = 127 - 4;
  static constexpr u32 kLargestUsual = 127 + 10;

  u32 suited_ = kLargestUsual;
  float largest_ = 0;
};

struct Gains {
  Gain<kKeyElement> k;
  Gain<kValueElement> v;
};

}  // namespace segattn::kernel
