#pragma once

#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__) || defined(__HIP__)
#define SEGATTN_CONSTEXPR __host__ __device__ constexpr
#else
#define SEGATTN_CONSTEXPR constexpr
#endif

// The formats of queries, caches and outputs. kernels/formats/ loads and converts them.
namespace segattn::kernel {

enum class Element : int { fp16, bf16, fp32, fp8_e4m3, fp8_e4m3fnuz, q4_0, q4_1, q5_0, q5_1, q8_0, fp8_e5m2, iq4_nl };

struct ElementTraits {
  int bytes;             // of 32 values
  int significant_bits;  // 0 for ggml's blocks
  bool has_minimum;      // beside a block's scale
  bool has_fifth_bits;
};

SEGATTN_CONSTEXPR ElementTraits traits_of(Element element) {
  // clang-format off
  switch (element) {
    case Element::fp16:         return {64, 11, false, false};
    case Element::bf16:         return {64, 8, false, false};
    case Element::fp32:         return {128, 24, false, false};
    case Element::fp8_e4m3:     return {32, 4, false, false};  // NOLINT(bugprone-branch-clone): it is a table
    case Element::fp8_e4m3fnuz: return {32, 4, false, false};
    case Element::q4_0:         return {18, 0, false, false};
    case Element::q4_1:         return {20, 0, true, false};
    case Element::q5_0:         return {22, 0, false, true};
    case Element::q5_1:         return {24, 0, true, true};
    case Element::q8_0:         return {34, 0, false, false};
    case Element::fp8_e5m2:     return {32, 3, false, false};
    case Element::iq4_nl:       return {18, 0, false, false};
  }
  // clang-format on
  return {};
}

SEGATTN_CONSTEXPR int pair_bytes(Element element) { return traits_of(element).bytes; }
SEGATTN_CONSTEXPR bool is_blocks(Element element) { return traits_of(element).significant_bits == 0; }
SEGATTN_CONSTEXPR bool is_sixteen_bit(Element element) { return !is_blocks(element) && pair_bytes(element) == 64; }
SEGATTN_CONSTEXPR bool is_fp8(Element element) { return !is_blocks(element) && pair_bytes(element) == 32; }
SEGATTN_CONSTEXPR bool is_finer_than_bf16(Element element) { return traits_of(element).significant_bits > 8; }
SEGATTN_CONSTEXPR bool has_minimum(Element element) { return traits_of(element).has_minimum; }
SEGATTN_CONSTEXPR bool has_fifth_bits(Element element) { return traits_of(element).has_fifth_bits; }

}  // namespace segattn::kernel
