#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "runtime/dispatch/fit.hpp"
#include "segattn/selector.hpp"

// The config of a shape that no row serves.
namespace segattn {

// vLLM's own answer for the shape. As there, a window shortens the sequence length that the selector sees.
// For a head size or a format that it never knew, it is asked about the nearest that it did.
vllm::Selection selector_answer(const Layer& layer, const Shape& shape);

// For the decodes of a mixed batch.
Launch short_query_launch(const Target& target);

// That answer, turned into a config that launches on the target without spills, and fitted.
Config fitted_selector(const Target& target, const Shape& shape);

// Every variant that fitted_selector can name for a shape within `limits`.
std::vector<Knobs> fitted_variants(const Target& target, const Shape& limits);

// Enough for all its answers within `limits`, whose variants these are.
std::size_t fitted_workspace_bytes(const Target& target, const Shape& limits, std::span<const Knobs> variants);

}  // namespace segattn
