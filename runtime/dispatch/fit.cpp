#include "runtime/dispatch/fit.hpp"

#include <algorithm>
#include <bit>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "segattn/table.hpp"

namespace segattn {
namespace {

// vLLM's segment counts fill a card of this size.
constexpr int kSelectorComputeUnits = 64;
// Up to here a tile's keys are too few for a cut to repay its merge.
constexpr int kShortSpan = 512;

bool has_long_keys(const Layer& layer, const Shape& shape) {
  const int span = detail::attention_span(layer, shape);
  return span > kShortSpan && span >= 2 * shape.max_query_len;
}

Knobs fitted_tile(const Target& target, const Shape& shape, const vllm::Selection& selection) {
  const int rows = std::max(shape.max_query_len, 1) * target.layer.group();
  if (target.arch->vendor == Vendor::amd) return selected_tile(target, selection, rows);
  // With heads of 256, mma.sync falls behind the memory as soon as a tile has two blocks of rows.
  const bool wants_wgmma = has_hopper_tiles(target) && target.layer.dim > 192 && rows > 16;
  const Knobs knobs = tile_for_rows(target, wants_wgmma ? std::max(rows, 64) : rows);
  // Where requests have only a few of the largest steps, more workgroups hide each other's starts and ends.
  const bool few_steps = knobs.tile_keys == 128 && detail::attention_span(target.layer, shape) <= 1024;
  return few_steps && knobs.tile_rows == 16 && knobs.key_split > 1 ? halved(knobs) : knobs;
}

// Key tiles for each workgroup, if every request were as long as the bound.
std::int64_t steps_per_workgroup(const Target& target, const Shape& shape, const Config& config) {
  const Knobs& knobs = config.main.knobs;
  const std::int64_t steps =
      main_tiles(target.layer, shape, config) * ceil_div(detail::attention_span(target.layer, shape), knobs.tile_keys);
  return ceil_div(steps, seats_for(target, knobs));
}

// A batch that is over in a few steps gains more from reaching more CUs than from a tall tile's reuse of keys.
Knobs spread_if_small(const Target& target, const Shape& shape, const Knobs& knobs) {
  constexpr int kFewSteps = 8;
  if (knobs.loop != MainLoop::hopper) return knobs;
  const Config lower{.main = {.knobs = tile_for_rows(target, 64)}};
  const bool one_round = main_tiles(target.layer, shape, lower) <= target.compute_units;
  return one_round && steps_per_workgroup(target, shape, lower) <= kFewSteps ? lower.main.knobs : knobs;
}

// The Hopper loop's spare warpgroups stand by during a decode, so it can serve a whole mixed batch. A second launch
// still repays a long prefill, and fp8, which a producer beside several warpgroups widens slower than memory sends it.
bool wants_second_launch(const Target& target, const Shape& shape, const Knobs& knobs) {
  constexpr int kLongPrefill = 1024;
  if (!detail::is_mixed(shape) || knobs.tile_rows <= 32 || target.layer.group() > 32) return false;
  if (knobs.loop != MainLoop::hopper) return true;
  if (detail::attention_span(target.layer, shape) <= kShortSpan) return false;
  return shape.max_query_len > kLongPrefill || !has_long_keys(target.layer, shape) ||
         (is_fp8(target.layer.cache) && knobs.tile_rows > 64);
}

Launch balanced(const Target& target, Knobs knobs) {
  knobs.schedule = Schedule::balanced;
  return {.knobs = knobs, .workgroups_per_cu = workgroups_to_fill(target, knobs)};
}

// The selector knows nothing of how lengths differ within a batch, and fixed segments are many times too slow when they
// differ much. So its segments serve single requests, and prefills, whose many tiles spread the load by themselves.
Launch fitted_launch(const Target& target, const Shape& shape, const Config& config, int splits) {
  const Knobs& knobs = config.main.knobs;
  const bool amd = target.arch->vendor == Vendor::amd;
  // With a workgroup for each key tile there is nothing to even out.
  const bool may_be_uneven = shape.batch > 1 && (amd || steps_per_workgroup(target, shape, config) > 1);
  if (may_be_uneven && has_long_keys(target.layer, shape)) return balanced(target, knobs);
  if (!amd) {
    return {.knobs = knobs,
            .segments = segments_to_fill(target, shape, config),
            .workgroups_per_cu = knobs.loop == MainLoop::hopper ? 1 : 0};
  }
  const std::int64_t tiles = std::max<std::int64_t>(main_tiles(target.layer, shape, config), 1);
  const std::int64_t scaled = std::int64_t{splits} * target.compute_units / kSelectorComputeUnits;
  const std::int64_t segments = std::min({scaled, slot_budget(knobs, target.compute_units) / tiles, std::int64_t{256}});
  return {.knobs = knobs, .segments = splits > 1 ? static_cast<int>(std::max<std::int64_t>(segments, 1)) : 1};
}

// The tile is a step function of the two lengths. Its steps lie at or next to powers of two, at small query lengths,
// and where the sequence has just outgrown the query.
std::vector<int> probes(int limit, int dense_up_to) {
  std::vector<int> values{limit};
  for (int value = 0; value <= dense_up_to; ++value) values.push_back(value);
  for (int power = 1; power / 2 <= limit; power *= 2) values.insert(values.end(), {power - 1, power, power + 1});
  std::erase_if(values, [limit](int value) { return value > limit; });
  return values;
}

}  // namespace

vllm::Selection selector_answer(const Layer& layer, const Shape& shape) {
  return value_or_throw(
      vllm::select({.batch = std::max(shape.batch, 1),
                    .max_query_len = std::max(shape.max_query_len, 1),
                    .max_seq_len = detail::attention_span(layer, shape),
                    .query_heads = layer.query_heads,
                    .kv_heads = layer.kv_heads,
                    .dim = std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(layer.dim))), 64, 256),
                    .fp8 = element_bytes(layer.cache) == 1}));
}

Launch short_query_launch(const Target& target) {
  return balanced(target, tile_for_rows(target, std::min(target.layer.group(), 32)));
}

Config fitted_selector(const Target& target, const Shape& shape) {
  const vllm::Selection selection = selector_answer(target.layer, shape);
  Config config{.main = {.knobs = spread_if_small(target, shape, fitted_tile(target, shape, selection))}};
  if (wants_second_launch(target, shape, config.main.knobs)) config.short_queries = short_query_launch(target);
  config.main = fitted_launch(target, shape, config, selection.splits);
  return config;
}

std::vector<Knobs> fitted_variants(const Target& target, const Shape& limits) {
  std::vector<Knobs> variants;
  const auto add = [&](Knobs knobs, Schedule schedule) {
    knobs.schedule = schedule;
    if (std::ranges::find(variants, knobs) == variants.end()) variants.push_back(knobs);
  };
  const bool balances = limits.batch > 1 && detail::attention_span(target.layer, limits) > kShortSpan;
  const auto add_tile = [&](const Knobs& knobs) {
    add(knobs, Schedule::segments);
    if (balances) add(knobs, Schedule::balanced);
  };
  for (const int query_len : probes(limits.max_query_len, 256)) {
    std::vector<int> seq_lens = probes(limits.max_seq_len, 0);
    for (const int beyond : {0, 1, 257}) seq_lens.push_back(std::min(query_len + beyond, limits.max_seq_len));
    for (const int seq_len : seq_lens) {
      for (const int batch : {1, std::min(limits.batch, 2)}) {
        const Shape shape{.batch = batch, .tokens = query_len, .max_query_len = query_len, .max_seq_len = seq_len};
        const Knobs knobs = fitted_tile(target, shape, selector_answer(target.layer, shape));
        add_tile(knobs);
        if (knobs.loop == MainLoop::hopper) add_tile(tile_for_rows(target, 64));
        if (knobs.tile_rows > 32 && limits.batch > 0) add(short_query_launch(target).knobs, Schedule::balanced);
      }
    }
  }
  return variants;
}

std::size_t fitted_workspace_bytes(const Target& target, const Shape& limits) {
  std::size_t bytes = 0;
  for (const Knobs& knobs : fitted_variants(target, limits)) {
    bytes = std::max(bytes, workspace_bound(target.layer, limits, knobs, slot_budget(knobs, target.compute_units)));
  }
  return bytes;
}

}  // namespace segattn
