#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tuner/grid/cell.hpp"

namespace segattn::tuner {

// Up to `count` shapes that lie between the sorted `cells`, and are no larger than the largest of their layer. They
// are sorted, and the same on every run for one seed.
std::vector<Cell> draw_probes(const std::vector<Cell>& cells, std::size_t count, std::uint64_t seed);

}  // namespace segattn::tuner
