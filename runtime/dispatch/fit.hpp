#pragma once

#include <cstddef>
#include <vector>

#include "runtime/arch.hpp"
#include "segattn/config.hpp"
#include "segattn/layer.hpp"
#include "segattn/selector.hpp"

namespace segattn {

// A layer on a device.
struct Target {
  const Arch* arch = nullptr;
  int compute_units = 0;
  Layer layer{};
};

// vLLM's own answer for the shape. As there, a window shortens the sequence length that the selector sees.
// For a head size or a format that it never knew, it is asked about the nearest that it did.
vllm::Selection selector_answer(const Layer& layer, const Shape& shape);

// For the decodes of a mixed batch.
Launch short_query_launch(const Target& target);

// That answer, turned into a config that launches on the target without spills.
Config fitted_selector(const Target& target, const Shape& shape);

// Every variant that fitted_selector can name for a shape within `limits`.
std::vector<Knobs> fitted_variants(const Target& target, const Shape& limits);

// Enough for all its answers within `limits`.
std::size_t fitted_workspace_bytes(const Target& target, const Shape& limits);

}  // namespace segattn
