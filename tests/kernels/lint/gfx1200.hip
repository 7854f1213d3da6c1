#include "kernels/spec/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::bf16,
                     Element::bf16,
                     {Element::fp8_e4m3, 128},
                     {Element::fp8_e4m3, 128},
                     {.token_scales = true, .top_keys = true, .invariant = true},
                     Unit::wmma_gfx12,
                     Feed::registers,
                     16,
                     64,
                     4,
                     1,
                     4,
                     1,
                     2,
                     1,
                     false};
}

// clang-format off
#include "kernels/arch/rdna4.hpp"
#include "kernels/schedules/fixed_segments.hpp"
#include "kernels/loops/portable/feed_registers.hpp"
#include "kernels/loops/portable/products_matrix.hpp"
#include "kernels/loops/portable/loop.hpp"
#include "kernels/attention.hpp"
