#pragma once

#include "kernels/arch/fragment_maps.hpp"
#include "kernels/arch/nvidia_arithmetic.hpp"

#define SEGATTN_KERNEL(threads, waves_per_simd) \
  extern "C" __global__ __launch_bounds__(threads, segattn::kernel::larger(1, (waves_per_simd) * 128 / (threads)))
// An argument whose address can be taken without a copy.
#define SEGATTN_ADDRESSABLE __grid_constant__
// Dynamic, since a declaration can hold no more than 48 KiB. wgmma's swizzle repeats every 1024 bytes.
#define SEGATTN_SHARED(name, bytes) extern __shared__ __attribute__((aligned(1024))) char name[]

// sm_80 and later.
namespace segattn::kernel {

constexpr bool kReadsRawTiles = reads_raw_tiles(kSpec);
using MatrixMap = NvidiaMap<kFp8Scores || (kReadsRawTiles && !is_sixteen_bit(kKeyElement)),
                            kReadsRawTiles && !is_sixteen_bit(kValueElement)>;
using Map = Choice<kSpec.unit == Unit::dot, DotMap, MatrixMap>::Type;
using LaneMask = u32;

constexpr u32 kAllLanes = 0xffffffffU;

// Under programmatic dependent launch a kernel starts early, and must touch no memory before this.
SEGATTN_DEVICE void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}
SEGATTN_DEVICE void release_next_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;" ::: "memory");
#endif
}
SEGATTN_DEVICE void workgroup_barrier() { __syncthreads(); }
SEGATTN_DEVICE void scheduling_fence() {}
SEGATTN_DEVICE void reconverge() { __syncwarp(); }

// The arguments are operands from constant memory, and ptxas seldom needs hints to place the rest.
constexpr bool kHasScalarUnit = false;
// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): they last as long as the kernel
SEGATTN_DEVICE const AttentionArguments& read_again(const AttentionArguments& args) { return args; }
SEGATTN_DEVICE int read_unchanging(const int* from) { return *from; }
SEGATTN_DEVICE void await_word(u32 /*word*/) {}
SEGATTN_DEVICE u32 untraced(u32 value) {
  if constexpr (is_short_of_registers(kSpec)) asm volatile("" : "+r"(value));
  return value;
}
SEGATTN_DEVICE u32 untraced_scalar(u32 value) { return value; }
SEGATTN_DEVICE const char* untraced_global(const char* address) { return address; }

SEGATTN_DEVICE int from_lane(int value, int lane) { return __shfl_sync(kAllLanes, value, lane); }
SEGATTN_DEVICE int from_other_lane(int value, int bits) { return __shfl_xor_sync(kAllLanes, value, bits); }
// A reduction, unlike a shuffle, leaves its result in a uniform register.
SEGATTN_DEVICE int wave_total(int value) { return __reduce_add_sync(kAllLanes, value); }
SEGATTN_DEVICE int broadcast(int value, int lane) { return wave_total(lane_index() == lane ? value : 0); }
SEGATTN_DEVICE int wave_uniform(int value) { return from_lane(value, 0); }
SEGATTN_DEVICE int running_total(int value) {
  SEGATTN_UNROLL
  for (int distance = 1; distance < kWaveSize; distance *= 2) {
    asm volatile("{ .reg .pred p; .reg .s32 v; shfl.sync.up.b32 v|p, %0, %1, 0, -1; @p add.s32 %0, %0, v; }"
                 : "+r"(value)
                 : "r"(distance));
  }
  return value;
}
SEGATTN_DEVICE u32 ballot(bool condition) { return __ballot_sync(kAllLanes, condition); }
SEGATTN_DEVICE int count_lanes(u32 lanes) { return __popc(lanes); }
SEGATTN_DEVICE int lowest_lane(u32 lanes) { return __ffs(static_cast<int>(lanes)) - 1; }

// From the lane whose number differs in these bits.
template <int kBits>
SEGATTN_DEVICE float from_partner(float value) {
  return __shfl_xor_sync(kAllLanes, value, kBits);
}

// From one lane of each eight.
template <int kMember>
SEGATTN_DEVICE u32 from_member(u32 value) {
  return __shfl_sync(kAllLanes, value, kMember, 8);
}

// From the lane that many further round the eight.
template <int kDistance>
SEGATTN_DEVICE u32 from_later_member(u32 value) {
  return __shfl_sync(kAllLanes, value, lane_index() + kDistance, 8);
}

SEGATTN_DEVICE float row_maximum(float value) {
  value = greater(value, from_partner<1>(value));
  value = greater(value, from_partner<2>(value));
  return kSpec.unit == Unit::dot ? greater(value, from_partner<4>(value)) : value;
}

SEGATTN_DEVICE float row_total(float value) {
  value += from_partner<1>(value);
  value += from_partner<2>(value);
  return kSpec.unit == Unit::dot ? value + from_partner<4>(value) : value;
}

SEGATTN_DEVICE u32 shared_address(const void* pointer) { return static_cast<u32>(__cvta_generic_to_shared(pointer)); }

SEGATTN_DEVICE Chunk load_matrices(u32 row) {
  Chunk f;
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(f[0]), "=r"(f[1]), "=r"(f[2]), "=r"(f[3])
               : "r"(row)
               : "memory");
  return f;
}

template <int kWords>
SEGATTN_DEVICE Chunk read_fragment(const char* from) {
  return load_matrices(shared_address(from));
}

// From an address that is only known to be even.
template <int kWords>
SEGATTN_DEVICE Pack<u32, kWords> read_unaligned(const char* from) {
  Pack<u32, kWords> words;
  SEGATTN_UNROLL
  for (int word = 0; word < kWords; ++word) {
    words[word] = pick_bytes(read<u16>(from + (4 * word)), read<u16>(from + (4 * word) + 2), 0, 1, 4, 5);
  }
  return words;
}

SEGATTN_DEVICE Fragment to_fragment(const Accumulator& weights) {
  Fragment fragment;
  SEGATTN_UNROLL
  for (int word = 0; word < kFragmentWords; ++word) {
    fragment[word] = pack<kValueMath>(weights[2 * word], weights[(2 * word) + 1]);
  }
  return fragment;
}

// Stands in for the instruction of AMD's, so that the dot products run on hardware.
SEGATTN_DEVICE float dot_fp16(u32 a, u32 b, float sum) {
  const Pair first = unpack_fp16(a);
  const Pair second = unpack_fp16(b);
  return multiply_add(first.high, second.high, multiply_add(first.low, second.low, sum));
}

#define SEGATTN_MMA(type)                                                                                    \
  asm("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                                                 \
      ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                                 \
      : "+f"(sum[4 * half]), "+f"(sum[(4 * half) + 1]), "+f"(sum[(4 * half) + 2]), "+f"(sum[(4 * half) + 3]) \
      : "r"(rows[0]), "r"(rows[1]), "r"(rows[2]), "r"(rows[3]), "r"(cache[2 * half]), "r"(cache[(2 * half) + 1]))

// sum += rows x cache, where `rows` holds queries or weights, and `cache` keys or values.
template <Element kMath>
SEGATTN_DEVICE void multiply(Accumulator& sum, const Chunk& rows, const Chunk& cache) {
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
