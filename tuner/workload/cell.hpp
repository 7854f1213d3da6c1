#pragma once

#include <chrono>
#include <compare>
#include <string>

#include "runtime/support/arch.hpp"
#include "segattn/layer.hpp"

namespace segattn::tuner {

struct Cell {
  Layer layer{};
  Shape shape{};

  bool operator==(const Cell&) const = default;
  // The order of a table's rows: by layer, then by shape.
  std::strong_ordering operator<=>(const Cell& other) const;
};

// The least time that the cell's arithmetic can take.
std::chrono::duration<double> least_time(const Arch& arch, const Cell& cell);

// Such as "32/8 d128 bf16".
std::string describe(const Layer& layer);

// Such as "32/8 d128 bf16, batch 4, query 1, seq 4096".
std::string describe(const Cell& cell);

}  // namespace segattn::tuner
