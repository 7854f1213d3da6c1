#include "tuner/search/candidates.hpp"

#include <algorithm>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/variant.hpp"
#include "segattn/table.hpp"

namespace segattn::tuner {
namespace {

// Tiles for requests of up to `rows` rows, around the family's usual one.
std::vector<Knobs> tiles_around(const Target& target, int rows) {
  const Knobs usual = tile_for_rows(target, rows);
  std::vector<Knobs> tiles{usual};
  const auto vary = [&](const auto& change) {
    tiles.push_back(usual);
    change(tiles.back());
  };
  vary([](Knobs& knobs) { knobs.stages = knobs.stages == 2 ? 3 : 2; });
  vary([](Knobs& knobs) { knobs.tile_keys /= 2; });
  if (rows > 64) tiles.push_back(tile_for_rows(target, usual.tile_rows / 2));
  return tiles;
}

std::vector<Launch> launches_of(const Target& target, const Shape& shape, const Config& config) {
  Knobs knobs = config.main.knobs;
  const int fill = workgroups_to_fill(target, knobs);
  const std::int64_t seats = std::int64_t{target.compute_units} * fill;
  const std::int64_t tiles = std::max<std::int64_t>(main_tiles(target.layer, shape, config), 1);
  const int key_tiles = detail::attention_span(target.layer, shape) / knobs.tile_keys;
  const auto segments = static_cast<int>(std::clamp<std::int64_t>(seats / tiles, 1, std::clamp(key_tiles, 1, 512)));
  std::vector<Launch> launches{
      {.knobs = knobs, .segments = segments, .workgroups_per_cu = knobs.loop == MainLoop::hopper ? 1 : 0}};
  knobs.schedule = Schedule::balanced;
  if (key_tiles > 2) launches.push_back({.knobs = knobs, .workgroups_per_cu = fill});
  return launches;
}

}  // namespace

std::vector<Config> candidates(const Target& target, const Shape& shape) {
  std::vector<Config> configs{fitted_selector(target, shape)};
  Config config{.short_queries = configs.front().short_queries};
  for (const Knobs& knobs : tiles_around(target, shape.max_query_len * target.layer.group())) {
    if (variant_problem(make_variant(*target.arch, target.layer, knobs))) continue;
    config.main.knobs = knobs;
    for (const Launch& launch : launches_of(target, shape, config)) {
      const Config candidate{.main = launch, .short_queries = config.short_queries};
      if (std::ranges::find(configs, candidate) == configs.end()) configs.push_back(candidate);
    }
  }
  return configs;
}

}  // namespace segattn::tuner
