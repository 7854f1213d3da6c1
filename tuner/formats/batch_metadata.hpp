#pragma once

#include "segattn/layer.hpp"
#include "tuner/formats/safetensors.hpp"

namespace segattn::tuner {

struct BatchMetadata {
  float sm_scale = 0;
  bool causal = true;
  int window = -1;
  Format cache = Format::bf16;
  int max_query_len = 0;
  int max_seq_len = 0;
};

// Refuses keys that it does not know, and those that turn on a feature that the kernels lack.
BatchMetadata read_metadata(const Safetensors& file);

}  // namespace segattn::tuner
