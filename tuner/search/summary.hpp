#pragma once

#include <cstddef>
#include <string>

#include "tuner/search/search.hpp"

namespace segattn::tuner {

// Lines on the variants, the failures, the cells of `planned` that have no row, the departures from the selector, and
// where the time went.
std::string summarize_search(const Findings& findings, std::size_t planned, Seconds elapsed);

}  // namespace segattn::tuner
