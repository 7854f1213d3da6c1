#pragma once

#include <optional>
#include <tuple>

#include "segattn/detail/distance.hpp"
#include "segattn/detail/likeness.hpp"
#include "segattn/table.hpp"

namespace segattn {

// The nearest row in reach: measured if there is one, else estimated. It reads every row, and is meant for checks such
// as a static_assert that a table covers a model. The runtime passes over the rows that its kernels refuse, and
// weighs the nearest few for the shape; Attention::choose tells what is launched.
constexpr std::optional<Row> lookup(const Table& table, const Layer& layer, const Shape& shape) {
  if (layer.kv_heads < 1) return std::nullopt;
  const detail::Point point = detail::locate(layer, shape);
  std::optional<Row> best;
  std::tuple best_rank{detail::kOutOfReach, 0, false};
  for (const Row& row : table.rows) {
    if (!detail::serves(row, layer)) continue;
    const int distance = detail::distance(detail::locate(row.layer, row.shape), point) + detail::source_penalty(row);
    const std::tuple rank{distance, detail::mismatches(row.layer, layer), row.shape != shape};
    if (rank < best_rank) {
      best = row;
      best_rank = rank;
    }
  }
  return best;
}

}  // namespace segattn
