#include "runtime/dispatch/chooser.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <optional>
#include <tuple>

#include "runtime/dispatch/hopper_rounds.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/validate.hpp"
#include "runtime/dispatch/variant.hpp"

namespace segattn {
namespace {

std::size_t row_workspace_bytes(const Target& target, const Row& row, const Shape& limits) {
  const auto bound = [&](const Launch& launch, std::int64_t cut_slots) {
    const bool balanced = launch.knobs.schedule == Schedule::balanced;
    return workspace_bound(target.layer, limits, launch.knobs,
                           balanced ? std::int64_t{2} * launch.workgroups_per_cu * target.compute_units : cut_slots);
  };
  const Launch& main = row.config.main;
  const std::int64_t tuned = main.segments > 1 ? main_tiles(row.layer, row.shape, row.config) * main.segments : 0;
  const std::size_t bytes = bound(main, std::max(tuned, slot_budget(main.knobs, target.compute_units)));
  const auto& brief = row.config.short_queries;
  if (!brief) return bytes;
  const std::int64_t requests = std::int64_t{limits.batch} * target.layer.kv_heads;
  return std::max(bytes, bound(*brief, brief->segments > 1 ? requests * brief->segments : 0));
}

Target tuned_target(const Target& target, const Row& row) {
  return {.arch = target.arch,
          .compute_units = row.compute_units > 0 ? row.compute_units : target.compute_units,
          .layer = row.layer};
}

// For the Hopper loop, which has a seat on each CU.
Config with_segments(const Target& target, Config config, const Shape& shape) {
  if (config.main.knobs.schedule != Schedule::segments) return config;
  const Load load{.tiles = main_tiles(target.layer, shape, config), .seats = target.compute_units};
  config.main.segments = segments_to_fill(target, shape, config.main.knobs, load);
  return config;
}

TileSet validated_tiles(const Target& target) {
  validate_layer(target.layer);
  return TileSet::prepared(target);
}

}  // namespace

Chooser::Chooser(const Target& target, const Table& table) : Chooser(target, TableSet::only(table)) {}

Chooser::Chooser(const Target& target, const TableSet& tables) : target_(target), tiles_(validated_tiles(target)) {
  for (int number = 0; const TableSet::Member& table : tables.members()) {
    for (const ListedRow& listed : *table.rows) add(listed.row, number, listed.line, table.built_in);
    ++number;
  }
  const auto is_hoppers = [](const Entry& entry) { return entry.row.config.main.knobs.loop == MainLoop::hopper; };
  // Rows can be many, and those in one place have much the same tiles.
  std::map<std::tuple<int, Schedule, int, int>, const Entry*> by_place;
  for (const Entry& entry : entries_) {
    const Knobs& knobs = entry.row.config.main.knobs;
    if (is_hoppers(entry))
      by_place.try_emplace({knobs.tile_rows, knobs.schedule, entry.point.keys / detail::kOctave,
                            entry.point.query / (2 * detail::kOctave)},
                           &entry);
  }
  std::vector<const Entry*> donors;
  donors.reserve(by_place.size());
  for (const auto& [place, entry] : by_place) donors.push_back(entry);
  for (Entry& entry : entries_) {
    if (is_hoppers(entry)) find_siblings(entry, donors);
  }
}

void Chooser::add(const Row& row, int table, int line, bool fallback) {
  // A row that today's kernels cannot build is passed over.
  if (!detail::serves(row, target_.layer) || config_problem(*target_.arch, target_.layer, row.config)) return;
  entries_.push_back({.point = detail::locate(row),
                      .tiles = main_tiles(row.layer, row.shape, row.config),
                      .seats = seats_for(target_, row.config.main.knobs),
                      .usual_segments = segments_to_fill(tuned_target(target_, row), row.shape, row.config),
                      .row = row,
                      .table = table,
                      .line = line});
  index_.add(row, target_.layer, fallback);
}

void Chooser::find_siblings(Entry& entry, std::span<const Entry* const> donors) const {
  const Row& row = entry.row;
  const Knobs& knobs = row.config.main.knobs;
  const auto kind = [](const Knobs& one) { return std::pair(one.tile_rows, one.schedule); };
  std::map<std::pair<int, Schedule>, std::pair<int, Knobs>> nearest;
  for (const Entry* donor : donors) {
    const Knobs& theirs = donor->row.config.main.knobs;
    const int gap =
        (2 * std::abs(donor->point.keys - entry.point.keys)) + std::abs(donor->point.query - entry.point.query);
    auto& [least, found] = nearest.try_emplace(kind(theirs), gap, theirs).first->second;
    if (gap < least) std::tie(least, found) = std::tie(gap, theirs);
  }
  nearest.erase(kind(knobs));
  const Target own = tuned_target(target_, row);
  const HopperRounds rounds(own, row.shape);
  for (const auto& [key, found] : nearest) {
    const Config sibling{.main = {.knobs = found.second, .workgroups_per_cu = 1},
                         .short_queries = row.config.short_queries};
    const double overrated = rounds.cost(row.config) / rounds.cost(with_segments(own, sibling, row.shape));
    // The row has beaten it there, but partly by what changes from shape to shape.
    entry.siblings.push_back({.config = sibling, .handicap = std::sqrt(std::max(overrated, 1.0))});
  }
}

// A row's segments were right for its own number of tiles and CUs, and another number can leave half the device idle.
int Chooser::adapted_segments(const Entry& entry, const Shape& shape) const {
  const Row& row = entry.row;
  const Launch& launch = row.config.main;
  if (launch.knobs.schedule != Schedule::segments) return 1;
  const std::int64_t tiles = main_tiles(target_.layer, shape, row.config);
  const int span = detail::attention_span(target_.layer, shape);
  const int tuned_span = detail::attention_span(row.layer, row.shape);
  if (target_.compute_units == row.compute_units && tiles == entry.tiles && span <= tuned_span) return launch.segments;
  const int usual = segments_to_fill(target_, shape, launch.knobs, {.tiles = tiles, .seats = entry.seats});
  // Where fewer than the usual were best, they are so for like lengths too.
  const bool takes_fewer = launch.segments < entry.usual_segments && span / 2 <= tuned_span;
  return takes_fewer ? std::max(usual * launch.segments / entry.usual_segments, 1) : usual;
}

Choice Chooser::choose(const Shape& shape) const {
  const std::optional<std::size_t> nearest = index_.nearest(target_.layer, shape);
  if (!nearest) return {.source = Source::heuristic, .config = fitted_selector(tiles_, shape)};
  const Entry& entry = entries_[*nearest];
  Choice choice{.source = entry.row.source,
                .config = entry.row.config,
                .table = entry.table,
                .line = entry.line,
                .row_shape = entry.row.shape};
  choice.config.main.segments = adapted_segments(entry, shape);
  if (entry.siblings.empty() || (shape == entry.row.shape && target_.compute_units == entry.row.compute_units &&
                                 target_.layer.kv_heads == entry.row.layer.kv_heads))
    return choice;
  constexpr double kWorthASibling = 1.04 * 1.04 * 1.04;
  const HopperRounds rounds(target_, shape);
  double least = rounds.cost(choice.config) / kWorthASibling;
  for (const Sibling& sibling : entry.siblings) {
    const Config config = with_segments(target_, sibling.config, shape);
    const double cost = rounds.cost(config) * sibling.handicap;
    if (cost < least) std::tie(least, choice.config) = std::tie(cost, config);
  }
  return choice;
}

bool Chooser::reaches(const Row& row, const Shape& limits) const {
  const detail::Point most = detail::locate(target_.layer, limits);
  const detail::Point point = detail::locate(row);
  detail::Point closest = point;
  closest.streams = std::min(closest.streams, most.streams);
  closest.query = std::min(closest.query, most.query);
  closest.keys = std::min(closest.keys, most.keys);
  return detail::distance(point, closest) < detail::kOutOfReach;
}

int Chooser::table_for(const Row& row) const {
  const std::optional<std::size_t> nearest = index_.nearest(row.layer, row.shape);
  return nearest ? entries_[*nearest].table : -1;
}

std::vector<Row> Chooser::rows_in_reach(const Shape& limits) const {
  std::vector<Row> rows;
  for (const Entry& entry : entries_) {
    if (!reaches(entry.row, limits)) continue;
    rows.push_back(entry.row);
    for (const Sibling& sibling : entry.siblings) rows.emplace_back(entry.row).config = sibling.config;
  }
  return rows;
}

std::vector<Knobs> Chooser::variants(const Shape& limits) const {
  std::vector<Knobs> variants = fitted_variants(target_, limits);
  for (const Row& row : rows_in_reach(limits)) {
    for (const Launch& launch : {row.config.main, row.config.short_queries.value_or(row.config.main)}) {
      if (std::ranges::find(variants, launch.knobs) == variants.end()) variants.push_back(launch.knobs);
    }
  }
  return variants;
}

std::size_t Chooser::workspace_bytes(const Shape& limits) const {
  std::size_t bytes = fitted_workspace_bytes(target_, limits);
  for (const Row& row : rows_in_reach(limits)) bytes = std::max(bytes, row_workspace_bytes(target_, row, limits));
  return bytes;
}

}  // namespace segattn
