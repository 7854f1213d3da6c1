#include "tuner/search/space/space.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <set>

#include "runtime/dispatch/hopper_tiles.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/staged_tiles.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/arithmetic.hpp"
#include "segattn/detail/distance.hpp"

namespace segattn::tuner {
namespace {

constexpr int kBlockRows = 16;

// A tile by sizes that can change one at a time.
using TileAxes = std::array<int, 7>;

TileAxes axes_of(const Knobs& knobs) {
  const int row_waves = knobs.waves / (knobs.key_split * knobs.column_split);
  return {
      row_waves,       knobs.tile_rows / row_waves, knobs.key_split, knobs.tile_keys / knobs.key_split, knobs.stages,
      knobs.occupancy, knobs.column_split};
}

void add_pipelines(std::vector<Knobs>& tiles, Knobs knobs) {
  for (const int wave_keys : {16, 32, 64}) {
    knobs.tile_keys = wave_keys * knobs.key_split;
    for (knobs.stages = 2; knobs.stages <= 4; ++knobs.stages) tiles.push_back(knobs);
  }
}

void add_portable_tiles(std::vector<Knobs>& tiles, const Target& target, int rows) {
  const Knobs usual = tile_for_rows(target, std::min(rows, most_portable_rows(target)));
  const int most_rows = std::max(power_above(rows), kBlockRows);
  const bool amd = target.arch->vendor == Vendor::amd;
  Knobs knobs = usual;
  for (knobs.tile_rows = std::clamp(most_rows / 2, kBlockRows, std::min(usual.tile_rows * 2, 64));
       knobs.tile_rows <= std::min(most_rows, amd ? 256 : 128); knobs.tile_rows *= 2) {
    for (const int wave_rows : {kBlockRows, 2 * kBlockRows}) {
      for (knobs.key_split = 1; knobs.key_split <= (knobs.tile_rows > 64 ? 1 : 8); knobs.key_split *= 2) {
        knobs.waves = knobs.tile_rows / wave_rows * knobs.key_split * knobs.column_split;
        if (knobs.waves >= 1 && knobs.waves <= 8) add_pipelines(tiles, knobs);
      }
    }
  }
}

void add_prefill_tiles(std::vector<Knobs>& tiles, const Target& target, int rows) {
  const std::optional<Knobs> tall = prefill_tile(target, rows);
  if (!tall) return;
  for (const int waves : {12, 16, 24}) add_pipelines(tiles, with_row_waves(*tall, waves));
}

void add_hopper_tiles(std::vector<Knobs>& tiles, const Target& target, int rows) {
  if (target.layer.v_in_k) tiles.push_back(tile_for_rows(target, 64));  // none of the others fits MLA
  for (int waves = 4; waves <= 12 && (waves - 4) * kBlockRows < rows; waves += 4) {
    for (const int keys : {64, 80, 96, 128}) {
      if (target.layer.mask == MaskKind::additive && keys % 64 != 0) continue;  // MaskSurvey cannot glance at those
      for (const int stages : {2, 3, 4}) {
        tiles.push_back({.loop = MainLoop::hopper,
                         .tile_rows = waves * kBlockRows,
                         .tile_keys = keys,
                         .waves = waves,
                         .stages = stages});
      }
    }
  }
}

std::vector<Knobs> tiles_of_space(const Target& target, const Shape& shape) {
  const int rows = std::min(sharing_rows(target.layer, shape), 1024);
  std::vector<Knobs> tiles;
  add_portable_tiles(tiles, target, rows);
  add_prefill_tiles(tiles, target, rows);
  if (has_hopper_tiles(target) && (rows > kBlockRows || target.layer.v_in_k)) add_hopper_tiles(tiles, target, rows);
  std::erase_if(tiles,
                [&](const Knobs& knobs) { return variant_problem(make_variant(*target.arch, target.layer, knobs)); });
  return tiles;
}

// For each schedule, the values of the knob that says how finely it cuts the work.
std::set<int> cuts_of(const Target& target, const Shape& shape, const Config& config) {
  const Knobs& knobs = config.main.knobs;
  const int key_tiles = ceil_div(detail::attention_span(target.layer, shape), knobs.tile_keys);
  std::set<int> cuts;
  if (knobs.schedule == Schedule::balanced) {
    const int most = knobs.loop == MainLoop::hopper ? 1 : 2 * workgroups_to_fill(target, knobs);
    for (const int workgroups : {1, 2, 3, 4, 6, 8}) {
      if (workgroups <= most && key_tiles > 2) cuts.insert(workgroups);
    }
    return cuts;
  }
  const int usual = with_segments(target, shape, config).main.segments;
  const std::int64_t tiles = std::max<std::int64_t>(main_tiles(target.layer, shape, config), 1);
  const auto most = std::min<std::int64_t>({key_tiles, kMaxSegments, slot_budget(knobs, target.compute_units) / tiles});
  for (const int segments : {usual / 4, usual / 2, 2 * usual, 4 * usual}) {
    if (segments >= 1 && segments <= most) cuts.insert(segments);
  }
  cuts.insert(usual);
  return cuts;
}

int& cut_of(Launch& launch) {
  return launch.knobs.schedule == Schedule::balanced ? launch.workgroups_per_cu : launch.segments;
}

Config with_tile(const Target& target, const Shape& shape, Config config, Knobs tile) {
  tile.schedule = config.main.knobs.schedule;
  config.main.knobs = tile;
  if (tile.schedule == Schedule::balanced) config.main.workgroups_per_cu = workgroups_to_fill(target, tile);
  return with_segments(target, shape, config);
}

// Where the Hopper loop needs no conversion, large portable tiles hardly ever win, and are a third of what a search
// would compile.
bool is_outclassed(const Target& target, const Knobs& tile) {
  if (tile.loop == MainLoop::hopper || !has_hopper_tiles(target) || !has_16_bit_keys(target.layer)) return false;
  const int waves = tile.waves / tile.column_split;
  return tile.tile_rows > 32 || waves > 4 || tile.tile_rows * tile.key_split > kBlockRows * waves;
}

// The tile that is next along one axis, and differs least in the others.
std::optional<Knobs> next_tile(const std::vector<Knobs>& tiles, const Knobs& from, std::size_t axis, int direction) {
  const TileAxes origin = axes_of(from);
  std::optional<Knobs> next;
  std::pair<int, int> least;
  for (const Knobs& tile : tiles) {
    const TileAxes axes = axes_of(tile);
    std::pair distance{0, (axes.at(axis) - origin.at(axis)) * direction};
    if (tile.loop != from.loop || distance.second <= 0) continue;
    for (std::size_t other = 0; other < axes.size(); ++other)
      distance.first += axes.at(other) != origin.at(other) ? 1 : 0;
    if (distance.first > 2 || (next && distance >= least)) continue;
    next = tile;
    least = distance;
  }
  return next;
}

}  // namespace

std::vector<Config> search_space(const Target& target, const Shape& shape) {
  std::vector<Config> configs;
  const auto add_cuts = [&](Config config) {
    for (const int cut : cuts_of(target, shape, config)) {
      cut_of(config.main) = cut;
      configs.push_back(config);
      // The Hopper loop's workgroups may also loop over the segments.
      if (config.main.knobs.loop == MainLoop::hopper && config.main.knobs.schedule == Schedule::segments)
        configs.emplace_back(config).main.workgroups_per_cu = 1;
    }
  };
  for (Knobs knobs : tiles_of_space(target, shape)) {
    for (const Schedule schedule : {Schedule::segments, Schedule::balanced}) {
      knobs.schedule = schedule;
      add_cuts({.main = {.knobs = knobs}});
      if (detail::is_mixed(shape) && knobs.tile_rows > 32) {
        add_cuts({.main = {.knobs = knobs}, .short_queries = short_query_launch(target)});
      }
    }
  }
  return configs;
}

std::vector<Config> steps_from(const Target& target, const Shape& shape, const Config& config) {
  std::vector<Config> steps;
  const auto add = [&](const Config& step) {
    if (step != config && std::ranges::count(steps, step) == 0) steps.push_back(step);
  };
  const auto add_cut = [&](int cut) {
    Config step = config;
    cut_of(step.main) = cut;
    add(step);
  };
  const std::set<int> cuts = cuts_of(target, shape, config);
  Launch launch = config.main;
  if (const auto below = cuts.lower_bound(cut_of(launch)); below != cuts.begin()) add_cut(*std::prev(below));
  if (const auto above = cuts.upper_bound(cut_of(launch)); above != cuts.end()) add_cut(*above);

  std::vector<Knobs> tiles = tiles_of_space(target, shape);
  std::erase_if(tiles, [&](const Knobs& tile) { return is_outclassed(target, tile); });
  for (std::size_t axis = 0; axis < TileAxes().size(); ++axis) {
    for (const int direction : {-1, 1}) {
      if (const auto tile = next_tile(tiles, config.main.knobs, axis, direction))
        add(with_tile(target, shape, config, *tile));
    }
  }
  // The time does not fall or rise steadily with a tile's keys, since some sizes divide the lengths and others do not.
  for (const Knobs& tile : tiles) {
    Knobs same = config.main.knobs;
    same.tile_keys = tile.tile_keys;
    same.schedule = tile.schedule;
    if (same == tile && tile.tile_keys != config.main.knobs.tile_keys) add(with_tile(target, shape, config, tile));
  }
  return steps;
}

}  // namespace segattn::tuner
