#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

enum class Change {
  lost,             // the new table has no row for the cell
  slower,           // by more than the tolerance, wherever in their intervals the two times lie
  worse_resources,  // the same config spills more, or fewer of its workgroups fit on a multiprocessor
  cannot_tell,
  not_comparable,  // other devices, or a measurement and an estimate
  faster,
  same,
  added,
};

constexpr auto enumerator_names(Change /*tag*/) {
  return std::to_array<std::string_view>(
      {"lost", "slower", "worse resources", "cannot tell", "not comparable", "faster", "same", "added"});
}

inline constexpr double kDiffTolerance = 1.05;

struct Difference {
  std::string_view arch;
  Cell cell;
  Change change = Change::same;
  std::string detail;
  std::string config_change;  // the knobs that differ; empty if none do
};

Change compare_times(const Timing& before, const Timing& after);

// One for each cell of either table, in their order. Each table has one row for each arch and cell.
std::vector<Difference> compare_tables(const std::vector<TunedRow>& before, const std::vector<TunedRow>& after);

}  // namespace segattn::tuner
