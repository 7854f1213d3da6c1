#include "runtime/dispatch/selector_config.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "kernels/spec/spec.hpp"
#include "runtime/dispatch/copied_tiles.hpp"
#include "runtime/dispatch/hopper_tiles.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/staged_tiles.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "segattn/detail/distance.hpp"

namespace segattn {
namespace {

// vLLM's segment counts fill a card of this size.
constexpr int kSelectorComputeUnits = 64;
// Up to here a tile's keys are too few for a cut to repay its merge.
constexpr int kShortSpan = 512;
constexpr int kShortStepsSpan = 2048;

// Only AMD's tiles and segments follow the selector.
vllm::Selection selection_for(const Target& target, const Shape& shape) {
  return target.arch->vendor == Vendor::amd ? selector_answer(target.layer, shape) : vllm::Selection{};
}

// The tile that the rules give, and perhaps others. A smaller one spreads a small batch over more CUs.
std::array<Knobs, 3> tiles_for(const Target& target, int rows, const vllm::Selection& selection) {
  if (target.arch->vendor == Vendor::amd) {
    const Knobs tile = selected_tile(target, selection, rows);
    return {prefill_tile(target, rows).value_or(tile), tile, tile};
  }
  const Knobs tile = tile_for_rows(target, rows);
  if (tile.loop == MainLoop::hopper) {
    const Knobs tall = rows > 256 ? three_warpgroup_tile(target).value_or(tile) : tile;
    return {tall, tile_for_rows(target, std::min(rows, 128)), tile_for_rows(target, 64)};
  }
  return {tile, tile, tile.tile_keys == 128 && tile.tile_rows == 16 && tile.key_split > 1 ? halved(tile) : tile};
}

// That read the same keys.
int rows_of(const Layer& layer, const Shape& shape) {
  return (layer.top_keys > 0 ? 1 : std::max(shape.max_query_len, 1)) * layer.group();
}

bool fills_device(const Target& target, const Shape& shape, const Knobs& tile) {
  const std::int64_t tiles = std::int64_t{shape.tokens} * target.layer.query_heads / tile.tile_rows;
  return tiles * target.arch->cus_per_multiprocessor >= target.compute_units;
}

// There a third warpgroup mostly waits. Narrower heads still gain from it, since their softmax takes longer.
bool is_mostly_diagonal(const Layer& layer, const Shape& shape, const Knobs& tile) {
  constexpr int kMostKeys = 1024;
  return tile.loop == MainLoop::hopper && layer.causal && layer.dim == 128 && shape.max_seq_len <= kMostKeys;
}

// A single prompt needs it only where its tiles leave much of their last round empty.
bool may_balance(const Layer& layer, const Shape& shape, const Knobs& tile) {
  const bool takes_few_rounds = tile.loop == MainLoop::hopper && tile.tile_rows > 64;
  return (shape.batch > 1 || takes_few_rounds) && detail::attention_span(layer, shape) > kShortSpan;
}

// The Hopper loop overlaps them with the prompts instead, unless it would convert their keys more slowly than they
// come.
bool splits_off_decodes(const Layer& layer, const Knobs& tile) {
  const bool overlaps = tile.loop == MainLoop::hopper && has_16_bit_keys(layer);
  return !overlaps && tile.tile_rows > kernel::kShortRows && layer.group() <= kernel::kShortRows && layer.top_keys == 0;
}

Launch segmented(const Target& target, const Shape& shape, const Knobs& tile) {
  const bool is_short = detail::attention_span(target.layer, shape) <= kShortStepsSpan;
  return {.knobs = is_short ? with_short_steps(target, tile) : tile,
          .workgroups_per_cu = tile.loop == MainLoop::hopper ? 1 : 0};
}

Launch balanced(const Target& target, Knobs tile) {
  tile.schedule = Schedule::balanced;
  return {.knobs = tile, .workgroups_per_cu = workgroups_to_fill(target, tile)};
}

int selected_segments(const Target& target, const Shape& shape, const Config& config, int splits) {
  const std::int64_t tiles = std::max<std::int64_t>(main_tiles(target.layer, shape, config), 1);
  const std::int64_t scaled = std::int64_t{splits} * target.compute_units / kSelectorComputeUnits;
  const std::int64_t most = std::min<std::int64_t>(slot_budget(config.main.knobs, target.compute_units) / tiles, 256);
  return splits > 1 ? static_cast<int>(std::max<std::int64_t>(std::min(scaled, most), 1)) : 1;
}

Launch invariant_launch(const Target& target, int rows, Schedule schedule) {
  Launch launch = balanced(target, invariant_tile(target, rows));
  launch.knobs.schedule = schedule;
  return launch;
}

// All of these give the same bits. Segments become items of their own where the tiles cannot fill the device.
Config invariant_config(const Target& target, const Shape& shape) {
  const Layer& layer = target.layer;
  const int rows = rows_of(layer, shape);
  Config config{.main = invariant_launch(target, rows, Schedule::balanced)};
  const int tile_rows = config.main.knobs.tile_rows;
  const bool is_long = detail::attention_span(layer, shape) > kernel::kFixedSegmentKeys;
  const std::int64_t each = ceil_div(std::max(shape.max_query_len, 1) * query_rows(layer, tile_rows), tile_rows);
  const bool is_few = each == 1 || each * shape.batch * layer.kv_heads * 4 <= std::int64_t{3} * target.compute_units;
  if (!is_long || !is_few) config.main.knobs.schedule = Schedule::segments;
  if (!is_few && detail::is_mixed(shape) && layer.top_keys == 0)
    config.short_queries = invariant_launch(target, layer.group(), Schedule::balanced);
  return config;
}

std::vector<Launch> invariant_launches(const Target& target, const Shape& limits) {
  std::vector<Launch> launches;
  for (const int rows : {16, 32, 64, 128, 256}) {
    for (const Schedule schedule : {Schedule::segments, Schedule::balanced}) {
      const Launch launch =
          invariant_launch(target, std::clamp(rows, target.layer.group(), rows_of(target.layer, limits)), schedule);
      if (std::ranges::count(launches, launch) == 0) launches.push_back(launch);
    }
  }
  return launches;
}

// The tile is a step function of the two lengths. Its steps lie at or next to powers of two, at small query lengths,
// and where the sequence has just outgrown the query.
std::vector<int> probes(int limit, int dense_up_to) {
  std::vector<int> values{limit};
  for (int value = 0; value <= dense_up_to; ++value) values.push_back(value);
  for (int power = 1; power / 2 <= limit; power *= 2) values.insert(values.end(), {power - 1, power, power + 1});
  std::erase_if(values, [limit](int value) { return value > limit; });
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

}  // namespace

vllm::Selection selector_answer(const Layer& layer, const Shape& shape) {
  return value_or_throw(vllm::select({.batch = std::max(shape.batch, 1),
                                      .max_query_len = std::max(shape.max_query_len, 1),
                                      .max_seq_len = detail::attention_span(layer, shape),
                                      .query_heads = layer.query_heads,
                                      .kv_heads = layer.kv_heads,
                                      .dim = std::clamp(power_above(layer.dim), 64, 256),
                                      .fp8 = element_bytes(layer.key_format()) == 1}));
}

Launch short_query_launch(const Target& target) {
  return balanced(target, tile_for_rows(target, std::min(target.layer.group(), 32)));
}

// The selector knows nothing of how lengths differ within a batch, and fixed segments are many times too slow when they
// differ much. So its segments serve single requests, and prefills, whose many tiles spread the load by themselves.
// Decodes that ride along with a prefill get a launch of their own, unless the Hopper loop can overlap the two. The fit
// may depart from each of these rules.
Config fitted_selector(const Target& target, const Shape& shape) {
  const Layer& layer = target.layer;
  if (layer.invariant) return invariant_config(target, shape);
  const vllm::Selection selection = selection_for(target, shape);
  std::array tiles = tiles_for(target, rows_of(layer, shape), selection);
  if (target.arch->vendor == Vendor::amd && !fills_device(target, shape, tiles[0])) std::swap(tiles[0], tiles[1]);
  const bool balances = shape.batch > 1 && may_balance(layer, shape, tiles[0]) &&
                        detail::attention_span(layer, shape) >= 2 * shape.max_query_len;
  std::optional<Launch> second;
  if (detail::is_mixed(shape) && splits_off_decodes(layer, tiles[0])) second = short_query_launch(target);
  if (is_mostly_diagonal(layer, shape, tiles[0])) tiles[0] = tiles[1];
  constexpr unsigned kChoices = 4 * std::tuple_size_v<decltype(tiles)>;
  std::array<Candidate, kChoices> candidates;
  std::size_t count = 0;
  for (unsigned departures = 0; departures < kChoices; ++departures) {
    const bool other_schedule = (departures & 1U) != 0;
    const bool one_launch = (departures & 2U) != 0;
    const bool is_balanced = balances != other_schedule;
    const Knobs& tile = tiles.at(departures / 4);
    if ((other_schedule && !may_balance(layer, shape, tile)) || (one_launch && !second)) continue;
    Config config{.main = segmented(target, shape, tile), .short_queries = one_launch ? std::nullopt : second};
    config.main.segments = selected_segments(target, shape, config, selection.splits);
    if (is_balanced) config.main = balanced(target, tile);
    candidates.at(count++) = {.config = config, .octaves = departures == 0 ? 0.0 : 1.0};
  }
  return fit(target, shape, std::span(candidates).first(count)).config;
}

std::vector<Knobs> fitted_variants(const Target& target, const Shape& limits) {
  std::vector<Knobs> variants;
  const auto add = [&](const Knobs& knobs) {
    if (std::ranges::count(variants, knobs) == 0) variants.push_back(knobs);
  };
  if (target.layer.invariant) {
    for (const Launch& launch : invariant_launches(target, limits)) add(launch.knobs);
    return variants;
  }
  std::vector<std::pair<int, vllm::Selection>> asked;  // finding a tile takes long, and few shapes differ in it
  const auto add_tiles = [&](const Shape& shape) {
    const int rows = rows_of(target.layer, shape);
    std::pair question(rows < 1024 ? static_cast<int>(std::bit_width(static_cast<unsigned>(rows - 1))) : -1,
                       selection_for(target, shape));
    question.second.splits = 1;
    if (std::ranges::count(asked, question) > 0) return;
    asked.push_back(question);
    for (const Knobs& tile : tiles_for(target, rows, question.second)) {
      add(with_short_steps(target, tile));
      add(segmented(target, limits, tile).knobs);
      if (may_balance(target.layer, limits, tile)) add(balanced(target, tile).knobs);
      if (splits_off_decodes(target.layer, tile)) add(short_query_launch(target).knobs);
    }
  };
  const std::vector<int> usual_seq_lens = probes(limits.max_seq_len, 0);
  for (const int query_len : probes(limits.max_query_len, 256)) {
    std::vector<int> seq_lens = usual_seq_lens;
    for (const int beyond : {0, 1, 257}) seq_lens.push_back(std::min(query_len + beyond, limits.max_seq_len));
    for (const int seq_len : seq_lens) {
      for (const int batch : {1, std::min(limits.batch, 2)}) {
        add_tiles({.batch = batch, .tokens = query_len, .max_query_len = query_len, .max_seq_len = seq_len});
      }
    }
  }
  return variants;
}

std::size_t fitted_workspace_bytes(const Target& target, const Shape& limits, std::span<const Knobs> variants) {
  std::size_t bytes = 0;
  if (target.layer.invariant) {
    for (const Launch& launch : invariant_launches(target, limits))
      bytes = std::max(bytes, invariant_workspace_bound(target.layer, launch, target.compute_units));
    return bytes;
  }
  for (const Knobs& knobs : variants) {
    bytes = std::max(bytes, workspace_bound(target.layer, limits, knobs, slot_budget(knobs, target.compute_units)));
  }
  return bytes;
}

}  // namespace segattn
