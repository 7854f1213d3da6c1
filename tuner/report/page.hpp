#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuner/report/failures.hpp"
#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// One HTML file that loads nothing and has no script. `rows` are those of best_rows. `failures` are absent if no store
// was read.
std::string report_page(const std::vector<TunedRow>& rows, const std::optional<std::vector<FailureEntry>>& failures);

}  // namespace segattn::tuner
