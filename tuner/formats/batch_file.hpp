#pragma once

#include "tuner/formats/safetensors.hpp"
#include "tuner/measure/workload.hpp"

namespace segattn::tuner {

// A saved batch that is safe to launch: its tensors fit each other, and no index that a kernel follows leaves them.
struct BatchFile {
  Safetensors file;  // with an fp8 cache, it has k_scale and v_scale
  Workload workload;
  float sm_scale = 0;
  Format sinks_format = Format::fp32;
};

// A feature that the kernels lack fails with ErrorCode::unsupported and its name.
BatchFile interpret_batch(Safetensors file);
BatchFile read_batch(const std::filesystem::path& path);

}  // namespace segattn::tuner
