#pragma once

#include <filesystem>
#include <optional>

#include "tuner/workload/models/model.hpp"

namespace segattn::tuner {

// A config.json, by the rules and defaults of its model_type's class in transformers. Without `cache`, the cache is
// the one that the checkpoint declares.
Model read_hugging_face(const std::filesystem::path& path, std::optional<Format> cache);

}  // namespace segattn::tuner
