#pragma once

#include "kernels/arch/amd.hpp"

// gfx90a and gfx942: MFMA in wave64.
namespace segattn::kernel {

using Map = CdnaMap;

SEGATTN_DEVICE float from_quarter(float value, int distance) {
  return __int_as_float(from_other_lane(__float_as_int(value), distance));
}

SEGATTN_DEVICE float row_maximum(float value) {
  value = greater(value, from_quarter(value, 16));
  return greater(value, from_quarter(value, 32));
}

SEGATTN_DEVICE float row_total(float value) {
  value += from_quarter(value, 16);
  return value + from_quarter(value, 32);
}

SEGATTN_DEVICE Fragment to_fragment(const Accumulator& weights) { return pack_weights(weights); }

// sum += rows x cache, where `rows` holds queries or weights, and `cache` keys or values.
template <Element kMath>
SEGATTN_DEVICE void multiply(Accumulator& sum, const Fragment& rows, const Fragment& cache) {
  auto c = __builtin_bit_cast(Vector<float, 4>, sum);
  if constexpr (kMath == Element::fp16) {
    using Operand = Vector<_Float16, 4>;
    c = __builtin_amdgcn_mfma_f32_16x16x16f16(__builtin_bit_cast(Operand, cache), __builtin_bit_cast(Operand, rows), c,
                                              0, 0, 0);
  } else {
    using Operand = Vector<short, 4>;
    c = __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(__builtin_bit_cast(Operand, cache), __builtin_bit_cast(Operand, rows),
                                                  c, 0, 0, 0);
  }
  sum = __builtin_bit_cast(Accumulator, c);
}

}  // namespace segattn::kernel
