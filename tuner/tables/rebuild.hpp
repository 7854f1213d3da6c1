#pragma once

#include <string>
#include <vector>

#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

// Compiles the rows' variants from today's kernels, and replaces the rows' footprints. Returns a line for each row
// whose config is refused, does not compile, spills or does not fit. Fails if a compiler is missing.
std::vector<std::string> rebuild(std::vector<TunedRow>& rows);

}  // namespace segattn::tuner
