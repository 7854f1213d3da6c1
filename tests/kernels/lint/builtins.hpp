#pragma once

// What hipRTC and NVRTC declare by themselves, so that clang-tidy can read the programs of this folder without an SDK.
#pragma clang system_header

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __grid_constant__
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))

struct GridIndex {
  unsigned x;
};
extern const __device__ GridIndex threadIdx;
extern const __device__ GridIndex blockIdx;

__device__ float fabsf(float);
__device__ float fmaf(float, float, float);
__device__ float fmaxf(float, float);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned);
__device__ int __float_as_int(float);
__device__ unsigned __float_as_uint(float);
__device__ unsigned __umulhi(unsigned, unsigned);
__device__ unsigned __byte_perm(unsigned, unsigned, unsigned);
__device__ unsigned __vmaxs2(unsigned, unsigned);
__device__ unsigned __vsub2(unsigned, unsigned);
__device__ unsigned __funnelshift_lc(unsigned, unsigned, unsigned);
__device__ int __ffs(int);
__device__ int __popc(unsigned);
__device__ unsigned long __cvta_generic_to_shared(const void*);
__device__ void __syncwarp();
__device__ unsigned __ballot_sync(unsigned, bool);
__device__ int __reduce_add_sync(unsigned, int);
__device__ unsigned __reduce_or_sync(unsigned, unsigned);
template <class T>
__device__ T __shfl_sync(unsigned, T, int, int = 32);
template <class T>
__device__ T __shfl_xor_sync(unsigned, T, int);
