#pragma once

#include <vector>

#include "runtime/dispatch/selector_config.hpp"

namespace segattn::tuner {

// The configs worth trying in a cell, all distinct and valid. The fitted selector's comes first.
std::vector<Config> candidates(const Target& target, const Shape& shape);

}  // namespace segattn::tuner
