#pragma once

#include "kernels/features/hooks.hpp"

namespace segattn::kernel {

// Within a span, queries see each other in both directions. It widens what the other limits leave, so it comes last.
class TwoWaySpans : public KeyLimit {
 public:
  static constexpr bool kOn = kSpec.features.spans != Spans::none;

  SEGATTN_DEVICE void start(const AttentionArguments& args, int request) {
    request_ = smaller(request, args.batch - 1);
  }

  SEGATTN_DEVICE int first_key(const AttentionArguments& args, int position, int so_far) const {
    if constexpr (kSpec.features.spans == Spans::whole)
      for_each_around(args, position, [&](int first, int /*last*/) { so_far = smaller(so_far, first); });
    return so_far;
  }

  SEGATTN_DEVICE int last_key(const AttentionArguments& args, int position, int so_far) const {
    for_each_around(args, position,
                    [&](int /*first*/, int last) { so_far = larger(so_far, smaller(last, kUnbounded)); });
    return so_far;
  }

 private:
  template <class Visit>
  SEGATTN_DEVICE void for_each_around(const AttentionArguments& args, int position, const Visit& visit) const {
    const int* span = args.spans + (2 * static_cast<i64>(request_) * args.span_count);
    SEGATTN_ROLLED
    for (int index = 0; index < args.span_count; ++index, span += 2) {
      const int first = span[0];
      const int last = span[1];
      if (position >= first && position <= last) visit(first, last);
    }
  }

  int request_;
};

}  // namespace segattn::kernel
