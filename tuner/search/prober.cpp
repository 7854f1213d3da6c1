#include "tuner/search/prober.hpp"

#include <algorithm>

#include "tuner/grid/order.hpp"
#include "tuner/search/contest.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kConfigsAround = 9;
constexpr double kNoise = 0.01;

}  // namespace

Prober::Prober(Venue& venue, const std::vector<TunedRow>& table, double max_loss)
    : venue_(&venue), choices_(venue.setup, table), worth_a_cell_(1 + std::max(max_loss, kNoise) + kNoise) {
  for (const TunedRow& row : table) rows_[{.layer = row.cell.layer}].emplace_back(row.cell, row.config);
}

// The nearest few that differ in more than their pipeline's depth.
std::vector<Config> Prober::configs_around(const Cell& probe) const {
  const auto rows = rows_.find({.layer = probe.layer});
  if (rows == rows_.end()) return {};
  std::multimap<int, const Config*> by_gap;
  for (const auto& [cell, config] : rows->second) by_gap.emplace(gap_between(probe, cell), &config);
  std::vector<Config> configs;
  for (const auto& [gap, config] : by_gap) {
    const auto is_alike = [config = config](Config other) {
      other.main.segments = config->main.segments;
      other.main.workgroups_per_cu = config->main.workgroups_per_cu;
      other.main.knobs.stages = config->main.knobs.stages;
      return other == *config;
    };
    if (std::ranges::none_of(configs, is_alike))
      configs.push_back(borrowed_config(venue_->target(probe), probe.shape, *config));
    if (configs.size() == kConfigsAround) break;
  }
  return configs;
}

const Standing* Prober::check(const Cell& probe) {
  const Config given = choices_.choose(probe);
  std::vector<Config> configs{given, fitted_selector(venue_->target(probe), probe.shape)};
  std::ranges::copy(configs_around(probe), std::back_inserter(configs));
  std::optional<double> ratio = screen_in_cell(*venue_, probe, configs);
  const Standing* added = nullptr;
  if (!ratio || *ratio >= worth_a_cell_) {
    Standing standing = measure_cell(*venue_, probe, configs, Depth::steps);
    if (standing.partial || standing.contenders.empty()) return nullptr;
    // The winner's own time is a little too good, since luck helped it win.
    const auto scores = compare_in_cell(*venue_, probe, std::array{given, standing.contenders[0].row.config});
    const std::optional<Timing>& of_table = scores[0];
    const std::optional<Timing>& tuned = scores[1];
    ratio = of_table && tuned ? std::optional(of_table->median / tuned->median) : std::nullopt;
    for (Contender& contender : standing.contenders) contender.row.between = true;
    if (tuned && ratio.value_or(worth_a_cell_) >= worth_a_cell_) added = &(round_.added[probe] = std::move(standing));
  }
  if (ratio) ratios_.push_back(*ratio);
  round_.probes.insert(probe);
  return added;
}

ProbeRound Prober::round() const {
  ProbeRound round = round_;
  round.losses = summarize_losses(ratios_);
  return round;
}

}  // namespace segattn::tuner
