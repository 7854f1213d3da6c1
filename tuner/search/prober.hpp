#pragma once

#include <map>
#include <set>
#include <vector>

#include "tuner/search/cell/context.hpp"
#include "tuner/search/ranking/losses.hpp"

namespace segattn::tuner {

// Shapes between the cells, on which the table was held against the configs of the rows around them.
struct ProbeRound {
  Losses losses;
  std::set<Cell> probes{};
  std::map<Cell, CellResult> added{};
};

// Checks one table on probes, and tunes those on which it loses. No probe depends on another.
class Prober {
 public:
  Prober(SearchContext& context, const std::vector<TunedRow>& table, double max_loss);

  // Throws as Timer and SearchContext::require_builds. Returns the probe's result if it is to be a cell.
  const CellResult* check(const Cell& probe);

  // To its end, with no candidate missing.
  [[nodiscard]] bool has_checked(const Cell& probe) const { return round_.probes.contains(probe); }

  [[nodiscard]] ProbeRound round() const;

 private:
  [[nodiscard]] std::vector<Config> configs_around(const Cell& probe) const;

  SearchContext* context_;
  TableChoices choices_;
  std::map<Cell, std::vector<std::pair<Cell, Config>>> rows_;  // by layer
  double worth_a_cell_;
  std::vector<double> ratios_;
  ProbeRound round_;
};

}  // namespace segattn::tuner
