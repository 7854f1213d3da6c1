#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "tuner/workload/grid/grid.hpp"
#include "tuner/workload/models/model.hpp"
#include "tuner/workload/traces/batching.hpp"

namespace segattn::tuner {

// The options that say what to tune. A model replaces the grid's layers, and a trace its shapes.
struct Inputs {
  std::string grid;
  std::string model;
  int tensor_parallel = 1;
  std::string kv;
  std::string trace;
  Scheduler scheduler;
};

struct Scope {
  Grid grid;
  std::vector<ModelLayer> layers;  // without a model, each of the grid's once
  std::optional<Traffic> traffic;
};

Scope load_scope(const Inputs& inputs);

void fit_to_device(Scope& scope, std::size_t device_bytes);

// Fails if nothing is left to tune.
void require_cells(const Scope& scope, const Inputs& inputs);

// The grid's description, and what became of a trace.
std::string describe(const Scope& scope);

}  // namespace segattn::tuner
