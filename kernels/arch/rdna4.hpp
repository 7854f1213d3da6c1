#pragma once

#include "kernels/arch/fragment_maps.hpp"
#include "kernels/basics.hpp"

#define SEGATTN_KERNEL(threads, waves_per_simd) \
  extern "C" __global__                         \
      __attribute__((amdgpu_flat_work_group_size(threads, threads), amdgpu_waves_per_eu(waves_per_simd)))
#define SEGATTN_SHARED(name, bytes) __shared__ __attribute__((aligned(16))) char name[bytes]

// gfx12, in wave32. Builtins only: the compiler knows the hazards of this hardware, and the emulator does not.
namespace segattn::kernel {

using Map = Rdna4Map;

template <class T, int N>
using Vector = T __attribute__((ext_vector_type(N)));

SEGATTN_DEVICE void await_previous_kernel() {}
// Waves share only LDS. __syncthreads would also flush the vector cache.
SEGATTN_DEVICE void workgroup_barrier() {
#if __clang_major__ >= 19
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup", "local");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup", "local");
#else
  __syncthreads();
#endif
}
// Keeps the compiler from hoisting every LDS read of a tile to its top, which spills.
SEGATTN_DEVICE void scheduling_fence() { __builtin_amdgcn_sched_barrier(0); }

// Without this, the compiler takes a branch on the lane at the end of a loop's body for one on the loop itself.
SEGATTN_DEVICE void reconverge() { __builtin_amdgcn_wave_barrier(); }

SEGATTN_DEVICE int wave_uniform(int value) { return __builtin_amdgcn_readfirstlane(value); }
SEGATTN_DEVICE int broadcast(int value, int lane) { return __builtin_amdgcn_readlane(value, lane); }
SEGATTN_DEVICE int from_lane(int value, int lane) { return __builtin_amdgcn_ds_bpermute(4 * lane, value); }
SEGATTN_DEVICE u32 ballot(bool condition) { return __builtin_amdgcn_ballot_w32(condition); }
SEGATTN_DEVICE int lowest_lane(u32 lanes) { return __builtin_ctz(lanes); }

SEGATTN_DEVICE float from_other_half(float value) {
  const u32 bits = __float_as_uint(value);
  return __uint_as_float(__builtin_amdgcn_permlanex16(bits, bits, 0x76543210U, 0xfedcba98U, false, false));
}

SEGATTN_DEVICE float greater(float a, float b) { return __builtin_fmaxf(a, b); }
SEGATTN_DEVICE float row_maximum(float value) { return greater(value, from_other_half(value)); }
SEGATTN_DEVICE float row_total(float value) { return value + from_other_half(value); }
SEGATTN_DEVICE float power_of_two(float exponent) { return __builtin_amdgcn_exp2f(exponent); }
SEGATTN_DEVICE float reciprocal(float value) { return __builtin_amdgcn_rcpf(value); }
SEGATTN_DEVICE float multiply_add(float a, float b, float c) { return __builtin_fmaf(a, b, c); }

SEGATTN_DEVICE u32 low_halves(u32 first, u32 second) { return __builtin_amdgcn_perm(second, first, 0x05040100U); }
SEGATTN_DEVICE u32 high_halves(u32 first, u32 second) { return __builtin_amdgcn_perm(second, first, 0x07060302U); }

template <Element kElement>
SEGATTN_DEVICE u32 pack(float low, float high) {
  if constexpr (kElement == Element::fp16) {
    return __builtin_bit_cast(u32, Vector<_Float16, 2>{static_cast<_Float16>(low), static_cast<_Float16>(high)});
  } else {
    const auto to_nearest_even = [](float value) {
      const u32 bits = __float_as_uint(value);
      return value != value ? 0x7fc00000U : bits + 0x7fffU + ((bits >> 16U) & 1U);
    };
    return high_halves(to_nearest_even(low), to_nearest_even(high));
  }
}

// gfx12 has no conversion to bf16. Weights may round their ties up, and a NaN among them shows in their total.
SEGATTN_DEVICE u32 pack_weights(float low, float high) {
  if constexpr (kMath == Element::fp16) return pack<kMath>(low, high);
  return high_halves(__float_as_uint(low) + 0x8000U, __float_as_uint(high) + 0x8000U);
}

SEGATTN_DEVICE Pair unpack_fp16(u32 word) {
  const auto halves = __builtin_bit_cast(Vector<_Float16, 2>, word);
  return {halves[0], halves[1]};
}

SEGATTN_DEVICE float e4m3_byte(u32 bytes, int index) {
  // LLVM 19 encodes the form for the low word so that it cannot name a register past v127, and uses it there too.
  return __builtin_amdgcn_cvt_pk_f32_fp8(static_cast<int>(index < 2 ? bytes << 16U : bytes), true)[index % 2];
}

// One fp8 byte of each of two words, as a pair of fp16.
SEGATTN_DEVICE u32 widen_pair(u32 low, int low_index, u32 high, int high_index) {
  if constexpr (kCache == Element::fp8_e4m3) {
    return __builtin_bit_cast(u32, __builtin_amdgcn_cvt_pkrtz(e4m3_byte(low, low_index), e4m3_byte(high, high_index)));
  } else {
    // Under an fp16's sign, the seven other bits give the value over 2^7, subnormals included.
    const u32 spread = __builtin_amdgcn_perm(high, low, ((4U + high_index) << 24U) | (low_index << 8U));
    const u32 bits = __builtin_bit_cast(u32, __builtin_bit_cast(Vector<short, 2>, spread) >> 1) & 0xbf80bf80U;
    return __builtin_bit_cast(u32, __builtin_bit_cast(Vector<_Float16, 2>, bits) * static_cast<_Float16>(128));
  }
}

SEGATTN_DEVICE Fragment load_query(const char* const (&rows)[Map::kSlots], int dim_block) {
  return read<Fragment>(rows[0] + (2 * ((dim_block * kBlock) + Map::key(lane_index(), 0))));
}

// sum += rows x cache, where `rows` holds queries or weights, and `cache` keys or values.
SEGATTN_DEVICE void multiply(Accumulator& sum, const Fragment& rows, const Fragment& cache) {
  const auto c = __builtin_bit_cast(Vector<float, 8>, sum);
  if constexpr (kMath == Element::fp16) {
    using Operand = Vector<_Float16, 8>;
    sum =
        __builtin_bit_cast(Accumulator, __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(
                                            __builtin_bit_cast(Operand, cache), __builtin_bit_cast(Operand, rows), c));
  } else {
    using Operand = Vector<short, 8>;
    sum =
        __builtin_bit_cast(Accumulator, __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(
                                            __builtin_bit_cast(Operand, cache), __builtin_bit_cast(Operand, rows), c));
  }
}

}  // namespace segattn::kernel
