#include "kernels/spec/spec.hpp"

namespace segattn::kernel {
constexpr Spec kSpec{Element::fp16,
                     Element::fp16,
                     {Element::fp16, 128},
                     {Element::fp16, 128},
                     {},
                     Unit::mfma,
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
#include "kernels/arch/cdna.hpp"
#include "kernels/merge_results.hpp"
