#pragma once

#include "kernels/formats/results.hpp"

// Joins two finished results by their log-sum-exp, a row for each wave.
namespace segattn::kernel {

SEGATTN_KERNEL(kMergeThreads, 1) void segattn_kernel(const ResultMergeArguments args) {
  const int row = (workgroup_index() * (kMergeThreads / kWaveSize)) + (thread_index() / kWaveSize);
  await_previous_kernel();
  release_next_kernel();
  if (row >= args.rows) return;
  const Quotient place = split(row, args.heads);
  const auto address = [&](const RowsView& view) { return row_address(view, place.whole, place.rest); };

  // NOLINTBEGIN(modernize-use-auto): `read` is no cast
  const float first_lse = read<float>(address(args.first.lse));
  const float second_lse = read<float>(address(args.second.lse));
  // NOLINTEND(modernize-use-auto)
  const float maximum = greater(greater(first_lse, second_lse), kNoMaximum / kLog2E);
  const float first = power_of_two((first_lse - maximum) * kLog2E);
  const float second = power_of_two((second_lse - maximum) * kLog2E);
  const float factor = reciprocal(first + second);
  // The row of a result that has no weight may hold anything.
  const auto share = [&](float weight, float value) { return weight == 0 ? 0 : weight * factor * value; };

  for (int column = 4 * lane_index(); column < kValueDim; column += 4 * kWaveSize) {
    Pack<float, 4> values = read_output(address(args.first.out), column);
    const Pack<float, 4> others = read_output(address(args.second.out), column);
    SEGATTN_UNROLL
    for (int index = 0; index < 4; ++index) values[index] = share(first, values[index]) + share(second, others[index]);
    write_output(address(args.merged.out), column, values);
  }
  reconverge();  // every lane has read the log-sum-exp that this may overwrite
  if (lane_index() == 0) write_lse(args.merged.lse, place.whole, place.rest, {maximum * kLog2E, first + second});
}

}  // namespace segattn::kernel
