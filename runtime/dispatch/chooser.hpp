#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "runtime/dispatch/built_variants.hpp"
#include "runtime/dispatch/fit.hpp"
#include "runtime/dispatch/row_index.hpp"
#include "runtime/dispatch/siblings.hpp"
#include "runtime/dispatch/tile_set.hpp"
#include "runtime/tables/table_set.hpp"
#include "segattn/table.hpp"

namespace segattn {

// Picks a config for each shape: a measured row, else an estimated row, else the fitted selector. Needs no device.
class Chooser {
 public:
  Chooser(const Target& target, const Table& table);
  Chooser(const Target& target, const TableSet& tables);

  // Allocates nothing.
  [[nodiscard]] Choice choose(const Shape& shape) const;

  // Every variant that `choose` can name within `limits`, and a workspace that is enough for all its answers there.
  [[nodiscard]] std::vector<Knobs> variants(const Shape& limits) const;
  [[nodiscard]] std::size_t workspace_bytes(const Shape& limits) const;

  // Whether a shape within `limits` can be in the reach of a row that serves the layer.
  [[nodiscard]] bool reaches(const Row& row, const Shape& limits) const;
  // The table that serves the very place of such a row; -1 if none does.
  [[nodiscard]] int table_for(const Row& row) const;

  struct PassedOver {
    int table = 0;
    int line = 0;
    std::string flaw;
  };

  // Gives up the rows in reach of `limits` whose code has a flaw, so that their shapes go to the next nearest row or to
  // the selector. `built` must have all of variants(limits), to which this adds none.
  std::vector<PassedOver> pass_over_flawed(const BuiltVariants& built, const Shape& limits);

 private:
  // A row, with what can be worked out before any shape is known.
  struct Entry {
    std::int64_t tiles = 0;
    std::int64_t seats = 0;
    int usual_segments = 1;
    Row row;
    int table = 0;
    int line = 0;
    bool fallback = false;
    std::vector<Sibling> siblings{};
  };

  void add(const Row& row, int table, int line, bool fallback);
  [[nodiscard]] int adapted_segments(const Entry& entry, const Shape& shape) const;
  // Calls visit(row, config) for each row in reach of the limits, with its own config and with its siblings'.
  template <class Visit>
  void for_each_config(const Shape& limits, const Visit& visit) const;

  Target target_;
  TileSet tiles_;
  std::vector<Entry> entries_;  // of the rows that serve the layer
  RowIndex index_;
};

}  // namespace segattn
