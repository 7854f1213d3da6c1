#include "tuner/search/variant_trials.hpp"

#include <algorithm>

#include "runtime/dispatch/fit.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/measure/gpu/timer.hpp"
#include "tuner/search/cell/context.hpp"
#include "tuner/support/progress.hpp"

namespace segattn::tuner {
namespace {

Shape shape_to_try(const ServingVariant& variant) {
  constexpr int kMostRequestsTried = 4;
  constexpr int kMostKeysTried = 2000;  // several steps of any tile, and then part of one
  const Shape& limits = variant.limits;
  const int batch = std::min(kMostRequestsTried, limits.batch);
  const int keys = std::min(kMostKeysTried, limits.max_seq_len);
  const int queries =
      std::clamp(variant.knobs.tile_rows / variant.layer.group(), 1, std::min(limits.max_query_len, keys));
  return {.batch = batch, .tokens = batch * queries, .max_query_len = queries, .max_seq_len = keys};
}

Config config_to_try(const Target& target, const Shape& shape, const Knobs& knobs) {
  const Config config{.main = {.knobs = knobs, .workgroups_per_cu = workgroups_to_fill(target, knobs)}};
  return target.layer.invariant ? config : with_segments(target, shape, config);
}

}  // namespace

std::map<std::string, VariantTrial> try_variants(const Machine& machine, const ServingVariants& variants) {
  const TracedCells untraced;
  Timer timer(machine, Budget(), SearchOptions().patience, untraced);
  Progress progress("timing", variants.size(), Budget());
  std::map<std::string, VariantTrial> trials;
  for (const auto& [name, variant] : variants) {
    const Target target{
        .arch = machine.setup.arch, .compute_units = machine.setup.compute_units, .layer = variant.layer};
    const Shape shape = shape_to_try(variant);
    try {
      const Config config = config_to_try(target, shape, variant.knobs);
      trials[name] = {.shape = shape,
                      .trial = timer.run_trial({.layer = variant.layer, .shape = shape}, Spread::uniform, config, 0)};
    } catch (const CellFailure& failure) {
      fail(ErrorCode::unavailable, "cannot run {}: {}", name, failure.what());
    }
    progress.advance();
  }
  return trials;
}

}  // namespace segattn::tuner
