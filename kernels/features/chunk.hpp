#pragma once

#include "kernels/features/hooks.hpp"

namespace segattn::kernel {

// A query sees only the keys of its own chunk of positions.
class Chunked : public KeyLimit {
 public:
  static constexpr bool kOn = kSpec.features.chunked;

  static SEGATTN_DEVICE int first_key(const AttentionArguments& args, int position, int so_far) {
    return larger(so_far, chunk_start(args, position));
  }
  static SEGATTN_DEVICE int last_key(const AttentionArguments& args, int position, int so_far) {
    return smaller(so_far, chunk_start(args, position) + args.chunk.value - 1);
  }

 private:
  static SEGATTN_DEVICE int chunk_start(const AttentionArguments& args, int position) {
    // Branch-free, or ptxas loses sight of what is the same in all lanes. Negative positions are in chunk -1.
    return (divide(larger(position, 0), args.chunk) + (position >> 31)) * args.chunk.value;
  }
};

}  // namespace segattn::kernel
