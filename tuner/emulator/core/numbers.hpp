#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

// The number formats of registers. Conversions avoid branches, so that loops over lanes vectorise.
namespace segattn::emulator {

using U8 = std::uint8_t;
using U16 = std::uint16_t;
using U32 = std::uint32_t;
using U64 = std::uint64_t;
using I8 = std::int8_t;
using I16 = std::int16_t;
using I32 = std::int32_t;
using I64 = std::int64_t;

inline constexpr U32 kSignBit = 0x80000000U;

inline U32 bits_of(float value) { return std::bit_cast<U32>(value); }
inline float float_of(U32 bits) { return std::bit_cast<float>(bits); }
inline U32 pack(U32 low, U32 high) { return (low & 0xffffU) | (high << 16); }

inline float from_fp16(U32 bits) {
  const U32 magnitude = bits & 0x7fffU;
  const U32 normal = (magnitude << 13) + (magnitude >= 0x7c00U ? 224U << 23 : 112U << 23);
  const U32 subnormal = bits_of(static_cast<float>(static_cast<I32>(magnitude)) * 0x1p-24F);
  return float_of((magnitude < 0x400U ? subnormal : normal) | ((bits & 0x8000U) << 16));
}

inline float from_bf16(U32 bits) { return float_of(bits << 16); }

inline float flushed(float value) {
  return (bits_of(value) & 0x7f800000U) == 0 ? float_of(bits_of(value) & kSignBit) : value;
}

// For units that flush subnormal inputs.
inline float from_normal_fp16(U32 bits) { return from_fp16((bits & 0x7c00U) == 0 ? bits & 0x8000U : bits); }
inline float from_normal_bf16(U32 bits) { return flushed(from_bf16(bits)); }

// OCP e4m3: no infinities, and one NaN of each sign.
inline float from_fp8(U32 bits) {
  const float value = from_fp16(((bits & 0x80U) << 8) | ((bits & 0x7fU) << 7)) * 256.0F;
  return (bits & 0x7fU) == 0x7fU ? std::numeric_limits<float>::quiet_NaN() : value;
}

// OCP e5m2.
inline float from_bf8(U32 bits) { return from_fp16((bits & 0xffU) << 8); }

// gfx942's formats have a bias that is larger by one, no infinities, and their only NaN in place of -0.
inline float from_fp8_fnuz(U32 bits) {
  const float value = from_fp16(((bits & 0x80U) << 8) | ((bits & 0x7fU) << 7)) * 128.0F;
  return (bits & 0xffU) == 0x80U ? std::numeric_limits<float>::quiet_NaN() : value;
}
inline float from_bf8_fnuz(U32 bits) {
  const float value = (bits & 0x7cU) == 0x7cU ? from_bf8(bits - 4) : from_bf8(bits) / 2;
  return (bits & 0xffU) == 0x80U ? std::numeric_limits<float>::quiet_NaN() : value;
}

struct Half {
  U16 bits = 0;
  [[nodiscard]] float value() const { return from_fp16(bits); }
};

// Rounds to nearest, ties to even.
inline Half to_half(float value) {
  const U32 magnitude = bits_of(value) & ~kSignBit;
  const U32 normal = (magnitude - (112U << 23) + 0xfffU + ((magnitude >> 13) & 1U)) >> 13;
  const U32 subnormal = bits_of(float_of(magnitude) + 0.5F) - bits_of(0.5F);
  U32 bits = magnitude < (113U << 23) ? subnormal : normal;
  bits = magnitude >= (143U << 23) ? 0x7c00U : bits;
  bits = magnitude > (255U << 23) ? 0x7e00U : bits;
  return {static_cast<U16>(bits | ((bits_of(value) >> 16) & 0x8000U))};
}

inline Half to_half_toward_zero(float value) {
  const Half nearest = to_half(value);
  return {static_cast<U16>(nearest.bits - (std::fabs(nearest.value()) > std::fabs(value) ? 1 : 0))};
}

// Rounds once: the step through float rounds to odd.
inline Half to_half(double value) {
  const auto narrow = static_cast<float>(value);
  if (narrow == value || !std::isfinite(narrow)) return to_half(narrow);
  return to_half(float_of((bits_of(narrow) - (std::fabs(narrow) > std::fabs(value) ? 1 : 0)) | 1U));
}

inline Half fused(Half a, Half b, Half c) { return to_half((double{a.value()} * b.value()) + c.value()); }

// Truncates and saturates. NaN gives 0.
template <class Integer, class Float>
Integer to_integer(Float value) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(value)) return 0;
  if (value <= static_cast<Float>(Limits::min())) return Limits::min();
  return value >= static_cast<Float>(Limits::max()) ? Limits::max() : static_cast<Integer>(value);
}

template <class T>
T saturated(I64 value) {
  return static_cast<T>(std::clamp<I64>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
}

// IEEE 754's maximumNumber and minimumNumber: a NaN loses, and -0 is less than +0.
inline float max_number(float a, float b) {
  const float larger = a > b || std::isnan(b) ? a : b;
  return a == b ? float_of(bits_of(a) & bits_of(b)) : larger;
}
inline float min_number(float a, float b) { return -max_number(-a, -b); }

// Its maximum and minimum: a NaN wins.
inline float maximum(float a, float b) { return std::isunordered(a, b) ? a + b : max_number(a, b); }
inline float minimum(float a, float b) { return -maximum(-a, -b); }

inline U32 reverse_bits(U32 value) {
  U32 reversed = 0;
  for (int bit = 0; bit < 32; ++bit) reversed |= ((value >> bit) & 1U) << (31 - bit);
  return reversed;
}

// The bit searches give -1 where they find nothing.
template <class Unsigned>
I32 leading_zeros(Unsigned value) {
  return value == 0 ? -1 : std::countl_zero(value);
}
template <class Unsigned>
I32 trailing_zeros(Unsigned value) {
  return value == 0 ? -1 : std::countr_zero(value);
}
inline I32 leading_sign_bits(I32 value) { return leading_zeros(static_cast<U32>(value ^ (value >> 31))); }

// `width` bits from `offset`, extended by the sign of the type.
template <class Integer>
Integer bit_field(Integer value, U32 offset, U32 width) {
  constexpr U32 kBits = sizeof(Integer) * 8;
  const Integer shifted = value >> (offset & (kBits - 1));
  if (width == 0) return 0;
  return width >= kBits ? shifted : static_cast<Integer>(shifted << (kBits - width)) >> (kBits - width);
}

}  // namespace segattn::emulator
