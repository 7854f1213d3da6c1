#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "tuner/grid/grid.hpp"
#include "tuner/models/model.hpp"
#include "tuner/traces/batching.hpp"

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

struct Agenda {
  Grid grid;
  std::vector<ModelLayer> layers;  // without a model, each of the grid's once
  std::optional<Traffic> traffic;
};

Agenda load_agenda(const Inputs& inputs);

void fit_to_device(Agenda& agenda, std::size_t device_bytes);

// Fails if nothing is left to tune.
void require_cells(const Agenda& agenda, const Inputs& inputs);

// The grid's description, and what became of a trace.
std::string describe(const Agenda& agenda);

}  // namespace segattn::tuner
