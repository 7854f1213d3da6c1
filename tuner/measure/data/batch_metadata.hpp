#pragma once

#include "segattn/layer.hpp"
#include "tuner/measure/data/safetensors.hpp"

namespace segattn::tuner {

struct BatchMetadata {
  Layer layer{};  // all but what the tensors' types and shapes say
  float sm_scale = 0;
  bool alibi_scales_mask = false;
  int max_query_len = 0;
  int max_seq_len = 0;
};

// Refuses keys that it does not know.
BatchMetadata read_metadata(const Safetensors& file);

}  // namespace segattn::tuner
