#include "runtime/dispatch/step_counts.hpp"

#include <algorithm>

#include "runtime/dispatch/kernel_spec.hpp"

namespace segattn {

// On RDNA no vector instruction overlaps a WMMA of the same SIMD, so their cycles add up. The LDS works beside both.
double counted_step_us(const Variant& variant, const StepCounts& step) {
  constexpr double kSharedBytesPerCycle = 128;
  constexpr double kMatrixFlop = 2 * 16 * 16 * 16;
  const Arch& arch = *variant.arch;
  const kernel::Spec spec = to_spec(variant);
  const double product_us = kMatrixFlop * arch.compute_units / arch.matrix_teraflops * 1e-6;
  const int wmma_cycles = spec.unit == kernel::Unit::wmma_gfx12 ? 16 : 32;
  const double cycle_us = kernel::has_wmma(spec) ? product_us * arch.simds_per_cu / wmma_cycles : 1 / 2400.0;
  const int turns = arch.wave_size == 64 ? 4 : 1;  // in which CDNA takes a wave through its 16 lanes
  // Products in fp8 take half the time.
  const double scores = 1.0 * kernel::dim_blocks(spec) / (kernel::dim_blocks(spec) + kernel::column_blocks(spec));
  const double products = step.matrix * (kernel::has_fp8_scores(spec) ? 1 - (scores / 2) : 1);
  return std::max((products * product_us) + (step.other * turns * cycle_us / arch.simds_per_cu),
                  step.shared_bytes / kSharedBytesPerCycle * cycle_us);
}

std::optional<double> bound_teraflops(const Variant& variant, const StepCounts& step) {
  if (!kernel::has_wmma(to_spec(variant)) || step.matrix <= 0) return std::nullopt;
  const Layer& layer = variant.layer;
  const double flop = 2.0 * variant.knobs.tile_rows * variant.knobs.tile_keys * (layer.dim + layer.value_dim());
  return flop * variant.arch->compute_units / counted_step_us(variant, step) * 1e-6;
}

}  // namespace segattn
