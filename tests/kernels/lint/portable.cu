#include "kernels/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::bf16, Element::bf16, 128, Feed::asynchronous, 16, 64, 4, 4, 1, 2, 1};
}

// clang-format off
#include "kernels/arch/nvidia.hpp"
#include "kernels/schedule_balanced.hpp"
#include "kernels/feed_asynchronous.hpp"
#include "kernels/loop_portable.hpp"
