#include "tuner/search/quarantine.hpp"

#include <algorithm>

#include "runtime/dispatch/variant.hpp"
#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

void Quarantine::note(const Cell& cell, const Config& config, Outcome outcome, bool others_passed) {
  const bool certain = outcome == Outcome::wrong && others_passed;
  // Once may be the machine's doing.
  const bool suspect = outcome == Outcome::hung || outcome == Outcome::crashed || outcome == Outcome::faulted;
  if (!certain && !suspect) return;
  const std::string variants = name(cell.layer, config);
  std::set<Cell>& cells = strikes_[variants];
  cells.insert(cell);
  if (certain || cells.size() > 1) barred_.emplace(variants, outcome);
}

bool Quarantine::bars(const Layer& layer, const Config& config) const {
  if (barred_.empty()) return false;
  const auto barred_alone = [&](const Launch& launch) { return barred_.contains(name(layer, {.main = launch})); };
  return barred_.contains(name(layer, config)) || std::ranges::any_of(launches_of(config), barred_alone);
}

std::string Quarantine::name(const Layer& layer, const Config& config) const {
  std::string names;
  for (const Launch& launch : launches_of(config)) {
    names += (names.empty() ? "" : " with ") + variant_name(make_variant(*arch_, layer, launch.knobs));
  }
  return names;
}

}  // namespace segattn::tuner
