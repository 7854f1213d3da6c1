#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {

// In sixteenths of a doubling, summed over batch, query length and keys.
int gap_between(const Cell& a, const Cell& b);

// Orders sorted cells so that a run that stops early has covered every layer evenly. There are a few passes over the
// layers, each twice as dense as the last; within a pass a layer's cells stay together, to reuse its data. The cells of
// a trace go by their share of its time instead.
std::vector<Cell> visiting_order(const std::vector<Cell>& cells, const TracedCells& traced = {});

// Cells of one layer that suit the same tiles, in the order in which they are tuned. A cell's search starts from the
// winners before it in its group and from no others, so the result does not depend on how groups are shared out.
struct CellGroup {
  std::vector<Cell> cells;
  std::vector<std::size_t> turns;  // each cell's place in visiting_order
};

// `cells` are sorted, and so are the groups, which keeps those that share variants together.
std::vector<CellGroup> group_cells(const std::vector<Cell>& cells, const TracedCells& traced = {});

// One of `count` parts of some work.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;

  // The parts of a shard are together that shard, whatever their number.
  [[nodiscard]] Shard part(std::size_t which, std::size_t parts) const {
    return {.index = (index * parts) + which, .count = count * parts};
  }
};

// "I/N", with I from 0 to N - 1.
Shard parse_shard(std::string_view text);

// A run of neighbouring groups, of about the same work for each shard.
std::vector<CellGroup> groups_of_shard(std::vector<CellGroup> groups, const Arch& arch, Shard shard);

// Up to `count` of `cells`, the nearest to `cell` first.
std::vector<Cell> nearest_cells(std::span<const Cell> cells, const Cell& cell, std::size_t count);

}  // namespace segattn::tuner
