#pragma once

#include "kernels/features/work.hpp"

namespace segattn::kernel {

// Under invariance, hands out a schedule's items one fixed segment at a time. Each segment starts its softmax anew, and
// the epilogue folds the results, so it makes no difference which workgroups take them.
template <class Dealer>
class SegmentWalk {
 public:
  SEGATTN_DEVICE explicit SegmentWalk(const AttentionArguments& args) : dealer_(args) {}

  SEGATTN_DEVICE bool next(const AttentionArguments& args, Work& work) {
    if (!rest_.resumes && !dealer_.next(args, rest_)) return false;
    work = rest_;
    work.key_end = smaller(rest_.key_end, fixed_segment_start(fixed_segment(rest_.key_begin) + 1));
    work.pauses = rest_.resumes = work.key_end < rest_.key_end ? 1 : 0;
    rest_.key_begin = work.key_end;
    rest_.counts_sink = 0;
    return true;
  }

 private:
  Dealer dealer_;
  Work rest_{};
};

}  // namespace segattn::kernel
