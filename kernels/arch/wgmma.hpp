#pragma once

#include "kernels/arch/hopper.hpp"

// A warpgroup's asynchronous products of 64 rows. PTX wants each accumulator spelt out, hence the macros.
namespace segattn::kernel {

// An operand in shared memory, laid out as a SwizzledTile.
class SharedMatrix {
 public:
  // `panel_bytes` matters only where the product's columns run along the tile's rows.
  SEGATTN_DEVICE SharedMatrix(u32 address, u32 panel_bytes)
      : low_((address / kChunkBytes) | (panel_bytes / kChunkBytes << 16U)) {}

  SEGATTN_DEVICE u64 descriptor(u32 offset) const {
    constexpr u64 kEightRowsApart = 1024 / kChunkBytes;
    constexpr u64 kSwizzle128 = 1;
    return (kSwizzle128 << 62U) | (kEightRowsApart << 32U) | (low_ + (offset / kChunkBytes));
  }

 private:
  u32 low_;
};

SEGATTN_DEVICE void begin_products() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
SEGATTN_DEVICE void commit_products() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }

template <int kStillInFlight>
SEGATTN_DEVICE void await_products() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(kStillInFlight) : "memory");
}

// Keeps the compiler from moving the uses of these registers across the statements above.
template <int kBlocks>
SEGATTN_DEVICE void pin(Accumulator (&sums)[kBlocks]) {
  SEGATTN_UNROLL
  for (int index = 0; index < kBlocks * 8; ++index) asm volatile("" : "+f"(sums[index / 8][index % 8])::"memory");
}

template <int kWords, int kBlocks>
SEGATTN_DEVICE void pin(Pack<u32, kWords> (&fragments)[kBlocks]) {
  SEGATTN_UNROLL
  for (int index = 0; index < kBlocks * kWords; ++index) {
    asm volatile("" : "+r"(fragments[index / kWords][index % kWords])::"memory");
  }
}

// clang-format off
#define SEGATTN_SUMS_1(b) \
  "+f"(d[b][0]), "+f"(d[b][1]), "+f"(d[b][2]), "+f"(d[b][3]), "+f"(d[b][4]), "+f"(d[b][5]), "+f"(d[b][6]), "+f"(d[b][7])
#define SEGATTN_SUMS_4(b) SEGATTN_SUMS_1(b), SEGATTN_SUMS_1(b + 1), SEGATTN_SUMS_1(b + 2), SEGATTN_SUMS_1(b + 3)
#define SEGATTN_SUMS_64 SEGATTN_SUMS_4(0)
#define SEGATTN_SUMS_80 SEGATTN_SUMS_64, SEGATTN_SUMS_1(4)
#define SEGATTN_SUMS_96 SEGATTN_SUMS_80, SEGATTN_SUMS_1(5)
#define SEGATTN_SUMS_112 SEGATTN_SUMS_96, SEGATTN_SUMS_1(6)
#define SEGATTN_SUMS_128 SEGATTN_SUMS_4(0), SEGATTN_SUMS_4(4)
#define SEGATTN_SUMS_192 SEGATTN_SUMS_128, SEGATTN_SUMS_4(8)
#define SEGATTN_SUMS_256 SEGATTN_SUMS_192, SEGATTN_SUMS_4(12)

#define SEGATTN_NAMES_64 \
  "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15" \
  ", %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31"
#define SEGATTN_NAMES_80 SEGATTN_NAMES_64 \
  ", %32, %33, %34, %35, %36, %37, %38, %39"
#define SEGATTN_NAMES_96 SEGATTN_NAMES_80 \
  ", %40, %41, %42, %43, %44, %45, %46, %47"
#define SEGATTN_NAMES_112 SEGATTN_NAMES_96 \
  ", %48, %49, %50, %51, %52, %53, %54, %55"
#define SEGATTN_NAMES_128 SEGATTN_NAMES_112 \
  ", %56, %57, %58, %59, %60, %61, %62, %63"
#define SEGATTN_NAMES_192 SEGATTN_NAMES_128 \
  ", %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79" \
  ", %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95"
#define SEGATTN_NAMES_256 SEGATTN_NAMES_192 \
  ", %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111" \
  ", %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127"

#define SEGATTN_WGMMA(n, k, type, operands, ...)                                                         \
  asm volatile("wgmma.mma_async.sync.aligned.m64n" #n #k ".f32." type "." type " {" SEGATTN_NAMES_##n "}, " \
               operands ";" : SEGATTN_SUMS_##n : __VA_ARGS__)

#define SEGATTN_WGMMA_IN_MATH_TYPE(n, ...)     \
  if constexpr (kValueMath == Element::fp16) { \
    SEGATTN_WGMMA(n, k16, "f16", __VA_ARGS__); \
  } else {                                     \
    SEGATTN_WGMMA(n, k16, "bf16", __VA_ARGS__);\
  }

// d = a x b, or d += a x b. `a` is in registers or in shared memory. The numbers are those of the operands after d.
// Both 16-bit products have one format, as K and V have. An fp8 product takes two blocks at once.
#define SEGATTN_PRODUCTS(n, i0, i1, i2, i3, i4, i5, i6)                                                          \
  template <bool kAdd, bool kTransposed>                                                                         \
  SEGATTN_DEVICE void multiply_async(Accumulator (&d)[n / kBlock], const Chunk& a, u64 b) {                      \
    SEGATTN_WGMMA_IN_MATH_TYPE(n, "{%" #i0 ", %" #i1 ", %" #i2 ", %" #i3 "}, %" #i4 ", %" #i5 ", 1, 1, %" #i6,   \
                               "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(b), "n"(int{kAdd}),               \
                               "n"(int{kTransposed}))                                                            \
  }                                                                                                              \
  template <bool kAdd, bool kTransposed>                                                                         \
  SEGATTN_DEVICE void multiply_async(Accumulator (&d)[n / kBlock], u64 a, u64 b) {                               \
    SEGATTN_WGMMA_IN_MATH_TYPE(n, "%" #i0 ", %" #i1 ", %" #i2 ", 1, 1, 0, %" #i3,                                \
                               "l"(a), "l"(b), "n"(int{kAdd}), "n"(int{kTransposed}))                            \
  }                                                                                                              \
  template <bool kAdd>                                                                                           \
  SEGATTN_DEVICE void multiply_fp8_async(Accumulator (&d)[n / kBlock], const KeyFragment* a, u64 b) {            \
    SEGATTN_WGMMA(n, k32, "e4m3", "{%" #i0 ", %" #i1 ", %" #i2 ", %" #i3 "}, %" #i4 ", %" #i5 ", 1, 1",          \
                  "r"(a[0][0]), "r"(a[0][1]), "r"(a[1][0]), "r"(a[1][1]), "l"(b), "n"(int{kAdd}));               \
  }

SEGATTN_PRODUCTS(64, 32, 33, 34, 35, 36, 37, 38)
SEGATTN_PRODUCTS(80, 40, 41, 42, 43, 44, 45, 46)
SEGATTN_PRODUCTS(96, 48, 49, 50, 51, 52, 53, 54)
SEGATTN_PRODUCTS(112, 56, 57, 58, 59, 60, 61, 62)
SEGATTN_PRODUCTS(128, 64, 65, 66, 67, 68, 69, 70)
SEGATTN_PRODUCTS(192, 96, 97, 98, 99, 100, 101, 102)
SEGATTN_PRODUCTS(256, 128, 129, 130, 131, 132, 133, 134)
// clang-format on

}  // namespace segattn::kernel
