#pragma once

#include "kernels/formats/results.hpp"
#include "kernels/schedules/tiling.hpp"

namespace segattn::kernel {

// The launches were planned from the batch's bounds, and none serves a request that passes them. Its rows get NaN, so
// that their old bytes cannot pass for a result. The workgroup's first kWorkers threads call this.
template <int kWorkers>
SEGATTN_DEVICE void mark_unserved_requests(const AttentionArguments& args) {
  SEGATTN_ROLLED
  for (int index = workgroup_index(); index < args.batch; index += args.dealing.workgroups) {
    const auto [first_token, end_token, seq_len] = read_extent(args, index);
    const bool fits = fits_tensors(args.bounds, end_token, seq_len);
    if (!SEGATTN_RARELY(!fits || end_token - first_token > args.bounds.query_len)) continue;
    const int heads = args.kv_heads.value * args.group.value;
    const int rows = (smaller(end_token, args.bounds.tokens) - smaller(first_token, args.bounds.tokens)) * heads;
    SEGATTN_ROLLED
    for (int row = thread_index(); row < rows; row += kWorkers) {
      const int query = divide(divide(row, args.group), args.kv_heads);
      const int head = row - (query * heads);
      const float nan = not_a_number();
      SEGATTN_ROLLED
      for (int column = 0; column < kValueDim; column += 4) {
        write_output(row_address(args.out, first_token + query, head), column, Pack<float, 4>{nan, nan, nan, nan});
      }
      write_lse(args.lse, first_token + query, head, {nan, nan});
    }
  }
}

}  // namespace segattn::kernel
