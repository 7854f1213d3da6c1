#include "runtime/dispatch/chooser.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/validate.hpp"
#include "runtime/dispatch/variant.hpp"

namespace segattn {
namespace {

// A row's segments were right for its own number of tiles and CUs, and another number can leave half the device idle.
int adapted_segments(const Target& target, const Row& row, const Shape& shape) {
  const Launch& launch = row.config.main;
  if (launch.knobs.schedule != Schedule::segments) return 1;
  const bool as_tuned = target.compute_units == row.compute_units &&
                        main_tiles(target.layer, shape, row.config) == main_tiles(row.layer, row.shape, row.config);
  const bool longer = detail::attention_span(target.layer, shape) > detail::attention_span(row.layer, row.shape);
  return as_tuned && !longer ? launch.segments : segments_to_fill(target, shape, row.config);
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
  // A row that today's kernels cannot build is passed over.
  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const Row& row = table.rows[index];
    if (detail::serves(row.layer, target.layer) && !config_problem(*target.arch, target.layer, row.config))
      order.push_back(index);
  }
  const auto group_of = [](const Row& row) {
    return std::pair(detail::source_penalty(row), detail::locate(row).query);
  };
  std::ranges::sort(order, {}, [&](std::size_t index) { return group_of(table.rows[index]); });
  for (const std::size_t index : order) {
    const Row& row = table.rows[index];
    if (rows_.empty() || group_of(row) != group_of(rows_.back())) {
      groups_.push_back(
          {.query = detail::locate(row).query, .penalty = detail::source_penalty(row), .begin = rows_.size()});
    }
    rows_.push_back(row);
    points_.push_back(detail::locate(row));
    tie_breaks_.push_back((detail::mismatches(row.layer, target.layer) << 24U) + static_cast<int>(index));
    groups_.back().end = rows_.size();
  }
}

// What `lookup` finds, without visiting the groups that cannot hold it.
const Row* Chooser::nearest(const detail::Point& point) const {
  std::pair best_rank{detail::kOutOfReach, 0};
  const Row* best = nullptr;
  for (const Group& group : groups_) {
    const int gap = std::abs(group.query - point.query);
    if (gap > 2 * detail::kOctave || group.penalty + (detail::kQueryWeight * gap) > best_rank.first) continue;
    for (std::size_t index = group.begin; index < group.end; ++index) {
      const std::pair rank{detail::distance(points_[index], point) + group.penalty, tie_breaks_[index]};
      if (rank < best_rank) {
        best_rank = rank;
        best = &rows_[index];
      }
    }
  }
  return best;
}

Choice Chooser::choose(const Shape& shape) const {
  const Row* row = nearest(detail::locate(target_.layer, shape));
  if (row == nullptr) return {.source = Source::heuristic, .config = fitted_selector(target_, shape)};
  Choice choice{.source = row->source, .config = row->config};
  choice.config.main.segments = adapted_segments(target_, *row, shape);
  return choice;
}

bool Chooser::reachable(std::size_t row, const Shape& limits) const {
  const detail::Point most = detail::locate(target_.layer, limits);
  detail::Point closest = points_[row];
  closest.streams = std::min(closest.streams, most.streams);
  closest.query = std::min(closest.query, most.query);
  closest.keys = std::min(closest.keys, most.keys);
  return detail::distance(points_[row], closest) < detail::kOutOfReach;
}

std::vector<Knobs> Chooser::variants(const Shape& limits) const {
  std::vector<Knobs> variants = fitted_variants(target_, limits);
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (!reachable(index, limits)) continue;
    const Config& config = rows_[index].config;
    for (const Launch& launch : {config.main, config.short_queries.value_or(config.main)}) {
      if (std::ranges::find(variants, launch.knobs) == variants.end()) variants.push_back(launch.knobs);
    }
  }
  return variants;
}

std::size_t Chooser::workspace_bytes(const Shape& limits) const {
  std::size_t bytes = fitted_workspace_bytes(target_, limits);
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (reachable(index, limits)) bytes = std::max(bytes, row_workspace_bytes(target_, rows_[index], limits));
  }
  return bytes;
}

}  // namespace segattn
