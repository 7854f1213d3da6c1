#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "tuner/cli/tuning.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/formats/json_fields.hpp"
#include "tuner/grid/grid.hpp"

namespace segattn::tuner {
namespace {

// In the terms of a model's config, which knows nothing of formats and pages. A grid has each layer once.
Json model_layer(const Layer& layer) {
  return {{"count", 1},
          {"hq", layer.query_heads},
          {"hk", layer.kv_heads},
          {"dim", layer.dim},
          {"v_dim", layer.value_dim()},
          {"sliding_window", layer.window},
          {"chunk_size", layer.chunk},
          {"softcap", shortest_decimal(layer.softcap)},
          {"sinks", false},
          {"alibi", layer.alibi != Alibi::none}};
}

}  // namespace

int plan_command(const PlanOptions& options) {
  const Grid grid = load_grid(options.grid);
  std::map<Cell, int> cells_of_layer;
  for (const Cell& cell : grid.cells) ++cells_of_layer[{.layer = cell.layer}];
  if (!options.json) {
    fmt::print("{}\n", describe(grid));
    for (const auto& [key, count] : cells_of_layer) fmt::print("  {:5}  {}\n", count, describe(key.layer));
    return 0;
  }
  std::set<std::string> seen;
  Json layers = Json::array();
  for (const auto& [key, count] : cells_of_layer) {
    const Json layer = model_layer(key.layer);
    if (seen.insert(to_line(layer)).second) layers.push_back(layer);
  }
  fmt::print("{}\n", to_line({{"layers", layers}, {"cells", grid.cells.size()}, {"left_out", grid.left_out}}));
  return 0;
}

}  // namespace segattn::tuner
