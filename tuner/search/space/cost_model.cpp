#include "tuner/search/space/cost_model.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/arithmetic.hpp"

namespace segattn::tuner {
namespace {

// Round figures for a discrete GPU, fitted to no device.
constexpr double kLaunchUs = 3;
constexpr double kMemoryLatencyUs = 0.7;
constexpr double kStartUpUs = 3 * kMemoryLatencyUs;  // a work item finds its request, its queries and its first pages
constexpr double kCycleUs = 1 / 2400.0;
constexpr double kSharedBytesPerCycle = 128;  // for each CU
constexpr double kShareOfBandwidth = 0.9;
constexpr double kCacheSpeedup = 6;    // generous, so that few departures rest on a guess about caches
constexpr double kPiecesInFlight = 8;  // of one tile, in the merge
constexpr double kMatrixFlop = 2 * 16 * 16 * 16;

// What a launch has to do in a workload.
struct LaunchWork {
  double tiles = 0;
  double steps = 0;    // key tiles, over all row tiles
  double longest = 0;  // of one row tile
  double pieces = 0;   // segments that are not empty
  double rows = 0;
  double distinct_keys = 0;
};

LaunchWork count_work(const Workload& workload, const Launch& launch, const LaunchPlan& plan) {
  const Layer layer = narrowed_layer(workload);
  const int tile_rows = launch.knobs.tile_rows;
  const double heads = layer.kv_heads;
  LaunchWork work;
  for (const Request& request : workload.requests) {
    if (request.query_len < plan.min_query_len || request.query_len > plan.max_query_len) continue;
    const int rows = request.query_len * layer.group();
    const auto keys_of = [&](int row) { return visible_keys(layer, request, row / layer.group()); };
    for (int row = 0; row < rows; row += tile_rows) {
      const int keys = keys_of(std::min(row + tile_rows, rows) - 1).end - keys_of(row).begin;
      const int steps = ceil_div(keys, launch.knobs.tile_keys);
      work.tiles += heads;
      work.steps += heads * steps;
      work.longest = std::max<double>(work.longest, steps);
      work.pieces += heads * ceil_div(steps, std::max(ceil_div(steps, plan.segments), plan.min_share));
    }
    work.rows += heads * rows;
    work.distinct_keys += heads * visible_keys(layer, request).size();
  }
  return work;
}

bool multiplies_in_fp8(const Variant& variant) {
  const Layer& layer = variant.layer;
  const bool has_instructions = variant.arch->family == Family::rdna4 || variant.knobs.loop == MainLoop::hopper;
  return has_instructions && layer.dtype == Format::fp8_e4m3 && layer.key_format() == layer.dtype &&
         layer.value_format() == layer.dtype;
}

StepCounts analytic_step(const Variant& variant) {
  constexpr double kPerScore = 12;  // instructions for scale, maximum, exponential, sum and conversion
  constexpr double kDotFlop = 4;
  const Knobs& knobs = variant.knobs;
  const Layer& layer = variant.layer;
  const double scores = 1.0 * knobs.tile_rows * knobs.tile_keys;
  const double row_waves = std::max(1.0, 1.0 * knobs.waves / (knobs.key_split * knobs.column_split));
  // Waves that split V's columns each compute the scores, unless they share out the dims and exchange their sums.
  const double dims = (1.0 * layer.dim * knobs.column_split / knobs.dim_split) + layer.value_dim();
  const double exchanged = knobs.dim_split > 1 ? scores * knobs.dim_split * (1 + knobs.dim_split) : 0;
  const int own_values = layer.v_in_k ? 0 : layer.value_dim();
  const double shared_bytes =
      (2.0 * knobs.tile_keys * (layer.dim + own_values + (row_waves * dims))) + (sizeof(float) * exchanged);
  const auto is_converted = [&](Format format) { return element_bytes(format) == 1 && !multiplies_in_fp8(variant); };
  const double conversions =
      1.0 * knobs.tile_keys *
      ((is_converted(layer.key_format()) ? layer.dim : 0) + (is_converted(layer.value_format()) ? own_values : 0));
  const double flop = 2 * scores * dims;
  const bool dot = knobs.loop == MainLoop::dot;
  const double of_lanes =
      (kPerScore * scores * knobs.column_split) + conversions + (shared_bytes / 8) + (dot ? flop / kDotFlop : 0);
  return {.matrix = dot ? 0 : flop / kMatrixFlop,
          .other = of_lanes / variant.arch->wave_size,
          .shared_bytes = shared_bytes};
}

// Of a SIMD's time, for one product of 16 x 16 x 16.
double matrix_us(const Variant& variant) {
  const Arch& arch = *variant.arch;
  if (variant.knobs.loop == MainLoop::dot) return 0;
  const double teraflops = arch.matrix_teraflops * (multiplies_in_fp8(variant) ? 2 : 1);
  return kMatrixFlop * arch.compute_units * arch.simds_per_cu / teraflops / 1e6;
}

// Microseconds for one key tile.
struct Pace {
  double crowded = 0;  // of a multiprocessor's time, when other workgroups fill the gaps
  double alone = 0;    // for a workgroup that has only its own waves to hide latency with
};

Pace pace_of(const Variant& variant, const Build& build) {
  const Arch& arch = *variant.arch;
  const StepCounts step = build.step.other > 0 ? build.step : analytic_step(variant);
  const int cycles = arch.wave_size == 64 ? 4 : 1;  // CDNA takes a wave through its 16 lanes in four turns
  const double issue = (step.matrix * matrix_us(variant)) + (step.other * cycles * kCycleUs);
  const double shared = step.shared_bytes / kSharedBytesPerCycle * kCycleUs;
  const int simds = arch.simds_per_cu * arch.cus_per_multiprocessor;
  const double compute = (issue / std::min(variant.knobs.waves, simds)) + shared;
  const int tiles_ahead = variant.knobs.stages - 1;
  return {.crowded = std::max(issue / simds, shared / arch.cus_per_multiprocessor),
          .alone = tiles_ahead > 0 ? std::max(compute, kMemoryLatencyUs / tiles_ahead) : compute + kMemoryLatencyUs};
}

// How the work is dealt out to workgroups.
struct Deal {
  double items = 0;
  double longest = 0;      // steps of one item
  double starts = 0;       // row tiles that an item begins
  double cut_pieces = 0;   // that go through the workspace
  double most_pieces = 0;  // of one row tile
};

Deal deal_out(const LaunchWork& work, const Launch& launch, const LaunchPlan& plan) {
  if (launch.knobs.schedule == Schedule::segments) {
    const double share = std::max<double>(std::ceil(work.longest / plan.segments), plan.min_share);
    return {.items = work.pieces,
            .longest = std::min(share, work.longest),
            .starts = 1,
            .cut_pieces = work.pieces > work.tiles ? work.pieces : 0,
            .most_pieces = std::ceil(work.longest / share)};
  }
  const double share = std::max<double>(std::ceil(work.steps / plan.workgroups), plan.min_share);
  const double items = std::ceil(work.steps / share);
  return {.items = items,
          .longest = share,
          .starts = 1 + (work.tiles / items),
          .cut_pieces = items + std::min(items, work.tiles),
          .most_pieces = 1 + (work.longest / share)};
}

void add_launch(Cost& cost, const Target& target, const Workload& workload, const Launch& launch,
                const LaunchPlan& plan, const Build& build) {
  if (plan.workgroups == 0) return;
  cost.overhead += kLaunchUs * (plan.merge_records > 0 ? 2 : 1);
  const LaunchWork work = count_work(workload, launch, plan);
  if (work.steps == 0) return;
  const Arch& arch = *target.arch;
  const Layer& layer = workload.layer;
  const Variant variant = make_variant(arch, layer, launch.knobs);
  const Pace pace = pace_of(variant, build);
  const Deal deal = deal_out(work, launch, plan);

  const double bytes_per_us = kShareOfBandwidth * arch.gigabytes_per_second * 1e3;
  const double key_bytes = 1.0 * token_bytes(layer) / layer.kv_heads;
  const double query_bytes = row_bytes(layer.dtype, layer.dim) + row_bytes(layer.output_format(), layer.value_dim());
  const double memory = std::max((work.distinct_keys * key_bytes) + (work.rows * query_bytes),
                                 work.steps * launch.knobs.tile_keys * key_bytes / kCacheSpeedup) /
                        bytes_per_us;

  const double multiprocessors = std::max(1.0, 1.0 * target.compute_units / arch.cus_per_multiprocessor);
  const double slots =
      std::min<double>(plan.workgroups, multiprocessors * resident_workgroups(variant, build.resources));
  const double mean = work.steps / deal.items;
  const double start_up = deal.starts * kStartUpUs;
  const double busy = std::max(memory, work.steps * pace.crowded / multiprocessors);
  const double span = std::max({busy, std::ceil(deal.items / multiprocessors) * mean * pace.crowded,
                                std::ceil(deal.items / slots) * (start_up + (mean * pace.alone)),
                                start_up + (deal.longest * pace.alone)});
  cost.memory += memory;
  cost.instructions += busy - memory;
  cost.idleness += span - busy;
  if (plan.merge_records == 0) return;
  const double partial_bytes = deal.cut_pieces * (work.rows / work.tiles) * layer.value_dim() * sizeof(float);
  cost.overhead += (2 * partial_bytes / bytes_per_us) + (deal.most_pieces / kPiecesInFlight * kMemoryLatencyUs);
}

}  // namespace

Cost estimate_cost(const Target& target, const Workload& workload, const Config& config, const BuildOf& build_of) {
  const ConfigPlan plan = plan_config(workload.layer, workload.shape, config, target.compute_units);
  Cost cost;
  add_launch(cost, target, workload, config.main, plan.main, build_of(config.main.knobs));
  if (const auto& second = config.short_queries) {
    add_launch(cost, target, workload, *second, plan.short_queries, build_of(second->knobs));
  }
  return cost;
}

Saving main_saving(const Cost& from, const Cost& to) {
  const std::array savings{from.memory - to.memory, from.instructions - to.instructions, from.idleness - to.idleness,
                           from.overhead - to.overhead};
  return static_cast<Saving>(std::ranges::max_element(savings) - savings.begin());
}

bool is_trusted(Saving saving, const Target& target, const Shape& shape) {
  // The model knows nothing of how the Hopper loop overlaps its work.
  return saving == Saving::idleness && (shape.max_query_len == 1 || !has_hopper_tiles(target));
}

}  // namespace segattn::tuner
