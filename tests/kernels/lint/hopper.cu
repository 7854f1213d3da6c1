#include "kernels/spec/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::bf16,
                     Element::bf16,
                     {Element::fp8_e4m3, 128},
                     {Element::fp8_e4m3, 128},
                     {},
                     Unit::wgmma,
                     Feed::producer,
                     128,
                     128,
                     8,
                     1,
                     1,
                     1,
                     2,
                     1,
                     false};
}

// clang-format off
#include "kernels/arch/nvidia.hpp"
#include "kernels/schedules/segments.hpp"
#include "kernels/loops/hopper/loop.hpp"
#include "kernels/attention.hpp"
