#include "kernels/spec/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::fp32,
                     Element::fp32,
                     {Element::q8_0, 128},
                     {Element::q5_1, 128},
                     {false, true, true, true, Alibi::mask, MaskKind::additive, true},
                     Unit::dot,
                     Feed::registers,
                     16,
                     32,
                     4,
                     2,
                     2,
                     2,
                     2,
                     1,
                     false};
}

// clang-format off
#include "kernels/arch/rdna2.hpp"
#include "kernels/schedules/segments.hpp"
#include "kernels/loops/portable/feed_registers.hpp"
#include "kernels/loops/portable/products_dot.hpp"
#include "kernels/loops/portable/loop.hpp"
#include "kernels/attention.hpp"
