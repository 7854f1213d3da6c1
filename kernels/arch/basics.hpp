#pragma once

#include "kernels/spec/shared_layout.hpp"

#define SEGATTN_DEVICE __device__ inline __attribute__((always_inline))
#define SEGATTN_INLINED __attribute__((always_inline))
#define SEGATTN_UNROLL _Pragma("unroll")
#define SEGATTN_ROLLED _Pragma("unroll 1")
// A branch that is taken costs a fetch, so the main loops keep their rare work out of line.
#define SEGATTN_RARELY(condition) (__builtin_expect(static_cast<long>(condition), 0) != 0)

// The program defines kSpec before it includes this.
namespace segattn::kernel {

constexpr int kDim = kSpec.k.dim;
constexpr int kValueDim = kSpec.v.dim;
constexpr Element kDtype = kSpec.dtype;
constexpr Element kOutput = kSpec.output;
constexpr Element kKeyElement = kSpec.k.element;
constexpr Element kValueElement = kSpec.v.element;
constexpr Element kKeyMath = key_math(kSpec);
constexpr Element kValueMath = value_math(kSpec);
constexpr int kKeyMathBytes = key_math_bytes(kSpec);
constexpr bool kFp8Scores = has_fp8_scores(kSpec);
constexpr int kQueryTerms = query_terms(kSpec);
constexpr int kWeightTerms = weight_terms(kSpec);

constexpr bool kUnpaged = kSpec.features.unpaged;
constexpr bool kTopKeys = kSpec.features.top_keys;
constexpr bool kTokenScales = kSpec.features.token_scales;
constexpr bool kInvariant = kSpec.features.invariant;
constexpr bool kSharesPrefixes = kSpec.features.shares_prefixes;

constexpr int kWaveSize = wave_size(kSpec);
constexpr int kTileRows = kSpec.tile_rows;
constexpr int kTileKeys = kSpec.tile_keys;
constexpr int kStages = kSpec.stages;
constexpr int kThreads = threads(kSpec);
constexpr int kDimBlocks = dim_blocks(kSpec);
constexpr int kRowBlocks = row_blocks(kSpec);
constexpr int kKeyBlocks = key_blocks(kSpec);
constexpr int kColumnBlocks = column_blocks(kSpec);
constexpr int kElements = accumulator_elements(kSpec);
constexpr int kFragmentWords = fragment_words(kSpec);
constexpr int kKeyFragmentWords = key_fragment_words(kSpec);

constexpr float kLog2E = 1.4426950408889634F;
// Stands for the maximum of no logits. It is finite, so that subtracting it from itself gives no NaN.
constexpr float kNoMaximum = -3.0e38F;

template <class T, int N>
struct alignas(N * sizeof(T) < kChunkBytes ? N * sizeof(T) : kChunkBytes) Pack {
  T items[N];

  SEGATTN_DEVICE T& operator[](int index) { return items[index]; }
  SEGATTN_DEVICE const T& operator[](int index) const { return items[index]; }
};

using Chunk = Pack<u32, 4>;
// One lane's part of a 16 x 16 matrix: of weights or values, of queries or keys, or of sums.
using Fragment = Pack<u32, kFragmentWords>;
using KeyFragment = Pack<u32, kKeyFragmentWords>;
using Accumulator = Pack<float, kElements>;
using OwnWeights = Pack<u32, kElements / 2>;  // an accumulator's elements in 16 bits

struct Pair {
  float low;
  float high;
};

template <class T>
SEGATTN_DEVICE T read(const void* from) {
  return *static_cast<const T*>(from);
}

template <class T>
SEGATTN_DEVICE void write(void* to, const T& value) {
  *static_cast<T*>(to) = value;
}

template <bool kFirst, class First, class Second>
struct Choice {
  using Type = First;
};
template <class First, class Second>
struct Choice<false, First, Second> {
  using Type = Second;
};

SEGATTN_DEVICE int divide(int value, const Divisor& divisor) {
  const u32 n = value;
  return static_cast<int>((__umulhi(n, divisor.multiplier) + n) >> divisor.shift);
}

struct Quotient {
  int whole;
  int rest;
};

SEGATTN_DEVICE Quotient split(int value, const Divisor& divisor) {
  const int whole = divide(value, divisor);
  return {whole, value - (whole * divisor.value)};
}

// For value >= 0.
SEGATTN_DEVICE int divide_up(int value, int divisor) {
  return static_cast<int>((static_cast<u32>(value) + divisor - 1) / static_cast<u32>(divisor));
}

// For two e4m3 codes whose seven bits lie in bits 7 to 13 of a half. Those of NaN alone carry into fp16's top exponent.
SEGATTN_DEVICE u32 with_e4m3_nans(u32 halves) { return halves | ((halves + 0x800080U) & 0x40004000U); }

SEGATTN_DEVICE float magnitude(float value) { return fabsf(value); }
SEGATTN_DEVICE float minus_infinity() { return __uint_as_float(0xff800000U); }
SEGATTN_DEVICE float not_a_number() { return __uint_as_float(0x7fc00000U); }
SEGATTN_DEVICE int thread_index() { return static_cast<int>(threadIdx.x); }
SEGATTN_DEVICE int workgroup_index() { return static_cast<int>(blockIdx.x); }
SEGATTN_DEVICE u32 untraced(u32 value);
// Wide heads leave the main loop no registers for what the work before and after it derives from the lane.
SEGATTN_DEVICE int lane_index() {
  return static_cast<int>((has_wmma(kSpec) || is_short_of_registers(kSpec) ? untraced(threadIdx.x) : threadIdx.x) %
                          kWaveSize);
}

}  // namespace segattn::kernel
