#pragma once

#include <filesystem>
#include <optional>

#include "segattn/layer.hpp"
#include "tuner/workload/models/config_keys.hpp"

namespace segattn::tuner {

// The format that a quantised checkpoint gives its KV cache, in its config or else in ModelOpt's file in `folder`.
// Fails if that is one which segattn lacks.
std::optional<Format> declared_cache(const ConfigKeys& config, const std::filesystem::path& folder);

}  // namespace segattn::tuner
