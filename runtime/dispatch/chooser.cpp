#include "runtime/dispatch/chooser.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "runtime/dispatch/cost_model.hpp"
#include "runtime/dispatch/few_variants.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/prefix_sharing.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/validate/validate.hpp"
#include "segattn/detail/likeness.hpp"

namespace segattn {
namespace {

constexpr std::int16_t standing_of(Source source, bool built_in) {
  return static_cast<std::int16_t>((source == Source::measured ? 0 : 2) + (built_in ? 1 : 0));
}

std::size_t row_workspace_bytes(const Target& target, const Row& row, const Shape& limits) {
  const Config& config = row.config;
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

// Such a launch serves only some shapes, so it is never a row's.
bool shares_prefixes(const Config& config) {
  return config.main.knobs.schedule == Schedule::shared ||
         config.short_queries.value_or(config.main).knobs.schedule == Schedule::shared;
}

Target tuned_target(const Target& target, const Row& row) {
  return {.arch = target.arch,
          .compute_units = row.compute_units > 0 ? row.compute_units : target.compute_units,
          .layer = row.layer};
}

// A mixed row usually has one prompt among decodes, and says less of a batch of many unequal prompts.
double octaves_of_prompts(const Shape& row, const Shape& shape) {
  if (!detail::is_mixed(shape)) return 0;
  return std::abs(std::log2(likely_lengths(row).uniform.longest.count / likely_lengths(shape).uniform.longest.count));
}

std::optional<std::string> config_flaw(const BuiltVariants& built, const Config& config, std::array<int, 2> residents) {
  if (!built.has(config.main.knobs) || !built.has(config.short_queries.value_or(config.main).knobs))
    return std::nullopt;
  if (auto flaw = built.flaw(config.main, residents[0])) return flaw;
  return config.short_queries ? built.flaw(*config.short_queries, residents[1]) : std::nullopt;
}

}  // namespace

Chooser::Chooser(const Target& target, const Table& table) : Chooser(target, TableSet::only(table)) {}

Chooser::Chooser(const Target& target, const TableSet& tables) : target_(target) {
  validate_layer(target.layer);
  for (int number = 0; const TableSet::Member& table : tables.members()) {
    for (const auto& [row, line] : *table.rows) {
      // A row that today's kernels cannot build is passed over.
      if (!detail::serves(row, target.layer) || shares_prefixes(row.config) ||
          config_problem(*target.arch, target.layer, row.config))
        continue;
      const bool estimated = row.source != Source::measured;
      entries_.push_back(
          {.row = row,
           .table = number,
           .line = line,
           .repeats_selector = estimated && row.config == fitted_selector(tuned_target(target, row), row.shape)});
      places_.push_back({.point = detail::locate(row.layer, row.shape),
                         .standing = standing_of(row.source, table.built_in),
                         .mismatches = static_cast<std::int16_t>(detail::mismatches(row.layer, target.layer))});
    }
    ++number;
  }
  // A caller's rows stay as they were tuned. So does an estimate, which departs from the selector only to gain much.
  std::vector<Row*> shipped;
  for (Entry& entry : entries_) {
    if (tables.members()[entry.table].built_in && entry.row.source == Source::measured) shipped.push_back(&entry.row);
  }
  share_variants(target, shipped);
}

std::span<const Chooser::Near> Chooser::nearest(const Layer& layer, const Shape& shape, std::span<Near> room) const {
  const detail::Point point = detail::locate(layer, shape);
  std::size_t count = 0;
  for (std::size_t index = 0; index < places_.size(); ++index) {
    const Place& place = places_[index];
    const int distance = detail::distance(place.point, point);
    if (distance == detail::kOutOfReach) continue;
    const Near near{
        .rank = {place.standing, distance, place.mismatches, distance > 0 || entries_[index].row.shape != shape},
        .entry = &entries_[index]};
    if (count == room.size() && near.rank >= room.back().rank) continue;
    std::size_t at = std::min(count, room.size() - 1);
    for (; at > 0 && near.rank < room[at - 1].rank; --at) room[at] = room[at - 1];
    room[at] = near;
    count = std::min(count + 1, room.size());
  }
  while (count > 0 && std::get<0>(room[count - 1].rank) != std::get<0>(room[0].rank)) --count;
  return room.first(count);
}

Choice Chooser::choose(const Shape& shape) const {
  Choice choice = choose_unshared(shape);
  const Config config = with_shared_prefixes(target_, shape, choice.config);
  if (config != choice.config && choice.source == Source::measured) choice.source = Source::estimated;
  choice.config = config;
  return choice;
}

Choice Chooser::choose_unshared(const Shape& shape) const {
  std::array<Near, kMostCandidates> room;
  const std::span<const Near> rows = nearest(target_.layer, shape, room);
  if (rows.empty()) return {.source = Source::heuristic, .config = fitted_selector(target_, shape)};
  const auto served_by = [](const Entry& entry, const Config& config) {
    return Choice{.source = config == entry.row.config ? entry.row.source : Source::estimated,  // no other was timed
                  .config = config,
                  .table = entry.table,
                  .line = entry.line,
                  .row_shape = entry.row.shape};
  };
  const Entry& first = *rows.front().entry;
  if (first.repeats_selector) return served_by(first, fitted_selector(target_, shape));
  const Target tuned = tuned_target(target_, first.row);
  const bool is_own_cell = shape == first.row.shape && tuned.compute_units == target_.compute_units &&
                           tuned.layer.kv_heads == target_.layer.kv_heads && std::get<1>(rows.front().rank) == 0;
  if (is_own_cell) return served_by(first, first.row.config);
  std::array<Candidate, kMostCandidates + 1> candidates;
  const auto octaves_to = [](const Near& near) { return 1.0 * std::get<1>(near.rank) / detail::kLengthOctave; };
  std::ranges::transform(rows, candidates.begin(), [&](const Near& near) {
    const Row& row = near.entry->row;
    return Candidate{.config = row.config, .octaves = octaves_to(near) + octaves_of_prompts(row.shape, shape)};
  });
  // A built-in table is thin for most layers, and its nearest rows may all lack the schedule that the shape needs.
  std::size_t count = rows.size();
  if (std::get<0>(rows.front().rank) == standing_of(Source::measured, true))
    candidates.at(count++) = {.config = fitted_selector(target_, shape), .octaves = octaves_to(rows.front()) + 1};
  const Fitted fitted = fit(target_, shape, std::span(candidates).first(count));
  if (fitted.candidate == rows.size()) return {.source = Source::heuristic, .config = fitted.config};
  return served_by(*rows[fitted.candidate].entry, fitted.config);
}

bool Chooser::reaches(const Row& row, const Shape& limits) const {
  const detail::Point most = detail::locate(target_.layer, limits);
  const detail::Point point = detail::locate(row.layer, row.shape);
  detail::Point closest = point;
  closest.streams = std::min(closest.streams, most.streams);
  closest.query = std::min(closest.query, most.query);
  closest.keys = std::min(closest.keys, most.keys);
  return detail::distance(point, closest) < detail::kOutOfReach;
}

int Chooser::table_for(const Row& row) const {
  std::array<Near, 1> room;
  return nearest(row.layer, row.shape, room).empty() ? -1 : room[0].entry->table;
}

std::vector<Knobs> Chooser::variants(const Shape& limits) const {
  return variants(limits, fitted_variants(target_, limits));
}

std::vector<Knobs> Chooser::variants(const Shape& limits, std::vector<Knobs> fitted) const {
  std::vector<Knobs> variants = std::move(fitted);
  const auto add = [&](const Launch& launch) {
    if (std::ranges::find(variants, launch.knobs) == variants.end()) variants.push_back(launch.knobs);
  };
  for (const Entry& entry : entries_) {
    if (!reaches(entry.row, limits)) continue;
    add(entry.row.config.main);
    if (const auto& second = entry.row.config.short_queries) add(*second);
  }
  std::ranges::for_each(sharing_launches(target_, limits), add);
  return variants;
}

std::vector<Chooser::PassedOver> Chooser::pass_over_flawed(const BuiltVariants& built, const Shape& limits) {
  std::vector<PassedOver> passed;
  const std::vector<Place> places = std::exchange(places_, {});
  for (std::size_t index = 0; const Entry& entry : std::exchange(entries_, {})) {
    const Place& place = places[index++];
    const Row& row = entry.row;
    if (auto flaw = reaches(row, limits) ? config_flaw(built, row.config, row.resident_workgroups) : std::nullopt) {
      passed.push_back({.table = entry.table, .line = entry.line, .flaw = *std::move(flaw)});
    } else {
      entries_.push_back(entry);
      places_.push_back(place);
    }
  }
  return passed;
}

std::size_t Chooser::workspace_bytes(const Shape& limits) const {
  return workspace_bytes(limits, fitted_variants(target_, limits));
}

std::size_t Chooser::workspace_bytes(const Shape& limits, std::span<const Knobs> fitted) const {
  std::size_t bytes = fitted_workspace_bytes(target_, limits, fitted);
  for (const Entry& entry : entries_) {
    if (reaches(entry.row, limits)) bytes = std::max(bytes, row_workspace_bytes(target_, entry.row, limits));
  }
  for (const Launch& launch : sharing_launches(target_, limits))
    bytes = std::max(bytes, sharing_workspace_bound(target_.layer, limits, launch, target_.compute_units));
  return bytes;
}

}  // namespace segattn
