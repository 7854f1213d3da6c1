#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "tuner/store/store.hpp"

namespace segattn::tuner {

inline constexpr double kDefaultMaxLoss = 0.02;

// "2%", or the same as "0.02".
double parse_loss(std::string_view text);

// A row for each cell that has a ranked row which is not barred, sorted. It is the cell's winner, or one within
// `max_loss` of its best, so that the rows need few variants besides the selector's.
std::vector<TunedRow> choose_winners(const Results& results, double max_loss);

// Those of all setups of a store, oldest first, at the default loss.
std::vector<TunedRow> read_winners(const std::filesystem::path& path);

}  // namespace segattn::tuner
