#pragma once

#include <initializer_list>

#include "segattn/layer.hpp"
#include "tuner/measure/data/safetensors.hpp"

// Strict access to a batch file's tensors. Each fails with the tensor's name and what it should be.
namespace segattn::tuner {

inline constexpr int kAnyExtent = -1;

// As safetensors names it.
std::string_view file_dtype(Format format);

const Tensor& require_tensor(const Safetensors& file, std::string_view name);
const Tensor& require_tensor(const Safetensors& file, std::string_view name, std::string_view dtype,
                             const std::vector<int>& shape);

Format format_among(const Safetensors& file, std::string_view name, std::initializer_list<Format> formats);

}  // namespace segattn::tuner
