#pragma once

#include "kernels/arch/fragment_maps.hpp"
#include "kernels/basics.hpp"

#define SEGATTN_KERNEL(threads, waves_per_simd) \
  extern "C" __global__ __launch_bounds__(threads, segattn::kernel::larger(1, (waves_per_simd) * 128 / (threads)))
// Dynamic, since a declaration can hold no more than 48 KiB. wgmma's swizzle repeats every 1024 bytes.
#define SEGATTN_SHARED(name, bytes) extern __shared__ __attribute__((aligned(1024))) char name[]

// sm_80 and later.
namespace segattn::kernel {

constexpr bool kRawFp8Fragments = kFp8Cache && kSpec.feed == Feed::asynchronous;

template <bool kFp8>
struct MapFor : NvidiaMap {};
template <>
struct MapFor<true> : NvidiaFp8Map {};
using Map = MapFor<kRawFp8Fragments>;

constexpr u32 kAllLanes = 0xffffffffU;

// Under programmatic dependent launch a kernel starts early, and must touch no memory before this.
SEGATTN_DEVICE void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;\n griddepcontrol.launch_dependents;" ::: "memory");
#endif
}
SEGATTN_DEVICE void workgroup_barrier() { __syncthreads(); }
SEGATTN_DEVICE void scheduling_fence() {}
SEGATTN_DEVICE void reconverge() { __syncwarp(); }

SEGATTN_DEVICE int from_lane(int value, int lane) { return __shfl_sync(kAllLanes, value, lane); }
// A reduction, unlike a shuffle, leaves its result in a uniform register.
SEGATTN_DEVICE int broadcast(int value, int lane) {
  return __reduce_add_sync(kAllLanes, lane_index() == lane ? value : 0);
}
SEGATTN_DEVICE int wave_uniform(int value) { return from_lane(value, 0); }
SEGATTN_DEVICE u32 ballot(bool condition) { return __ballot_sync(kAllLanes, condition); }
SEGATTN_DEVICE int lowest_lane(u32 lanes) { return __ffs(static_cast<int>(lanes)) - 1; }

SEGATTN_DEVICE float greater(float a, float b) { return fmaxf(a, b); }
SEGATTN_DEVICE float multiply_add(float a, float b, float c) { return fmaf(a, b, c); }

SEGATTN_DEVICE float row_maximum(float value) {
  value = greater(value, __shfl_xor_sync(kAllLanes, value, 1));
  return greater(value, __shfl_xor_sync(kAllLanes, value, 2));
}

SEGATTN_DEVICE float row_total(float value) {
  value += __shfl_xor_sync(kAllLanes, value, 1);
  return value + __shfl_xor_sync(kAllLanes, value, 2);
}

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

SEGATTN_DEVICE u32 pack_weights(float low, float high) { return pack<kMath>(low, high); }

SEGATTN_DEVICE Pair unpack_fp16(u32 word) {
  Pair pair;
  asm("{ .reg .f16 l, h; mov.b32 {l, h}, %2; cvt.f32.f16 %0, l; cvt.f32.f16 %1, h; }"
      : "=f"(pair.low), "=f"(pair.high)
      : "r"(word));
  return pair;
}

// Four fp8 values as fp16, in their order.
SEGATTN_DEVICE Pack<u32, 2> widen(u32 bytes) {
  Pack<u32, 2> words;
#if __CUDA_ARCH__ >= 890
  if constexpr (kCache == Element::fp8_e4m3) {
    asm("{ .reg .b16 l, h; mov.b32 {l, h}, %2; cvt.rn.f16x2.e4m3x2 %0, l; cvt.rn.f16x2.e4m3x2 %1, h; }"
        : "=r"(words[0]), "=r"(words[1])
        : "r"(bytes));
    return words;
  }
#endif
  // Under an fp16's sign, the seven other bits give the value over 2^8, or over 2^7 for fnuz, subnormals included.
  constexpr u32 kFactors = kCache == Element::fp8_e4m3 ? 0x5c005c00U : 0x58005800U;
  SEGATTN_UNROLL
  for (int half = 0; half < 2; ++half) {
    const u32 spread = __byte_perm(bytes, 0, half == 0 ? 0x1404 : 0x3424);
    const u32 bits = (spread & 0x80008000U) | ((spread >> 1U) & 0x3f803f80U);
    asm("mul.f16x2 %0, %1, %2;" : "=r"(words[half]) : "r"(bits), "r"(kFactors));
  }
  return words;
}

// Any order of the dims gives the same product, so queries take the order in which the keys come out of LDS.
SEGATTN_DEVICE Fragment load_query(const char* const (&rows)[Map::kSlots], int dim_block) {
  Fragment fragment;
  SEGATTN_UNROLL
  for (int slot = 0; slot < Map::kSlots; ++slot) {
    const char* block = rows[slot] + (2 * dim_block * kBlock);
    if constexpr (kRawFp8Fragments) {
      const auto words = read<Pack<u32, 2>>(block + (8 * (lane_index() % 4)));
      fragment[slot] = words[0];
      fragment[slot + 2] = words[1];
    } else {
      fragment[slot] = read<u32>(block + (4 * (lane_index() % 4)));
      fragment[slot + 2] = read<u32>(block + (4 * (lane_index() % 4)) + 16);
    }
  }
  return fragment;
}

#define SEGATTN_MMA(type)                                                                                    \
  asm("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                                                 \
      ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                                 \
      : "+f"(sum[4 * half]), "+f"(sum[(4 * half) + 1]), "+f"(sum[(4 * half) + 2]), "+f"(sum[(4 * half) + 3]) \
      : "r"(rows[0]), "r"(rows[1]), "r"(rows[2]), "r"(rows[3]), "r"(cache[2 * half]), "r"(cache[(2 * half) + 1]))

// sum += rows x cache, where `rows` holds queries or weights, and `cache` keys or values.
SEGATTN_DEVICE void multiply(Accumulator& sum, const Fragment& rows, const Fragment& cache) {
  SEGATTN_UNROLL
  for (int half = 0; half < 2; ++half) {
    if constexpr (kMath == Element::fp16) {
      SEGATTN_MMA("f16");
    } else {
      SEGATTN_MMA("bf16");
    }
  }
}

#undef SEGATTN_MMA

}  // namespace segattn::kernel
