#pragma once

#include <array>
#include <string>
#include <string_view>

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

struct Judgement {
  Change change = Change::same;
  std::string detail;
};

}  // namespace segattn::tuner
