#pragma once

#include <string>
#include <vector>

#include "tuner/search/search.hpp"

namespace segattn::tuner {

// Lines on the variants, the failures, the cells that have no row, the table's error, its departures from the selector,
// and where the time went.
std::string summarize_search(const Findings& findings, const std::vector<TunedRow>& rows, Seconds elapsed);

}  // namespace segattn::tuner
