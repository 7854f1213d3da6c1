#pragma once

#include <string>
#include <vector>

#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// What today's kernels and compiler make of a row's config.
struct Rebuilt {
  std::vector<Footprint> footprints;  // one for each launch, unless there is a problem
  std::string problem;                // it is refused, does not compile, spills, does not fit or is wrong
};

// One for each row. Where the arch can be emulated, each variant is also checked and counted. Fails if a compiler is
// missing.
std::vector<Rebuilt> rebuild(const std::vector<TunedRow>& rows);

}  // namespace segattn::tuner
