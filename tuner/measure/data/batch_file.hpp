#pragma once

#include "tuner/measure/data/safetensors.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

// A saved batch that is safe to launch: its tensors fit each other, and no index that a kernel follows leaves them.
struct BatchFile {
  // As the runtime takes them: a scale for each fp8 tensor and for no other, slopes in F32, and a BOOL mask in words.
  Safetensors file;
  Workload workload;
  float sm_scale = 0;
  Format sinks_format = Format::fp32;
};

BatchFile interpret_batch(Safetensors file);
BatchFile read_batch(const std::filesystem::path& path);

}  // namespace segattn::tuner
