#include "tuner/measure/data/batch_tensors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "runtime/support/failure.hpp"

namespace segattn::tuner {

std::string_view file_dtype(Format format) {
  constexpr auto kByFormat = std::to_array<std::string_view>({"F16", "BF16", "F32", "F8_E4M3"});
  if (format == Format::fp8_e5m2) return "F8_E5M2";
  const auto index = static_cast<std::size_t>(format);
  return index < kByFormat.size() ? kByFormat[index] : "U8";
}

const Tensor& require_tensor(const Safetensors& file, std::string_view name) {
  const auto found = file.tensors.find(name);
  if (found == file.tensors.end()) fail(ErrorCode::invalid_argument, "the tensor \"{}\" is missing", name);
  return found->second;
}

const Tensor& require_tensor(const Safetensors& file, std::string_view name, std::string_view dtype,
                             const std::vector<int>& shape) {
  const Tensor& tensor = require_tensor(file, name);
  const auto fits = [](int wanted, int extent) { return wanted == kAnyExtent || wanted == extent; };
  if (tensor.dtype == dtype && std::ranges::equal(shape, tensor.shape, fits)) return tensor;
  std::vector<std::string> wanted;
  wanted.reserve(shape.size());
  for (const int extent : shape) wanted.push_back(extent == kAnyExtent ? "any" : std::to_string(extent));
  fail(ErrorCode::invalid_argument, "the tensor \"{}\" must be {} [{}], not {} [{}]", name, dtype,
       fmt::join(wanted, ", "), tensor.dtype, fmt::join(tensor.shape, ", "));
}

Format format_among(const Safetensors& file, std::string_view name, std::initializer_list<Format> formats) {
  const std::string& dtype = require_tensor(file, name).dtype;
  const auto* found = std::ranges::find(formats, dtype, file_dtype);
  if (found != formats.end()) return *found;
  std::vector<std::string_view> known(formats.size());
  std::ranges::transform(formats, known.begin(), file_dtype);
  fail(ErrorCode::unsupported, "a tensor \"{}\" of {} is not supported; it must be one of {}", name, dtype,
       fmt::join(known, ", "));
}

}  // namespace segattn::tuner
