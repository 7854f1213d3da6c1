#pragma once

#include "tuner/diff/change.hpp"
#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

// An interval holds one run's noise. This is for what differs between runs, such as the card's temperature.
inline constexpr double kDiffTolerance = 1.05;

Change compare_times(const Timing& before, const Timing& after);

// Of two rows of one cell: slower, faster, same, cannot tell or not comparable.
Judgement judge_times(const TunedRow& before, const TunedRow& after);

}  // namespace segattn::tuner
