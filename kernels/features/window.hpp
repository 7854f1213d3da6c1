#pragma once

#include "kernels/features/hooks.hpp"

namespace segattn::kernel {

// A sliding window on either side. A causal layer is one that sees no keys ahead. Both bounds are run-time arguments.
struct Window : KeyLimit {
  static constexpr bool kOn = true;

  static SEGATTN_DEVICE int first_key(const AttentionArguments& args, int position, int so_far) {
    return larger(so_far, position - args.keys_behind);
  }
  static SEGATTN_DEVICE int last_key(const AttentionArguments& args, int position, int so_far) {
    return smaller(so_far, position + args.keys_ahead);
  }
};

}  // namespace segattn::kernel
