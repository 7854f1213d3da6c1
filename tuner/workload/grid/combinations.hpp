#pragma once

#include <cstddef>
#include <vector>

#include "segattn/layer.hpp"
#include "tuner/support/files.hpp"

namespace segattn::tuner {

struct GridLengths {
  int batch = 0;
  int query_len = 0;
  int seq_len = 0;
  bool mixed = false;
};

// One object of a grid, multiplied out: each layer goes with each of the lengths.
struct Combinations {
  std::vector<Layer> layers;           // valid ones
  std::size_t unsupported_layers = 0;  // of values that do not go together
  std::vector<GridLengths> lengths;
  int max_tokens = 0;

  [[nodiscard]] std::size_t count() const { return (layers.size() + unsupported_layers) * lengths.size(); }
};

// Fails if there are over `most`, or if a value occurs in no supported layer.
Combinations combinations_of(const Json& object, std::size_t most);

}  // namespace segattn::tuner
