#pragma once

#include <array>
#include <string_view>

#include "segattn/layer.hpp"
#include "tuner/support/files.hpp"

// How people name a layer in suites, grids and options.
namespace segattn::tuner {

inline constexpr auto kLayerKeys =
    std::to_array<std::string_view>({"heads", "dim", "v_dim", "v_in_k", "dtype", "out", "k", "v", "page", "causal",
                                     "window", "window_right", "chunk", "softcap", "alibi", "mask", "lse"});

// Changes `layer` as the object's keys among kLayerKeys say. The result need not be valid.
Layer with_layer_keys(Layer layer, const Json& object);

}  // namespace segattn::tuner
