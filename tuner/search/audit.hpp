#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/tables/table_set.hpp"
#include "tuner/search/cell/tune_cell.hpp"

namespace segattn::tuner {

// The ways to get a config without tuning the shape itself.
enum class Shortcut {
  table,
  selector,
  estimate,    // the row that tuning without the GPU gives
  cost_model,  // the model's favourite among the candidates, with no doubt in the selector's favour
};

constexpr auto enumerator_names(Shortcut /*tag*/) {
  return std::to_array<std::string_view>({"table", "selector", "estimate", "cost_model"});
}

struct AuditedChoice {
  Config config;
  std::optional<double> ratio{};  // of its weighted time to the tuned config's; nothing if it failed
};

struct AuditedCell {
  TunedRow tuned;
  std::map<Shortcut, AuditedChoice> choices{};
};

// Tunes each of the sorted cells by itself, and times the winner beside the config of each shortcut. Leaves out cells
// in which no config passes or that the budget does not reach. The store gets the trials, and no results.
std::vector<AuditedCell> audit(SearchContext& context, const std::vector<Cell>& cells, const TableSet& tables,
                               Depth depth);

}  // namespace segattn::tuner
