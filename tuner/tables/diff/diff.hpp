#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/tables/diff/row_diff.hpp"
#include "tuner/tables/rebuild.hpp"

namespace segattn::tuner {

struct Difference {
  std::string_view arch;
  Cell cell;
  Change change = Change::same;
  std::string detail;
  std::string config_change;          // the knobs that differ; empty if none do
  std::optional<bool> stale = false;  // the new row's staleness
};

struct Comparison {
  std::vector<Difference> differences;  // one for each cell of either table, in their order
  std::map<Change, std::size_t> counts;
  std::size_t changed_configs = 0;
  std::size_t stale_rows = 0;       // of the new table
  std::size_t uncompared_rows = 0;  // likewise: their staleness is not known
};

// Each table has one row for each arch and cell. `rebuilt` is empty, or rebuild(after).
Comparison compare_tables(const std::vector<TunedRow>& before, const std::vector<TunedRow>& after,
                          std::span<const Rebuilt> rebuilt = {});

// The values are the exit codes.
enum class Conclusion { passed, failed, nothing_compared };

constexpr auto enumerator_names(Conclusion /*tag*/) {
  return std::to_array<std::string_view>({"passed", "failed", "nothing compared"});
}

Conclusion conclude(const Comparison& comparison, bool strict);

}  // namespace segattn::tuner
