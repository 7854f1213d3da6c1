#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tuner/search/cell/context.hpp"
#include "tuner/search/ranking/ranking.hpp"

// From a cell to its result. These throw as Timer and SearchContext::require_builds.
namespace segattn::tuner {

enum class Depth {
  seeds,       // the candidates and the hints alone, which gives a partial result
  steps,       // and from there, step by step
  hints,       // the selector's config and the hints, and from there step by step
  exhaustive,  // all of the search space
};

// `hints` are configs that did well in cells nearby.
CellResult measure_cell(SearchContext& context, const Cell& cell, std::span<const Config> hints, Depth depth);

// By the cost model, among the candidates.
CellResult estimate_cell(SearchContext& context, const Cell& cell);

Screening screen_in_cell(SearchContext& context, const Cell& cell, std::span<const Config> configs);

// The weighted times of a few configs, side by side. Nothing for one that fails.
std::vector<std::optional<Timing>> compare_in_cell(SearchContext& context, const Cell& cell,
                                                   std::span<const Config> configs);

}  // namespace segattn::tuner
