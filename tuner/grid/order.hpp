#pragma once

#include <vector>

#include "tuner/grid/spread.hpp"

namespace segattn::tuner {

// In sixteenths of a doubling, summed over batch, query length and keys.
int gap_between(const Cell& a, const Cell& b);

// Orders sorted cells so that a run that stops early has covered every layer evenly. There are a few passes over the
// layers, each twice as dense as the last; within a pass a layer's cells stay together, to reuse its data. The cells of
// a trace go by their share of its time instead.
std::vector<Cell> visiting_order(const std::vector<Cell>& cells, const TracedCells& traced = {});

}  // namespace segattn::tuner
