#pragma once

#include <vector>

#include "runtime/dispatch/selector_config.hpp"

// The configs that a search on a GPU moves among. All are distinct and valid, and their tiles fit the LDS.
namespace segattn::tuner {

// Of a request, that read the same keys.
constexpr int sharing_rows(const Layer& layer, const Shape& shape) {
  return (layer.top_keys > 0 ? 1 : shape.max_query_len) * layer.group();
}

std::vector<Config> search_space(const Target& target, const Shape& shape);

// Those that are one step of one knob away from `config`.
std::vector<Config> steps_from(const Target& target, const Shape& shape, const Config& config);

}  // namespace segattn::tuner
