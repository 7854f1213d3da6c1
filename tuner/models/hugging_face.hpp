#pragma once

#include <filesystem>

#include "tuner/models/model.hpp"

namespace segattn::tuner {

// A config.json, by the rules and defaults of its model_type's class in transformers.
Model read_hugging_face(const std::filesystem::path& path);

}  // namespace segattn::tuner
