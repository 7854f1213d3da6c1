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

  // What a lane has met. Each implies those before it, so the lanes' findings join by a bitwise or.
  static constexpr u32 kNonzero = 1;
  static constexpr u32 kUsual = 2;
  static constexpr u32 kLarge = 4;     // too large to be raised
  static constexpr u32 kOverflow = 8;  // too large for fp16
  static constexpr u32 kFindingBits = 4;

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

struct Gains {
  Gain<kKeyElement> k;
  Gain<kValueElement> v;
};

}  // namespace segattn::kernel
