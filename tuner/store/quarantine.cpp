#include "tuner/store/quarantine.hpp"

#include <algorithm>

namespace segattn::tuner {

std::optional<std::string> Quarantine::note(const Cell& cell, const Config& config, const Trial& trial) {
  std::string variants = variants_name(*arch_, cell.layer, config);
  std::set<Cell>& cells = (trial.confirmed() ? strikes_ : lapses_)[variants];
  cells.insert(cell);
  // A GPU's lapses fall on all variants alike, and those of a data race on one.
  std::size_t all_lapses = 0;
  for (const auto& [name, lapsed] : lapses_) all_lapses += lapsed.size();
  const bool habitual = trial.confirmed() ? cells.size() > 1 : cells.size() > 2 && 2 * cells.size() > all_lapses;
  if (trial.outcome != Outcome::wrong && !habitual) return std::nullopt;
  const bool fresh = barred_.emplace(variants, trial.outcome).second;
  if (trial.confirmed()) {
    doubted_.erase(variants);
  } else if (fresh) {
    doubted_.insert(variants);
  }
  return variants;
}

std::vector<std::string> Quarantine::bars_on(const Layer& layer, const Config& config) const {
  if (barred_.empty()) return {};
  std::vector<std::string> names{variants_name(*arch_, layer, config)};
  for (const Launch& launch : launches_of(config)) names.push_back(variants_name(*arch_, layer, {.main = launch}));
  std::erase_if(names, [&](const std::string& name) { return !barred_.contains(name); });
  return names;
}

bool Quarantine::bars(const Layer& layer, const Config& config) const { return !bars_on(layer, config).empty(); }

bool Quarantine::doubts(const Layer& layer, const Config& config) const {
  const std::vector<std::string> names = bars_on(layer, config);
  return !names.empty() && std::ranges::all_of(names, [&](const std::string& name) { return doubted_.contains(name); });
}

}  // namespace segattn::tuner
