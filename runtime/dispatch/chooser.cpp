#include "runtime/dispatch/chooser.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/validate.hpp"
#include "runtime/dispatch/variant.hpp"
#include "segattn/detail/likeness.hpp"

namespace segattn {
namespace {

std::size_t row_workspace_bytes(const Target& target, const Row& row, const Config& config, const Shape& limits) {
  const auto bound = [&](const Launch& launch, std::int64_t cut_slots) {
    const bool balanced = launch.knobs.schedule == Schedule::balanced;
    return workspace_bound(target.layer, limits, launch.knobs,
                           balanced ? std::int64_t{2} * launch.workgroups_per_cu * target.compute_units : cut_slots);
  };
  const Launch& main = config.main;
  const std::int64_t tuned = main.segments > 1 ? main_tiles(row.layer, row.shape, config) * main.segments : 0;
  const std::size_t bytes = bound(main, std::max(tuned, slot_budget(main.knobs, target.compute_units)));
  const auto& brief = config.short_queries;
  if (!brief) return bytes;
  const std::int64_t requests = std::int64_t{limits.batch} * target.layer.kv_heads;
  return std::max(bytes, bound(*brief, brief->segments > 1 ? requests * brief->segments : 0));
}

Target tuned_target(const Target& target, const Row& row) {
  return {.arch = target.arch,
          .compute_units = row.compute_units > 0 ? row.compute_units : target.compute_units,
          .layer = row.layer};
}

std::optional<std::string> config_flaw(const BuiltVariants& built, const Config& config, std::array<int, 2> residents) {
  if (auto flaw = built.flaw(config.main, residents[0])) return flaw;
  return config.short_queries ? built.flaw(*config.short_queries, residents[1]) : std::nullopt;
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
  SiblingFinder finder;
  for (const Entry& entry : entries_) finder.add(entry.row);
  for (Entry& entry : entries_) entry.siblings = finder.siblings_of(entry.row, tuned_target(target_, entry.row));
}

void Chooser::add(const Row& row, int table, int line, bool fallback) {
  // A row that today's kernels cannot build is passed over.
  if (!detail::serves(row, target_.layer) || config_problem(*target_.arch, target_.layer, row.config)) return;
  entries_.push_back({.tiles = main_tiles(row.layer, row.shape, row.config),
                      .seats = seats_for(target_, row.config.main.knobs),
                      .usual_segments = segments_to_fill(tuned_target(target_, row), row.shape, row.config),
                      .row = row,
                      .table = table,
                      .line = line,
                      .fallback = fallback});
  index_.add(row, target_.layer, fallback);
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
  const bool is_own_cell = shape == entry.row.shape && target_.compute_units == entry.row.compute_units &&
                           target_.layer.kv_heads == entry.row.layer.kv_heads;
  if (!entry.siblings.empty() && !is_own_cell)
    choice.config = best_of_siblings(target_, shape, choice.config, entry.siblings);
  if (choice.config != entry.row.config) choice.source = Source::estimated;  // that config was never timed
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

template <class Visit>
void Chooser::for_each_config(const Shape& limits, const Visit& visit) const {
  for (const Entry& entry : entries_) {
    if (!reaches(entry.row, limits)) continue;
    visit(entry.row, entry.row.config);
    for (const Sibling& sibling : entry.siblings) visit(entry.row, sibling.config);
  }
}

std::vector<Knobs> Chooser::variants(const Shape& limits) const {
  std::vector<Knobs> variants = fitted_variants(target_, limits);
  const auto add = [&](const Launch& launch) {
    if (std::ranges::find(variants, launch.knobs) == variants.end()) variants.push_back(launch.knobs);
  };
  for_each_config(limits, [&](const Row& /*row*/, const Config& config) {
    add(config.main);
    if (config.short_queries) add(*config.short_queries);
  });
  return variants;
}

std::vector<Chooser::PassedOver> Chooser::pass_over_flawed(const BuiltVariants& built, const Shape& limits) {
  std::vector<PassedOver> passed;
  index_ = {};
  for (Entry& entry : std::exchange(entries_, {})) {
    if (reaches(entry.row, limits)) {
      if (auto flaw = config_flaw(built, entry.row.config, entry.row.resident_workgroups)) {
        passed.push_back({.table = entry.table, .line = entry.line, .flaw = *std::move(flaw)});
        continue;
      }
      std::erase_if(entry.siblings,
                    [&](const Sibling& sibling) { return config_flaw(built, sibling.config, {}).has_value(); });
    }
    index_.add(entry.row, target_.layer, entry.fallback);
    entries_.push_back(std::move(entry));
  }
  return passed;
}

std::size_t Chooser::workspace_bytes(const Shape& limits) const {
  std::size_t bytes = fitted_workspace_bytes(target_, limits);
  for_each_config(limits, [&](const Row& row, const Config& config) {
    bytes = std::max(bytes, row_workspace_bytes(target_, row, config, limits));
  });
  return bytes;
}

}  // namespace segattn
