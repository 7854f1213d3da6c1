#pragma once

#include "kernels/arch/basics.hpp"
#include "kernels/arch/fragment_maps.hpp"

// With two waves on a SIMD, CDNA's compiler keeps the sums where other instructions can reach them.
#define SEGATTN_KERNEL(threads, waves_per_simd)                     \
  extern "C" __global__                                             \
      __attribute__((amdgpu_flat_work_group_size(threads, threads), \
                     amdgpu_waves_per_eu(segattn::kernel::larger(waves_per_simd, segattn::kernel::kWaveSize / 32))))
#define SEGATTN_ADDRESSABLE
#define SEGATTN_SHARED(name, bytes) __shared__ __attribute__((aligned(16))) char name[bytes]

// What all AMD families share. No instruction is written in assembly: the compiler knows the hardware's hazards, and
// the emulator does not.
namespace segattn::kernel {

template <class T, int N>
using Vector = T __attribute__((ext_vector_type(N)));
using Halves = Vector<_Float16, 2>;
using LaneMask = Choice<kWaveSize == 64, u64, u32>::Type;

SEGATTN_DEVICE void await_previous_kernel() {}
SEGATTN_DEVICE void release_next_kernel() {}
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

constexpr bool kHasScalarUnit = true;

// These four emit no instruction. They hide where a value comes from, so that the compiler cannot work out beforehand
// what follows from it, and then keep that in registers through the main loop.
SEGATTN_DEVICE u32 untraced(u32 value) {
  asm("" : "+v"(value));
  return value;
}
SEGATTN_DEVICE u32 untraced_scalar(u32 value) {
  int word = __builtin_amdgcn_readfirstlane(static_cast<int>(value));
  asm("" : "+s"(word));
  return word;
}
SEGATTN_DEVICE const char* untraced_global(const char* address) {
  const u64 bits = reinterpret_cast<u64>(address);
  const u64 same = (u64{untraced_scalar(bits >> 32U)} << 32U) | untraced_scalar(static_cast<u32>(bits));
  // NOLINTNEXTLINE(*-cast*, performance-no-int-to-ptr): no other cast leaves an address space
  return (const char*)reinterpret_cast<const __attribute__((address_space(1))) char*>(same);
}
// The kernel's arguments, of which there are more than scalar registers.
SEGATTN_DEVICE const AttentionArguments& read_again(const AttentionArguments& /*args*/) {
  auto* segment = __builtin_amdgcn_kernarg_segment_ptr();
  asm volatile("" : "+s"(segment));
  return *(const AttentionArguments*)segment;  // NOLINT(*-cast*): no other cast leaves an address space
}

// Nor does this, but the compiler must wait here for the word's load. A wait that is left to the main loop would also
// be one for the next tile's loads.
SEGATTN_DEVICE void await_word(u32 word) { asm volatile("" : : "v"(word)); }

// Only what no kernel writes while this one runs may come through the scalar cache.
SEGATTN_DEVICE int read_unchanging(const int* from) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the way into an address space
  return *reinterpret_cast<const __attribute__((address_space(4))) int*>(reinterpret_cast<u64>(from));
}

SEGATTN_DEVICE int wave_uniform(int value) { return __builtin_amdgcn_readfirstlane(value); }
SEGATTN_DEVICE int broadcast(int value, int lane) { return __builtin_amdgcn_readlane(value, lane); }
SEGATTN_DEVICE int from_lane(int value, int lane) { return __builtin_amdgcn_ds_bpermute(4 * lane, value); }
SEGATTN_DEVICE int from_other_lane(int value, int bits) { return from_lane(value, lane_index() ^ bits); }
SEGATTN_DEVICE int running_total(int value) {
  // Unrolled, its lane numbers would be hoisted, and hold registers all through the main loop.
  SEGATTN_ROLLED
  for (int distance = 1; distance < kWaveSize; distance *= 2) {
    const int before = from_lane(value, (lane_index() - distance) & (kWaveSize - 1));
    if (lane_index() >= distance) value += before;
  }
  return value;
}
SEGATTN_DEVICE int wave_total(int value) { return broadcast(running_total(value), kWaveSize - 1); }
SEGATTN_DEVICE LaneMask ballot(bool condition) {
  if constexpr (kWaveSize == 64) {
    return static_cast<LaneMask>(__builtin_amdgcn_ballot_w64(condition));
  } else {
    return __builtin_amdgcn_ballot_w32(condition);
  }
}
SEGATTN_DEVICE int count_lanes(LaneMask lanes) { return __builtin_popcountll(lanes); }
SEGATTN_DEVICE int lowest_lane(u32 lanes) { return __builtin_ctz(lanes); }
SEGATTN_DEVICE int lowest_lane(u64 lanes) { return __builtin_ctzll(lanes); }

// RDNA alone has it.
template <class T>
SEGATTN_DEVICE T from_other_half(T value) {
  const auto bits = __builtin_bit_cast(u32, value);
  return __builtin_bit_cast(T, __builtin_amdgcn_permlanex16(bits, bits, 0x76543210U, 0xfedcba98U, false, false));
}

SEGATTN_DEVICE float greater(float a, float b) { return __builtin_fmaxf(a, b); }
SEGATTN_DEVICE float power_of_two(float exponent) { return __builtin_amdgcn_exp2f(exponent); }
SEGATTN_DEVICE float log_two(float value) { return __builtin_amdgcn_logf(value); }
SEGATTN_DEVICE float reciprocal(float value) { return __builtin_amdgcn_rcpf(value); }
SEGATTN_DEVICE float multiply_add(float a, float b, float c) { return __builtin_fmaf(a, b, c); }

// Of value / kTanhFactor. One exponential, so that an overflow gives 1.
constexpr float kTanhFactor = 2 * kLog2E;
SEGATTN_DEVICE float scaled_tanh(float value) { return multiply_add(reciprocal(1 + power_of_two(value)), -2, 1); }

// Bytes 0 to 3 are those of `first`, and 4 to 7 those of `second`.
SEGATTN_DEVICE u32 pick_bytes(u32 first, u32 second, u32 a, u32 b, u32 c, u32 d) {
  return __builtin_amdgcn_perm(second, first, a | (b << 8U) | (c << 16U) | (d << 24U));
}
SEGATTN_DEVICE u32 mask_and_flip(u32 word, u32 mask, u32 flips) { return (word & mask) ^ flips; }

SEGATTN_DEVICE Vector<short, 2> as_shorts(u32 word) { return __builtin_bit_cast(Vector<short, 2>, word); }
SEGATTN_DEVICE Halves as_halves(u32 word) { return __builtin_bit_cast(Halves, word); }
SEGATTN_DEVICE u32 add_halves(u32 a, u32 b) { return __builtin_bit_cast(u32, as_halves(a) + as_halves(b)); }
SEGATTN_DEVICE u32 multiply_halves(u32 a, u32 b) { return __builtin_bit_cast(u32, as_halves(a) * as_halves(b)); }
SEGATTN_DEVICE u32 multiply_add_halves(u32 a, u32 b, u32 c) {
  return __builtin_bit_cast(u32, __builtin_elementwise_fma(as_halves(a), as_halves(b), as_halves(c)));
}

// In each half. `largest` has no signs.
SEGATTN_DEVICE u32 greater_magnitudes(u32 largest, u32 halves) {
  return __builtin_bit_cast(u32, __builtin_elementwise_max(as_shorts(largest), as_shorts(halves & 0x7fff7fffU)));
}

template <Element kElement>
SEGATTN_DEVICE u32 pack(float low, float high) {
  if constexpr (kElement == Element::fp16) {
    return __builtin_bit_cast(u32, Halves{static_cast<_Float16>(low), static_cast<_Float16>(high)});
  } else {
    const auto to_nearest_even = [](float value) {
      const u32 bits = __float_as_uint(value);
      return value != value ? 0x7fc00000U : bits + 0x7fffU + ((bits >> 16U) & 1U);
    };
    return pick_bytes(to_nearest_even(low), to_nearest_even(high), 2, 3, 6, 7);
  }
}

// These GPUs have no conversion to bf16. Weights may round their ties up, and a NaN among them shows in their total.
SEGATTN_DEVICE OwnWeights pack_weights(const Accumulator& weights) {
  OwnWeights words;
  SEGATTN_UNROLL
  for (int word = 0; word < kElements / 2; ++word) {
    const Pair pair{weights[2 * word], weights[(2 * word) + 1]};
    words[word] = kValueMath == Element::fp16 ? pack<Element::fp16>(pair.low, pair.high)
                                              : pick_bytes(__float_as_uint(pair.low) + 0x8000U,
                                                           __float_as_uint(pair.high) + 0x8000U, 2, 3, 6, 7);
  }
  return words;
}

// Two weights in the fewest instructions: fp16 to the nearest, and bf16 towards zero.
template <Element kMath>
SEGATTN_DEVICE u32 pack_cheaply(Pair weights) {
  const auto [low, high] = weights;
  if constexpr (kMath == Element::bf16) return pick_bytes(__float_as_uint(low), __float_as_uint(high), 2, 3, 6, 7);
  // A multiply-add can round into either half of a register, which spares the instruction that joins the two.
  const float one = __uint_as_float(untraced_scalar(0x3f800000U));
  return pack<Element::fp16>(multiply_add(low, one, 0), multiply_add(high, one, 0));
}

// Adds both to the total, on gfx11 and gfx12. The ones must come from a register: the manuals differ on what an inline
// constant is in this instruction.
template <Element kMath>
SEGATTN_DEVICE float add_weights(u32 weights, u32 ones, float total) {
  if constexpr (kMath == Element::fp16) {
    return __builtin_amdgcn_fdot2(as_halves(ones), as_halves(weights), total, false);
  } else {
    return __builtin_amdgcn_fdot2_f32_bf16(as_shorts(ones), as_shorts(weights), total, false);
  }
}

SEGATTN_DEVICE Pair unpack_fp16(u32 word) { return {as_halves(word)[0], as_halves(word)[1]}; }

// One fp8 byte of each of two words, as a pair of fp16.
template <Element kElement>
SEGATTN_DEVICE u32 widen_pair(u32 low, int low_index, u32 high, int high_index) {
  if constexpr (kElement == Element::fp8_e4m3 && kSpec.unit == Unit::wmma_gfx12) {
    // LLVM 19 encodes the form for the low word so that it cannot name a register past v127, and uses it there too.
    const auto widen = [](u32 bytes, int index) {
      return __builtin_amdgcn_cvt_pk_f32_fp8(static_cast<int>(index < 2 ? bytes << 16U : bytes), true)[index % 2];
    };
    return __builtin_bit_cast(u32, __builtin_amdgcn_cvt_pkrtz(widen(low, low_index), widen(high, high_index)));
  } else if constexpr (kElement == Element::fp8_e5m2) {
    constexpr u32 kZeroByte = 12;
    return pick_bytes(low, high, kZeroByte, low_index, kZeroByte, 4 + high_index);
  } else {
    // Under an fp16's sign, the seven other bits give the value over 2^8, or over 2^7 for fnuz, subnormals included.
    const u32 spread = pick_bytes(low, high, 0, low_index, 0, 4 + high_index);
    const u32 bits = __builtin_bit_cast(u32, as_shorts(spread) >> 1) & 0xbf80bf80U;
    if constexpr (kElement == Element::fp8_e4m3) return multiply_halves(with_e4m3_nans(bits), 0x5c005c00U);
    // fnuz's NaN is minus zero, the one number that grows by losing one, and then to fp16's NaN.
    const auto less = __builtin_bit_cast(Vector<u16, 2>, bits) - u16{1};
    const auto kept = __builtin_elementwise_max(as_shorts(bits), __builtin_bit_cast(Vector<short, 2>, less));
    return multiply_halves(__builtin_bit_cast(u32, kept), 0x58005800U);
  }
}

// From an address that is only known to be even, which global loads allow.
template <int kWords>
SEGATTN_DEVICE Pack<u32, kWords> read_unaligned(const char* from) {
  Pack<u32, kWords> words;
  __builtin_memcpy(&words, __builtin_assume_aligned(from, 2), sizeof words);
  return words;
}

template <int kWords>
SEGATTN_DEVICE Pack<u32, kWords> read_fragment(const char* from) {
  return read<Pack<u32, kWords>>(from);
}

}  // namespace segattn::kernel
