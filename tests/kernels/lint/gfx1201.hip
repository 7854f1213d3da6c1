#include "kernels/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::bf16,
                     Element::bf16,
                     {Element::fp8_e4m3, 128},
                     {Element::fp8_e4m3, 128},
                     {},
                     Unit::wmma_gfx12,
                     Feed::registers,
                     16,
                     64,
                     4,
                     4,
                     1,
                     1,
                     2,
                     1,
                     false};
}

// clang-format off
#include "kernels/arch/rdna4.hpp"
#include "kernels/schedule_segments.hpp"
#include "kernels/feed_registers.hpp"
#include "kernels/products_matrix.hpp"
#include "kernels/loop_portable.hpp"
