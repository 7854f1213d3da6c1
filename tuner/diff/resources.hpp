#pragma once

#include <span>
#include <string>

#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

// The emulator's counts have no noise. This lets a compiler move a few instructions.
inline constexpr double kCountTolerance = 1.02;

// What is worse about `config` with these footprints than about the row. Empty if nothing is.
std::string resource_loss(const TunedRow& before, const Config& config, std::span<const Footprint> footprints);

}  // namespace segattn::tuner
