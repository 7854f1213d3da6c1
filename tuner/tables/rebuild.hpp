#pragma once

#include <string>
#include <vector>

#include "tuner/store/tuned_row.hpp"
#include "tuner/support/budget.hpp"

namespace segattn::tuner {

// What today's kernels and compiler make of a row's config.
struct Rebuilt {
  std::vector<Footprint> footprints;  // one for each launch, unless there is a problem
  std::string problem;                // it is refused, does not compile, spills, does not fit or is wrong
  bool only_spills = false;
};

// One for each row. Where the arch can be emulated, each variant is also checked and counted. Fails if a compiler is
// missing.
std::vector<Rebuilt> rebuild(const std::vector<TunedRow>& rows);

// The same, but most rows just keep their footprints. It rebuilds one of each kind of kernel, and those that can be
// emulated and may be stale or come from another compiler. That compiler's resources are not this one's, so its rows
// must only compile and, unless they spill here, be right.
std::vector<Rebuilt> rebuild_sample(const std::vector<TunedRow>& rows);

enum class Compare { where_the_source_differs, all };

// Sets `other_code` in the rows that have digests and whose compiler is the one here. It compiles their variants, and
// throws OutOfTime.
void compare_code(std::vector<TunedRow>& rows, Compare which = Compare::where_the_source_differs,
                  const Budget& budget = {});

}  // namespace segattn::tuner
