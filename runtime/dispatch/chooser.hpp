#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/dispatch/fit.hpp"
#include "runtime/dispatch/row_index.hpp"
#include "runtime/dispatch/tile_set.hpp"
#include "segattn/table.hpp"

namespace segattn {

// The table that was compiled in for this arch. It has no rows if there is none.
Table builtin_table(const Arch& arch);

// Picks a config for each shape: a measured row, else an estimated row, else the fitted selector. Needs no device.
class Chooser {
 public:
  Chooser(const Target& target, const Table& table);

  // Allocates nothing.
  [[nodiscard]] Choice choose(const Shape& shape) const;

  // Every variant that `choose` can name within `limits`, and a workspace that is enough for all its answers there.
  [[nodiscard]] std::vector<Knobs> variants(const Shape& limits) const;
  [[nodiscard]] std::size_t workspace_bytes(const Shape& limits) const;

 private:
  // A row's config with a tile of another height, which a row nearby has.
  struct Sibling {
    Config config;
    double handicap = 1;  // by how much hopper_cost overrates it in the row's own cell
  };

  // A row, with what can be worked out before any shape is known.
  struct Entry {
    detail::Point point;
    std::int64_t tiles = 0;
    std::int64_t seats = 0;
    int usual_segments = 1;
    Row row;
    std::vector<Sibling> siblings{};
  };

  void find_siblings(Entry& entry) const;
  [[nodiscard]] Config with_segments(Config config, const Shape& shape) const;
  [[nodiscard]] int adapted_segments(const Entry& entry, const Shape& shape) const;
  [[nodiscard]] std::vector<Row> rows_in_reach(const Shape& limits) const;

  Target target_;
  TileSet tiles_;
  std::vector<Entry> entries_;  // of the rows that serve the layer
  RowIndex index_;
};

}  // namespace segattn
