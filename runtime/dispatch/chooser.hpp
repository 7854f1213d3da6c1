#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "runtime/dispatch/built_variants.hpp"
#include "runtime/dispatch/selector_config.hpp"
#include "runtime/tables/table_set.hpp"
#include "segattn/detail/distance.hpp"
#include "segattn/table.hpp"

namespace segattn {

// Picks a config for each shape: the nearest rows, else the selector, and then the fit. Needs no device.
class Chooser {
 public:
  Chooser(const Target& target, const Table& table);
  Chooser(const Target& target, const TableSet& tables);

  // Allocates nothing.
  [[nodiscard]] Choice choose(const Shape& shape) const;

  // Every variant that `choose` can name within `limits`, and a workspace that is enough for all its answers there.
  [[nodiscard]] std::vector<Knobs> variants(const Shape& limits) const;
  [[nodiscard]] std::size_t workspace_bytes(const Shape& limits) const;
  // The same for a caller that has fitted_variants' answer, which takes long to find.
  [[nodiscard]] std::vector<Knobs> variants(const Shape& limits, std::vector<Knobs> fitted) const;
  [[nodiscard]] std::size_t workspace_bytes(const Shape& limits, std::span<const Knobs> fitted) const;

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
  // the selector. Rows with a variant that `built` lacks stay. It adds nothing to variants(limits).
  std::vector<PassedOver> pass_over_flawed(const BuiltVariants& built, const Shape& limits);

 private:
  struct Entry {
    Row row;
    int table = 0;
    int line = 0;
    bool repeats_selector = false;  // an estimate that found nothing better, and so knows nothing of other shapes
  };

  // What the search for the nearest rows reads of each, close together.
  struct Place {
    detail::Point point;
    std::int16_t standing = 0;  // rows of a lower one go first, however far
    std::int16_t mismatches = 0;
  };

  struct Near {
    std::tuple<int, int, int, bool> rank;  // standing, distance, mismatches, and whether the shapes differ
    const Entry* entry = nullptr;
  };

  [[nodiscard]] Choice choose_unshared(const Shape& shape) const;

  // In order, and all of one standing.
  [[nodiscard]] std::span<const Near> nearest(const Layer& layer, const Shape& shape, std::span<Near> room) const;

  Target target_;
  std::vector<Entry> entries_;  // of the rows that serve the layer
  std::vector<Place> places_;
};

}  // namespace segattn
