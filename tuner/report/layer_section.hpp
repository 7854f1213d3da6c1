#pragma once

#include <span>

#include "tuner/report/html.hpp"
#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// The maps, winning variants and rows of one arch and layer.
Html layer_section(std::span<const TunedRow> rows);

}  // namespace segattn::tuner
