#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tuner/workload/cell.hpp"

namespace segattn::tuner {

// Up to `count` shapes that are none of the sorted `cells`, but in reach of one, and within the range of sizes that
// their layer's cells have. They are sorted, and the same on every run for one seed.
std::vector<Cell> draw_probes(const Arch& arch, const std::vector<Cell>& cells, std::size_t count, std::uint64_t seed);

}  // namespace segattn::tuner
