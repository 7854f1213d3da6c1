#include "tuner/report/figures.hpp"

#include <algorithm>

#include "runtime/dispatch/variant.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {
namespace {

// An fp8 cache alone is widened, and meets its queries at the rate of 16 bits.
bool multiplies_in_fp8(const Arch& arch, const Layer& layer) {
  const bool all_fp8 =
      layer.dtype == Format::fp8_e4m3 && layer.key_format() == layer.dtype && layer.value_format() == layer.dtype;
  return all_fp8 && (arch.family == Family::rdna4 || arch.has_hopper_loop);
}

}  // namespace

std::optional<double> gain_of(const TunedRow& row) {
  if (row.speedup > 0) return row.speedup;
  return row.departure.empty() ? std::optional(1.0) : std::nullopt;
}

std::optional<double> share_of_limit(const TunedRow& row) {
  if (!row.time || row.time->median <= 0) return std::nullopt;
  const Arch& arch = *row.setup.arch;
  const Work work = least_work(make_workload(row.cell, Spread::uniform));
  const double bytes_per_us = arch.gigabytes_per_second * 1e3;
  const double flop_per_us = arch.matrix_teraflops * (multiplies_in_fp8(arch, row.cell.layer) ? 2e6 : 1e6);
  return std::max(work.bytes / bytes_per_us, work.flop / flop_per_us) / row.time->median;
}

bool is_stale(const Setup& setup) {
  static const std::string today = kernel_source_hash();
  return setup.source_hash != today;
}

}  // namespace segattn::tuner
