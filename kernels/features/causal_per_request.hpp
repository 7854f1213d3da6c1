#pragma once

#include "kernels/features/hooks.hpp"

namespace segattn::kernel {

class CausalPerRequest : public KeyLimit {
 public:
  static constexpr bool kOn = kSpec.features.causal_per_request;

  SEGATTN_DEVICE void start(const AttentionArguments& args, int request) {
    keys_ahead_ = args.causal[smaller(request, args.batch - 1)] ? 0 : kUnbounded;
  }
  SEGATTN_DEVICE int last_key(const AttentionArguments& /*args*/, int position, int so_far) const {
    return smaller(so_far, position + keys_ahead_);
  }

 private:
  int keys_ahead_;
};

}  // namespace segattn::kernel
