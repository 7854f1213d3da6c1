#include "kernels/spec/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::bf16,
                     Element::bf16,
                     {Element::q4_0, 128},
                     {Element::q8_0, 128},
                     {},
                     Unit::mma,
                     Feed::boxes,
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
#include "kernels/arch/nvidia.hpp"
#include "kernels/schedules/balanced.hpp"
#include "kernels/loops/portable/feed_asynchronous.hpp"
#include "kernels/loops/portable/products_matrix.hpp"
#include "kernels/loops/portable/loop.hpp"
#include "kernels/attention.hpp"
