#include <algorithm>
#include <nlohmann/json.hpp>

#include "tuner/contribution/checks.hpp"
#include "tuner/workload/layer_notation.hpp"

namespace segattn::tuner {

std::vector<Json> feature_layers() {
  return Json::parse(R"([
    {"heads": [8, 2], "dim": 128, "dtype": "fp16"},
    {"heads": [7, 1], "dim": 128, "dtype": "bf16", "page": 1, "shared_prefix": 3},
    {"heads": [2, 2], "dim": 32, "dtype": "fp32", "k": "fp16", "causal": false},
    {"heads": [8, 2], "dim": 128, "dtype": "bf16", "k": "fp8_e4m3", "page": 256},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "k": "fp8_e4m3fnuz", "out": "fp32", "output_scale": 0.5},
    {"heads": [8, 2], "dim": 128, "dtype": "fp8_e4m3", "out": "bf16"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "out": "fp8_e4m3"},
    {"heads": [8, 2], "dim": 128, "dtype": "fp16", "k": "q8_0"},
    {"heads": [8, 2], "dim": 128, "dtype": "fp16", "k": "q4_0"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp32", "k": "q4_1", "v": "q5_0"},
    {"heads": [8, 2], "dim": 96, "dtype": "fp16", "k": "q5_0", "v": "q5_1"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "k": "q5_1", "v": "q4_1"},
    {"heads": [6, 2], "dim": 72, "dtype": "fp16", "page": 24, "causal": "per_request"},
    {"heads": [4, 2], "dim": 256, "dtype": "bf16", "softcap": 0.75, "window": 90},
    {"heads": [2, 2], "dim": 192, "v_dim": 128, "dtype": "bf16", "lse": true},
    {"heads": [16, 1], "dim": 576, "v_dim": 512, "v_in_k": true, "dtype": "fp16", "page": 64},
    {"heads": [8, 1], "dim": 64, "dtype": "fp16", "sinks": ["fp32", 3], "window": 127, "lse": true},
    {"heads": [5, 1], "dim": 64, "dtype": "fp16", "chunk": 96},
    {"heads": [4, 4], "dim": 80, "dtype": "fp16", "alibi": "distance"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "causal": false, "mask": "bits"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "causal": false, "mask": "tree"},
    {"heads": [8, 2], "dim": 128, "dtype": "fp32", "k": "fp16", "causal": false, "mask": "additive"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "causal": false, "mask": "additive", "alibi": "mask"},
    {"heads": [4, 4], "dim": 24, "v_dim": 100, "dtype": "fp32", "page": "unpaged", "causal": false, "window_right": 40},
    {"heads": [8, 2], "dim": 64, "dtype": "fp16", "k": "fp8_e5m2", "scales": "token"},
    {"heads": [8, 2], "dim": 64, "dtype": "fp32", "k": "iq4_nl", "window": 90, "spans": "whole"},
    {"heads": [16, 2], "dim": 128, "dtype": "bf16", "k": "fp8_e4m3", "scales": "head", "top_keys": 50},
    {"heads": [8, 2], "dim": 64, "dtype": "bf16", "invariant": true},
    {"heads": [8, 2], "dim": 64, "dtype": "bf16", "shared_prefixes": true, "shared_prefix": 8}
  ])")
      .get<std::vector<Json>>();
}

Json small_layer(Layer layer) {
  layer.query_heads = layer.group() * std::min(layer.kv_heads, 2);
  layer.kv_heads = std::min(layer.kv_heads, 2);
  for (const auto reach : {&Layer::window, &Layer::window_right, &Layer::chunk, &Layer::top_keys})
    layer.*reach = std::min(layer.*reach, 90);
  if (layer.softcap > 0) layer.softcap = 0.75F;
  return layer_to_keys(layer);
}

}  // namespace segattn::tuner
