#include "tuner/report/figures.hpp"

#include <algorithm>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/dispatch/step_counts.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

std::optional<double> gain_of(const TunedRow& row) {
  if (row.speedup > 0) return row.speedup;
  return row.departure.empty() ? std::optional(1.0) : std::nullopt;
}

double limit_us(const Arch& arch, const Workload& workload, const Config& config) {
  const Work work = least_work(workload);
  const double bytes_per_us = arch.gigabytes_per_second * 1e3;
  const bool doubled = kernel::has_fp8_scores(to_spec(arch, workload.layer, config.main.knobs));
  const double flop_per_us = arch.matrix_teraflops * (doubled ? 2e6 : 1e6);
  return std::max(work.bytes / bytes_per_us, work.flop / flop_per_us);
}

std::optional<double> share_of_limit(const TunedRow& row) {
  if (!row.time || row.time->median <= 0) return std::nullopt;
  return limit_us(*row.setup.arch, make_workload(row.cell, Spread::uniform), row.config) / row.time->median;
}

std::optional<double> loop_bound(const TunedRow& row) {
  const Variant variant = variants_of(row).front();
  if (row.cell.shape.max_query_len == 1 || variant_problem(variant)) return std::nullopt;
  return bound_teraflops(variant, row.footprints.front().step);
}

}  // namespace segattn::tuner
