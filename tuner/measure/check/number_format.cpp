#include "tuner/measure/check/number_format.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace segattn::tuner {
namespace {

static_assert(std::endian::native == std::endian::little, "tensors are copied to and from GPUs and files as they are");

constexpr int kFloatMantissaBits = 23;
constexpr int kFloatBias = 127;

struct BitLayout {
  int mantissa_bits = 0;
  int bias = 0;
  std::uint32_t sign = 0;
  std::uint32_t largest = 0;  // the code of the largest finite value
  std::uint32_t nan = 0;
  bool has_infinity = false;  // its code follows `largest`
};

constexpr BitLayout bit_layout_of(Format format) {
  switch (format) {
    case Format::fp16:
      return {.mantissa_bits = 10, .bias = 15, .sign = 0x8000, .largest = 0x7BFF, .nan = 0x7E00, .has_infinity = true};
    case Format::bf16:
      return {.mantissa_bits = 7, .bias = 127, .sign = 0x8000, .largest = 0x7F7F, .nan = 0x7FC0, .has_infinity = true};
    case Format::fp8_e4m3:
      return {.mantissa_bits = 3, .bias = 7, .sign = 0x80, .largest = 0x7E, .nan = 0x7F};
    case Format::fp8_e5m2:
      return {.mantissa_bits = 2, .bias = 15, .sign = 0x80, .largest = 0x7B, .nan = 0x7E, .has_infinity = true};
    default:  // e4m3fnuz, whose NaN takes the place of minus zero
      return {.mantissa_bits = 3, .bias = 8, .sign = 0x80, .largest = 0x7F, .nan = 0x80};
  }
}

std::uint32_t shift_to_nearest_even(std::uint32_t value, int shift) {
  if (shift > kFloatMantissaBits + 1) return 0;
  return (value + (1U << (shift - 1)) - 1 + ((value >> shift) & 1U)) >> shift;
}

std::vector<float> all_values(Format format) {
  std::vector<float> values(std::size_t{1} << (8 * element_bytes(format)));
  for (std::uint32_t code = 0; code < values.size(); ++code) values[code] = decode(code, format);
  return values;
}

template <class Code, Format kFormat>
void look_up(std::span<const std::byte> bytes, std::span<float> values) {
  static const std::vector<float> table = all_values(kFormat);
  for (std::size_t index = 0; index < values.size(); ++index) {
    Code code = 0;
    std::memcpy(&code, &bytes[index * sizeof code], sizeof code);
    values[index] = table[code];
  }
}

}  // namespace

std::uint32_t encode(float value, Format format) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  if (format == Format::fp32) return bits;
  const BitLayout layout = bit_layout_of(format);
  if (std::isnan(value)) return layout.nan;

  const int field = static_cast<int>((bits >> kFloatMantissaBits) & 0xFFU);
  const std::uint32_t significand = (bits & 0x7FFFFFU) | (field > 0 ? 0x800000U : 0);
  const int exponent = std::max(field, 1) - kFloatBias + layout.bias;
  const int shift = kFloatMantissaBits - layout.mantissa_bits + std::max(1 - exponent, 0);
  // The significand's leading one, and any carry from rounding, add themselves to the exponent.
  std::uint32_t code = (static_cast<std::uint32_t>(std::max(exponent - 1, 0)) << layout.mantissa_bits) +
                       shift_to_nearest_even(significand, shift);
  code = std::min(code, layout.largest + (layout.has_infinity ? 1 : 0));
  const bool negative = std::signbit(value) && (code | layout.sign) != layout.nan;
  return negative ? code | layout.sign : code;
}

float decode(std::uint32_t code, Format format) {
  if (format == Format::fp32) return std::bit_cast<float>(code);
  const BitLayout layout = bit_layout_of(format);
  const std::uint32_t size = code & (layout.sign - 1);
  const float sign = (code & layout.sign) != 0 ? -1.0F : 1.0F;
  if (layout.has_infinity && size == layout.largest + 1) return sign * std::numeric_limits<float>::infinity();
  if (size > layout.largest || code == layout.nan) return std::numeric_limits<float>::quiet_NaN();
  const std::uint32_t one = 1U << layout.mantissa_bits;
  const auto field = static_cast<int>(size / one);
  const auto significand = static_cast<float>((size % one) + (field > 0 ? one : 0));
  return sign * std::ldexp(significand, std::max(field, 1) - layout.bias - layout.mantissa_bits);
}

std::vector<std::byte> encode_all(std::span<const float> values, Format format) {
  if (is_block_format(format)) return encode_blocks(values, format);
  const auto width = static_cast<std::size_t>(element_bytes(format));
  std::vector<std::byte> bytes(values.size() * width);
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::uint32_t code = encode(values[index], format);
    for (std::size_t at = 0; at < width; ++at) bytes[(index * width) + at] = static_cast<std::byte>(code >> (8 * at));
  }
  return bytes;
}

std::vector<float> decode_all(std::span<const std::byte> bytes, Format format) {
  if (is_block_format(format)) return decode_blocks(bytes, format);
  std::vector<float> values(bytes.size() / element_bytes(format));
  if (format == Format::fp16) look_up<std::uint16_t, Format::fp16>(bytes, values);
  if (format == Format::bf16) look_up<std::uint16_t, Format::bf16>(bytes, values);
  if (format == Format::fp8_e4m3) look_up<std::uint8_t, Format::fp8_e4m3>(bytes, values);
  if (format == Format::fp8_e4m3fnuz) look_up<std::uint8_t, Format::fp8_e4m3fnuz>(bytes, values);
  if (format == Format::fp8_e5m2) look_up<std::uint8_t, Format::fp8_e5m2>(bytes, values);
  if (format == Format::fp32 && !values.empty())
    std::memcpy(values.data(), bytes.data(), values.size() * sizeof(float));
  return values;
}

}  // namespace segattn::tuner
