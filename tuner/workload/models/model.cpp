#include "tuner/workload/models/model.hpp"

#include <algorithm>
#include <fstream>

#include "tuner/support/files.hpp"
#include "tuner/workload/models/gguf.hpp"
#include "tuner/workload/models/hugging_face.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

bool is_gguf(const fs::path& path) {
  if (path.extension() == ".gguf") return true;
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return false;  // a pipe can be read only once
  std::string start(kGgufMagic.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kGgufMagic;
}

Model read_model(const fs::path& path, const Serving& serving) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return read_hugging_face(path / "config.json", serving.cache);
  if (!is_gguf(path)) return read_hugging_face(path, serving.cache);
  std::ifstream file(path, std::ios::binary);
  if (!file) fail(ErrorCode::invalid_argument, "{}: cannot open it", path.string());
  return at_place(path.string(), [&] { return gguf_model(read_gguf_header(file)); });
}

// As in vLLM, a KV head is copied to several GPUs when there are fewer heads than GPUs.
void shard(Layer& layer, int gpus) {
  if (layer.query_heads % layer.kv_heads != 0) {
    fail(ErrorCode::invalid_argument, "{} query heads are no multiple of {} KV heads", layer.query_heads,
         layer.kv_heads);
  }
  if (layer.query_heads % gpus != 0 || (layer.kv_heads % gpus != 0 && gpus % layer.kv_heads != 0)) {
    fail(ErrorCode::invalid_argument, "--tp {} cannot share out {} query heads and {} KV heads evenly", gpus,
         layer.query_heads, layer.kv_heads);
  }
  layer.query_heads /= gpus;
  layer.kv_heads = std::max(layer.kv_heads / gpus, 1);
}

}  // namespace

void Model::add(const Layer& layer, bool sinks) {
  const auto same = std::ranges::find(layers, layer, &ModelLayer::layer);
  if (same == layers.end()) {
    layers.push_back({.layer = layer, .sinks = sinks});
  } else {
    ++same->count;
  }
}

Model load_model(const fs::path& path, const Serving& serving) {
  const Model whole = read_model(path, serving);
  if (whole.layers.empty()) fail(ErrorCode::unsupported, "{}: the model has no softmax attention", path.string());
  Model model{.context = whole.context};
  for (auto [layer, sinks, count] : whole.layers) {
    at_place(path.string(), [&, &heads = layer] { shard(heads, serving.tensor_parallel); });
    if (serving.cache) layer.cache = serving.cache;
    // Engines keep a 16-bit cache in the type that they compute in.
    if (layer.key_format() == Format::fp16 || layer.key_format() == Format::bf16) layer.dtype = layer.key_format();
    for (; count > 0; --count) model.add(layer, sinks);
  }
  return model;
}

}  // namespace segattn::tuner
