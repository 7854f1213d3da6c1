#include "kernels/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::fp16, Element::fp16, 128, Feed::registers, 16, 64, 4, 1, 1, 2, 1};
}

// clang-format off
#include "kernels/arch/rdna4.hpp"
#include "kernels/merge.hpp"
