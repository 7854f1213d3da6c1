#include "tuner/search/space/candidates.hpp"

#include <algorithm>
#include <optional>

#include "runtime/dispatch/copied_tiles.hpp"
#include "runtime/dispatch/hopper_tiles.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/staged_tiles.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/variant.hpp"
#include "segattn/detail/distance.hpp"
#include "tuner/search/space/space.hpp"

namespace segattn::tuner {
namespace {

template <class Change>
Knobs changed(Knobs knobs, const Change& change) {
  change(knobs);
  return knobs;
}

Knobs with_stages(Knobs knobs, int stages) {
  knobs.stages = stages;
  return knobs;
}

Knobs with_keys(Knobs knobs, int tile_keys) {
  knobs.tile_keys = tile_keys;
  return knobs;
}

std::vector<Knobs> hopper_tiles(const Target& target, const Knobs& usual, int rows) {
  std::vector<Knobs> tiles{usual};
  if (const auto tall = three_warpgroup_tile(target); tall && rows > 128)
    tiles.insert(tiles.end(), {*tall, tile_for_rows(target, 128)});
  // Smaller tiles spread a small batch over more CUs, and waste less along the diagonal.
  if (usual.tile_rows > 64 && rows <= 4096) tiles.push_back(tile_for_rows(target, 64));
  if (usual.tile_rows == 128 && rows <= 4096) tiles.push_back(with_short_steps(target, usual));
  if (usual.tile_rows == 64) tiles.push_back(with_stages(with_keys(usual, 64), 3));
  if (rows <= 512) tiles.push_back(tile_for_rows(target, most_portable_rows(target)));
  return tiles;
}

std::vector<Knobs> portable_tiles(const Target& target, const Knobs& usual, int rows) {
  const bool amd = target.arch->vendor == Vendor::amd;
  std::vector<Knobs> tiles{usual, with_stages(usual, 3)};
  if (usual.key_split > 1) tiles.push_back(halved(usual));
  if (usual.key_split > 1 && !amd) tiles.push_back(with_stages(halved(usual), 3));
  // Heads that share their cache lines stay closer together in short steps, and wide ones gain from long steps.
  if (!amd && is_block_format(target.layer.key_format()) && usual.key_split > 1)
    tiles.push_back(with_keys(halved(usual), usual.tile_keys / 4));
  if (usual.dim_split > 1) tiles.push_back(with_keys(usual, 2 * usual.tile_keys));
  if (usual.tile_keys >= 32 * usual.key_split)
    tiles.push_back(with_stages(with_keys(usual, usual.tile_keys / 2), amd ? 2 : 3));
  if (has_hopper_tiles(target)) tiles.push_back(tile_for_rows(target, 64));
  if (usual.loop == MainLoop::dot) {
    // With no matrix unit to wait for, more waves hide more of the LDS's latency, if the registers allow them.
    tiles.push_back(changed(usual, [](Knobs& knobs) { knobs.occupancy = 5; }));
    tiles.push_back(with_keys(usual, 2 * usual.tile_keys));
  }
  if (rows > 64) tiles.push_back(tile_for_rows(target, usual.tile_rows / 2));
  if (const std::optional<Knobs> tall = prefill_tile(target, rows)) {
    // Waves of 32 rows read half as much of the LDS, and twice the waves halve the staging.
    tiles.insert(tiles.end(), {*tall, changed(*tall, [](Knobs& knobs) { knobs.waves /= 2; })});
    if (tall->waves == 12) {
      tiles.push_back(changed(*tall, [](Knobs& knobs) {
        knobs.tile_rows *= 2;
        knobs.waves *= 2;
      }));
    }
  } else if (rows >= 2 * usual.tile_rows) {
    // Twice the rows halve the staging for each product; on the same waves, they also halve the reads of LDS.
    const Knobs taller = changed(usual, [](Knobs& knobs) { knobs.tile_rows *= 2; });
    tiles.push_back(taller);
    tiles.push_back(changed(taller, [](Knobs& knobs) { knobs.waves *= 2; }));
  }
  return tiles;
}

std::vector<Launch> launch_candidates(const Target& target, const Shape& shape, const Config& config) {
  Knobs knobs = config.main.knobs;
  const int span = detail::attention_span(target.layer, shape);
  const int segments = with_segments(target, shape, config).main.segments;
  const int persistent = knobs.loop == MainLoop::hopper ? 1 : 0;
  std::vector<Launch> launches{{.knobs = knobs, .segments = segments, .workgroups_per_cu = persistent}};
  if (shape.batch == 1 && segments > 1) {
    launches.push_back({.knobs = knobs, .segments = segments / 2, .workgroups_per_cu = persistent});
  }
  // The hardware's own dealing evens out lengths that differ.
  if ((shape.batch > 1 || target.layer.chunk > 0) && persistent > 0 &&
      sharing_rows(target.layer, shape) > knobs.tile_rows) {
    launches.push_back({.knobs = knobs, .segments = segments});
  }
  knobs.schedule = Schedule::balanced;
  if (span > 2 * knobs.tile_keys)
    launches.push_back({.knobs = knobs, .workgroups_per_cu = workgroups_to_fill(target, knobs)});
  return launches;
}

// A tall tile of the portable loop loads too few keys at a time, and fixed segments cannot even out long requests.
bool serves_decodes_too(const Target& target, const Shape& shape, const Launch& launch) {
  constexpr int kMostKeysUnbalanced = 2048;
  const bool balanced = launch.knobs.schedule == Schedule::balanced;
  if (launch.knobs.loop == MainLoop::portable) return balanced && launch.knobs.tile_rows <= 64;
  return balanced ||
         (launch.workgroups_per_cu > 0 && detail::attention_span(target.layer, shape) <= kMostKeysUnbalanced);
}

}  // namespace

std::vector<Config> candidates(const Target& target, const Shape& shape) {
  const Config selected = fitted_selector(target, shape);
  std::vector<Config> configs{selected};
  const auto add = [&](const Config& config) {
    const bool known = std::ranges::find(configs, config) != configs.end();
    if (!known && !config_problem(*target.arch, target.layer, config)) configs.push_back(config);
  };
  const int rows = sharing_rows(target.layer, shape);
  const Knobs usual = tile_for_rows(target, rows);
  for (const Knobs& knobs :
       usual.loop == MainLoop::hopper ? hopper_tiles(target, usual, rows) : portable_tiles(target, usual, rows)) {
    if (variant_problem(make_variant(*target.arch, target.layer, knobs))) continue;
    Config config{.main = {.knobs = knobs}};
    if (detail::is_mixed(shape) && knobs.tile_rows > 32) config.short_queries = short_query_launch(target);
    for (const Launch& launch : launch_candidates(target, shape, config)) {
      add({.main = launch, .short_queries = config.short_queries});
      // One launch for both kinds of request overlaps the one's arithmetic with the other's reads.
      if (config.short_queries && serves_decodes_too(target, shape, launch)) add({.main = launch});
    }
  }
  return configs;
}

}  // namespace segattn::tuner
