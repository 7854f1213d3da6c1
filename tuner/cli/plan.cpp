#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "tuner/cli/commands.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/grid/scope.hpp"
#include "tuner/workload/groups.hpp"

namespace segattn::tuner {
namespace {

// In the terms of a model's config, which knows nothing of formats and pages.
Json model_layer(const ModelLayer& entry) {
  const Layer& layer = entry.layer;
  return {{"count", entry.count},       {"hq", layer.query_heads},
          {"hk", layer.kv_heads},       {"dim", layer.dim},
          {"v_dim", layer.value_dim()}, {"sliding_window", layer.window},
          {"chunk_size", layer.chunk},  {"softcap", shortest_decimal(layer.softcap)},
          {"sinks", entry.sinks},       {"alibi", layer.alibi != Alibi::none}};
}

void print_text(const Scope& scope) {
  constexpr std::size_t kCellsShown = 10;
  const Grid& grid = scope.grid;
  std::map<Cell, int> cells_of_layer;
  for (const Cell& cell : grid.cells) ++cells_of_layer[{.layer = cell.layer}];
  fmt::print("{}\n", describe(scope));
  if (const auto& traffic = scope.traffic; traffic && traffic->recorded_runs > 0) {
    fmt::print("{} of {} recorded runs missed the table\n", traffic->missed_runs, traffic->recorded_runs);
  }
  for (const auto& [key, count] : cells_of_layer) fmt::print("  {:5}  {}\n", count, describe(key.layer));
  if (grid.traced.empty()) return;
  std::vector<Cell> first = visiting_order(grid.cells, grid.traced);
  first.resize(std::min(first.size(), kCellsShown));
  fmt::print("tuned first, by share of the estimated time:\n");
  for (const Cell& cell : first) fmt::print("  {:4.1f}%  {}\n", 100 * grid.traced.at(cell).share, describe(cell));
}

void print_json(const Scope& scope) {
  std::set<std::string> seen;
  Json layers = Json::array();
  for (const ModelLayer& entry : scope.layers) {
    const Json layer = model_layer(entry);
    if (seen.insert(to_line(layer)).second) layers.push_back(layer);
  }
  Json plan{{"layers", layers}, {"cells", scope.grid.cells.size()}, {"left_out", scope.grid.left_out}};
  if (scope.traffic) {
    plan["requests"] = scope.traffic->requests;
    plan["unserved"] = scope.traffic->unserved;
    if (scope.traffic->recorded_runs > 0) {
      plan["runs"] = scope.traffic->recorded_runs;
      plan["missed"] = scope.traffic->missed_runs;
    }
  }
  fmt::print("{}\n", to_line(plan));
}

}  // namespace

int plan_command(const PlanOptions& options) {
  (options.json ? print_json : print_text)(load_scope(options.inputs));
  return 0;
}

}  // namespace segattn::tuner
