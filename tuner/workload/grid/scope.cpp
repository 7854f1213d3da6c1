#include "tuner/workload/grid/scope.hpp"

#include <algorithm>
#include <set>

#include "tuner/support/json.hpp"
#include "tuner/support/progress.hpp"
#include "tuner/workload/grid/traced_grid.hpp"

namespace segattn::tuner {
namespace {

// Of the default grid's layers, this one has the most shapes.
constexpr Layer kUsualLayer{.query_heads = 32, .kv_heads = 8, .dim = 128};

Model model_of(const Inputs& inputs) {
  Serving serving{.tensor_parallel = inputs.tensor_parallel};
  if (!inputs.kv.empty()) serving.cache = enum_named<Format>(inputs.kv, "--kv");
  Model model = load_model(inputs.model, serving);
  for (const ModelLayer& entry : model.layers) {
    at_place(fmt::format("{}: layer {}", inputs.model, describe(entry.layer)), [&] { validate_layer(entry.layer); });
  }
  return model;
}

void keep_default_shapes(std::vector<Combinations>& objects, int context) {
  std::erase_if(objects,
                [](const Combinations& object) { return std::ranges::count(object.layers, kUsualLayer) == 0; });
  for (Combinations& object : objects) {
    for (GridLengths& lengths : object.lengths) {
      lengths.seq_len = std::min(lengths.seq_len, context);
      lengths.query_len = std::min(lengths.query_len, context);
    }
  }
}

// The page size is the engine's choice, so it stays the grid's. Returns the layers of all objects.
std::vector<ModelLayer> replace_layers(std::vector<Combinations>& objects, const Model& model) {
  std::vector<ModelLayer> all;
  std::set<int> all_pages;
  for (Combinations& object : objects) {
    std::set<int> pages;
    for (const Layer& layer : object.layers) pages.insert(layer.page);
    object.layers.clear();
    object.unsupported_layers = 0;
    for (const int page : pages) {
      const bool is_new = all_pages.insert(page).second;
      for (ModelLayer entry : model.layers) {
        entry.layer.page = page;
        object.layers.push_back(entry.layer);
        if (is_new) all.push_back(entry);
      }
    }
  }
  return all;
}

std::vector<ModelLayer> distinct_layers(const std::vector<Combinations>& objects) {
  std::set<Cell> keys;
  for (const Combinations& object : objects) {
    for (const Layer& layer : object.layers) keys.insert({.layer = layer});
  }
  std::vector<ModelLayer> layers;
  layers.reserve(keys.size());
  for (const Cell& key : keys) layers.push_back({.layer = key.layer});
  return layers;
}

}  // namespace

Scope load_scope(const Inputs& inputs) {
  const Replaced replaced{.layers = !inputs.model.empty(), .shapes = !inputs.trace.empty()};
  std::vector<Combinations> objects = read_grid_objects(inputs.grid, replaced);
  Scope scope{.layers = distinct_layers(objects)};
  Scheduler scheduler = inputs.scheduler;
  if (replaced.layers) {
    const Model model = model_of(inputs);
    if (model.context > 0) scheduler.context = model.context;
    if (inputs.grid.empty()) keep_default_shapes(objects, scheduler.context);
    scope.layers = replace_layers(objects, model);
  }
  if (replaced.shapes) {
    if (scope.layers.size() * kMaxTracedCells > kMaxGridCombinations) {
      fail(ErrorCode::invalid_argument, "{}: a trace can be tuned for at most {} layers", inputs.grid,
           kMaxGridCombinations / kMaxTracedCells);
    }
    scope.traffic = play(read_trace(inputs.trace), scheduler);
    scope.grid = traced_grid(scope.traffic->buckets, scope.layers, kMaxCellBytes);
  } else {
    scope.grid = at_place(inputs.grid.empty() ? inputs.model : inputs.grid, [&] { return make_grid(objects); });
  }
  if (!inputs.grid.empty() && (replaced.layers || replaced.shapes)) {
    const char* besides_pages = replaced.shapes ? "" : "shapes and ";
    say(fmt::format("Of {}, only the {} are used.", inputs.grid,
                    replaced.layers ? std::string(besides_pages) + "page sizes" : "layers"));
  }
  return scope;
}

void fit_to_device(Scope& scope, std::size_t device_bytes) {
  if (scope.traffic) {
    scope.grid = traced_grid(scope.traffic->buckets, scope.layers, max_cell_bytes(device_bytes));
  } else {
    leave_out_too_large(scope.grid, device_bytes);
  }
}

void require_cells(const Scope& scope, const Inputs& inputs) {
  for (const Cell& cell : scope.grid.cells) {
    if (!cell.layer.invariant) continue;
    fail(ErrorCode::invalid_argument, "{}: layer {}: an invariant layer takes no table rows, so it cannot be tuned",
         inputs.grid, describe(cell.layer));
  }
  if (!scope.grid.cells.empty()) return;
  const std::string& shapes = inputs.trace.empty() ? inputs.grid : inputs.trace;
  fail(ErrorCode::invalid_argument, "{}: nothing to tune: {}", shapes.empty() ? inputs.model : shapes, describe(scope));
}

std::string describe(const Scope& scope) {
  std::string text = describe(scope.grid);
  if (!scope.traffic) return text;
  const Traffic& traffic = *scope.traffic;
  double share = 0;
  for (const auto& [cell, traced] : scope.grid.traced) share += traced.share;
  text += fmt::format("; they stand for {:.1f}% of the trace's estimated time", 100 * share);
  if (traffic.requests > 0) text += fmt::format("; {} requests", traffic.requests);
  if (traffic.unserved > 0) text += fmt::format("; {} records are empty or too long", traffic.unserved);
  return text;
}

}  // namespace segattn::tuner
