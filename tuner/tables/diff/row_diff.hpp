#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// A cell's verdict, the gravest first.
enum class Change {
  broken,           // the new row's config does not pass a rebuild
  lost,             // the new table has no row for the cell
  slower,           // by more than the tolerance, wherever in their intervals the two times lie
  worse_resources,  // more spills, fewer resident workgroups, or higher counts of the emulator
  cannot_tell,
  not_comparable,  // other devices, or a measurement and an estimate
  faster,
  same,
  covered,  // a row that the tuner had added between cells is gone, and another is in reach
  added,
};

constexpr auto enumerator_names(Change /*tag*/) {
  return std::to_array<std::string_view>({"broken", "lost", "slower", "worse resources", "cannot tell",
                                          "not comparable", "faster", "same", "covered", "added"});
}

constexpr bool is_regression(Change change) { return change <= Change::worse_resources; }

struct RowDiff {
  Change change = Change::same;
  std::string detail;
};

// An interval holds one run's noise. This is for what differs between runs, such as the card's temperature.
inline constexpr double kDiffTolerance = 1.05;

Change compare_times(const Timing& before, const Timing& after);

// Of two rows of one cell: slower, faster, same, cannot tell or not comparable.
RowDiff diff_times(const TunedRow& before, const TunedRow& after);

// The emulator's counts have no noise. This lets a compiler move a few instructions.
inline constexpr double kCountTolerance = 1.02;

// What is worse about `config` with these footprints than about the row. Empty if nothing is.
std::string resource_loss(const TunedRow& before, const Config& config, std::span<const Footprint> footprints);

}  // namespace segattn::tuner
