#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "tuner/grid/cell.hpp"
#include "tuner/measure/workload.hpp"

namespace segattn::tuner {

// How real lengths lie under a cell's bounds.
enum class Spread {
  uniform,  // all at the bound
  skewed,   // one at the bound, the others far shorter
  loose,    // all far below the bound, as in a captured graph
};

constexpr auto enumerator_names(Spread /*tag*/) {
  return std::to_array<std::string_view>({"uniform", "skewed", "loose"});
}

// The uniform one, and those that apply to the cell and differ enough from it.
std::vector<Spread> spreads_of(const Cell& cell);

Workload make_workload(const Cell& cell, Spread spread);

}  // namespace segattn::tuner
