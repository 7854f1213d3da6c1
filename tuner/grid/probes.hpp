#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tuner/grid/cell.hpp"

namespace segattn::tuner {

// Up to `count` shapes in reach of the sorted `cells`, and within the range of sizes that their layer's cells have.
// Lookup can tell each from the others and from all `rows`. They are sorted, and the same on every run for one seed.
std::vector<Cell> draw_probes(const Arch& arch, const std::vector<Cell>& cells, const std::vector<Cell>& rows,
                              std::size_t count, std::uint64_t seed);

}  // namespace segattn::tuner
