#include "runtime/dispatch/chooser.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <tuple>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/validate.hpp"
#include "runtime/dispatch/variant.hpp"

namespace segattn {
namespace {

// Visits items that are sorted by `position`, from `origin` outwards. A direction ends when `visit(item, gap)` is
// false.
template <class Item, class Position, class Visit>
void visit_outwards(std::span<const Item> items, int origin, const Position& position, const Visit& visit) {
  const auto middle = std::ranges::lower_bound(items, origin, {}, position);
  for (auto up = middle; up != items.end() && visit(*up, position(*up) - origin);) ++up;
  for (auto down = middle; down != items.begin() && visit(down[-1], origin - position(down[-1]));) --down;
}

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

}  // namespace

Chooser::Chooser(const Target& target, const Table& table) : target_(target) {
  validate_layer(target.layer);
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const Row& row = table.rows[index];
    // A row that today's kernels cannot build is passed over.
    if (!detail::serves(row, target.layer) || config_problem(*target.arch, target.layer, row.config)) continue;
    const Entry entry{.point = detail::locate(row),
                      .tie_break = (detail::mismatches(row.layer, target.layer) << 24U) + static_cast<int>(index),
                      .tiles = main_tiles(row.layer, row.shape, row.config),
                      .seats = seats_for(target, row.config.main.knobs),
                      .row = row};
    const Group key{.query = entry.point.query, .mixed = entry.point.mixed, .penalty = detail::source_penalty(row)};
    const auto place = [](const Group& group) { return std::tuple(group.query, group.mixed, group.penalty); };
    auto group = std::ranges::lower_bound(groups_, place(key), {}, place);
    if (group == groups_.end() || place(*group) != place(key)) group = groups_.insert(group, key);
    group->entries.push_back(entry);
  }
  for (Group& group : groups_)
    std::ranges::sort(group.entries, {}, [](const Entry& entry) { return entry.point.streams; });
}

// What `lookup` finds, without visiting the rows whose query length and batch alone put them behind the best.
const Chooser::Entry* Chooser::nearest(const detail::Point& point) const {
  int best_distance = detail::kOutOfReach - 1;
  const Entry* best = nullptr;
  const auto visit_group = [&](const Group& group, int query_gap) {
    const int least = detail::kQueryWeight * query_gap;
    if (query_gap > detail::kReach || least > best_distance) return false;
    if (group.mixed != point.mixed) return true;
    const auto visit_entry = [&](const Entry& entry, int gap) {
      const int so_far = group.penalty + least + (detail::kStreamsWeight * gap);
      if (gap > detail::kReach || so_far > best_distance) return false;
      if (so_far + std::abs(entry.point.keys - point.keys) > best_distance) return true;
      const int distance = detail::distance(entry.point, point) + group.penalty;
      if (distance > best_distance) return true;
      if (distance < best_distance || best == nullptr || entry.tie_break < best->tie_break) best = &entry;
      best_distance = distance;
      return true;
    };
    visit_outwards<Entry>(
        group.entries, point.streams, [](const Entry& entry) { return int{entry.point.streams}; }, visit_entry);
    return true;
  };
  visit_outwards<Group>(groups_, point.query, [](const Group& group) { return group.query; }, visit_group);
  return best;
}

// A row's segments were right for its own number of tiles and CUs, and another number can leave half the device idle.
int Chooser::adapted_segments(const Entry& entry, const Shape& shape) const {
  const Row& row = entry.row;
  const Launch& launch = row.config.main;
  if (launch.knobs.schedule != Schedule::segments) return 1;
  const std::int64_t tiles = main_tiles(target_.layer, shape, row.config);
  const bool longer = detail::attention_span(target_.layer, shape) > detail::attention_span(row.layer, row.shape);
  if (target_.compute_units == row.compute_units && tiles == entry.tiles && !longer) return launch.segments;
  return segments_to_fill(target_, shape, launch.knobs, {.tiles = tiles, .seats = entry.seats});
}

Choice Chooser::choose(const Shape& shape) const {
  const Entry* entry = nearest(detail::locate(target_.layer, shape));
  if (entry == nullptr) return {.source = Source::heuristic, .config = fitted_selector(target_, shape)};
  Choice choice{.source = entry->row.source, .config = entry->row.config};
  choice.config.main.segments = adapted_segments(*entry, shape);
  return choice;
}

std::vector<Row> Chooser::rows_in_reach(const Shape& limits) const {
  const detail::Point most = detail::locate(target_.layer, limits);
  std::vector<Row> rows;
  for (const Group& group : groups_) {
    for (const Entry& entry : group.entries) {
      detail::Point closest = entry.point;
      closest.streams = std::min(closest.streams, most.streams);
      closest.query = std::min(closest.query, most.query);
      closest.keys = std::min(closest.keys, most.keys);
      if (detail::distance(entry.point, closest) < detail::kOutOfReach) rows.push_back(entry.row);
    }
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
