#include "kernels/spec/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::bf16,
                     Element::bf16,
                     {Element::fp8_e4m3, 128},
                     {Element::fp8_e4m3, 128},
                     {},
                     Unit::wmma_gfx11,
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
#include "kernels/arch/rdna3.hpp"
#include "kernels/find_prefixes.hpp"
