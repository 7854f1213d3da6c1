#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "segattn/layer.hpp"

namespace segattn::tuner {

inline constexpr int kMaxModelLayers = 1024;

struct ModelLayer {
  Layer layer{};
  bool sinks = false;  // a batch's affair, so no part of Layer
  int count = 1;

  bool operator==(const ModelLayer&) const = default;
};

struct Model {
  std::vector<ModelLayer> layers;  // distinct, in order of first use
  int context = 0;                 // the longest sequence; 0 if the file sets no limit

  void add(const Layer& layer, bool sinks);
  bool operator==(const Model&) const = default;
};

// How an engine serves a model. It overrides what the files say.
struct Serving {
  int tensor_parallel = 1;
  std::optional<Format> cache{};
};

// The layers on one GPU, from a Hugging Face config.json, its folder or a GGUF file.
Model load_model(const std::filesystem::path& path, const Serving& serving = {});

}  // namespace segattn::tuner
